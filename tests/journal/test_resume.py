"""Saves that outlive edits to the scenario."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.scenario.problems import Unusable
from tests.players import ANSA, LEDGER, PELL, POST, resumed, start

TO_THE_GATE = "haggle; 1 1; accept; none"


def test_resuming_refills_nothing_and_says_what_went_before(tmp_path):
    player = start(tmp_path).play("haggle; 6 6; boost; accept; rope; attack; strike; 1 6 6; keep; 4 4 4 4; keep")
    before = player.state
    assert player.resume().state == before
    assert (player.hero["boosts"], player.hero["stash"], player.state["round"]) == (3, False, 2)
    assert "Previously:" in player.text
    assert "You chose: Attack the guards" in player.text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("      climb:\n", "      wave: {label: Wave, goto: walked}\n      climb:\n"),
        ("haggle:", "dicker:"),
        ("vars: {", "vars: {fresh: 3, "),
        ("items:\n", "items:\n  lamp: {name: a lamp}\n"),
        ("scenes:\n", "scenes:\n  attic: {ending: failure}\n"),
    ],
)
def test_an_edit_that_the_moves_still_fit_loses_nothing(tmp_path, old, new):
    player = start(tmp_path).play(f"{TO_THE_GATE}; climb; 6 6; keep").edit(old, new).resume()
    assert (player.state["scene"], player.state["vars"]["pay"], player.hero["bruises"]) == ("gate", 25, 1)
    assert "changed" not in player.text


def test_a_renamed_scene_keeps_the_place_and_its_used_choices(tmp_path):
    player = start(tmp_path).play("haggle; 1 1").edit("inn", "tavern").resume()
    assert (player.state["scene"], player.options) == ("tavern", ["accept", "refuse", "ask"])


def test_a_once_only_choice_stays_used_when_it_moves_to_another_scene(tmp_path):
    dig = "      dig: {label: Dig, once: true, add: {gold: 1}}\n"
    job = "title: T\nrules: bastards\nvars: {gold: 0}\nstart: a\nscenes:\n  a:\n    choices:\n"
    job += dig + "      on: {label: On, goto: b}\n  b:\n    choices:\n      wait: {label: Wait}\n"
    player = start(tmp_path, job).play("dig; on").edit(dig, "").edit("      wait:", f"{dig}      wait:").resume()
    assert player.options == ["wait"]


def test_a_removed_choice_goes_back_and_says_how_far_without_dropping_a_line(tmp_path):
    player = start(tmp_path).play(f"{TO_THE_GATE}; talk; 6 6; keep; climb; 6 6; keep")
    written = player.path.read_bytes()
    player.edit("      climb:", "      vault:").resume()
    assert "'climb' is not on offer. I have gone back 3 turns" in player.text
    assert (player.hero["alarms"], player.hero["bruises"]) == (1, 0)
    assert player.play("vault; 1 1").resume().state["scene"] == "office"
    assert player.path.read_bytes().startswith(written)


def test_looking_at_a_broken_scenario_costs_nothing(tmp_path):
    player = start(tmp_path).play(f"{TO_THE_GATE}; climb; 6 6; keep").edit("      climb:", "      vault:").resume()
    assert player.edit("      vault:", "      climb:").resume().hero["bruises"] == 1


def test_a_scene_that_is_gone(tmp_path):
    job = "title: T\nrules: bastards\nstart: a\nscenes:\n  a: {choices: {go: {label: Go, goto: b}}}\n"
    player = start(tmp_path, job + "  b: {text: B., choices: {wait: {label: Wait}}}\n").play("go; wait")
    player.edit("b: {text: B., choices: {wait", "c: {text: C., choices: {sit").edit("goto: b", "goto: c").resume()
    assert "The scene 'b' is gone." in player.text
    assert player.state["scene"] == "c"


def test_an_edit_that_adds_a_roll_has_it_rolled(tmp_path):
    player = start(tmp_path, dice="seeded").play("ask")
    player.edit("set: {knows_sluice: true}", "table: {1-6: walked}").resume()
    assert player.state["ending"] == "walked"


def test_undo_reaches_back_past_a_checkpoint_after_resuming(tmp_path):
    player = start(tmp_path).play(TO_THE_GATE).resume().play("undo; undo")
    assert (player.state["scene"], player.state["vars"]["pay"]) == ("inn", 25)
    assert player.type("undo").resume().state["vars"]["pay"] == 20
    assert "nothing to take back" in player.type("undo").text


def test_a_moved_scenario_is_asked_for_and_then_remembered(tmp_path):
    player = start(tmp_path).play(TO_THE_GATE)
    moved = (tmp_path / "job.yaml").rename(tmp_path / "elsewhere.yaml")
    with pytest.raises(Unusable, match="--job"):
        player.resume()
    assert player.resume(moved).resume().state["scene"] == "gate"


def test_a_folder_can_move_with_both_files_in_it(tmp_path):
    start(tmp_path / "old").play(TO_THE_GATE).leave()
    assert resumed((tmp_path / "old").rename(tmp_path / "new") / "log.md").state["scene"] == "gate"


def test_the_transcript_alone_can_move_and_does_not_name_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "alice"))
    player = start(tmp_path / "alice/jobs").play(TO_THE_GATE)
    player.leave()
    assert "alice" not in player.path.read_text("utf-8")
    assert resumed(player.path.rename(tmp_path / "log.md")).state["scene"] == "gate"


def test_a_bundled_job_is_found_by_name_wherever_it_is_installed(tmp_path, monkeypatch):
    monkeypatch.setattr("narrator.storage.jobs.JOBS", tmp_path / "v1")
    (tmp_path / "v1").mkdir()
    (tmp_path / "v1/toll.yaml").write_bytes(LEDGER.read_bytes())
    player = start(tmp_path, "toll").play(TO_THE_GATE).edit("Climb the wall", "Scale the wall")
    monkeypatch.setattr("narrator.storage.jobs.JOBS", (tmp_path / "v1").rename(tmp_path / "v2"))
    assert "Scale the wall" in player.resume().text


def test_reload_takes_an_edit_and_survives_a_broken_one(tmp_path):
    player = start(tmp_path).play(TO_THE_GATE)
    assert "Unknown scene 'ofice'" in player.edit("goto: office}", "goto: ofice}").type("reload").text
    assert "Scale the wall" in player.edit("ofice", "office").edit("Climb the", "Scale the").type("reload").text
    assert player.state["vars"]["pay"] == 25


def test_restart_can_be_undone(tmp_path):
    player = start(tmp_path).play(f"{TO_THE_GATE}; restart").resume()
    assert (player.state["scene"], player.state["vars"]["pay"]) == ("inn", 20)
    assert player.type("undo").state["scene"] == "gate"


NON_MOVES = [
    "",
    "sheet",
    "help",
    "look",
    "xyzzy",
    "99",
    "odds",
    "why",
    "recap",
    "i",
    "* a note",
    "skip",
    "oracle is it?",
]


@settings(max_examples=40)
@given(
    st.sampled_from([(LEDGER, ANSA), (LEDGER, "Wren,Oda"), (POST, PELL), (POST, "Marit,Finch")]),
    st.integers(0, 999),
    st.lists(
        st.tuples(st.integers(0, 9), st.sampled_from([*NON_MOVES, *["undo", "resume"] * 5])), min_size=8, max_size=25
    ),
)
def test_nothing_but_a_move_changes_a_roll_or_an_outcome(tmp_path_factory, game, seed, turns):
    plain, fussy = (start(tmp_path_factory.mktemp("game"), *game, dice="seeded", seed=seed) for _ in range(2))
    for pick, fuss in turns:
        lasting = [option for option in plain.options or () if option not in ("refuse", "leave", "retreat")]
        if not lasting:
            break
        move = lasting[pick % len(lasting)]
        fussy.resume() if fuss == "resume" else fussy.type(move, "undo") if fuss == "undo" else fussy.type(fuss)
        dice = [
            [line for line in player.type(move).update.spoken() if line.kind == "dice"] for player in (plain, fussy)
        ]
        assert (dice[0], plain.state) == (dice[1], fussy.state)
