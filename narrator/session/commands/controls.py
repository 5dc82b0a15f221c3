"""Commands that steer the game."""

import re
from collections.abc import Callable

from narrator.engine.questions import Ask, Choose, Move, Refused, Roll
from narrator.games.lines import Line
from narrator.journal import going_back
from narrator.journal.timeline import seeded
from narrator.language import dice_notation
from narrator.language.plans import Plan
from narrator.scenario.problems import Unusable
from narrator.session.commands import oracles, queries
from narrator.session.commands.command import Misread
from narrator.session.commands.fighting import last_orders
from narrator.session.context import Context
from narrator.session.permissions import require_the_gm
from narrator.session.response import Forbidden, Response
from narrator.session.stages import Trigger

STANDING = {
    "ask": "I will ask about {} each time.",
    "auto": "I will spend {} for you when they matter, and say so.",
    "never": "I will neither offer {} nor spend them.",
}


def undo(context: Context, words: str) -> Response:
    lines = going_back.undo(context.journal, context.typed)
    context.forget_plans()
    return Response(lines)


def restart(context: Context, words: str) -> Response:
    context.forget_plans()
    notice = Line("notice", "Starting again. Undo brings back the game that you left.")
    return Response([notice, *context.journal.begin(context.typed)])


def again(context: Context, words: str) -> Response:
    """In a fight, every hero's last order; elsewhere, the last move."""
    journal, asked = context.journal, context.state.question
    if isinstance(asked, Choose) and asked.kind is Ask.ROUND:
        return context.carry_out(Plan(orders=last_orders(context)))
    offered = [option.id for option in asked.options] if isinstance(asked, Choose) else []
    for turn in reversed(journal.timeline.turns[-20:]):
        first = turn.engine_replies()[:1]
        if (
            turn.kind == "move"
            and first
            and (first[0] in offered or (isinstance(first[0], Move) and turn.is_decision and not offered))
        ):
            habits = journal.position.habits
            return context.carry_out(Plan(first, {kind: id for (kind, _), id in habits.items() if kind == "who"}))
    raise Refused("There is no recent move that could be made again here.")


def roll(context: Context, words: str) -> Response:
    journal = context.journal
    if not isinstance(asked := journal.state.question, Roll):
        if dice_notation.OPENS.match(words):
            return oracles.roll(context, words)
        require_the_gm(context.seat, context.has_gm)
        return context.commands["check"].run(context, re.sub(r"(?i)^(?:for )?(.+) for (.+)", r"\2 \1", words))
    if words.lower() not in ("", "it", "for me", "for us"):
        raise Misread("Give the faces that you rolled, or say 'roll' alone and I will make this roll.")
    return context.carry_out(Plan([seeded(journal.setup.seed, journal.position.rolls, asked.dice)]))


def leave(context: Context, words: str) -> Response:
    return Response(then=Trigger.DONE)


def save(context: Context, words: str) -> Response:
    return Response(
        [Line("notice", f"Every turn is saved as it is played, in {context.playthrough.path}.")], private=True
    )


def note(context: Context, words: str) -> Response:
    if not words:
        raise Refused("What should I note? Say 'note' and your words, or start the line with a star.")
    return Response(context.journal.jot("note", "", [Line("note", words)]))


def reload(context: Context, words: str) -> Response:
    try:
        changes = context.playthrough.reload()
    except Unusable as invalid:
        problems = [Line("notice", row) for row in str(invalid).split("\n")]
        # The problems name the file by its path, which does not belong in a transcript.
        noted = context.aside([Line("notice", "The game goes on with the scenario as it was.")])
        return Response([*problems, *noted.lines])
    context.forget_plans()
    return (
        Response(changes)
        if changes
        else context.aside([Line("notice", "The scenario is reloaded."), *queries.scene(context)])._replace(
            redraws=True
        )
    )


def standing_order(name: str, kind: str) -> Callable[[Context, str], Response]:
    def run(context: Context, words: str) -> Response:
        own = [hero for hero, called in enumerate(context.job.names) if context.seat.plays(called)]
        if not (keys := [context.order_key(kind, hero) for hero in own]):
            raise Forbidden("A standing order is for your own heroes, and you have none.")
        order = words.lower() or context.journal.orders.get(keys[0], "ask")
        if order not in STANDING:
            raise Misread(f"Say '{name} ask', '{name} auto' or '{name} never'.")
        lines = context.journal.jot(
            "aside", context.typed, [Line("gm", STANDING[order].format(name))], orders=dict.fromkeys(keys, order)
        )
        asked = context.journal.state.question
        if order != "ask" and isinstance(asked, Choose) and asked.kind == kind and asked.hero in own:
            answered = context.carry_out(Plan())
            return answered._replace(lines=[*lines, *answered.lines])
        return Response(lines)

    return run
