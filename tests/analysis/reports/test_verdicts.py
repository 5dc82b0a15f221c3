"""The command, as designers and their editors meet it."""

import io
import json
from pathlib import Path

import pytest

from narrator.frontends.cli import main
from tests.capped import narrator_within

CELL = """\
title: T
rules: bastards
legacy: {fame: 0}
start: cell
scenes:
  cell:
    choices:
      pick: {label: Pick the lock, once: true, check: {action: aim, success: free}}
      boast: {label: Boast, if: fame < 2, goto: free}
      fly: {label: Fly, if: party > 6, goto: free}
  free: {ending: success}
"""
OGRE = """\
title: T
rules: and-play
start: a
scenes:
  a: {fight: {foes: [{name: ogre, strikes: 100000}], won: done}}
  done: {ending: success}
"""
ANSA = str(Path(__file__).parents[2] / "examples/ansa.yaml")
SOUND = str(Path(__file__).parents[2] / "examples/the-toll-ledger.yaml")


@pytest.fixture
def job(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := Path("job.yaml")).write_text(CELL)
    return path


def checked(capsys, *args):
    status = main(["check", *map(str, args), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_text_gives_file_line_and_column(job, capsys):
    assert main(["check", str(job)]) == 1
    dead_end, witness, unreachable, summary = capsys.readouterr().out.splitlines()
    assert dead_end.startswith("job.yaml:6:3: error: ") and dead_end.endswith("[dead-end]")
    assert "narrator resume " in witness
    assert unreachable.startswith("job.yaml:10:7: warning: ")
    assert summary == "job.yaml: 1 error and 1 warning. Every suspicion was settled. Mend the errors and check again."


@pytest.mark.parametrize(("flags", "party"), [([], "any party"), (["--party", ANSA], "this party")])
def test_the_last_line_claims_only_what_was_proved(capsys, flags, party):
    main(["check", SOUND, *flags])
    assert capsys.readouterr().out.endswith(
        f"found. Proved for {party}: no dead end, loop, trap or runtime fault. "
        "Not proved: that it can be won, or that all of it can be reached.\n"
    )


def test_doom_fails_only_a_strict_check(job, capsys):
    job.write_text(OGRE)
    status, report = checked(capsys, job)
    (finding,) = report["findings"]
    assert (status, finding["code"], finding["severity"], finding["line"]) == (0, "doomed", "warning", 5)
    assert checked(capsys, job, "--strict")[0] == 1


def test_resume_opens_a_witness_at_its_scene(job, capsys, monkeypatch):
    _, report = checked(capsys, job)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    main(["resume", report["findings"][0]["witness"], "--json"])
    opened = json.loads(capsys.readouterr().out.splitlines()[0])
    assert (opened["ask"], opened["state"]["scene"], opened["state"]["vars"]) == (None, "cell", {"fame": 2})


def test_a_witness_that_was_played_on_is_never_replaced(job, capsys):
    (first := Path(checked(capsys, job)[1]["findings"][0]["witness"])).write_text("My own notes")
    assert Path(checked(capsys, job)[1]["findings"][0]["witness"]).exists()
    assert first.read_text() == "My own notes"


def test_a_fault_is_reported_even_if_its_witness_cannot_be_saved(job, capsys, home):
    home.write_text("not a folder")
    status, report = checked(capsys, job)
    assert (status, report["findings"][0]["witness"]) == (1, None)
    assert "not saved" in report["findings"][0]["message"]


def test_load_errors_are_findings_and_later_jobs_are_still_checked(job, capsys):
    Path("bad.yaml").write_text(CELL.replace("success: free", "success: fre"))
    status, report = checked(capsys, "bad.yaml", job)
    found = [(finding["file"], finding["code"], finding["line"]) for finding in report["findings"]]
    assert (status, found[:2]) == (1, [("bad.yaml", "invalid", 8), ("job.yaml", "dead-end", 6)])


def test_a_sound_job_passes_even_strictly(capsys):
    report = {"complete": True, "findings": [], "notes": [], "unsettled": [], "limits": []}
    assert checked(capsys, SOUND, "--strict") == (0, report)


def test_warnings_and_incomplete_proofs_fail_only_if_strict(job, capsys):
    job.write_text(CELL.replace("if: fame < 2, ", ""))
    assert [checked(capsys, job, *strict)[0] for strict in ([], ["--strict"])] == [0, 1]
    assert [checked(capsys, SOUND, "--budget", 0, *strict)[0] for strict in ([], ["--strict"])] == [0, 1]


def test_a_budget_that_is_reached_is_named(capsys):
    main(["check", SOUND, "--budget", "0"])
    assert "incomplete: it reached its budget of 0 seconds" in capsys.readouterr().out


def test_so_is_the_budget_of_memory(capsys, monkeypatch):
    monkeypatch.setattr("narrator.analysis.proof.meter.MOST_NODES", 256)
    _, report = checked(capsys, SOUND)
    assert not report["complete"] and "memory" in report["limits"][0]["budget"]


def test_a_missing_file_is_unusable(job):
    assert main(["check", "gone.yaml"]) == 2


def test_a_proof_runs_under_a_cap_on_memory():
    done = narrator_within(1024, "check", "--strict", "wentzmor")
    assert (done.returncode, done.stderr) == (0, "")


ERRAND = """\
title: T
rules: bastards
vars: {at: 0}
items: {pearl: {name: a black pearl, unique: true}}
start: pier
scenes:
  pier: {choices: {board: {label: Board, goto: boat}, nap: {label: Nap, goto: wake}}}
  boat: {set: {at: 1}, choices: {dive: {label: Dive, goto: reef}, nap: {label: Nap, goto: wake}}}
  reef: {set: {at: 2}, choices: {grab: {label: Grab, give: pearl, goto: inn}, nap: {label: Nap, goto: wake}}}
  wake: {branch: [{if: at == 1, goto: boat}, {if: at == 2, goto: reef}, {if: at == 3, goto: inn}, pier]}
  inn: {text: You sell the pearl., ending: success}
"""


def test_a_prize_and_a_spare_row_are_notes_that_fail_no_check(job, capsys):
    job.write_text(ERRAND)
    status, report = checked(capsys, job, "--strict")
    assert (status, report["findings"]) == (0, [])
    assert [(note["code"], note["line"]) for note in report["notes"]] == [("unused", 4), ("unreachable", 10)]
    main(["check", str(job)])
    assert "job.yaml:4:9: note: Nothing reads the item 'pearl'." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (", unique: true", "", "unused"),
        ("give: pearl, ", "", "unused"),
        ("the pearl.", "the pearls of wisdom.", "unused"),
        ("at == 3, goto", "at == 3, text: You dream., goto", "unreachable"),
        ("at == 3, goto", "at == 3, hours: 1, goto", "unreachable"),
        ("at == 3", "at > 2", "unreachable"),
        ("at == 2", "at > 1", "unreachable"),
    ],
)
def test_dead_writing_that_only_looks_like_those_is_a_warning(job, capsys, old, new, code):
    job.write_text(ERRAND.replace(old, new))
    status, report = checked(capsys, job, "--strict")
    assert (status, [finding["code"] for finding in report["findings"]]) == (1, [code])
