"""Orders given out of turn. The engine asks heroes one by one, so a seat's question is found by looking ahead."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.engine import play
from narrator.engine.questions import Ask, Choose, Question, Reply, Roll
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.language.plans import Order, Plan
from narrator.session.intents import Seat

FURTHEST = 100  # questions ahead


def is_an_order(asked: Question) -> bool:
    return isinstance(asked, Choose) and asked.kind in (Ask.ROUND, Ask.FOE)


def ahead(job: Job, start: State, seat: Seat, orders: Mapping[int, Order]) -> State | None:
    """Where the seat would next be asked for an order in this round, if it would. No real die is rolled."""
    own = {hero: order for hero, order in orders.items() if seat.plays(job.names[hero])}
    state, plan = start, Plan(orders=dict(own))
    for _ in range(FURTHEST):
        asked = state.question
        if not (_in_the_round(start, state) and isinstance(asked, Choose | Roll)):
            return None
        reply = plan.next(job, state)
        if reply is None and isinstance(asked, Choose) and asked.hero is not None:
            open_to_it = asked.kind is Ask.ROUND or (asked.kind is Ask.FOE and asked.hero in own)
            if open_to_it and seat.plays(job.names[asked.hero]):
                return state
        state, _ = play.answer(job, state, reply or _stand_in(job, state, asked), loud=False)
    return None


def _in_the_round(start: State, state: State) -> bool:
    return start.fight is not None and (state.fight, state.round) == (start.fight, start.round)


def _stand_in(job: Job, state: State, asked: Choose | Roll) -> Reply:
    """An answer that changes as little as it can: a plain attack, a miss, nothing spent."""
    if isinstance(asked, Choose):
        return asked.options[0 if asked.kind is Ask.ROUND else -1].id
    for _, faces in asked.outcomes:
        after, _ = play.answer(job, state, faces, loud=False)
        if after.foes == state.foes and _in_the_round(state, after):
            return faces
    return asked.outcomes[0][1]


def as_orders(asked: Question, plan: Plan, given: Mapping[int, Order]) -> Plan:
    """A plan that answers a question from `ahead`, as an order that waits for its hero's turn."""
    assert isinstance(asked, Choose) and asked.hero is not None
    if len(plan.first) != 1 or not isinstance(option := plan.first[0], str):
        return plan
    order = (
        given[asked.hero]._replace(foe=option) if asked.kind is Ask.FOE else Order(option, plan.answers.get(Ask.FOE))
    )
    return replace(plan, first=[], answers={}, orders=plan.orders | {asked.hero: order})
