"""What the first release stored. `home.json` has the last frame that it gave for each game, and its export's hash."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from tests.mercenaries import hero, narrator

FROZEN = Path(__file__).parent / "frozen/1"
LEFT = json.loads((FROZEN / "home.json").read_text("utf-8"))

each_game = pytest.mark.parametrize("name", LEFT)


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(FROZEN / "home", home)


def assert_as_left(frame, name):
    """A job may have gained variables and options since."""
    left, state = LEFT[name]["state"], frame["state"]
    assert state | {"vars": {key: state["vars"][key] for key in left["vars"]}} == left
    assert {option["id"] for option in frame["ask"]["options"]} >= set(LEFT[name]["options"])


@each_game
def test_a_game_opens_where_it_was_left_and_plays_on(home, name):
    path = home / "games" / name
    first, *_ = narrator("resume", path, "--json").frames()
    assert_as_left(first, name)
    move = LEFT[name]["options"][0] if LEFT[name]["options"] else "rest"
    _, moved = narrator("resume", path, "--json", typing=[move]).frames()
    assert moved["text"] != first["text"]
    again, undone = narrator("resume", path, "--json", typing=["undo"]).frames()
    assert again["state"] == moved["state"]
    assert_as_left(undone, name)


@each_game
def test_a_game_tells_the_same_story(home, name):
    story = narrator("export", home / "games" / name).out
    assert hashlib.sha256(story.encode()).hexdigest()[:16] == LEFT[name]["export"]


@each_game
def test_every_recorded_move_still_fits(home, name):
    ran = narrator("replay", home / "games" / name)
    assert ran.status in (0, 1) and "no longer fits" not in ran.out


def test_a_campaign_goes_on_in_mid_job_with_what_its_heroes_earned():
    assert "1 job done, on a job" in narrator("campaign", "list").out
    assert_as_left(narrator("campaign", "--json").frames()[0], list(LEFT)[-1])
    assert [len(hero(name).advances) for name in ("Wren", "Oda")] == [1, 1]
