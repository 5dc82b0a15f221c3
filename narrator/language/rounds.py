"""A round's orders: one hero's, or the whole party's in one line."""

from itertools import takewhile
from typing import NamedTuple

from narrator.engine.questions import Refused
from narrator.games.api import game_for
from narrator.games.lines import listed
from narrator.games.ploys import PLOY
from narrator.language import ploys
from narrator.language.choices import best_way, ways_named, worse_way
from narrator.language.clauses import clauses
from narrator.language.deciding import Decision
from narrator.language.foes import foes_named
from narrator.language.hearing import Hearing
from narrator.language.ideas import is_done_to_scenery
from narrator.language.knowledge import of_the_game
from narrator.language.meanings import Guess, Hint, Meaning, Request
from narrator.language.plans import BEST, Order, Plan, best_attack
from narrator.language.utterance import Utterance, unquoted
from narrator.language.words import FUNCTION, HERO, PREPOSITIONS, STOPS, Words, among, gist, heroes_in, sayings

EVERYONE = among("all everyone everybody both we party")
THE_REST = among("rest others else")
LINKS = STOPS | among("and while then but whilst")
_WITHIN_A_SUBJECT = among("the of us you and , : will")
_DONE_FOR_A_FRIEND = among("protect protects cover covers")
THE_SAME = sayings("too, same, does the same, does, likewise, does likewise")


class Part(NamedTuple):
    """Who is spoken to, and what they are told."""

    subject: list[str]
    words: list[str]


def orders(hearing: Hearing, line: Utterance) -> Meaning | Decision:
    """Gives the decision itself, if the line is no order."""
    words, excused = _without_exceptions(line.narration)
    parts = _parts(words)
    if parts[1:] and line.moods & {"question", "musing"}:
        return Decision(kind="question" if "question" in line.moods else "talk")
    named = heroes_in([word for part in parts for word in part.subject])
    assert hearing.asked.hero is not None
    plan, before = Plan(), None
    for part in parts:
        heroes = _heroes(hearing, part, [*named, *excused, *plan.orders])
        said = unquoted(_trimmed(part.words) if parts[1:] else _unaddressed(words, part))
        said = line if line.spoken and not parts[1:] else said
        decision = before if before and gist(said.words) in THE_SAME and said.words else hearing.decide(said)
        foe = _foe(hearing, said.words, settle=bool(parts[1:] or heroes[1:]))
        if not heroes and THE_REST.intersection(part.subject):
            continue
        if decision.ids[:1] == (BEST,) and not (parts[1:] or heroes[1:]) and is_done_to_scenery(hearing, said):
            return Decision(kind="idea")
        if not (decision.ids or parts[1:]):
            return decision
        if late := [hearing.job.names[hero] for hero in named if hero < hearing.asked.hero]:
            return Hint(f"It is too late this round for {listed(late)}. It is {hearing.prompt.hero}'s turn.")
        if not heroes or plan.orders.keys() & heroes:
            return Hint("Each hero has one order a round, so nobody has moved. Give me one each.")
        if not (decision.sure or parts[1:]) and "question" in line.moods and (known := of_the_game(hearing, line)):
            return known
        if not decision.sure:
            return _unclear(hearing, heroes) if parts[1:] else _guess(hearing, decision, said, heroes, foe)
        if decision.ids[0] in hearing.hidden:  # an order that waits can name only a listed deed
            alone = not parts[1:] and heroes[0] == hearing.asked.hero
            return Plan([decision.ids[0]]) if alone else Hint("Say that by itself, on the hero's own turn.")
        if decision.ids[0] == ploys.KEEP_AT_IT and not parts[1:]:
            return Request(ploys.KEEP_AT_IT)
        try:
            _give(hearing, plan, decision.ids[0], said, heroes, foe)
        except Refused as refusal:
            return Hint(str(refusal))
        before = decision
    if plan.orders.keys() != {hearing.asked.hero}:  # the asked hero's own order is told as it is carried out
        plan.notes.insert(0, _echo(hearing, plan))
    return plan


def _without_exceptions(words: Words) -> tuple[Words, list[int]]:
    """In "everyone but Bram attacks", Bram is left to be asked."""
    for at, word in enumerate(words):
        if at and (word == "except" or (word == "but" and words[at - 1] in EVERYONE)):
            names = list(takewhile(lambda w: w[0] == HERO or w in ("for", "and"), words[at + 1 :]))
            if heroes_in(names):
                return [*words[:at], *words[at + 1 + len(names) :]], heroes_in(names)
    return words, []


