"""Plain words into moves. A wrong move is worse than none, so whatever is in doubt is offered and not taken."""

from typing import Any

from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.api import game_for
from narrator.journal.prompts import Prompt
from narrator.language import choices, ordinals, replies, rounds
from narrator.language.clauses import clauses
from narrator.language.foes import foes_named
from narrator.language.hearing import Hearing
from narrator.language.matching import Verdict
from narrator.language.meanings import Guess, Meaning, NoMove
from narrator.language.words import Words, split, with_heroes

MOST_WORDS = 120


def understand(typed: str, job: Job, state: State, prompt: Prompt) -> Meaning:
    words = with_heroes(typed, job.names)
    if len(words) > MOST_WORDS:
        return NoMove("That is more than I can follow at once. Say what you do in a sentence or two.")
    hearing = Hearing(job, state, prompt)
    if refusal := objection(typed, hearing.world) or _out_of_it(hearing, words):
        return NoMove(refusal, pointed=True)
    meaning = rounds.orders(hearing, words) if hearing.asked.kind == "round" else _choice(hearing, words)
    return meaning or replies.no_move(hearing, words)


def objection(typed: str, world: Any) -> str | None:
    """Why the roll under way cannot be made as the line asks."""
    return game_for(world.job).lexicon.objection(world, split(typed))


def _out_of_it(hearing: Hearing, words: Words) -> str | None:
    out = [hero for hero in choices.doers(words) if hero not in hearing.world.standing() and hero != hearing.asked.hero]
    return f"{hearing.job.names[out[0]]} is in no state to do that." if out and "?" not in words else None


def _choice(hearing: Hearing, words: Words) -> Meaning | None:
    verdict = _by_name(hearing, words) or hearing.verdict(words)
    plans = {id: choices.plan(hearing, id, words) for id in verdict.ids}
    # "Bram does it" must not spend Ansa's Boost.
    named = choices.doers(words)
    for_another = bool(named) and hearing.asked.hero not in (None, *named)
    if verdict.sure and not for_another:
        return plans[verdict.ids[0]]
    return Guess(plans) if plans else None


def _by_name(hearing: Hearing, words: Words) -> Verdict | None:
    if hearing.asked.kind == "who":
        return choices.who(hearing, words)
    if hearing.asked.kind == "foe":
        foes, moods = foes_named(hearing, words), {clause.mood for clause in clauses(words)}
        if foes or not ordinals.chosen_place(words, len(hearing.options)):
            return Verdict(tuple(foes), len(foes) == 1 and not moods & {"question", "musing"})
    return None
