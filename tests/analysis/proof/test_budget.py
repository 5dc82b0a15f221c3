"""The prover's budget is an amount of work, so one scenario and one budget give one verdict."""

import os
import subprocess
import sys

import pytest
from freezegun import freeze_time

from narrator.analysis.proof.budget import Budget, OutOfBudget
from narrator.analysis.proof.prover import prove
from narrator.engine import play
from narrator.storage import jobs

# Only play can show the dead end, and the model cannot tell which dice lead there.
HAUNTED = """
title: T
rules: bastards
start: hall
scenes:
  hall: {fight: {foes: [{monster: ghost, after_four: flee}], won: last}}
  last: {choices: {leave: {label: Leave, if: alarms < 90, goto: done}}}
  done: {ending: success}
"""
WORK_LEFT = """
import sys
from narrator.analysis.proof.budget import Budget
from narrator.analysis.proof.prover import Prover
from narrator.storage import jobs
for scenario in jobs.load(jobs.find("tutorial")), jobs.from_text(sys.argv[1]):
    print(Prover(scenario, None, budget := Budget(0.3)).verdict(), budget.left)
"""


def test_a_share_is_taken_from_the_whole_and_names_the_whole_when_it_runs_out():
    whole = Budget(2)
    share = whole.share(0.25)
    share.spend(100, times=4000)
    assert (share.left, whole.left) == (100_000, 1_600_000)
    with pytest.raises(OutOfBudget, match=r"^2 seconds$"):
        share.spend(100_000)


def test_the_clock_plays_no_part():
    scenario = jobs.load(jobs.find("tutorial"))
    with freeze_time(auto_tick_seconds=3600):
        assert prove(scenario).complete
    with freeze_time():
        assert prove(scenario, seconds=0.01).limit == "0.01 seconds"


def test_every_process_counts_the_same_work():
    def counted(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", WORK_LEFT, HAUNTED], env=env, text=True)

    first = counted("1")
    assert first == counted("2")
    assert "limit=None" in first and "limit='0.3 seconds'" in first


def test_a_search_for_a_witness_plays_only_as_far_as_the_budget_goes(monkeypatch):
    replies, answer = [], play.answer
    monkeypatch.setattr(play, "answer", lambda *args: replies.append(args[2]) or answer(*args))
    counts = []
    for seconds in (0.15, 0.6):
        replies.clear()
        assert prove(jobs.from_text(HAUNTED), seconds=seconds).limit == f"{seconds} seconds"
        counts.append(len(replies))
    assert 0 < 2 * counts[0] < counts[1] < 20_000


def test_a_search_holds_a_limited_number_of_positions(monkeypatch):
    monkeypatch.setattr("narrator.analysis.proof.search.MOST_POSITIONS", 5)
    monkeypatch.setattr("narrator.analysis.proof.prover.Prover._refine", lambda *args, **kwargs: None)
    assert prove(jobs.from_text(HAUNTED)).limit == "5 positions in one search"


def test_a_dead_end_is_shown_even_if_the_analysis_of_cycles_runs_out(monkeypatch):
    def too_dear(model):
        model.sets.meter.spend(model.sets.meter.budget.left)

    monkeypatch.setattr("narrator.analysis.proof.candidates._traps", too_dear)
    verdict = prove(jobs.from_text(HAUNTED.replace("alarms < 90", "party > 1")))
    assert ([finding.code for finding in verdict.findings], verdict.limit) == (["dead-end"], "20 seconds")
