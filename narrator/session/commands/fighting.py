"""Commands and lines that settle more of a fight than one answer would."""

from narrator.engine import play
from narrator.engine.questions import Ask, Choose, Refused, Roll
from narrator.engine.state import World
from narrator.games.lines import Line, capital, percent
from narrator.games.names import hero_called, split_hero
from narrator.games.ploys import KINDS, NAMES, Ploy, declaring
from narrator.language import exact, throws
from narrator.language.plans import BEST, Order, Plan
from narrator.session import permissions
from narrator.session.commands.command import Misread
from narrator.session.context import Context
from narrator.session.response import Response


def _world(context: Context) -> World:
    return play.view(context.job, context.state)


def last_orders(context: Context) -> dict[int, Order]:
    """A retreat, a deed or a ploy is not repeated: the hero makes their best attack."""
    habits, asked = context.journal.position.habits, context.state.question
    assert isinstance(asked, Choose)
    own = [option.id for option in asked.options if not option.step and option.id != "retreat"]
    return {
        hero: Order(habit if (habit := habits.get(("round", hero))) in own else BEST, habits.get(("foe", hero), BEST))
        for hero in _world(context).standing
    }


def _own_heroes(context: Context) -> frozenset[int]:
    permissions.require_a_hero(context.seat, context.job)
    return frozenset(hero for hero, name in enumerate(context.job.names) if context.seat.plays(name))


def keep_at_it(context: Context, words: str) -> Response:
    declaring(_world(context))
    own = _own_heroes(context)
    orders = {hero: order for hero, order in last_orders(context).items() if hero in own}
    context.held.repeat(context.job, context.journal.state, orders)
    return context.carry_out(Plan(orders=orders))


def nobody(context: Context, words: str) -> Response:
    asked = context.state.question
    if not (isinstance(asked, Choose) and asked.kind in context.voice.spendable.values()):
        raise Misread("Nobody is being asked to spend anything on a roll.")
    context.held.decline(own := _own_heroes(context))
    return context.carry_out(Plan()) if asked.hero in own else context.say("I have that for when their turn comes.")


def ploys(context: Context, words: str) -> Response:
    world = _world(context)
    if not (isinstance(world.question, Choose) and world.question.kind is Ask.ROUND):
        return context.aside(context.game.teaching.look_up("ploys"))
    hero, rows = declaring(world), []
    for kind in KINDS:
        try:
            terms = context.game.ploys.terms(world, hero, Ploy(kind))
        except Refused as refusal:
            rows.append(f"{capital(Ploy(kind).name)}: not now. {refusal}")
        else:
            odds, how, _, stakes = terms.prospect
            cost = f" A failure costs {stakes}." if stakes else ""
            rows.append(f"{capital(terms.ploy.name)} [{how}, {percent(odds)}]: {terms.wins}.{cost}")
    opening = Line("gm", f"In place of an attack, {context.job.names[hero]} can try a ploy:")
    return context.aside([opening, *(Line("fact", row) for row in rows)])


def ploy(context: Context) -> Response | None:
    """Plays the typed line if it is just a ploy's name, with any hero before it and any friend after."""
    if not (isinstance(asked := context.state.question, Choose) and asked.kind is Ask.ROUND):
        return None
    world, names = _world(context), context.job.names
    doer, rest = split_hero(context.typed.removeprefix("/"), names)
    said = exact.folded(rest).rstrip(".!")
    friend = hero_called(said.removeprefix(NAMES["draw"]), names) if said.startswith(NAMES["draw"]) else None
    if (kind := "draw" if friend else next((kind for kind in KINDS if NAMES[kind] == said), None)) is None:
        return None
    hero = names.index(doer) if doer else declaring(world)
    permissions.require(context.seat, names[hero])
    return context.carry_out(
        Plan.of_ploy(hero, context.game.ploys.terms(world, hero, Ploy(kind, friend=friend or "")).ploy)
    )


def dice(context: Context) -> Response | None:
    """Plays the typed line if it is dice for the rolls that are due."""
    prompt, state = context.prompt(), context.state
    if not (prompt and prompt.rolls and isinstance(state.question, Roll)):
        return None
    thrown = throws.thrown(context.typed, prompt.rolls, context.job.names, counts_hits=context.voice.counts_hits)
    if thrown is None:
        return None
    for hero in thrown:
        permissions.require(context.seat, hero)
    context.held.throw(state, thrown)
    return (
        context.carry_out(Plan())
        if prompt.hero in thrown
        else context.say(f"I have those, and still need {prompt.hero}'s.")
    )
