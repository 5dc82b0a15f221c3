"""What can happen in And Play."""

from typing import NamedTuple

from rules.and_play.fights import Foes
from rules.and_play.rolls import Result


class Target(NamedTuple):
    """A roll's target, and how it came about: the base, then each reason with its shift."""

    number: int
    base: int
    shifts: tuple[tuple[str, int], ...]
    skill: str | None


class SkillFilled(NamedTuple):
    hero: int
    skill: str
    blanks: int


class SkillClaimed(NamedTuple):
    hero: int
    skill: str


class TargetSet(NamedTuple):
    """`purpose` is check, attack, guard or retreat."""

    hero: int
    purpose: str
    target: Target
    foe: str | None


class Rolled(NamedTuple):
    """`result` is None when a 6 earns a second die, which is then rolled with `second` true."""

    hero: int
    purpose: str
    target: Target
    face: int
    result: Result | None
    second: bool


class Rerolled(NamedTuple):
    hero: int
    free: bool
    strikes: int


class EdgeGained(NamedTuple):
    hero: int
    edge: int
    result: Result


class Grazed(NamedTuple):
    hero: int


class Harmed(NamedTuple):
    hero: int
    loss: int
    strikes: int
    condition: str
    light: bool


class Restored(NamedTuple):
    hero: int
    gain: int
    strikes: int
    cleared: tuple[str, ...]


class FateMet(NamedTuple):
    hero: int
    fate: str


class FoesStand(NamedTuple):
    """As a round opens."""

    foes: tuple[tuple[str, Foes], ...]
    foes_first: bool


class Surprised(NamedTuple):
    hero: int


class Exposed(NamedTuple):
    """A hindered hero who did not guard is hit without a roll."""

    hero: int
    foe: str


class FoeStruck(NamedTuple):
    name: str
    strikes: int
    before: Foes
    after: Foes
