import shutil
from contextlib import suppress

import pytest

from narrator.scenario.problems import Unusable
from narrator.storage import campaigns, json_files, roster
from narrator.storage.transcripts.file import TranscriptFile
from tests.mercenaries import hero, narrator, small_beer

SKILL_JOB = """\
title: The Ford
rules: and-play
start: ford
scenes:
  ford: {choices: {swim: {label: Swim, check: {skills: [swimming], success: over, failure: over}}}}
  over: {ending: success}
"""


@pytest.fixture
def game(tmp_path):
    """Wren's transcript, at the first question of a campaign's first job."""
    path = tmp_path / "game.md"
    narrator("campaign", small_beer(tmp_path), "--party", "Wren", "--transcript", path, typing=["first"])
    return path


def resume(path, *typing):
    ran = narrator("resume", path, typing=typing)
    assert ran.status == 0, ran.err
    return ran.out


def recorded(name="Wren"):
    results = campaigns.load("beer-1").results().values()
    return hero(name).advances, [(result.ending, result.legacy["guild"]) for result in results]


def copy_of(path):
    return shutil.copy(path, path.with_name("copy.md"))


def test_a_finish_is_recorded_once_however_often_it_is_resumed(game):
    assert "Endings found so far: 1 of 3." in resume(game, "win", "aim")
    assert "stands" not in resume(game, "recap") + resume(game)
    assert recorded() == (["aim"], [("won", 1)])


def test_a_refused_job_earns_no_point(game):
    resume(game, "snub")
    assert recorded() == ([], [("away", 0)])


@pytest.mark.parametrize("back", [["undo", "undo"], ["restart"]])
def test_going_back_swaps_the_award_and_the_result(game, back):
    assert "2 of 3" in resume(game, "win", "aim", *back, "lose", "run")
    assert recorded() == (["run"], [("lost", -1)])


@pytest.mark.parametrize("back", ["undo", "restart"])
def test_going_back_and_leaving_loses_nothing(game, back):
    resume(game, "win", "aim", back, "quit")
    assert recorded() == (["aim"], [("won", 1)])


def test_going_back_from_a_refusal_can_still_earn_the_point(game):
    resume(game, "snub", "undo", "win", "aim")
    assert recorded() == (["aim"], [("won", 1)])


def test_an_undo_after_a_later_job_changes_nothing(game):
    resume(game, "win", "aim")
    narrator("campaign", typing=["second", "win", "leap"])
    said = resume(game, "undo", "undo", "lose", "run")
    assert "award already (Aim)" in said and "result already" in said
    assert recorded() == (["aim", "leap"], [("won", 1), ("won", 2)])


def test_a_copy_finished_differently_changes_nothing(game):
    copy = copy_of(game)
    resume(game, "win", "aim")
    assert "that one stands" in resume(copy, "lose", "run")
    assert recorded() == (["aim"], [("won", 1)])


def test_a_copy_finished_after_later_jobs_changes_nothing(game):
    copy = copy_of(game)
    resume(game, "win", "aim")
    narrator("campaign", typing=["second", "win", "leap"])
    resume(copy, "lose", "run")
    assert recorded() == (["aim", "leap"], [("won", 1), ("won", 2)])


def test_a_copy_that_finishes_first_counts_and_the_campaign_moves_on(game):
    resume(copy_of(game), "lose", "run")
    assert "1. Second" in narrator("campaign").out
    resume(game, "win", "aim")
    assert recorded() == (["run"], [("lost", -1)])


class Crash(BaseException):
    pass


@pytest.mark.parametrize("writes", range(4))
def test_a_crash_after_any_write_loses_and_repeats_nothing(game, monkeypatch, writes):
    resume(game, "win")
    done = []

    def dying(write):
        def wrapper(*args):
            if len(done) == writes:
                raise Crash
            done.append(write(*args))

        return wrapper

    with monkeypatch.context() as patch, suppress(Crash):
        patch.setattr(json_files, "write", dying(json_files.write))
        patch.setattr(TranscriptFile, "_append", dying(TranscriptFile._append))
        resume(game, "aim")
    assert len(done) == writes
    # The campaign alone must make up whatever is missing. At the board, "aim" is no answer.
    assert "1. Second" in narrator("campaign", typing=["aim", ""] if writes < 2 else []).out
    resume(game, "aim")
    assert recorded() == (["aim"], [("won", 1)])


