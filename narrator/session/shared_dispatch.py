"""What comes before `dispatch` at a table of several: a pause, the answer to a favour, and a volunteer."""

import re
from collections.abc import Callable

from narrator.engine.questions import Ask, Choose, Refused
from narrator.games.lines import Line
from narrator.language import exact
from narrator.language.conversation import Conversation
from narrator.language.plans import Plan
from narrator.scenario.inert import inert
from narrator.session import dispatch, seat_views
from narrator.session.intents import MOST_CHARACTERS, Pick, Say, Seat, Throw, as_typed
from narrator.session.response import STALE, Forbidden, Response
from narrator.session.shared import NO, YES, SharedContext

PAUSED = "The game is paused. Anyone can go on, with an empty line."
SECRET = re.compile(r"/?secrets?(:|\s|$)", re.IGNORECASE)
NO_SECRETS = "Private notes are for free play. Nobody else has seen that line; if it was a move, put it in other words."
VOLUNTEER = re.compile(
    r"((ok|okay|fine|sure|yes|right),? )?(me|let me|leave it to me|i|i['\u2019]?ll|i (will|can|shall))"
    r"( (do|roll|try|go|volunteer|take|have a go|give it a go))?( (it|this|that))?(,? (then|please))?[.!]?",
    re.IGNORECASE,
)


def respond(context: SharedContext, seat: Seat, intent: Say | Pick | Throw, *, stale: bool) -> Response:
    if context.paused and intent == Say(""):
        context.paused = False
        return Response([Line("gm", "We go on.")] * context.is_shared)
    if context.is_shared and seat.host and _is_a_stray_secret(context, intent):
        raise Forbidden(NO_SECRETS)
    held = context.paused and context.is_shared  # so that a tap already on its way does not end a pause
    asked = seat_views.asked_of(context, seat)
    rulings = {each: said.ruling for each, said in context.conversations.items() if said.ruling}
    context.terms = rulings.pop(seat).terms if seat in rulings else None
    footing = _footing(context)
    try:
        response = _to_a_favour(context, seat, intent, stale or held)
        response = response or (None if stale or held else _to_a_volunteer(context, seat, intent))
        response = response or dispatch.respond(context, seat, intent, stale=stale or held)
    except Forbidden:
        if held:
            raise Forbidden(PAUSED) from None
        raise
    finally:
        context.catch_up()
    for other in rulings if _footing(context) == footing else ():
        context.conversations.setdefault(other, Conversation()).ruling = rulings[other]
    context.paused = held or bool(context.ran and context.ran.name == "pause")
    is_story = context.job.scenario.unscripted and response.heard == "idea"  # which all hear, with its ruling
    is_guess = context.is_shared and not is_story and any(line.kind == "question" for line in response.lines)
    moved = response.moved or seat_views.asked_of(context, seat) != asked
    return response._replace(moved=moved, private=response.private or is_guess)


def settle(context: SharedContext, host: Seat, option: str | None) -> Response:
    if context.paused:
        raise Forbidden(PAUSED)
    return _as_if_typed(context, host, "", lambda: context.settle(option))


def _footing(context: SharedContext) -> object:
    """What a ruling rests on. While this holds, other seats' talk does not take a player's ruling away."""
    state = context.journal.state
    return context.poll, state.heroes, state.vars, state.items


def _is_a_stray_secret(context: SharedContext, intent: Say | Pick | Throw) -> bool:
    """A job has no such command, and would tell the line to the table."""
    return isinstance(intent, Say) and not context.job.scenario.unscripted and bool(SECRET.match(as_typed(intent)))


def _to_a_favour(context: SharedContext, seat: Seat, intent: Say | Pick | Throw, stale: bool) -> Response | None:
    typed = as_typed(intent)
    if not (context.favour and seat.plays(context.favour.hero)) or len(typed) > MOST_CHARACTERS:
        return None
    if (found := context.command_in(typed)) and (found[0].at_any_time or found[0].host_only):
        return None
    if stale:
        raise Forbidden(STALE)
    named = exact.option_named(typed, (YES, NO))
    if (agreed := named == YES.id if named else exact.yes_or_no(typed)) is None:
        raise Forbidden("First say yes or no.")
    return _as_if_typed(context, seat, (YES if agreed else NO).label, lambda: context.grant(agreed))


def _to_a_volunteer(context: SharedContext, seat: Seat, intent: Say | Pick | Throw) -> Response | None:
    """At "Who rolls?", "I" is the seat's hero, if it has only one who could."""
    asked, typed = context.journal.state.question, as_typed(intent)
    if not (context.is_shared and isinstance(asked, Choose) and asked.kind is Ask.WHO and VOLUNTEER.fullmatch(typed)):
        return None
    own = [option.id for option in asked.options if seat.plays(context.job.names[option.value])]
    return (
        _as_if_typed(context, seat, inert(typed), lambda: context.carry_out(Plan([own[0]]))) if len(own) == 1 else None
    )


def _as_if_typed(context: SharedContext, seat: Seat, typed: str, act: Callable[[], Response]) -> Response:
    context.seat, context.typed, context.ran, context.journal.speaker = seat, typed, None, seat.name
    try:
        return act()._replace(echo=Line("player", typed, speaker=seat.name), moved=True)
    except Refused as refusal:
        raise Forbidden(str(refusal)) from None
    finally:
        context.catch_up()
