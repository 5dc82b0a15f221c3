"""Strikes, conditions and fate."""

from operator import attrgetter
from typing import NamedTuple

STRIKES = 3
MOST_CONDITIONS = 20  # harm goes on after the last Strike, so they could pile up for ever
FATAL = "fatally wounded"
FATES = (FATAL, "stunned", "captured", "left for dead")


class Condition(NamedTuple):
    name: str
    light: bool


Conditions = tuple[Condition, ...]
_is_light = attrgetter("light")


def harmed(strikes: int, conditions: Conditions, loss: int, name: str, armoured: bool) -> tuple[int, Conditions]:
    """Armour makes the condition light (H: always), but saves no Strike."""
    return max(0, strikes - loss), (*conditions, Condition(name, armoured))[-MOST_CONDITIONS:]


def restored(strikes: int, conditions: Conditions, gain: int) -> tuple[int, Conditions]:
    """(H) Each Strike restored clears the oldest condition, and the third clears them all."""
    if gain <= 0:
        return strikes, conditions
    return (STRIKES, ()) if strikes + gain >= STRIKES else (strikes + gain, conditions[gain:])


def hampered(conditions: Conditions) -> bool:
    """(H) A condition that is not light makes every roll harder."""
    return not all(map(_is_light, conditions))


def meets_fate(strikes_when_rolled: int, failed: bool) -> bool:
    return failed and strikes_when_rolled == 0
