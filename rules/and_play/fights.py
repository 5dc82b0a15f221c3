"""Attack and guard. Foes never roll; the details are (H)."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rules.and_play.rolls import Result

Ability = Literal["fearsome", "frenzied", "protected", "regenerates", "sweeps"]

FEAR_SHIFT = FRENZY_SHIFT = 1
REGENERATION = 1
ABILITIES: dict[Ability, str] = {
    "fearsome": f"attacks on it are {FEAR_SHIFT} harder in the first round",
    "frenzied": f"once it is wounded, guards against it are {FRENZY_SHIFT} harder",
    "protected": "it cannot be attacked while a foe without this ability stands",
    "regenerates": f"it gets {REGENERATION} Strike back after a round in which it lost none",
    "sweeps": "it also attacks every hero who has no foe of their own",
}


class Foes(NamedTuple):
    """All the foes of one kind. Only the first of them is ever wounded."""

    alive: int
    first_has: int
    each_has: int


def damage(result: Result) -> int:
    """The Strikes that a hit costs its foe."""
    return 2 if result == "exceptional" else 1


def struck(foes: Foes, strikes: int) -> Foes:
    """Nothing spills over to the next foe."""
    if strikes < foes.first_has:
        return Foes(foes.alive, foes.first_has - strikes, foes.each_has)
    return Foes(foes.alive - 1, foes.each_has, foes.each_has)


def regenerated(foes: Foes) -> Foes:
    return Foes(foes.alive, min(foes.each_has, foes.first_has + REGENERATION), foes.each_has)


def deal(kinds: Sequence[Foes], heroes: int, hindered: int = 0) -> list[tuple[int, bool]]:
    """For each standing hero who gets a foe: the first one's kind, and whether more follow."""
    line = [kind for kind, foes in enumerate(kinds) for _ in range(foes.alive)]
    if hindered:
        del line[max(1, len(line) - hindered) :]  # never the last
    return [(kind, place + heroes < len(line)) for place, kind in enumerate(line[:heroes])]


def deal_chosen(
    kinds: Sequence[Foes], heroes: Sequence[int], chosen: Mapping[int, int], hindered: int
) -> dict[int, tuple[int, bool]]:
    """As `deal`, by hero, where the guide has `chosen` a hero for some kinds. The rest go to the least beset."""
    line = [kind for kind, foes in enumerate(kinds) for _ in range(foes.alive)]
    faced: dict[int, list[int]] = {hero: [] for hero in heroes}
    for kind in sorted(line[: max(1, len(line) - hindered)], key=lambda kind: chosen.get(kind) not in faced):
        hero = chosen[kind] if chosen.get(kind) in faced else min(heroes, key=lambda hero: len(faced[hero]))
        faced[hero].append(kind)
    return {hero: (own[0], len(own) > 1) for hero, own in faced.items() if own}
