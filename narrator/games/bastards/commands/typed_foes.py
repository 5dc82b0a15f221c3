"""Typed foes as Goons, swarms or a Monster."""

from narrator.engine.questions import Refused
from narrator.games.bastards.play.fights import monster_name
from narrator.games.commands.typed_foes import FoeReader, TypedFoe
from narrator.games.commands.verbs import number, singular
from rules.bastards.combat import MONSTERS, SMALLEST_GROUP

USAGE = "5 goons | troll | 8 skeletons | wyrm hp 14 attacks 2 [cornered] [flees] [turn order]"
READER = FoeReader(("hp", "attacks"), ("cornered", "flees", "turn order"), USAGE)
SWARMS = {"skeleton", "zombie", "swarm"}
BOOK = {monster: monster for monster in MONSTERS} | {"albretz": "ghost", "albretze": "ghost"}


def foes(phrase: str) -> dict[str, object]:
    typed = READER.read(phrase)
    timed = any("turn order" in foe.flags for foe in typed)
    return {"foes": [_foe(foe) for foe in typed], **({"turn_order": True} if timed else {})}


def _foe(foe: TypedFoe) -> dict[str, object]:
    words = foe.name.lower().split()
    noun = words[words.index("of") - 1] if "of" in words[1:] and not foe.quoted else words[-1]
    kinds = [] if foe.quoted else [word for word in words if singular(word) in BOOK]
    if kinds[1:]:
        raise Refused(f"A Monster attacks alone, so '{kinds[0]}' and '{kinds[1]}' need a fight each.")
    if noun in kinds or "hp" in foe.traits:
        if (foe.count or 1) > 1 or (noun in kinds and noun not in BOOK):
            raise Refused(f"A Monster attacks alone. Take them one at a time, as in: fight {singular(noun)}{_hp(foe)}.")
        return _monster(foe, BOOK[noun] if noun in kinds else foe.name.lower())
    if kinds and ((foe.count or 1) == 1 or singular(noun) == noun):
        raise READER.stray(words[words.index(kinds[0]) + 1 :])
    if not foe.quoted and (meant := _misspelt_monster(singular(noun))):
        raise Refused(f"Did you mean '{meant}'? If not, put the name in double quotes.")
    if foe.count is None:
        raise READER.refusal(f"For '{foe.name}' I need a number of Goons, or one Monster's HP.")
    if foe.count < SMALLEST_GROUP:
        raise Refused(f"Goons come in twos or more. For one foe, give its HP, as in: fight {foe.name} hp 4.")
    if stray := [*foe.traits, *foe.flags - {"turn order"}]:
        raise READER.refusal(f"I cannot use '{stray[0]}': it is for a Monster, and these are a group.")
    return {"name": foe.name, "swarm" if SWARMS.intersection(map(singular, words)) else "goons": foe.count}


def _hp(foe: TypedFoe) -> str:
    return f" hp {foe.traits['hp']}" if "hp" in foe.traits else ""


def _monster(foe: TypedFoe, kind: str) -> dict[str, object]:
    traits = {trait: number(value) or 0 for trait, value in foe.traits.items()}
    for trait, amount in traits.items():
        if amount < 1:
            raise Refused(f"I cannot use '{foe.traits[trait]}'. After '{trait}' comes a number above 0.")
    ways = {"cornered": "cornered" in foe.flags, **({"after_four": "flee"} if "flees" in foe.flags else {})}
    return {**traits, "monster": kind, "name": monster_name(foe.name), **ways}


def _misspelt_monster(noun: str) -> str | None:
    from rapidfuzz.distance import OSA

    return next((name for name in BOOK if name[0] == noun[:1] and OSA.distance(noun, name) == 1), None)