@pytest.mark.parametrize("failing", ["roster.json", "beer-1.json"])
def test_a_write_that_fails_is_made_up_later(game, monkeypatch, failing):
    write = json_files.write

    def full_disk(path, stored):
        if path.name == failing:
            raise Unusable("No space left.")
        write(path, stored)

    with monkeypatch.context() as patch:
        patch.setattr(json_files, "write", full_disk)
        assert "not recorded yet" in resume(game, "win", "aim")
    assert "1. Second" in narrator("campaign").out
    assert recorded() == (["aim"], [("won", 1)])


def test_a_job_begun_again_after_its_transcript_was_moved_pays_once(game):
    moved = game.rename(game.with_name("moved.md"))
    assert "back on the board" in narrator("campaign", typing=["first", "win", "aim"]).out
    resume(moved, "lose", "run")
    assert recorded() == (["aim"], [("won", 1)])


@pytest.mark.parametrize("flags", [[], ["--update"]])
def test_a_replay_records_nothing(game, home, flags):
    shutil.copytree(home, before := home.with_name("before"))
    resume(game, "win", "aim")
    shutil.copytree(before, home, dirs_exist_ok=True)
    assert narrator("replay", game, *flags).status == 0
    assert recorded() == ([], [])


@pytest.mark.parametrize("flags", [["--at", "door"], ["--set", "guild=2"]])
def test_a_rehearsal_earns_nothing(game, flags):
    before = roster.load()
    ran = narrator("play", game.with_name("first.yaml"), "--party", "Wren", *flags, typing=["win", "weapon spear"])
    assert "Won." in ran.out and "Which Action" not in ran.out
    assert roster.load() == before and recorded() == ([], [])


def test_a_hero_renamed_during_a_job_is_paid_once(game):
    narrator("hero", "edit", "Wren", "--set", "name=Jenny")
    resume(game, "win", "aim")
    narrator("hero", "edit", "Jenny", "--set", "name=Jo", "--set", "costume=mail shirt")
    resume(game)
    assert recorded("Jo") == (["aim"], [("won", 1)])


def test_a_new_hero_does_not_inherit_a_deleted_namesakes_award(game):
    resume(game, "win", "aim")
    narrator("hero", "delete", "Wren", "--yes")
    narrator("hero", "random", "Wren")
    resume(game, "undo", "run")
    assert hero("Wren").advances == []


def test_ready_made_heroes_find_endings_but_do_not_advance(tmp_path):
    job = small_beer(tmp_path).with_name("first.yaml")
    narrator("play", job, "--party", "Oda", typing=["win"])
    said = narrator("play", job, "--party", "Oda", typing=["lose"]).out
    assert "2 of 3" in said and "weapon" not in said and not roster.load().heroes


def test_a_filled_skill_is_kept_and_once_edited_away_does_not_come_back(tmp_path):
    (job := tmp_path / "ford.yaml").write_text(SKILL_JOB)
    narrator("hero", "random", "Ada", "--rules", "and-play")
    narrator("hero", "edit", "Ada", "--set", "skills=lore")
    path = tmp_path / "game.md"
    narrator("play", job, "--party", "Ada", "--dice", "manual", "--transcript", path, typing=["swim", "swimming", "5"])
    assert hero("Ada").skills == ["lore", "swimming"]
    narrator("hero", "edit", "Ada", "--set", "skills=magic")
    resume(path)
    assert hero("Ada").skills == ["magic"]


@pytest.mark.parametrize("back", [["undo", "undo"], ["restart"]])
def test_a_refusal_after_going_back_takes_the_point_away_until_it_is_earned_again(game, back):
    resume(game, "win", "aim", *back, "snub")
    assert recorded() == ([], [("away", 0)])
    resume(game, "undo", "win", "run")
    assert recorded() == (["run"], [("won", 1)])


def test_two_jobs_with_one_title_count_their_endings_apart_and_a_moved_one_keeps_its_own(tmp_path):
    first = small_beer(tmp_path).with_name("first.yaml")
    namesake = shutil.copy(first, tmp_path / "namesake.yaml")
    with roster.editing() as stored:
        stored.endings["First"] = ["away"]  # as the first release kept them
    assert "2 of 3" in narrator("play", first, "--party", "Oda", typing=["win"]).out
    assert "1 of 3" in narrator("play", namesake, "--party", "Oda", typing=["lose"]).out
    assert "3 of 3" in narrator("play", first.rename(tmp_path / "moved.yaml"), "--party", "Oda", typing=["lose"]).out
