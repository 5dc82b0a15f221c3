"""A round's orders: one hero's, or the whole party's in one line."""

from itertools import takewhile
from typing import NamedTuple

from narrator.games.api import game_for
from narrator.games.lines import listed
from narrator.language.clauses import clauses
from narrator.language.foes import foes_named
from narrator.language.hearing import Hearing
from narrator.language.matching import Verdict
from narrator.language.meanings import Guess, Meaning, NoMove
from narrator.language.plans import BEST, Order, Plan, best_attack
from narrator.language.words import FUNCTION, HERO, PREPOSITIONS, STOPS, Words, among, gist, heroes_in, sayings

EVERYONE = among("all everyone everybody both we party")
THE_REST = among("rest others else")
LINKS = STOPS | among("and while then but whilst")
_WITHIN_A_SUBJECT = among("the of us you and , : will")
THE_SAME = sayings("too, same, does the same, does, likewise, does likewise")


class Address(NamedTuple):
    """Who is spoken to, and what they are told."""

    subject: list[str]
    words: list[str]


def orders(hearing: Hearing, words: Words) -> Meaning | None:
    words, excused = _without_exceptions(words)
    parts = _parts(words)
    if parts[1:] and any(c.mood in ("question", "musing") for c in clauses(words)):
        return None
    named = heroes_in([word for part in parts for word in part.subject])
    assert hearing.asked.hero is not None
    if late := [hearing.job.names[hero] for hero in named if hero < hearing.asked.hero]:
        return NoMove(
            f"It is too late this round for {listed(late)}. It is {hearing.prompt.hero}'s turn.", pointed=True
        )
    given: dict[int, Order] = {}
    before: Verdict | None = None
    for part in parts:
        heroes = _heroes(hearing, part, [*named, *excused, *given])
        verdict = _verdict(hearing, part.words if parts[1:] else _unaddressed(words, part), before)
        foe = _foe(hearing, part.words, settle=bool(parts[1:] or heroes[1:]))
        if not heroes and THE_REST.intersection(part.subject):
            continue
        if not heroes or given.keys() & heroes:
            return NoMove("Each hero has one order a round, so nobody has moved. Give me one each.", pointed=True)
        if not verdict.sure:
            return _unclear(hearing, heroes) if parts[1:] else _guess(hearing, verdict, heroes, foe)
        given |= _orders(hearing, verdict.ids[0], heroes, foe)
        before = verdict
    return Plan(orders=given)


def _without_exceptions(words: Words) -> tuple[Words, list[int]]:
    """In "everyone but Bram attacks", Bram is left to be asked."""
    for at, word in enumerate(words):
        if at and (word == "except" or (word == "but" and words[at - 1] in EVERYONE)):
            names = list(takewhile(lambda w: w[0] == HERO or w in ("for", "and"), words[at + 1 :]))
            if heroes_in(names):
                return [*words[:at], *words[at + 1 + len(names) :]], heroes_in(names)
    return words, []


def _parts(words: Words) -> list[Address]:
    parts = [Address([], [])]
    for at, word in enumerate(words):
        subject, said = parts[-1]
        if subject and not said and (_is_subject(word) or word in _WITHIN_A_SUBJECT):
            subject.append(word)
        elif _is_subject(word) and _opens_order(words, at):
            parts.append(Address([word], []))
        else:
            said.append(word)
    # Words before the first subject are an order only if they do something: not "ok", nor "I do not like this".
    opening = any(
        clause.mood == "deed" and gist(clause.words) not in ("", "have") for clause in clauses(parts[0].words)
    )
    if len(parts) == 2 and opening and not gist(parts[1].words):  # "shoot, Bram"
        return [Address(parts[1].subject, parts[0].words)]
    return parts if opening or not parts[1:] else parts[1:]


def _is_subject(word: str) -> bool:
    return word[0] == HERO or word in EVERYONE or word in THE_REST


def _opens_order(words: Words, at: int) -> bool:
    before = [word for word in words[:at] if word != "the"]
    if words[at] == "rest" and words[at - 1 : at] != ["the"]:
        return False
    if not before or before[-1] in LINKS or not gist(before):
        return True
    follows = words[at + 1] if words[at + 1 :] else "."
    return words[at][0] == HERO and before[-1] not in PREPOSITIONS and follows not in FUNCTION


def _unaddressed(words: Words, part: Address) -> Words:
    """The whole line, so that its mood is kept, but for a subject such as "the rest"."""
    return [word for word in words if word not in part.subject or word in FUNCTION or word[0] == HERO]


def _heroes(hearing: Hearing, part: Address, spoken_for: list[int]) -> list[int]:
    assert hearing.asked.hero is not None
    if named := heroes_in(part.subject):
        return named
    if not part.subject:
        return [hearing.asked.hero]
    return [hero for hero in hearing.world.standing() if hero not in spoken_for]


def _verdict(hearing: Hearing, words: Words, before: Verdict | None) -> Verdict:
    while words and words[-1] in LINKS | {"the"} and words[-1] != "?":
        words = words[:-1]
    if before and gist(words) in THE_SAME and words:
        return before
    verdict, attacks = hearing.verdict(words), game_for(hearing.job).voice.attacks
    if verdict.ids[1:] and set(verdict.ids) == set(attacks):
        # Every attack fits as well as another. Whether that is meant as a deed shows with the others left out.
        return Verdict((BEST,), hearing.among(attacks[:1]).verdict(words).sure)
    return verdict


def _foe(hearing: Hearing, words: Words, *, settle: bool) -> str | None:
    """A line for several heroes leaves nothing to ask, so that it settles the round."""
    foes = foes_named(hearing, words)
    if len(foes) == 1 or 0 < len(foes) < len(hearing.lexicon.foes(hearing.world)):
        return foes[0]
    return BEST if settle else None


def _orders(hearing: Hearing, id: str, heroes: list[int], foe: str | None) -> dict[int, Order]:
    assert hearing.asked.hero is not None
    if id != BEST and (id == "retreat" or hearing.options[id].step):  # one hero does it for all
        heroes = [hero for hero in heroes if hero >= hearing.asked.hero][:1]
    return dict.fromkeys(heroes, Order(id, foe))


def _guess(hearing: Hearing, verdict: Verdict, heroes: list[int], foe: str | None) -> Guess | None:
    best = best_attack(hearing.job, hearing.state, hearing.asked)
    plans = {best if id == BEST else id: Plan(orders=_orders(hearing, id, heroes, foe)) for id in verdict.ids}
    return Guess(plans) if plans else None


def _unclear(hearing: Hearing, heroes: list[int]) -> NoMove:
    names = listed(hearing.job.names[hero] for hero in heroes)
    could = listed(hearing.options, "or")
    return NoMove(f"I did not follow the order for {names}, so nobody has moved. Try {could}.", pointed=True)
