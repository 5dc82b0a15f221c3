"""Solving fights apart, and forgetting what a bot will not need, must give the figures of the plain graph."""

import pytest
from pytest import approx

from narrator.analysis.playtest import playtest
from narrator.analysis.reduction import StateReducer
from narrator.analysis.simulation import fights_apart
from narrator.analysis.simulation.bots import POLICIES
from narrator.analysis.simulation.fights_apart import FightsApart
from narrator.analysis.simulation.graph import Graph, OverBudget
from narrator.analysis.simulation.solving import solve
from narrator.engine import play, story
from narrator.engine.scenario import Job
from narrator.storage import jobs
from narrator.storage.parties import ready_made
from tests.analysis import generator
from tests.analysis.bench import job

SEEDS = 40
TOSSES = """
  a: {table: {1-2: {add: {coin: 1}, goto: b}, 3-4: {give: rope, goto: b}, 5-6: {set: {lit: true}, goto: b}}}
  b: {table: {1-2: {add: {coin: 2}, goto: c}, 3-4: {hours: 1, goto: c}, 5-6: c}}
  after: {branch: [{if: (coin + hours + fame) % 2 and has(rope) != lit, goto: won}, {if: has(seal), goto: walked},
    lost]}
  shop: {choices: {buy: {label: B, add: {coin: 1}, return: true}, go: {label: G, return: true}}}
  c:
    fight:
      won: after
      lost: after
"""
TOP = "vars: {coin: 0, fame: 0, lit: false}\nitems: {rope: {name: rope}, seal: {name: seal, unique: true}}"
FOES = {"bastards": "{name: thugs, goons: 2}", "and-play": "{name: ogre, strikes: 2, guard: 4 + round % 2}"}
CHECKS = {"bastards": "action: run", "and-play": "target: chancy"}
EXTRAS = {
    "nothing": "",
    "a cue that reads": "rounds: [{if: lit and round == 2, wound: 1}]",
    "a cue that writes": "rounds: [{if: round == 2, set: {fame: 1}, give: seal, hours: 1}]",
    "a cue that faults": "rounds: [{if: round == 2, text: '{1 // coin}'}]",
    "a cue that leaves": "rounds: [{if: round == 2, add: {coin: 1}, goto: after}]",
    "a roll after a nested choice": "rounds: [{if: round == 1, choices: {x: {label: X, check: {%s, success: @}}}}]",
    "a roll after a call": "rounds: [{if: round == 1, call: shop, check: {%s, success: @}}]",
    "a deed that rolls": "choices: {x: {label: X, check: {%s, success: {wound: 1}, failure: {set: {fame: 1}}}}}",
    "a deed that needs": "choices: {x: {label: X, once: true, needs: rope, wound: 1}}",
    "a deed that calls": "choices: {x: {label: X, once: true, check: {%s, success: {call: shop}}}}",
    "a deed that asks": "choices: {x: {label: X, check: {%s, success: {choices: {y: {label: Y, if: lit, wound: 1}}}}}}",
}


class Everything:
    def __contains__(self, _):
        return True


EVERY_FIGHT = Everything()


def plain(cast, policy, budget=50_000):
    """With all that the bot remembers, and every state of every fight."""
    return solve(Graph(POLICIES[policy](cast), StateReducer(cast).reduce_turn), budget)


def apart(cast, policy, budget=50_000):
    return solve(FightsApart(POLICIES[policy](cast), budget, EVERY_FIGHT), budget)


def assert_alike(cast, whole, parts):
    for figures in ("ends", "times"):
        ours, theirs = getattr(parts, figures), getattr(whole, figures)
        for key in ours.keys() | theirs.keys():
            assert ours.get(key, 0) == approx(theirs.get(key, 0), abs=1e-8), key
    assert parts.decisions == approx(whole.decisions)
    for ending, (_, replies) in parts.examples.items():
        state, _ = play.start(cast)
        for reply in replies:
            state, _ = play.answer(cast, state, reply)
        assert ending in (play.ending(state), "unfinished")


def brawl(rules, extra=""):
    extra = extra.replace("%s", CHECKS[rules]).replace("@", "{set: {fame: coin % 2 + 1}}")
    return job(f"{TOSSES}      foes: [{FOES[rules]}]\n      {extra}", rules, TOP)


