"""Rolls that make up the world: yes or no, a faction, a job. None touches the heroes' dice."""

import random

from narrator.games.lines import Line, capital
from narrator.language.likelihoods import LIKELIHOODS, read_question
from narrator.session.context import Context
from narrator.session.permissions import require_a_hero
from narrator.session.response import Response

TWISTS = {1: ", but there is a catch", 6: ", and more besides"}, {1: ", but all is not lost", 6: ", and worse"}


def _dice(context: Context, about: str) -> random.Random:
    """Tied to the place in the game, so undoing and asking again gives the same answer."""
    return random.Random(f"{context.journal.setup.seed}/{len(context.journal.timeline.turns)}/{about}")


def _told(context: Context, lines: list[Line]) -> Response:
    # In a scripted job, undo is for the story's own decisions.
    require_a_hero(context.seat, context.job)
    return Response(context.journal.jot("story" if context.job.scenario.unscripted else "note", context.typed, lines))


def oracle(context: Context, words: str) -> Response:
    likelihood, question = read_question(words)
    dice = _dice(context, question.casefold())
    answer, twist = dice.randint(1, 6), dice.randint(1, 6)
    lowest = 7 - LIKELIHOODS[likelihood]
    verdict = f"Yes{TWISTS[0].get(twist, '')}." if answer >= lowest else f"No{TWISTS[1].get(twist, '')}."
    working = f"The oracle, {likelihood}, says yes on {lowest} or more: {answer}, then {twist} for a twist."
    return _told(context, [Line("dice", working), Line("gm", f"{capital(question)} {verdict}")])


def faction(context: Context, words: str) -> Response:
    from narrator.storage import lore

    dice = _dice(context, "faction")
    first, second = dice.randint(1, 6), dice.randint(1, 6)
    return _told(
        context, [Line("dice", f"Two dice: {first} and {second}."), *lore.load().faction(first, second).lines()]
    )


def hook(context: Context, words: str) -> Response:
    from narrator.storage import lore

    dice, murno = _dice(context, "hook"), lore.load()
    patron, target = dice.sample(murno.of("faction"), 2)
    rows = {
        "Patron": f"{patron.name}, with a mind to {patron.wants}",
        "Target": f"{dice.choice(murno.hooks.deeds)} {target.name}",
        "Place": dice.choice(murno.of("place")).name,
        "Pay": dice.choice(murno.hooks.pay),
        "Catch": dice.choice(murno.hooks.catches).rstrip("."),
    }
    return _told(context, [Line("beat", "A job"), *(Line("fact", f"{label}: {row}.") for label, row in rows.items())])
