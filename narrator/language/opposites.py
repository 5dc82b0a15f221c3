"""Words that mean the reverse of each other, so that a line with one is not an option with the other."""

from collections.abc import Iterable

from narrator.language.words import Words, stem

_PAIRS = (
    ("up upstairs upward upwards ascend", "down downstairs downward downwards descend"),
    ("open unlock unbar unbolt unlatch", "shut close lock bolt latch"),
    ("give return donate", "take steal grab keep pocket"),
    ("buy purchase", "sell"),
    ("push shove", "pull drag"),
    ("light ignite kindle", "douse extinguish snuff quench"),
    ("tie bind", "untie unbind release"),
    ("raise", "lower"),
    ("enter", "exit leave"),
    ("load", "unload"),
    ("fill", "empty drain"),
    ("north", "south"),
    ("east", "west"),
    ("left", "right"),
    ("upstream", "downstream"),
)
_SIDES = {
    stem(word): (pair, side) for pair, sides in enumerate(_PAIRS) for side in (0, 1) for word in sides[side].split()
}


def _sides(words: Iterable[str]) -> set[tuple[int, int]]:
    return {_SIDES[key] for word in words if (key := stem(word)) in _SIDES}


def opposed(said: Words, option: Words) -> bool:
    """Whether the line is on one side of some pair, and the option only on the other."""
    mine, its = _sides(said), _sides(option)
    if "to" in option or "back" in option:  # to take a thing to someone is to give it
        its.discard(_SIDES["take"])
    if "climb" in option and not any(pair == 0 for pair, _ in its):
        its.add((0, 0))
    return any((pair, 1 - side) in its - mine and (pair, side) not in its for pair, side in mine)
