"""An edit to the scenario, or the wrong one, costs nothing until the players play on."""

import pytest

from narrator.scenario.problems import Unusable
from narrator.storage import jobs, roster
from narrator.storage.transcripts import replay, transcript
from tests.players import corridor, start

THREE, ONE = corridor("a", "b", "c"), corridor("a")


def rewrite(player, job):
    player.path.with_name("job.yaml").write_text(job)
    return player


@pytest.mark.parametrize("lines", [["quit"], ["look", "sheet", "xyzzy", "note hm", "skip"], ["reload"], ["undo"]])
@pytest.mark.parametrize("taken_by", ["resume", "reload"])
def test_only_a_move_makes_going_back_last(tmp_path, taken_by, lines):
    player = rewrite(start(tmp_path, corridor("a", "b", "c", "d")).play("go; go; go"), corridor("a", "b"))
    assert "gone back" in (player.resume() if taken_by == "resume" else player.type("reload")).text
    player.type(*lines)
    assert not transcript.read(player.path).is_over
    assert not roster.load().endings
    assert rewrite(player, corridor("a", "b", "c", "d")).resume().state["scene"] == "d"
    assert not replay.replay(player.path).misfit


def test_reloading_the_old_scenario_brings_the_turns_back(tmp_path):
    player = rewrite(start(tmp_path, THREE).play("go; go"), ONE).type("reload")
    assert rewrite(player, THREE).type("reload").state["scene"] == "c"


def test_turns_left_behind_come_back_with_the_scenario_even_after_a_move(tmp_path):
    detour = corridor("a", "x", "y").replace("go:", "turn:")
    player = rewrite(start(tmp_path, THREE).play("go; go"), detour).resume().type("turn")
    assert player.resume().state["scene"] == "x"
    assert "brought them back" in rewrite(player, THREE).resume().text
    assert player.state["scene"] == "c"
    assert player.type("go").resume().state["ending"] == "z"
    assert player.play("undo; undo").state["scene"] == "b"


def test_old_moves_that_happen_to_end_the_edited_job_count_for_nothing_until_played(tmp_path):
    player = rewrite(start(tmp_path, corridor("a", "b")).type("go"), ONE).resume()
    assert player.state["ending"] == "z"
    assert not roster.load().endings
    assert "1 of 1" in player.play("undo; go").text


def test_another_bundled_job_is_refused(tmp_path):
    player = start(tmp_path, "wentzmor", "Wren").play("begin; accept")
    written = player.path.read_bytes()
    with pytest.raises(Unusable, match="another job"):
        player.resume(jobs.find("riverlands"))
    assert player.path.read_bytes() == written


@pytest.mark.parametrize("title", ["T", "Other"])
def test_a_file_with_none_of_the_scenes_is_refused(tmp_path, title):
    player = start(tmp_path, THREE).type("go")
    (other := tmp_path / "other.yaml").write_text(corridor("p", "q").replace("title: T", f"title: {title}"))
    with pytest.raises(Unusable, match="another job"):
        player.resume(other)
    assert player.resume().state["scene"] == "b"


def test_a_retitled_job_is_the_same_job(tmp_path):
    assert start(tmp_path, THREE).type("go").edit("title: T", "title: U").resume().state["scene"] == "b"


def test_a_draft_that_loses_turns_is_not_remembered_until_it_is_played(tmp_path):
    player = start(tmp_path, THREE).play("go; go")
    (draft := tmp_path / "draft.yaml").write_text(corridor("a", "x").replace("go:", "turn:"))
    assert player.resume(draft).type("look", "reload").options == ["turn"]
    assert player.resume().state["scene"] == "c"
    assert player.resume(draft).type("turn").resume().state["scene"] == "x"


HOARD = """\
title: T
rules: bastards
vars: {coin: 3, seen: false}
items: {rope: {name: a long rope}, key: {}}
start: a
scenes:
  a:
    choices:
      dig: {label: Dig, once: true, add: {coin: 5}, set: {seen: true}, give: [rope, key]}
      go: {label: Go, goto: b}
  b: {choices: {home: {label: Home, goto: a}}}
"""


@pytest.fixture
def hoarder(tmp_path):
    return start(tmp_path, HOARD).play("dig; go; home")


def test_renamed_variables_and_items_are_kept_and_named(hoarder):
    hoarder.edit("coin", "gold").edit("seen", "saw").edit("rope:", "cord:").edit("[rope", "[cord").edit("key", "pick")
    assert "'coin' as 'gold'" in hoarder.resume().text
    for player in (hoarder, hoarder.type("go").resume()):
        assert (player.state["vars"], player.state["items"]) == ({"gold": 8, "saw": True}, ["cord", "pick"])
    assert "coin" not in hoarder.text


def test_a_renamed_once_only_choice_stays_used(hoarder):
    assert hoarder.edit("dig:", "delve:").resume().options == ["go"]


def test_what_cannot_be_matched_is_named_and_lost_only_by_playing_on(hoarder):
    stripped = corridor("a").replace("scenes:", "vars: {luck: 3}\nscenes:")
    said = rewrite(hoarder, stripped).resume().text
    assert all(part in said for part in ("'coin' (it was 8)", "item 'rope'", "use of 'a/dig'", "visit to 'b'"))
    assert hoarder.state["vars"] == {"luck": 3}
    assert rewrite(hoarder.type("look"), HOARD).resume().state["vars"]["coin"] == 8
