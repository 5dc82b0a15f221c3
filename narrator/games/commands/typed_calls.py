"""Reading the GM's calls on a fight: which foes are meant, and what they do."""

import json
import re
from collections.abc import Sequence

from narrator.engine.questions import Move, Refused
from narrator.engine.state import World
from narrator.games.api import game_for
from narrator.games.calls import CallKind, FightCall
from narrator.games.commands.verbs import Verb, is_foe, number, singular, typed_fight, unused
from narrator.games.lines import listed
from narrator.games.names import hero_called
from narrator.games.ploys import declaring

ALL_FOES = {"foe", "enemy", "all", "they"}
FILLER = {"the", "a", "an", "of", "to", "on", "by", "for", "from"}
UNITS = {"hp", "strike", "hit"}
ANYONE = ("anyone", "anybody", "all", "everyone", "evenly")
FLEES, PARLAYS = r"(?:flees?|runs?(?: away| off)?)", r"(?:parl[ae]ys?|surrenders?)"
DEEDS: dict[CallKind, str] = {
    "attack": r"(?:will )?(?:attacks?|targets?|go(?:es)? for) (?P<rest>.+)",
    "will flee": rf"will {FLEES}",
    "will parlay": rf"will {PARLAYS}",
    "flee": FLEES,
    "parlay": PARLAYS,
    "free": r"(?:is )?not cornered",
    "cornered": r"(?:is )?cornered",
    "foes first": r"(?:go |goes |acts? )?first",
    "heroes first": r"(?:go |goes |acts? )?(?:last|second)",
    "set": r"(?:(?:hp|strikes?) |has (?=\S+ (?:hp|strikes?)$))(?P<rest>\S+)(?: hp| strikes?)?",
}


def _words(text: str) -> list[str]:
    """A group's number is joined to it, or it would be taken for an amount."""
    words = re.findall(r"[-+]?\w+", re.sub(r"group (\d)", r"group\1", text.casefold()))
    return [singular(word) for word in words if word not in FILLER]


def _standing(world: World) -> dict[int, str]:
    declaring(world)
    return {place: world.foe_names()[place] for place in game_for(world.job).calls.standing(world)}


def _foes(world: World, said: Sequence[str]) -> tuple[int, ...]:
    """All who answer to the words. With no words, every foe."""
    names = _standing(world)
    own, wanted = {place: set(_words(name)) for place, name in names.items()}, set(said) - ALL_FOES
    if found := [place for place in own if wanted <= own[place]]:
        return tuple(found)
    stray = next((word for word in said if word in wanted and not any(word in each for each in own.values())), None)
    raise Refused(f"I cannot use '{stray or ' '.join(said)}'. The foes are {listed(names.values())}.")


def _one(world: World, said: Sequence[str]) -> tuple[int, ...]:
    found, names = _foes(world, said), world.foe_names()
    exact = tuple(place for place in found if set(_words(names[place])) == set(said))
    if len(found := exact or found) > 1:
        raise Refused(f"Which do you mean: {listed([names[place] for place in found], 'or')}?")
    return found


def _amount(word: str) -> int:
    if (amount := number(word)) is None or amount < 1:
        raise Refused(f"I cannot use '{word}'. Give a number above 0.")
    return amount


def names_a_foe(world: World, text: str) -> bool:
    return any(is_foe(world, word) for word in _words(text) if word not in UNITS)


def change(world: World, kind: CallKind, text: str) -> list[Move]:
    """`harm` or `heal`, with a foe's name and perhaps a number."""
    words = [word for word in _words(text) if word not in UNITS]
    amounts = [word for word in words if number(word) is not None]
    if amounts[1:]:
        raise Refused(f"I cannot use '{amounts[1]}'. Say it as: {kind} FOE [N].")
    foe = _one(world, [word for word in words if word not in amounts])
    return [FightCall(kind, foe, _amount(amounts[0]) if amounts else 1).move()]


def _parts(text: str) -> tuple[CallKind, list[str], str] | None:
    """What the foes do, the words for which of them, and any hero or number that follows."""
    if re.fullmatch(r"(?i)(?:the )?(?:heroes|party) (?:go |goes |acts? )?first[.!]?", text):
        return "heroes first", ["foe"], ""
    for kind, pattern in DEEDS.items():
        if found := re.fullmatch(rf"(?i)(?P<who>.*? )??{pattern}", " ".join(text.rstrip(".!").split())):
            return kind, _words(found["who"] or ""), found.groupdict().get("rest", "")
    return None


def is_a_call(world: World, text: str) -> bool:
    """Whether a whole sentence says what `foes` would: "The troll flees." But "ogre first" is a hero's target."""
    if not (world.fight and (found := _parts(text))):
        return False
    kind, who, rest = found
    known = ALL_FOES.union(*map(_words, world.foe_names()))
    if not who or not known.issuperset(who) or who in (["all"], ["they"]):
        return False
    if kind == "attack":
        return rest.lower() in ANYONE or hero_called(rest, world.job.names) is not None
    return not kind.endswith("first") or who == ["foe"] or not {"go", "goe", "act"}.isdisjoint(_words(text))


def foe_verb(usage: str, help: str) -> Verb:
    def parse(world: World, text: str) -> list[Move]:
        declaring(world)
        if found := _parts(text):
            return [_call(world, *found).move()]
        stray = [word for word in text.split() if not names_a_foe(world, word) and word.lower() not in FILLER]
        reason = f"I cannot use '{' '.join(stray)}'." if stray else "What do they do?"
        raise Refused(f"{reason} Say it as: foes {usage}.")

    return Verb("foes", usage, help, parse, aliases=("foe",))


def _call(world: World, kind: CallKind, who: Sequence[str], rest: str) -> FightCall:
    if kind == "set":
        return FightCall(kind, _one(world, who), _amount(rest))
    foes = _foes(world, who)
    if kind in ("parlay", "foes first", "heroes first"):
        if len(foes) < len(_standing(world)):
            raise Refused(f"I cannot use '{' '.join(who)}': that call is for all the foes together.")
        return FightCall(kind)
    if kind != "attack" or rest.lower() in ANYONE:
        return FightCall(kind, foes)
    if (hero := hero_called(rest, world.job.names)) is None:
        raise Refused(f"{unused(world, rest)} Name one hero, or say 'anyone'.")
    return FightCall(kind, foes, hero=hero)


def _reinforce(world: World, text: str) -> list[Move]:
    if not world.fight:
        raise Refused("There is no fight to join. To start one, say 'fight' and the foes.")
    commands = game_for(world.job).commands
    fight = typed_fight(world, commands.foes, re.sub(r"(?i)\bmore ", "", text), "3 orcs")
    commands.check_newcomers(world, fight)
    return [FightCall("join", step=json.dumps({"fight": fight}, ensure_ascii=False)).move()]


REINFORCE = Verb("reinforce", "FOES", "more foes join, named as for fight", _reinforce, aliases=("reinforcements",))
