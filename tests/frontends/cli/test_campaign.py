import shutil
from pathlib import Path

import pytest

from narrator.storage import campaigns, roster
from narrator.storage.transcripts import transcript
from tests.mercenaries import hero, narrator, small_beer

FROZEN = Path(__file__).parents[2] / "frozen" / "1"


@pytest.fixture
def beer(tmp_path):
    return small_beer(tmp_path)


def start(beer, *typing, flags=()):
    ran = narrator("campaign", "new", beer, "--party", "Wren", *flags, typing=typing)
    assert ran.status == 0, ran.err
    return ran.out


def setups(id="beer-1"):
    return [transcript.read(chapter.path).setup for chapter in campaigns.load(id).chapters]


def test_a_campaign_is_played_in_one_sitting_and_carries_its_legacy(beer):
    said = start(beer, "first", "win", "aim", "", "second", "win", "aim", "")
    beats = [
        "It begins.",
        "Cheers.",
        "On good terms: the Guild.",
        "thinks 1 of you",
        "Firm friends",
        "It ends after 2.",
    ]
    assert sorted(beats, key=said.index) == beats
    assert "Revenge" not in said and "Aim, from 5 to 6" in said
    assert "2 jobs done, finished" in narrator("campaign", "list").out


def test_a_refusal_changes_the_board_and_a_last_job_ends_it(beer):
    said = start(beer, "first", "snub", "", "revenge", "lose", "run", "")
    assert "Somebody was snubbed." in said and "2. Revenge" in said and "snubbed is true" in said
    assert campaigns.load("beer-1").closed and list(campaigns.load("beer-1").results()) == ["first", "revenge"]


def test_the_bare_command_resumes_the_job_in_progress(beer):
    assert "narrator campaign beer-1" in start(beer, "first", "win", "quit")
    assert "on a job" in narrator("campaign", "list").out
    assert "Cheers." in narrator("campaign", typing=["aim", ""]).out
    assert len(setups()) == 1


def test_an_ending_that_was_undone_is_played_on(beer):
    start(beer, "first", "lose", "run", "undo", "undo", "quit")
    assert "Cheers." in narrator("campaign", typing=["win", "aim", ""]).out


def test_the_bare_command_takes_the_latest_unfinished_campaign_or_else_starts_murno(beer):
    start(beer, "first", "snub", "", "revenge", "snub", "")
    assert "A Year in Murno" in narrator("campaign", typing=["1"]).out
    start(beer)
    assert "Small Beer" in narrator("campaign").out
    assert "A Year in Murno" in narrator("campaign", "murno").out
    assert "A Year in Murno" in narrator("campaign").out
    assert "It ends" in narrator("campaign", "beer-1").out
    assert sorted(campaigns.ids()) == ["beer-1", "beer-2", "murno-1"]


def test_the_tables_flags_reach_each_job_and_real_dice_are_remembered(beer, tmp_path):
    start(beer, "first", "snub", flags=["--dice", "manual", "--seed", 7, "--transcript", tmp_path / "one.md"])
    said = narrator("campaign", "--seed", 7, "--teach", "--party", "Oda", typing=["second"]).out
    assert [(s.dice, s.seed, s.teach) for s in setups()] == [("manual", 7, False), ("manual", 8, True)]
    assert (tmp_path / "one.md").exists() and "has its party already" in said


def test_a_program_gets_one_frame_for_each_line(beer):
    typing = ["2", "nonsense", "first", "snub", "quit"]
    assert len(narrator("campaign", beer, "--json", typing=typing).frames()) == len(typing) + 1
    (frame,) = narrator("campaign", "--json").frames()
    assert [option["id"] for option in frame["ask"]["options"]] == ["second", "revenge"]


@pytest.mark.parametrize(("answer", "board"), [("keep", "1. First"), ("strike", "1. Second")])
def test_a_job_left_at_its_warnings_can_be_kept_or_struck_off(beer, answer, board):
    first = beer.with_name("first.yaml")
    first.write_text(f"warnings: [spiders]\n{first.read_text()}")
    after = start(beer, "first", "leave", "", answer).rpartition("What of it?")[2]
    assert board in after and "Jeers." not in after


def test_the_party_follows_the_roster(beer):
    narrator("campaign", beer, "--party", "Wren,Oda")
    narrator("hero", "edit", "Wren", "--set", "name=Jenny")
    narrator("hero", "delete", "Oda", "--yes")
    assert "Oda is no longer on the roster" in narrator("campaign", typing=["first", "win", "aim"]).out
    assert hero("Jenny").advances == ["aim"]
    narrator("hero", "delete", "Jenny", "--yes")
    narrator("campaign", typing=["Sable", "second", "win", "leap"])
    assert hero("Sable").advances == ["leap"]


def test_a_campaign_whose_file_has_moved_says_how_to_go_on(beer):
    start(beer)
    moved = beer.rename(beer.with_name("ale.yaml"))
    assert "narrator campaign beer-1 --file FILE" in narrator("campaign").err
    narrator("campaign", "--file", moved)
    assert "1. First" in narrator("campaign").out


def test_a_campaign_is_open_in_one_place_at_a_time(beer):
    start(beer)
    with campaigns.held_open("beer-1"):
        assert "open in another Narrator" in narrator("campaign").err


def test_a_transcript_is_never_overwritten(beer):
    ran = narrator("campaign", beer, "--party", "Wren", "--transcript", beer, typing=["first"])
    assert ran.status == 2 and "Small Beer" in beer.read_text() and not campaigns.load("beer-1").chapters


@pytest.mark.parametrize("argv", [["murnoo"], ["new", "nowhere.yaml"], ["murno", "murno"], ["--party", "Marit"]])
def test_bad_input_starts_nothing(argv):
    assert narrator("campaign", *argv).status == 2
    assert not campaigns.ids() and not roster.path().exists()


def test_format_1_still_opens(home):
    shutil.copytree(FROZEN, home)
    frames = narrator("campaign", "--json", typing=["riverlands"]).frames()
    assert "Massierto is free" in frames[0]["text"] and "the Lionheart Alliance" in frames[0]["text"]
    assert [hero["name"] for hero in frames[1]["state"]["heroes"]] == ["Jenny"]


def test_a_newer_format_is_refused_and_left_alone(home):
    shutil.copytree(FROZEN, home)
    campaigns.path("murno-1").write_text(newer := '{"format": 2, "chapters": "who knows"}')
    ran = narrator("campaign")
    assert ran.status == 2 and "from a newer Narrator" in ran.err
    assert "from a newer Narrator" in narrator("campaign", "list").out
    assert campaigns.path("murno-1").read_text() == newer
