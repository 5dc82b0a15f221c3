"""On scenarios that nobody wrote, `check`, random play, sampling and solving must all tell one story."""

from dataclasses import replace
from math import sqrt
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from narrator.analysis.playtest import playtest
from narrator.analysis.proof.budget import Budget, OutOfBudget
from narrator.analysis.proof.candidates import TOO_LONG
from narrator.analysis.proof.model import Model
from narrator.analysis.proof.positions import Position, locate
from narrator.analysis.proof.prover import prove
from narrator.analysis.proof.scales import COARSE
from narrator.engine import asking, play, story
from narrator.engine.events import Beaten, Chose, Entered, Said
from narrator.engine.ideas import Ruling
from narrator.engine.questions import Ask, Move, Over, Roll, Stopped
from narrator.engine.scenario import Job
from rules.bastards.checks import ACTIONS
from tests.analysis import exhaustive, generator

seeds = st.integers(0, 10**6)
games = pytest.mark.parametrize("rules", generator.GAMES)
styles = pytest.mark.parametrize("rich", [False, True], ids=["plain", "rich"])
SECONDS = 1  # nominal: an amount of work, the same on any machine
MOVES = [Move("stash", "rope"), Move("stash", "spoon"), Move("ready"), Move("claim", "riding")]


@pytest.fixture(autouse=True)
def short_loops(monkeypatch):
    """Generated scenarios often loop, and the engine's usual allowance takes a while to use up."""
    monkeypatch.setattr(story, "MOST_STEPS", 1000)


def rulings(game, dice):
    way = dice.choice(ACTIONS if game.job.game.name == "bastards" else ("", *generator.SKILLS))
    ruled = [Ruling(aim, "I try", way, dice.choice(["", "a rope"])) for aim in ("obstacle", "set-up")]
    return [ruling.move(dice.choice(game.job.names)) for ruling in ruled]


def wander(game, dice, length=60, hidden=True):
    """Each position of one game of random play."""
    yield game
    for _ in range(length):
        moves = [dice.choice(MOVES)] if game.at_leisure and dice.random() < 0.3 else []
        moves += [dice.choice(rulings(game, dice))] if hidden and game.at_leisure else []
        if game.state.fight and getattr(asked := game.state.question, "kind", None) is Ask.ROUND:
            moves = [terms.move for terms in game.job.game.ploys.on_offer(game.world, asked.hero)]
        moves += map(asking.asking, asking.open_topics(game.world) if hidden else ())
        unlisted = [] if hidden else [option.id for option in getattr(game.state.question, "unlisted", ())]
        if not (replies := [reply for reply in game.replies() if reply not in unlisted] + moves):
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


def kinds(findings):
    """A loop that would end, but only past the engine's limit on steps, stops play as any other loop does."""
    return {"loop" if finding.message == TOO_LONG else finding.code for finding in findings}


def lines_told(event):
    if isinstance(event, Said):
        world = play.view(event.job, event.state)
        parts = [part for part in event.prose.passages if part.condition]
        yield from (part.line if part.condition.value(world) else part.else_line for part in parts)


def assert_play_agrees(scenario, verdict, seed, count):
    unreachable = {finding.line for finding in verdict.findings if finding.code == "unreachable"}
    reported = [*verdict.findings, *verdict.doubts]
    for game in random_games(scenario, seed, count):
        seen = [event.scene for event in game.events if isinstance(event, Entered)]
        seen += [event.option for event in game.events if isinstance(event, Chose)]
        assert unreachable.isdisjoint(each.line for each in seen), seed
        assert unreachable.isdisjoint(line for event in game.events for line in lines_told(event)), seed
        for code, line, _ in game.faults():
            if code == "loop":
                assert "loop" in kinds(reported), seed
            else:
                assert any((each.code, each.line) == (code, line) for each in reported), seed


