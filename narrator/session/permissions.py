"""Which moves are a seat's to make. Any seat that has a hero may answer a question put to the whole party."""

from narrator.engine.asking import ASK
from narrator.engine.ideas import IDEA
from narrator.engine.questions import Ask, Choose, Move, Reply, Roll
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.calls import CALL, FATE
from narrator.language.plans import Plan
from narrator.session.intents import Seat
from narrator.session.response import Forbidden


def require_a_hero(seat: Seat, job: Job) -> None:
    if not (seat.host or any(map(seat.plays, job.names))):
        raise Forbidden("You have no hero in this game, so you can only look on.")


def require_the_gm(seat: Seat, has_gm: bool) -> None:
    if has_gm and not seat.host:
        raise Forbidden(
            "That is for the GM to call. Say what your hero tries, after a dash if it opens like a command."
        )


def own_part(seat: Seat, job: Job, state: State, plan: Plan) -> Plan:
    """The plan, less its orders for other seats' heroes. Raises `Forbidden` if it would act for one of them."""
    if seat.host and not seat.spoken_for:
        return plan
    require_a_hero(seat, job)
    orders = {hero: order for hero, order in plan.orders.items() if seat.plays(job.names[hero])}
    if plan.orders and not orders:
        require(seat, job.names[next(iter(plan.orders))])
    asked, first = state.question, [_for_own_hero(seat, job, reply) for reply in plan.first]
    answers = [reply for reply in first if not isinstance(reply, Move)]
    if answers and isinstance(asked, Choose | Roll) and asked.hero is not None:
        require(seat, job.names[asked.hero])
    volunteers = [plan.answers.get("who"), *(answers if isinstance(asked, Choose) and asked.kind is Ask.WHO else ())]
    for option, name in zip(job.hero_options, job.names, strict=True):
        if option.id in volunteers:
            require(seat, name)
    return Plan(first, plan.answers, orders, plan.notes)


def _for_own_hero(seat: Seat, job: Job, reply: Reply) -> Reply:
    """A move that names nobody would otherwise fall on the party's first hero. The host's calls are for anyone."""
    if not isinstance(reply, Move) or (seat.host and reply.verb in ("step", CALL, FATE)):
        return reply
    if reply.verb == IDEA and seat.host and job.scenario.unscripted and not seat.heroes:  # the GM's seat
        return reply
    if seat.host and reply.verb == ASK and not any(map(seat.plays, job.names)):
        return reply
    require(seat, hero := reply.hero or next(filter(seat.plays, job.names), job.names[0]))
    return reply._replace(hero=hero)


def require(seat: Seat, hero: str) -> None:
    if not seat.plays(hero):
        raise Forbidden(f"That is for {hero}'s player to say.")
