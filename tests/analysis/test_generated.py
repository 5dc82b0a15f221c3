"""On scenarios that nobody wrote, `check`, random play, sampling and solving must all tell one story."""

from dataclasses import replace
from math import sqrt
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from narrator.analysis.components import components
from narrator.analysis.playtest import playtest
from narrator.analysis.proof.budget import Budget
from narrator.analysis.proof.candidates import TOO_LONG
from narrator.analysis.proof.model import Model
from narrator.analysis.proof.positions import Position, locate
from narrator.analysis.proof.prover import prove
from narrator.analysis.proof.scales import COARSE
from narrator.analysis.reduction import StateReducer
from narrator.engine import story
from narrator.engine.events import Beaten, Chose, Entered
from narrator.engine.questions import Move, Over, Stopped
from narrator.engine.scenario import Job
from tests.analysis import generator

seeds = st.integers(0, 10**6)
games = pytest.mark.parametrize("rules", generator.GAMES)
MOVES = [Move("stash", "rope"), Move("stash", "spoon"), Move("ready"), Move("claim", "riding")]


@pytest.fixture(autouse=True)
def short_loops(monkeypatch):
    """Generated scenarios often loop, and the engine's usual allowance takes a while to use up."""
    monkeypatch.setattr(story, "MOST_STEPS", 1000)


def wander(game, dice, length=60):
    """Each position of one game of random play."""
    yield game
    for _ in range(length):
        moves = [dice.choice(MOVES)] if game.at_leisure and dice.random() < 0.3 else []
        if not (replies := game.replies() + moves):
            return
        if later := game.after(dice.choice(replies)):
            yield (game := later)


def random_games(scenario, seed, count, sizes=(1, 1, 2, 3, 6)):
    dice = Random(seed)
    for number in range(seed, seed + count):
        party = generator.party(number, scenario.game, dice.choice(sizes))
        yield from wander(Position.begin(Job(scenario, party, presets=generator.past(number))), dice)


def replayed(witness):
    game = Position.begin(witness.job)
    for reply in witness.replies:
        game = game.after(reply)
    return game


def assert_play_agrees(scenario, verdict, seed, count):
    unreachable = {finding.line for finding in verdict.findings if finding.code == "unreachable"}
    reported = [*verdict.findings, *verdict.doubts]
    for game in random_games(scenario, seed, count):
        seen = [event.scene for event in game.events if isinstance(event, Entered)]
        seen += [event.option for event in game.events if isinstance(event, Chose)]
        assert unreachable.isdisjoint(each.line for each in seen)
        for code, line, _ in () if verdict.limit else game.faults():
            if code == "loop":  # one party's loop may be reported as another's trap
                assert any(each.code in ("loop", "trap") for each in reported)
            else:
                assert any((each.code, each.line) == (code, line) for each in reported)


def assert_witnesses_hold(verdict, seed):
    for finding in verdict.findings:
        if finding.code == "unreachable":
            continue
        game = replayed(finding.witness)
        if finding.message == TOO_LONG:
            assert game.state.question.code == "loop"
        elif finding.code == "runtime":
            assert ("runtime", finding.line, finding.message) in game.faults()
        elif finding.code == "dead-end":
            asked = game.state.question
            assert game.state.scene.id == finding.scene
            assert isinstance(asked, Stopped) or {option.id for option in asked.options} <= {"forage", "barter"}
        else:
            for run in range(10):
                played = list(wander(game, Random(seed + run)))
                if isinstance(played[-1].state.question, Over):
                    events = [event for each in played for event in each.events]
                    assert finding.code == "trap"
                    assert any(isinstance(event, Beaten) or getattr(event, "outcome", "") == "lost" for event in events)


def assert_model_covers_play(scenario, seed, count, *, exact):
    job = Job(scenario, generator.party(seed, scenario.game, 1 + seed % 2)) if exact else None
    model = Model(scenario, job, Budget(60), COARSE, exact=exact)
    dice = Random(seed)
    if exact:
        starts = (Job(scenario, job.party, presets=generator.past(seed + run)) for run in range(count))
        played = (game for start in starts for game in wander(Position.begin(start), dice))
    else:
        played = random_games(scenario, seed, count)
    for game in played:
        assert locate(model, game) != {}, game.witness().replies


def has_trap(job, most_states):
    """By playing out every state. None if there are too many."""
    forget, first = StateReducer(job), Position.begin(job)
    games, ways, laps, safe = [first], {forget(first.state): []}, set(), set()
    for game in games:
        here, leisure = forget(game.state), game.at_leisure
        moves = [Move("stash", "rope"), Move("stash", "spoon"), Move("claim", "riding")] if leisure else []
        for reply in game.replies() + moves:
            if later := game.after(reply):
                ways[here].append(there := forget(later.state))
                laps |= {(here, there)} if leisure and reply not in (*moves, "forage", "barter") else set()
                games += [] if there in ways else [later]
                ways.setdefault(there, [])
        if len(games) > most_states:
            return None
    for knot in map(set, components(ways, ways.get)):
        if any(state.scene.id in ("won", "fled") or not safe.isdisjoint(ways[state]) for state in knot):
            safe |= knot
        elif any((state, later) in laps for state in knot for later in ways[state] if later in knot):
            return True
    return False


def assert_traps_agree(verdict, trapped):
    """`has_trap` looks only at a scene's options, and `check` also at a cycle of checks that ask something."""
    traps = [replayed(finding.witness) for finding in verdict.findings if finding.code == "trap"]
    assert traps if trapped else not any(game.at_leisure for game in traps)


@games
@settings(max_examples=8)
@given(seed=seeds)
def test_check_finds_a_trap_just_when_playing_out_every_state_does(rules, seed):
    scenario = replace(generator.scenario(seed, rules, fights=False), legacy=())
    party = generator.party(seed, scenario.game, 1)
    trapped, verdict = has_trap(Job(scenario, party), 300), prove(scenario, party, seconds=1)
    assume(trapped is not None and verdict.complete)
    assert_traps_agree(verdict, trapped)


@games
@settings(max_examples=10)
@given(seed=seeds)
def test_random_play_never_contradicts_check(rules, seed):
    scenario = generator.scenario(seed, rules)
    verdict = prove(scenario, seconds=1)
    assert_play_agrees(scenario, verdict, seed, count=10)
    assert_witnesses_hold(verdict, seed)


@games
@pytest.mark.parametrize("exact", [False, True])
@settings(max_examples=8)
@given(seed=seeds)
def test_the_model_allows_every_state_of_random_play(rules, exact, seed):
    assert_model_covers_play(generator.scenario(seed, rules), seed, count=8, exact=exact)


@games
@settings(max_examples=8)
@given(seed=seeds)
def test_sampling_agrees_with_the_exact_answer(rules, seed):
    scenario, runs = generator.scenario(seed, rules), 300
    job = Job(scenario, generator.party(seed, scenario.game, 1))
    solved = playtest(job, "random", runs=1, exact=True, most_states=1000).report
    assume(solved["exact"] and not solved["endings"].get("unfinished"))
    sampled = playtest(job, "random", runs=runs, seed=seed).report["endings"]
    for ending in solved["endings"].keys() | sampled.keys():
        share = solved["endings"].get(ending, 0)
        margin = 4 * sqrt(abs(share * (1 - share)) / runs) + 2 / runs if share else 0
        assert sampled.get(ending, 0) == pytest.approx(share, abs=margin)
