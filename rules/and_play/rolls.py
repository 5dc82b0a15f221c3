"""The ladder, and what one die makes of it. High is good."""

from fractions import Fraction
from typing import Literal

Result = Literal["exceptional", "lucky", "success", "close", "failure", "fail", "fumble"]

LADDER = {"likely": 2, "probable": 3, "chancy": 4, "hard": 5, "exceptional": 6}
EASIEST, HARDEST = 2, 9  # (H)
SKILL_SHIFT = ADVANTAGE_SHIFT = -1
CONDITION_SHIFT = OUTNUMBERED_SHIFT = 1  # (H)
SECOND_DIE_EASIER_BY = 3  # (H)
SUCCESSES = frozenset({"exceptional", "lucky", "success"})


def target(base: int, shift: int) -> int:
    return max(EASIEST, min(HARDEST, base + shift))


def base_before_help(rung: int, helps: int) -> int:
    """Probable already counts one help (a skill or an advantage) and likely both, so those are put back on."""
    return max(rung, min(LADDER["chancy"], rung + helps))


def earns_second_die(face: int, target: int) -> bool:
    """A 6 always gains something: on an extraordinary task, another die."""
    return face == 6 and target > 6


def second_target(target: int) -> int:
    return target - SECOND_DIE_EASIER_BY


def result(face: int, target: int, skilled: bool) -> Result:
    """For a die that earns no second. (H) A close roll misses by one, and is not a 1."""
    if face == 1:
        return "fail" if skilled else "fumble"
    if face == 6:
        return "exceptional" if skilled else "lucky"
    if face >= target:
        return "success"
    return "close" if face == target - 1 else "failure"


def second_result(face: int, target: int) -> Result:
    return "success" if face >= second_target(target) else "failure"


def chance(target: int) -> Fraction:
    if target > 6:
        return Fraction(1, 6) * chance(second_target(target))
    return Fraction(7 - target, 6)
