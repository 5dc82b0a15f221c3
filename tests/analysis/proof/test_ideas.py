"""`check` follows players' own ideas, and never counts one as a way on."""

import pytest

from narrator.analysis.playtest import playtest
from narrator.analysis.proof.prover import prove
from narrator.engine.scenario import Job
from narrator.scenario.problems import Invalid
from tests.driving import and_play, bastards

ROLL = "once: true, check: {action: leap}"
OBSTACLE = "obstacle: {goal: get by, success: %s}"


def found(game, *, party=False):
    verdict = prove(game.job.scenario, game.job.party if party else None)
    assert verdict.complete
    return {(finding.code, finding.scene) for finding in verdict.findings if finding.code != "unreachable"}


@pytest.mark.parametrize("game", [bastards, and_play])
def test_an_obstacle_is_no_way_on(game):
    assert found(game(scene=OBSTACLE % "end", wait="text: You wait.")) == {("trap", "here")}


@pytest.mark.parametrize("game", [bastards, and_play])
def test_a_fault_beyond_an_obstacle_is_found(game):
    pit = "pit: {choices: {sit: {label: Sit, once: true}}}"
    assert found(game(scene=OBSTACLE % "pit", scenes=pit, go="goto: end")) == {("dead-end", "pit")}


def test_an_obstacle_pays_out_once():
    game = bastards(top="vars: {coin: 0}", scene=OBSTACLE % "{add: {coin: 1}}", go="if: coin < 2, goto: end")
    assert found(game) == set()


def test_an_alarm_that_only_a_set_up_can_raise_is_followed():
    assert found(bastards(leap=ROLL, go="if: alarms < 1, goto: end")) == {("dead-end", "here")}


def test_set_ups_raise_one_alarm_a_hero_at_most():
    game = bastards(leap=ROLL, go="if: alarms < 2, goto: end")
    assert (found(game, party=True), found(game)) == (set(), {("dead-end", "here")})


@pytest.mark.parametrize("game", [bastards, and_play])
def test_bots_try_an_obstacle_only_when_asked_to(game):
    job = game(scene=OBSTACLE % "prize", scenes="prize: {ending: success}", go="goto: end").job
    jobs = [job, Job(job.scenario, job.party, revealing=True)]
    shares = [playtest(each, "random", runs=1, exact=True).report["endings"].get("prize", 0) for each in jobs]
    assert shares[0] == 0 and 0.1 < shares[1] < 0.5


def test_an_obstacle_needs_a_choice_beside_it():
    with pytest.raises(Invalid, match="never the only way on"):
        bastards(scenes=f"gate: {{{OBSTACLE % 'end'}}}", go="goto: gate")
