"""A job that is too large to follow whole is proved in slices, with the same errors and at a cost that stays low."""

from pathlib import Path

import pytest

from narrator.analysis.proof.prover import prove
from narrator.storage import jobs
from tests.analysis.embroidery import embroidered
from tests.analysis.proof.test_prover import DEAD_ENDS, FAULTS, LOOPS, TRAPS, choices, leave, scenario
from tests.benchmarks import big

MINE = Path(__file__).parents[2] / "examples/silver-mine.yaml"
FLAGS = "vars: {" + ", ".join(f"f{n}: false" for n in range(40)) + "}"
FINDS = [f"find{n}: {{label: Find, once: true, hours: 1, set: {{f{n}: true}}}}" for n in range(39)]


@pytest.fixture
def in_slices(monkeypatch):
    monkeypatch.setattr("narrator.analysis.proof.prover.WHOLE_SHARE", 0)


def errors(verdict):
    return [f"{finding.code} {finding.scene}" for finding in verdict.findings if finding.severity == "error"]


def test_the_silver_mine_is_proved_in_a_fifth_of_the_default_budget():
    verdict = prove(jobs.load(MINE), seconds=4)
    assert (errors(verdict), verdict.complete) == ([], True)


def test_sixty_more_flags_leave_it_within_half():
    verdict = prove(embroidered(MINE, 60), seconds=10)
    assert (errors(verdict), verdict.complete) == ([], True)


def test_a_trap_behind_three_conditions_is_found_in_the_mine(in_slices):
    pick = "pick: {label: Pick out the mortar brick by brick (2 hours), hours: 2, goto: nine}"
    text = MINE.read_text("utf-8").replace(pick, "pick: {label: Pick, if: knows_song and troll == 2, goto: niche}")
    text += f"  niche: {choices('pace: {label: Pace}', 'out: {label: Out, if: has(filings), goto: nine}')}\n"
    verdict = prove(jobs.from_text(text))
    assert (errors(verdict), verdict.complete) == (["trap niche"], True)


@pytest.mark.parametrize(("scenes", "top", "expected"), LOOPS + (DEAD_ENDS + TRAPS + FAULTS)[::3])
def test_slices_find_the_errors_that_the_whole_does(in_slices, scenes, top, expected):
    verdict = prove(scenario(*scenes, **top), seconds=120)
    assert errors(verdict) == [each for each in expected if each.split()[0] not in ("unreachable", "doomed")]
    assert verdict.complete


def test_a_chain_of_flags_to_the_only_way_out_is_followed(in_slices):
    links = [f"link{n}: {{label: Link, once: true, if: f{n}, set: {{f{n + 1}: true}}}}" for n in range(5)]
    open_at_last = prove(scenario(choices(FINDS[0], *links, leave("f5")), top=FLAGS))
    assert (open_at_last.findings, open_at_last.complete) == ([], True)
    assert errors(prove(scenario(choices(FINDS[0], *links[:-1], leave("f5")), top=FLAGS))) == ["dead-end hall"]


def test_the_one_flag_in_forty_that_is_never_set_is_found(in_slices):
    parts = ", ".join(f"{{if: f{n}, text: So.}}" for n in range(40))
    job = scenario(choices(*FINDS, leave(), "fly: {label: Fly, if: f39}", more=f"text: [{parts}],"), top=FLAGS)
    told = sorted(finding.message.split(".")[0] for finding in prove(job).findings)
    assert told[0] == "No play is offered the choice 'fly'"
    assert set(told[1:]) == {"No play tells this text"}


def test_the_proof_is_incomplete_if_the_budget_ends_before_the_text_is_read(monkeypatch):
    def too_dear(model):
        model.sets.meter.spend(model.sets.meter.budget.left)

    monkeypatch.setattr("narrator.analysis.proof.prover.untold", too_dear)
    verdict = prove(scenario("{text: [{if: party > 6, text: So.}], goto: done}"))
    assert (verdict.findings, verdict.doubts, verdict.limit, verdict.complete) == ([], [], "20 seconds", False)


def test_a_long_job_with_few_flags_in_play_at_once_is_followed_whole(tmp_path, monkeypatch):
    monkeypatch.delattr("narrator.analysis.proof.slices.covering")
    (file := tmp_path / "long.yaml").write_text(big.scenario(800))
    verdict = prove(jobs.load(file))
    assert (verdict.findings, verdict.complete) == ([], True)
