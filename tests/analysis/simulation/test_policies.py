import pytest
from pytest import approx

from narrator.analysis.playtest import playtest
from narrator.engine.scenario import Job
from narrator.storage import jobs
from narrator.storage.parties import ready_made
from tests.analysis.bench import job, solved

LEAP = "a: {check: {action: [run, leap], success: won, failure: lost}}"


def times(report, choice, scene="a"):
    return report["scenes"][scene]["choices"][choice]["times"]


@pytest.mark.parametrize(
    ("policy", "chance"), [("frugal", 3 / 4), ("careful", 1), ("random", 1 - (1 / 2 + 1 / 4) / 2 / 2)]
)
def test_each_policy_picks_its_action_and_boosts_as_defined(policy, chance):
    assert solved(LEAP, policy, top="warnings: [heights]")["endings"]["won"] == approx(chance)


def test_frugal_never_fills_a_skill_or_rerolls_and_careful_does_both():
    scenes = "a: {check: {skills: [lore], crucial: true, success: won, failure: lost}}"
    assert solved(scenes, rules="and-play")["endings"]["won"] == approx(1 / 2)
    assert solved(scenes, "careful", rules="and-play")["endings"]["won"] == approx(1 - 1 / 9)


def test_careful_prefers_good_odds():
    scenes = """
  a:
    choices:
      poor: {label: P, check: {action: run, success: won, failure: lost}}
      good: {label: G, check: {action: strike, success: won, failure: lost}}
"""
    assert times(solved(scenes, "careful"), "good") > 0.7


def test_careful_cannot_tell_a_good_ending_from_a_bad_one():
    scenes = "a: {choices: {left: {label: Win, goto: won}, right: {label: Die, goto: lost}}}"
    assert solved(scenes, "careful")["endings"] == approx({"won": 0.5, "lost": 0.5})


def test_careful_wanders_less_than_chance():
    scenes = """
  a: {choices: {pace: {label: P}, yard: {label: Y, goto: yard}, shed: {label: S, goto: shed}, on: {label: O, goto: b}}}
  yard: {choices: {in: {label: I, goto: a}}}
  shed: {choices: {in: {label: I, goto: a}}}
  b: {choices: {return: {label: R, goto: a}, out: {label: O, goto: won}}}
"""
    assert solved(scenes, "careful")["mean_decisions"] < solved(scenes, "random")["mean_decisions"] * 0.6


def test_careful_readies_for_a_reaction():
    scenes = "a: {choices: {go: {label: G, check: {reaction: dodge, success: won, failure: lost}}}}"
    assert solved(scenes, "careful", top="house_rules: {boosts_per_roll: 0}")["endings"]["won"] == approx(15 / 16)


@pytest.mark.parametrize(("key", "spent"), [("dice: 1 if has(rope) else 0", 1), ("dice: 0", 0)])
def test_careful_declares_a_stash_only_when_it_helps(key, spent):
    scenes = f"a: {{choices: {{go: {{label: G, check: {{action: leap, {key}, success: won, failure: lost}}}}}}}}"
    assert solved(scenes, "careful", top="items: {rope: {name: rope}}")["tallies"]["Stashes spent"] == approx(spent)


@pytest.mark.parametrize(("rules", "foes"), [("bastards", "swarm: 12"), ("and-play", "count: 9")])
def test_careful_retreats_from_a_hopeless_fight(rules, foes):
    scenes = f"a: {{fight: {{foes: [{{name: dead, {foes}}}], won: won, lost: lost, retreat: walked}}}}"
    assert solved(scenes, "careful", rules=rules)["endings"]["walked"] > 0.5
    assert "walked" not in solved(scenes, rules=rules)["endings"]


def test_careful_stays_in_a_fight_that_it_is_winning():
    scenes = "a: {fight: {foes: [{name: thugs, goons: 2}], won: won, lost: lost, retreat: walked}}"
    assert solved(scenes, "careful")["endings"]["won"] > 0.99


def test_no_policy_is_stumped_by_a_scene_with_only_a_stash_left():
    scenes = "a: {choices: {climb: {label: C, if: has(rope), goto: won}}}"
    assert solved(scenes, "random", top="items: {rope: {name: rope}}")["endings"] == {"unfinished": 1}
    assert solved(scenes, "careful", top="items: {rope: {name: rope}}")["endings"] == {"won": 1}


@pytest.mark.parametrize("path", jobs.files(), ids=lambda path: path.stem)
def test_careful_finishes_every_bundled_job(path):
    scenario = jobs.load(path)
    report = playtest(Job(scenario, ready_made(scenario.game)[:2]), runs=20).report
    assert report["kinds"]["unfinished"] == 0


@pytest.mark.parametrize("exact", [False, True])
def test_the_careful_bot_neither_readies_nor_digs_at_a_nested_choice(exact):
    scenes = """
  a:
    choices:
      duck:
        label: Duck
        hours: 1
        check: {reaction: dodge, success: {choices: {on: {label: On, goto: won}}}, failure: lost}
      climb: {label: Climb, if: has(rope) and hours, goto: walked}
"""
    report = playtest(job(scenes, top="items: {rope: {}}"), exact=exact).report
    assert report["endings"]["won"] > 0.5 and report["tallies"]["Stashes spent"] == 0
