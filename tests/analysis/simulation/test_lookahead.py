from random import Random

import pytest

from narrator.analysis.simulation.lookahead import Lookahead, rollers
from narrator.engine import play
from narrator.engine.questions import Ask, Choose, Roll
from narrator.engine.scenario import Job
from narrator.storage import jobs
from narrator.storage.parties import ready_made
from tests.analysis.bench import job


def compare(cast, games):
    """Plays at random, holding each quick answer against the odds shown to players. Gives how many had odds."""
    lookahead, dice, rolls = Lookahead(cast), Random(1), 0
    for _ in range(games):
        state, _ = play.start(cast, loud=False)
        for _ in range(300):
            if isinstance(question := state.question, Roll):
                reply = tuple(dice.choices(range(1, 7), k=question.dice))
            elif isinstance(question, Choose) and question.options:
                world = play.view(cast, state)
                for at, option in enumerate(question.options):
                    shown = play.prospect(cast, state, option)
                    if state.trial:
                        assert lookahead.odds_of_each(world, question)[at] == (shown.odds if shown else 0)
                    elif option.step:
                        forecast = lookahead.forecast(option)
                        odds = forecast and forecast(world, rollers(world, question))
                        assert odds == (shown and shown.odds), option.id
                        rolls += bool(shown)
                assert world.frozen() == state
                reply = dice.choice(question.options[: 1 if question.kind in (Ask.BRIEFING, Ask.OFFER) else None]).id
            else:
                break
            state, _ = play.answer(cast, state, reply, loud=False)
    return rolls


@pytest.mark.parametrize("name", [posting.name for posting in jobs.board()])
def test_bots_see_the_odds_that_players_see(name):
    scenario = jobs.load(jobs.find(name))
    assert compare(Job(scenario, ready_made(scenario.game)[:3]), 8)


def test_only_those_who_may_still_try_count_at_an_obstacle():
    cast = job("a: {obstacle: {goal: pass, success: won}, choices: {wait: {label: W}}}", size=3)
    assert compare(Job(cast.scenario, cast.party, revealing=True), 20) > 20


def test_what_an_option_does_first_counts_towards_its_odds():
    scenes = """
  a:
    choices:
      warm: {label: W, add: {n: 1}, check: {action: run, dice: n % 3, success: a, failure: a}}
      wait: {label: T, hours: 1, check: {action: run, dice: hours % 2, success: a, failure: a}}
      hurt: {label: H, bruises: 3, check: {reaction: dodge, success: a, failure: won}}
      rope: {label: R, needs: rope, check: {action: aim, dice: 1 if has(rope) else 0, success: a, failure: a}}
      fork: {label: F, branch: [{if: n % 2, goto: b}, a]}
      tale: {label: L, text: You go., goto: b}
  b: {check: {action: speak, who: all, success: a, failure: a}}
"""
    assert compare(job(scenes, top="vars: {n: 0}\nitems: {rope: {name: rope}}", size=2), 5) > 50
