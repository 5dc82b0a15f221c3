import re

import pytest

from narrator.games import GAMES
from narrator.storage import lore, sparks
from tests.players import ANSA, PELL, start

both = pytest.mark.parametrize("party", [ANSA, PELL], ids=["bastards", "and-play"])


@pytest.mark.parametrize(("dice", "totals"), [("2d3+1", range(3, 8)), ("3d2kl1 - d2 for luck", range(-1, 2))])
@pytest.mark.parametrize("job", [None, "tutorial"])
def test_any_dice_give_every_total_and_no_other(tmp_path, job, dice, totals):
    player = start(tmp_path, job)
    assert {int(re.search(r"= (-?\d+)", player.type(f"roll {dice}").text)[1]) for _ in range(50)} == set(totals)


@both
def test_an_open_question_gets_something_to_build_on(tmp_path, party):
    player = start(tmp_path, None, party).type("npc Marla")
    answers = [player.type("oracle who did it?").text for _ in range(12)]
    assert all("Build on this" in answer and not re.search(r"\b(Yes|No)\b|\{", answer) for answer in answers)
    assert any("Marla" in answer for answer in answers)
    assert "says yes on" in player.type("oracle when we land, is it dark?").text


@both
def test_people_go_in_the_notebook_and_complications_touch_threads(tmp_path, party):
    player = start(tmp_path, None, party).type("thread the lost map", *["person"] * 35)
    assert len(player.context.journal.notebook.of("npc")) == 35
    assert "The lost map" in player.type("complication").text


@both
def test_a_solo_player_is_led_from_a_hook_to_an_ending(tmp_path, party):
    player = start(tmp_path, None, party, dice="seeded")
    assert "'hook'" in player.type("scene").text
    player.type("hook", "hook")
    assert len(player.context.journal.notebook.open_threads()) == 1
    assert ["Scene" in player.type("scene").text for _ in range(5)] == [True] * 4 + [False]
    assert "'end partial'" in player.text
    assert player.play("oracle do we pull it off?; close; end partial").state["ending"] == "partial"


@pytest.mark.parametrize(("rules", "party"), [("bastards", ANSA), ("and-play", PELL)], ids=list(GAMES))
def test_every_command_that_a_scene_suggests_works(tmp_path, rules, party):
    player = start(tmp_path, None, party)
    for command in {command for _, obstacles in sparks.load(rules).scenes for _, command in obstacles}:
        assert player.type(command).update.question.kind != "text", command
        player.type("undo")


def test_each_faction_has_a_job_in_murno_and_and_play_has_none():
    murno = lore.load()
    assert [job[0] for job in sparks.load("bastards").jobs] == [faction.name for faction in murno.of("faction")]
    assert all(murno.named(job[3]) for job in sparks.load("bastards").jobs)
    tables = sparks.load("and-play").model_dump_json()
    assert [entry.name for entry in murno.entries if entry.kind != "monster" and entry.name in tables] == []
