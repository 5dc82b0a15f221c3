"""Bastards' typed moves: the Stash, Readying, and the GM's calls in free play."""

import re
from typing import Any

from narrator.engine.play import improvised
from narrator.engine.questions import Move, Refused
from narrator.engine.scenario import Item
from narrator.games.bastards.turn import BastardsTurn
from narrator.games.improvising import REST, Improvising, Verb, amount_verb, fight_verb, number, split_everyone
from narrator.script.problems import suggestion
from rules.bastards.checks import ACTIONS, REACTIONS, VERBS
from rules.bastards.combat import LARGEST_GROUP, MONSTERS, SMALLEST_GROUP

BY_VERB = {verb: action for action, verbs in VERBS.items() for verb in (action, *verbs)}
PENALTIES = {"bruise": "bruise", "bruises": "bruise", "alarm": "alarm", "alarms": "alarm"}
SWARMS = {"skeleton", "skeletons", "zombie", "zombies", "swarm"}
FILLER = {"a", "an", "the", "some", "my", "our", "of"}
FOES_USAGE = "5 goons | troll | 8 skeletons | wyrm hp 14 attacks 2 cornered"


def _words(phrase: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", phrase.casefold()) if word not in FILLER} - {""}


def _fit(item: Item, said: set[str]) -> int:
    """2 if the words are one of the item's names, 1 if they hold one or are part of its full name.

    A unique thing is also known by the last word of its name, so that "that very amethyst" does not slip past.
    """
    names = [words for words in map(_words, (item.id, item.name, *item.words)) if words]
    names += [_words(word) for word in item.name.split()[-1:] if item.unique and _words(word)]
    return 2 if said in names else any(name <= said for name in names) or said <= _words(item.name)


def _stash(turn: BastardsTurn, hero: str | None, words: str) -> Move:
    from rapidfuzz.distance import OSA

    items = turn.job.scenario.items
    if not (said := _words(words)):
        raise Refused("What is in the Stash? Say 'stash' and one kit or unusual thing, as in: stash a crowbar.")
    fits = {item: _fit(item, said) for item in items.values()}
    best = [item for item, fit in fits.items() if fit and fit == max(fits.values())]
    if words in items or len(best) == 1:
        return Move("stash", words if words in items else best[0].id, hero)
    if best:
        raise Refused(f"Which do you mean: {' or '.join(f'stash {item.id}' for item in best)}?")
    for item in items.values():
        if any(OSA.distance(words.casefold(), name.casefold()) == 1 for name in (item.id, *item.words)):
            raise Refused(f"For {item.name}, say 'stash {item.id}'. If you did mean {words}, say 'stash a {words}'.")
    return Move("stash", words, hero)


def _ready(turn: BastardsTurn, hero: str | None, words: str) -> Move:
    if turn.fight:
        raise Refused("In a fight, a hero Readies in place of attacking, when their turn comes.")
    if _words(words) - {"reaction", "up"}:
        raise Refused("Say 'ready', or 'ready' and a hero's name.")
    return Move("ready", "", hero)


def _roll(key: str, known: dict[str, str], hero: str | None, words: str) -> Move:
    everyone, parts = split_everyone(words)
    check: dict[str, Any] = {key: [], "who": "all" if everyone else "one"}
    for part in parts:
        if part in known:
            check[key].append(known[part])
        elif part in PENALTIES:
            check["penalty"] = PENALTIES[part]
        elif part[0] in "+-" and number(part) is not None:
            check["dice"] = number(part)
        elif part != "or":
            raise Refused(f"'{part}' is no {key.title()}, penalty or hero. {suggestion(part, known)}")
    if not check[key]:
        raise Refused(f"Which {key.title()}? Add one of: {', '.join(dict.fromkeys(known.values()))}.")
    return improvised({"check": check}, hero)


def _check(turn: BastardsTurn, hero: str | None, words: str) -> Move:
    if set(words.lower().split()) & REACTIONS.keys():
        return _react(turn, hero, words)
    return _roll("action", BY_VERB | {"any": "any"}, hero, words)


def _react(turn: BastardsTurn, hero: str | None, words: str) -> Move:
    return _roll("reaction", {reaction: reaction for reaction in REACTIONS}, hero, words)


def _errand(name: str, help: str) -> Verb:
    def parse(turn: BastardsTurn, hero: str | None, words: str) -> Move:
        if words:
            raise Refused(f"Say '{name}' alone, or with a hero's name.")
        return Move(name, "", hero)

    return Verb(name, "[HERO]" * (name == "barter"), help, parse)


def _foe(phrase: str) -> dict[str, Any]:
    traits = re.findall(r"\b(hp|attacks) ([0-9]{1,9})\b|\b([0-9]{1,9}) (hp|attacks)\b", phrase, re.IGNORECASE)
    foe: dict[str, Any] = {(a or d).lower(): int(b or c) for a, b, c, d in traits}
    words = re.sub(r"\b((hp|attacks) [0-9]+|[0-9]+ (hp|attacks)|with)\b", "", phrase, flags=re.IGNORECASE).split()
    count = number(words[0]) if words else None
    words = words[count is not None :]
    name = " ".join(word for word in words if word.lower() not in ("cornered", "the"))
    monster = "ghost" if name.lower() == "albretz" else name.lower()
    if name and (monster in MONSTERS or "hp" in foe):
        if count not in (None, 1):
            raise Refused("A Monster attacks alone.")
        return foe | {"monster": monster, "name": f"the {name}", "cornered": "cornered" in map(str.lower, words)}
    if not name or count is None or count < 1 or foe:
        hint = suggestion(name, MONSTERS) if name and count is None else ""
        raise Refused(f"Name the foes like one of these: {FOES_USAGE}. {hint}")
    if count < SMALLEST_GROUP:
        raise Refused(f"Goons come in twos or more. For one foe, give its HP, as in: fight {name} hp 4.")
    return {"name": name, "swarm" if SWARMS & set(name.lower().split()) else "goons": count}


def _foes(phrase: str) -> dict[str, Any]:
    return {"foes": [_foe(part) for part in re.split(r",\s*(?:and )?| and ", phrase)]}


class BastardsImprovising(Improvising):
    usual_foes = (*(f"{goons} goons" for goons in range(SMALLEST_GROUP, LARGEST_GROUP + 1)), *MONSTERS)
    verbs = (
        Verb(
            "stash",
            "[HERO] ITEM",
            "declare a Stash: one kit or unusual thing, once a job",
            _stash,
            "anywhere",
            everyday=False,
        ),
        Verb("ready", "[HERO]", "Ready a Reaction, for one more die on the next", _ready, "anywhere"),
        Verb("check", "[HERO|all] ACTION [bruise|alarm]", "roll for an idea of your own", _check, "anywhere", ACTIONS),
        Verb("react", "[HERO|all] REACTION [bruise|alarm]", "call for a Reaction", _react, completions=(*REACTIONS,)),
        fight_verb(_foes, FOES_USAGE, usual_foes),
        amount_verb("bruise", "bruises", "give Bruises, or take some away with a minus"),
        amount_verb("alarm", "alarms", "raise Alarms, or take some away with a minus"),
        amount_verb("replenish", "boosts", "give Boosts, or take some away with a minus"),
        REST,
        _errand("forage", "spend an hour, for one Boost each"),
        _errand("barter", "a Speak check at market, for one Boost"),
    )

    def foes(self, phrase: str) -> dict[str, Any]:
        return _foes(phrase)


IMPROVISING = BastardsImprovising()
