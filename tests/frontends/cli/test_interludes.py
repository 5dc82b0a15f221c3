import pytest

from narrator.storage import campaign_files, campaigns, roster
from narrator.storage.campaigns import Result
from tests.mercenaries import CAMPAIGN, WITH_AN_INN, hero, narrator, small_beer

FIRST_JOB = ["first", "win", "aim", ""]


@pytest.fixture
def beer(tmp_path):
    return small_beer(tmp_path, WITH_AN_INN)


def start(beer, *typing, flags=()):
    ran = narrator("campaign", "new", beer, "--party", "Wren", *flags, typing=typing)
    assert ran.status == 0, ran.err
    return ran.out


def chapters():
    return campaigns.load("beer-1").chapters


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_it_follows_a_job_knows_how_that_went_and_changes_the_next(beer):
    said = start(beer, *FIRST_JOB, "treat", "board", "second")
    beats = ["Cheers.", "Visit 1; guild 1; tip false; won true; from first true.", "Goodnight.", "thinks 11 of you"]
    assert sorted(beats, key=said.index) == beats
    assert said.count("Cheers.") == 1


def test_it_is_no_job_and_earns_nothing(beer):
    said = start(beer, *FIRST_JOB, "board").partition("Visit 1")[2]
    assert "The end" not in said and "Endings found" not in said
    assert "1 job done, between jobs" in narrator("campaign", "list").out
    assert hero("Wren").advances == ["aim"] and len(roster.load().receipts) == 1


def test_a_value_for_one_job_is_gone_after_it(beer):
    said = start(beer, "first", "snub", "", "treat", "board", "second", "lose", "run", "")
    assert "Visit 2; guild 9; tip false; won false; from first false." in said
    script = campaign_files.load(beer)
    results, bought = {"first": Result(ending="won")}, {"first": Result(legacy={"tip": True})}
    assert script.past(results, "", bought).legacy["tip"]
    assert script.past(results | {"second": Result()}, "", bought).legacy["tip"], "A job struck off uses nothing up."


def test_none_follows_the_last_job(beer):
    said = start(beer, "first", "snub", "", "board", "revenge", "snub", "")
    assert "It ends after 2." in said and "Visit 2" not in said


def test_it_can_put_a_job_on_an_empty_board(beer):
    edit(beer, "if: done(first)", "if: tip")
    assert "1. Second" in start(beer, *FIRST_JOB, "treat", "board")


def test_its_condition_decides_whether_it_is_played(beer):
    edit(beer, "  set:", "  if: last_failure\n  set:")
    assert "Visit" not in start(beer, *FIRST_JOB)


def test_it_is_resumed_and_undone(beer):
    start(beer, *FIRST_JOB, "treat", "quit")
    assert "between jobs" in narrator("campaign", "list").out
    assert "thinks 1 of you" in narrator("campaign", typing=["undo", "board", "second"]).out


def test_the_board_leads_back_to_it_until_a_job_is_taken(beer):
    said = start(beer, *FIRST_JOB, "board", "interlude", "undo", "treat", "board", "second")
    assert "thinks 11 of you" in said and len(chapters()) == 3
    assert "that one stands" in narrator("resume", chapters()[1].path, typing=["undo", "undo", "board"]).out


def test_it_counts_when_finished_outside_the_campaign(beer):
    start(beer, *FIRST_JOB, "quit")
    assert "narrator campaign beer-1" in narrator("resume", typing=["treat", "board", ""]).out
    assert "thinks 11 of you" in narrator("campaign", typing=["second"]).out


def test_another_ending_to_the_job_sets_it_aside(beer):
    start(beer, *FIRST_JOB, "treat", "board")
    job, old = (chapter.path for chapter in chapters())
    narrator("resume", job, typing=["undo", "undo", "quit"])
    said = narrator("campaign", typing=["lose", "run", "", "quit"]).out
    assert "set aside" in said and "guild -1; tip false; won false" in said
    narrator("resume", old, typing=["undo", "board"])
    assert chapters()[-1].result is None


def test_looking_at_the_job_again_leaves_it_standing(beer):
    start(beer, *FIRST_JOB, "treat", "board")
    narrator("resume", chapters()[0].path)
    assert "thinks 11 of you" in narrator("campaign", typing=["second"]).out


def test_one_whose_transcript_is_lost_begins_again(beer):
    start(beer, *FIRST_JOB, "treat", "quit")
    chapters()[-1].path.unlink()
    assert "Visit 1; guild 1;" in narrator("campaign").out


def test_one_that_is_left_at_its_warnings_is_passed_over(beer):
    edit(beer.with_name("inn.yaml"), "start:", "warnings: [drink]\nstart:")
    assert "thinks 1 of you" in start(beer, *FIRST_JOB, "leave", "second")


def test_a_program_is_shown_the_board_and_may_ask_for_it(beer):
    start(beer, *FIRST_JOB[:-1], flags=["--json"])
    board, inn, _, end = narrator("campaign", "--json", typing=["interlude", "treat", "board"]).frames()
    assert [option["id"] for option in board["ask"]["options"]] == ["second"]
    assert (board["ask"]["interlude"], inn["state"]["scene"], end["ask"]) == ("The Inn", "bar", None)
    board, job = narrator("campaign", "--json", typing=["second"]).frames()
    assert "interlude" not in board["ask"] and job["state"]["vars"]["guild"] == 11


def test_a_program_may_pass_it_by(beer):
    start(beer, *FIRST_JOB[:-1], flags=["--json"])
    assert narrator("campaign", "--json", typing=["second"]).frames()[-1]["state"]["vars"]["guild"] == 1


def test_the_transcript_flag_names_a_job(beer, tmp_path):
    start(beer, *FIRST_JOB[:-1], flags=["--json"])
    narrator("campaign", "--transcript", tmp_path / "job.md", typing=["board", "second"])
    assert chapters()[-1].path == tmp_path / "job.md" and chapters()[-1].job == "second"


def test_check_proves_it_for_any_past(beer):
    assert narrator("check", beer, "--strict").status == 0
    edit(beer.with_name("inn.yaml"), "goto: bed", "if: visit < 3, goto: bed")
    ran = narrator("check", beer, "--strict")
    assert ran.status == 1 and "inn.yaml" in ran.out and "dead-end" in ran.out


def test_a_value_that_a_job_gains_in_mid_game_does_not_wipe_the_campaigns(tmp_path):
    beer = small_beer(tmp_path, CAMPAIGN.replace("after {jobs_done}.", "with {guild}."))
    second = beer.with_name("second.yaml")
    whole = second.read_text()
    second.write_text(whole.replace("legacy: {guild: 0, ", "vars: {guild: 0}\nlegacy: {"))
    start(beer, *FIRST_JOB, "second", "quit")
    second.write_text(whole)
    assert "It ends with 2." in narrator("campaign", typing=["win", "aim", ""]).out
