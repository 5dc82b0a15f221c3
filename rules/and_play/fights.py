"""Attack and guard. Foes never roll; the details are (H)."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.and_play.rolls import Result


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


def deal(kinds: Sequence[Foes], heroes: int) -> list[tuple[int, bool]]:
    """For each standing hero who gets a foe: the first one's kind, and whether more follow."""
    line = [kind for kind, foes in enumerate(kinds) for _ in range(foes.alive)]
    return [(kind, place + heroes < len(line)) for place, kind in enumerate(line[:heroes])]
