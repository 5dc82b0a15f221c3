"""Commands that steer the game, or see to the players' comfort."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from narrator.engine.questions import Choose, Move, Refused, Roll
from narrator.games.lines import Line
from narrator.journal.timeline import seeded
from narrator.language.plans import BEST, Order, Plan
from narrator.scenario.problems import Unusable
from narrator.session.commands import queries
from narrator.session.commands.command import Misread, Response

if TYPE_CHECKING:
    from narrator.session.context import Table

STANDING = {
    "ask": "I will ask about {} each time.",
    "auto": "I will spend {} for you when they matter, and say so.",
    "never": "I will neither offer {} nor spend them.",
}


def undo(table: Table, words: str) -> Response:
    lines = table.journal.undo(table.typed)
    table.forget_plans()
    return Response(lines)


def restart(table: Table, words: str) -> Response:
    table.forget_plans()
    notice = Line("notice", "Starting again. Undo brings back the game that you left.")
    return Response([notice, *table.journal.begin(table.typed)])


def again(table: Table, words: str) -> Response:
    """In a fight, every hero's last order; elsewhere, the last move."""
    journal, asked = table.journal, table.journal.state.question
    if isinstance(asked, Choose) and asked.kind == "round":
        habits, own = journal.position.habits, [option.id for option in asked.options if not option.step]
        orders = {}
        for hero in table.view().standing():
            habit = habits.get(("round", hero))
            orders[hero] = Order(
                habit if habit in own and habit != "retreat" else BEST, habits.get(("foe", hero), BEST)
            )
        return table.carry_out(Plan(orders=orders))
    offered = [option.id for option in asked.options] if isinstance(asked, Choose) else []
    for turn in reversed(journal.timeline.turns[-20:]):
        first = turn.engine_replies()[:1]
        if turn.kind == "move" and first and (first[0] in offered or (isinstance(first[0], Move) and not offered)):
            habits = journal.position.habits
            return table.carry_out(Plan(first, {kind: id for (kind, _), id in habits.items() if kind == "who"}))
    raise Refused("There is no recent move that could be made again here.")


def roll(table: Table, words: str) -> Response:
    journal = table.journal
    if not isinstance(asked := journal.state.question, Roll):
        return table.commands["check"].run(table, re.sub(r"(?i)^(?:for )?(.+) for (.+)", r"\2 \1", words))
    if words.lower() not in ("", "it", "for me", "for us"):
        raise Misread("Give the faces that you rolled, or say 'roll' alone and I will make this roll.")
    return table.carry_out(Plan([seeded(journal.setup.seed, journal.position.rolls, asked.dice)]))


def leave(table: Table, words: str) -> Response:
    return Response((), leaving=True)


def save(table: Table, words: str) -> Response:
    return Response(
        [Line("notice", f"Every turn is saved as it is played, in {table.playthrough.path}."), *table.journal.asking()]
    )


def note(table: Table, words: str) -> Response:
    if not words:
        raise Refused("What should I note? Say 'note' and your words, or start the line with a star.")
    return Response([*table.journal.jot("note", "", [Line("note", words)]), *table.journal.asking()])


def pause(table: Table, words: str) -> Response:
    text = "We stop here, for as long as you like, and nobody needs a reason. Nothing moves until you do."
    return Response(
        table.journal.jot("aside", table.typed, [Line("gm", f"{text} Press Enter to go on, or say skip or quit.")])
    )


def skip(table: Table, words: str) -> Response:
    text = "Done. That prose is veiled from here on, and in recaps and exports. Nothing else has changed."
    lines = table.journal.veil(table.typed, [Line("gm", text)])
    return Response([*lines, *table.journal.asking()], clear=True)


def reload(table: Table, words: str) -> Response:
    try:
        changes = table.playthrough.reload()
    except Unusable as invalid:
        problems = [Line("notice", row) for row in str(invalid).split("\n")]
        # The problems name the file by its path, which does not belong in a transcript.
        noted = table.aside([Line("notice", "The game goes on with the scenario as it was.")])
        return Response([*problems, *noted.lines])
    table.forget_plans()
    return (
        Response(changes)
        if changes
        else table.aside([Line("notice", "The scenario is reloaded."), *queries.scene(table)])
    )


def standing_order(name: str, kind: str) -> Callable[[Table, str], Response]:
    def run(table: Table, words: str) -> Response:
        order = words.lower() or table.journal.orders.get(kind, "ask")
        if order not in STANDING:
            raise Misread(f"Say '{name} ask', '{name} auto' or '{name} never'.")
        lines = table.journal.jot(
            "aside", table.typed, [Line("gm", STANDING[order].format(name))], orders={kind: order}
        )
        asked = table.journal.state.question
        if order != "ask" and isinstance(asked, Choose) and asked.kind == kind:
            answered = table.carry_out(Plan())
            return answered._replace(lines=[*lines, *answered.lines])
        return Response([*lines, *table.journal.asking()])

    return run
