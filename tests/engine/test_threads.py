"""Tables share a game and may share a scenario, so neither may keep anything of one table's."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from narrator.engine.phases import Phases
from narrator.engine.questions import Refused
from narrator.games import GAMES, game_named
from tests.driving import bastards
from tests.games import busy


def at_once(work, items):
    """Threads are switched as often as Python allows, to bring out a race."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            return list(pool.map(work, items))
    finally:
        sys.setswitchinterval(usual)


@pytest.mark.parametrize("rules", GAMES)
def test_each_thread_is_given_the_edge_that_its_own_facts_call_for(rules):
    edges = game_named(rules).phases.edges
    guards = {edge.guard for edge in edges if edge.guard}

    def decided(phases):
        def decide(edge):
            read, taken = phases.decisions[edge.trigger][edge.source]
            return taken[read and read({guard: guard == edge.guard for guard in guards})]

        return tuple(at_once(decide, edges))

    assert {decided(Phases(edges)) for _ in range(10)} == {edges}


def test_one_tables_bad_step_is_never_blamed_on_another():
    scenario = bastards(wait="goto: here").job.scenario

    def outcome(number):
        step = {"give": f"thing{number}"} if number % 2 else {"hours": number, "check": {"action": "run"}}
        try:
            return scenario.improvise(json.dumps(step)).changes[0].amount.source
        except Refused as refusal:
            return str(refusal).partition(".")[0]

    assert at_once(outcome, range(400)) == [f"Unknown item 'thing{n}'" if n % 2 else str(n) for n in range(400)]


@pytest.mark.parametrize("rules", GAMES)
def test_games_of_one_job_go_as_they_would_alone(rules):
    job = busy.job_for(rules, 2)

    def states(seed):
        return [after for _, _, after, _ in busy.wander(job, seed)]

    assert at_once(states, range(8)) == [states(seed) for seed in range(8)]
