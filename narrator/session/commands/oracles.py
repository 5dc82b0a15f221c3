"""Rolls that make up the world: yes or no, a faction, any dice. None touches the heroes' dice."""

from narrator.games.lines import Line, capital
from narrator.language import dice_notation
from narrator.language.likelihoods import LIKELIHOODS, asking_word, read_question
from narrator.session.commands.sparks import dice_for, open_answer, told
from narrator.session.context import Context
from narrator.session.response import Response

TWISTS = {1: ", but there is a catch", 6: ", and more besides"}, {1: ", but all is not lost", 6: ", and worse"}


def oracle(context: Context, words: str) -> Response:
    if asks := asking_word(words):
        return open_answer(context, asks, words)
    likelihood, question = read_question(words)
    dice = dice_for(context, question.casefold())
    answer, twist = dice.randint(1, 6), dice.randint(1, 6)
    lowest = 7 - LIKELIHOODS[likelihood]
    verdict = f"Yes{TWISTS[0].get(twist, '')}." if answer >= lowest else f"No{TWISTS[1].get(twist, '')}."
    working = f"The oracle, {likelihood}, says yes on {lowest} or more: {answer}, then {twist} for a twist."
    return told(context, [Line("dice", working), Line("gm", f"{capital(question)} {verdict}")])


def faction(context: Context, words: str) -> Response:
    from narrator.storage import lore

    dice = dice_for(context, "faction")
    first, second = dice.randint(1, 6), dice.randint(1, 6)
    return told(
        context, [Line("dice", f"Two dice: {first} and {second}."), *lore.load().faction(first, second).lines()]
    )


def roll(context: Context, words: str) -> Response:
    text, terms, purpose = dice_notation.read(words)
    # In a job this turn is a note, which leaves the place in the game as it was.
    dice = dice_for(context, "roll" if context.job.scenario.unscripted else f"roll/{len(context.journal.turns)}")
    total, working = 0, []
    for term in terms:
        faces = [dice.randint(1, term.sides) for _ in range(term.dice)]
        kept = sorted(faces, reverse=not term.lowest)[: term.keep]
        total += term.sign * (sum(kept) if faces else term.sides)
        keeping = f", keeping {' '.join(map(str, kept))}" * (term.keep < term.dice)
        working += [
            "+" if term.sign > 0 else "-",
            f"({' '.join(map(str, faces))}{keeping})" if faces else str(term.sides),
        ]
    return told(context, [Line("dice", f"{f'{text} {purpose}'.strip()}: {' '.join(working[1:])} = {total}.")])