def assert_witnesses_hold(verdict, seed):
    for finding in verdict.findings:
        if finding.code == "unreachable" or (finding.code == "doomed" and not finding.witness):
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
                played = list(wander(game, Random(seed + run), hidden=finding.code == "doomed"))
                if finding.code == "loop":
                    assert all(isinstance(each.state.question, Roll | Stopped) for each in played), seed
                elif isinstance(played[-1].state.question, Over):
                    events = [event for each in played for event in each.events]
                    assert any(isinstance(event, Beaten) or getattr(event, "outcome", "") == "lost" for event in events)


def assert_cycles_agree(verdict, cycles, seed):
    found, suspected = kinds(verdict.findings), kinds(verdict.doubts)
    assert cycles & {"trap", "loop"} <= found | suspected, seed
    assert "loop" not in found or "loop" in cycles, seed
    assert "trap" not in found or cycles & {"trap", "optional trap"}, seed


def assert_model_covers_play(scenario, seed, count, *, exact):
    job = Job(scenario, generator.party(seed, scenario.game, 1 + seed % 2)) if exact else None
    try:
        model = Model(scenario, job, Budget(5), COARSE, exact=exact)
    except OutOfBudget:  # `check` then goes on in outline, which must allow every state too
        model = Model(scenario, job, Budget(5), COARSE, exact=exact, outline=True)
    dice = Random(seed)
    if exact:
        starts = (Job(scenario, job.party, presets=generator.past(seed + run)) for run in range(count))
        played = (game for start in starts for game in wander(Position.begin(start), dice))
    else:
        played = random_games(scenario, seed, count)
    for game in played:
        assert locate(model, game) != {}, game.witness().replies


@games
@styles
def test_check_finds_traps_and_loops_just_when_playing_out_every_state_does(rules, rich):
    compared = []
    for seed in range(30):
        scenario = replace(generator.scenario(seed, rules, fights=False, rich=rich), legacy=())
        party = generator.party(seed, scenario.game, 1 + seed % 2)
        if (cycles := exhaustive.cycles(Job(scenario, party), 300)) is not None:
            verdict = prove(scenario, party, SECONDS)
            assert_cycles_agree(verdict, cycles, seed)
            compared.append((verdict.complete, cycles))
    assert sum(complete for complete, _ in compared) >= 0.9 * len(compared) >= 12
    assert {"trap", "loop"} <= {kind for _, cycles in compared for kind in cycles}


@games
@styles
def test_random_play_never_contradicts_check(rules, rich):
    finished = []
    for seed in range(20):
        scenario = generator.scenario(seed, rules, rich=rich)
        verdict = prove(scenario, seconds=SECONDS)
        assert_play_agrees(scenario, verdict, seed, count=10)
        assert_witnesses_hold(verdict, seed)
        finished.append(verdict.complete)
    assert sum(finished) >= 0.8 * len(finished)


@games
@pytest.mark.parametrize("exact", [False, True])
@settings(max_examples=8)
@given(seed=seeds)
def test_the_model_allows_every_state_of_random_play(rules, exact, seed):
    assert_model_covers_play(generator.scenario(seed, rules, rich=seed % 3 > 0), seed, count=8, exact=exact)


@games
@settings(max_examples=8)
@given(seed=seeds)
def test_sampling_agrees_with_the_exact_answer(rules, seed):
    scenario, runs = generator.scenario(seed, rules, rich=seed % 3 > 0), 300
    job = Job(scenario, generator.party(seed, scenario.game, 1))
    solved = playtest(job, "random", runs=1, exact=True, most_states=1000).report
    assume(solved["exact"] and not solved["endings"].get("unfinished"))
    sampled = playtest(job, "random", runs=runs, seed=seed).report["endings"]
    for ending in solved["endings"].keys() | sampled.keys():
        share = solved["endings"].get(ending, 0)
        margin = 4 * sqrt(abs(share * (1 - share)) / runs) + 2 / runs if share else 0
        assert sampled.get(ending, 0) == pytest.approx(share, abs=margin)