@pytest.mark.parametrize("extra", EXTRAS)
@pytest.mark.parametrize("rules", FOES)
def test_a_fight_solved_apart_gives_the_same_figures(rules, extra):
    cast = brawl(rules, EXTRAS[extra])
    policy = "careful" if "deed" in extra else "frugal"
    assert_alike(cast, whole := plain(cast, policy), parts := apart(cast, policy))
    assert parts.states < whole.states


@pytest.mark.parametrize("deed", ["goto: leap", "branch: [{if: lit, check: {action: run}}, {wound: 9}]"])
def test_a_deed_that_may_lead_to_a_roll_outside_keeps_its_fight_whole(deed):
    leap = "leap: {check: {action: run, dice: coin - 1, success: after, failure: lost}}"
    fight = f"      foes: [{{monster: rat, hp: 3}}]\n      choices: {{x: {{label: X, {deed}}}}}\n  {leap}"
    cast = job(TOSSES.replace("won: after", "won: leap") + fight, top=TOP)
    assert_alike(cast, plain(cast, "careful"), apart(cast, "careful"))


def test_a_fall_is_counted_once_though_a_roll_follows_it():
    scenes = "a: {fight: {foes: [{name: ogre, strikes: 9}], won: won, lost: {table: {1-6: {text: Ow.}}}}}"
    report = playtest(job(scenes, "and-play"), "frugal", exact=True).report
    assert report["scenes"]["a"]["falls"] == approx(report["endings"]["defeated"])


def test_a_fight_that_will_not_drain_is_played_state_by_state(monkeypatch):
    monkeypatch.setattr(fights_apart, "MOST_TURNS", 3)
    cast = brawl("and-play")
    assert_alike(cast, plain(cast, "frugal"), apart(cast, "frugal"))


def test_a_fights_states_count_towards_the_budget():
    with pytest.raises(OverBudget):
        apart(brawl("bastards"), "frugal", 60)


def test_a_fight_that_drains_too_slowly_is_soon_given_up(monkeypatch):
    monkeypatch.setattr(fights_apart, "PASSES_FOR_A_STATE", 2)
    cast = brawl("and-play")
    assert_alike(cast, whole := plain(cast, "frugal"), parts := apart(cast, "frugal"))
    assert whole.states < parts.states < 1.2 * whole.states


def test_progress_is_told_from_inside_a_fight():
    told = []
    graph = FightsApart(POLICIES["frugal"](brawl("bastards")), 50_000, EVERY_FIGHT, lambda done, _: told.append(done))
    solve(graph, 50_000)
    assert len(told) > 100 and told == sorted(told)


def test_rounds_that_are_told_apart_only_by_a_remainder_do_not_pile_up():
    def solved(guard):
        scenes = f"a: {{fight: {{foes: [{{name: ogre, strikes: 3, guard: {guard}}}], won: won, lost: lost}}}}"
        return playtest(job(scenes, "and-play"), "frugal", exact=True).report

    folded, unfolded = solved("2 + round % 3"), solved("2 + (round + 0) % 3")
    assert folded["endings"] == approx(unfolded["endings"], abs=1e-9)
    assert folded["states"] < unfolded["states"] / 4


@pytest.mark.parametrize("rules", generator.GAMES)
def test_generated_scenarios_give_the_same_figures(rules, monkeypatch):
    monkeypatch.setattr(story, "MOST_STEPS", 300)
    compared = 0
    for seed in range(SEEDS):
        scenario = generator.scenario(seed, rules, rich=seed % 2 > 0)
        cast = Job(scenario, generator.party(seed, scenario.game, 1), revealing=seed % 4 == 1)
        policy = "frugal" if seed % 3 == 0 else "careful"
        try:
            whole, parts = plain(cast, policy, 1500), apart(cast, policy, 5000)
        except OverBudget:
            continue
        assert_alike(cast, whole, parts)
        compared += 1
    assert compared > SEEDS / 2


def test_the_tutorial_is_solved_for_a_lone_hero():
    scenario = jobs.load(jobs.find("tutorial"))
    cast = Job(scenario, ready_made(scenario.game)[:1])
    exact, sampled = playtest(cast, exact=True).report, playtest(cast, runs=2000).report
    assert exact["exact"]
    assert dict.fromkeys(exact["endings"], 0) | sampled["endings"] == approx(exact["endings"], abs=0.035)