def _parts(words: Words) -> list[Part]:
    parts = [Part([], [])]
    for at, word in enumerate(words):
        subject, said = parts[-1]
        if subject and not said and (_is_subject(word) or word in _WITHIN_A_SUBJECT):
            subject.append(word)
        elif _is_subject(word) and _opens_order(words, at):
            parts.append(Part([word], []))
        else:
            said.append(word)
    # Words before the first subject are an order only if they do something: not "ok", nor "I do not like this".
    opening = any(
        clause.mood == "deed" and gist(clause.words) not in ("", "have") for clause in clauses(parts[0].words)
    )
    if len(parts) == 2 and opening and not gist(parts[1].words):  # "shoot, Bram"
        return [Part(parts[1].subject, parts[0].words)]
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
    return words[at][0] == HERO and before[-1] not in PREPOSITIONS | _DONE_FOR_A_FRIEND and follows not in FUNCTION


def _unaddressed(words: Words, part: Part) -> Words:
    """The whole line, so that its mood is kept, but for a subject such as "the rest"."""
    return [word for word in words if word not in part.subject or word in FUNCTION or word[0] == HERO]


def _heroes(hearing: Hearing, part: Part, spoken_for: list[int]) -> list[int]:
    assert hearing.asked.hero is not None
    if named := heroes_in(part.subject):
        return named
    if not part.subject:
        return [hearing.asked.hero]
    return [hero for hero in hearing.world.standing if hero not in spoken_for]


def _trimmed(words: Words) -> Words:
    while words and words[-1] in LINKS | {"the"} and words[-1] != "?":
        words = words[:-1]
    return words


def _foe(hearing: Hearing, words: Words, *, settle: bool) -> str | None:
    """A line for several heroes leaves nothing to ask, so that it settles the round."""
    foes = foes_named(hearing, words)
    if len(foes) == 1 or 0 < len(foes) < len(hearing.lexicon.foes(hearing.world)):
        return foes[0]
    return BEST if settle else None


def _give(hearing: Hearing, plan: Plan, id: str, said: Utterance, heroes: list[int], foe: str | None) -> None:
    assert hearing.asked.hero is not None
    if id in ploys.KINDS:
        for hero in heroes if ploys.KINDS[id] in ("ground", "hinder") else heroes[:1]:
            ploy = ploys.meant(id, said.words, hero, hearing.job.names)
            plan.orders[hero] = Order(PLOY, ploy=game_for(hearing.job).ploys.terms(hearing.world, hero, ploy).ploy)
        return
    id = BEST if id == ploys.KEEP_AT_IT else id
    if id != BEST and (id == "retreat" or hearing.options[id].step):  # one hero does it for all
        heroes = [hero for hero in heroes if hero >= hearing.asked.hero][:1]
    attacks = {attack: hearing.lexicon.words(hearing.asked, hearing.options[attack]) for attack in hearing.attacks}
    ways = ways_named(hearing.terms([*said.told, *said.spoken], "deed"), attacks) if id == BEST else []
    for hero in heroes:
        way = (
            best_way(hearing, ways, [hero]) if ways else hearing.attacks[0] if id == BEST and len(attacks) == 1 else id
        )
        plan.orders[hero] = Order(way, foe)
        warnings = worse_way(hearing, way, hearing.attacks, [hero]) if ways else []
        plan.notes += [f"{hearing.job.names[hero]}: {warning}" for warning in warnings]


def _guess(hearing: Hearing, decision: Decision, said: Utterance, heroes: list[int], foe: str | None) -> Guess:
    plans = {}
    for id in decision.ids:
        _give(hearing, plan := Plan(), id, said, heroes, foe)
        way = next(iter(plan.orders.values())).option
        plans[best_attack(hearing.job, hearing.state, hearing.asked) if way == BEST else way] = plan
    return Guess(plans)


def _echo(hearing: Hearing, plan: Plan) -> str:
    """Each order as it was understood."""
    labels = {option.id: option.label.partition(":")[0].partition(";")[0] for option in hearing.prompt.options}
    foes = hearing.lexicon.foes(hearing.world)
    heroes: dict[str, list[str]] = {}
    for hero, (id, foe, ploy) in sorted(plan.orders.items()):
        target = f" on {foes[foe]}" if foe in foes and foes.keys() - {foe} and id in (BEST, *hearing.attacks) else ""
        order = ploy.name if ploy else labels.get(id, "best attack") + target
        heroes.setdefault(order, []).append(hearing.job.names[hero])
    return " ".join(f"{listed(names)}: {order}." for order, names in heroes.items())


def _unclear(hearing: Hearing, heroes: list[int]) -> Hint:
    names = listed(hearing.job.names[hero] for hero in heroes)
    could = listed(hearing.field.listed, "or")
    return Hint(f"I did not follow the order for {names}, so nobody has moved. Try {could}.")
