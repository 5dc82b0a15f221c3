"""What can happen in And Play."""

from typing import NamedTuple

from narrator.engine.events import Event
from narrator.games.and_play.play.kinds import AndPlayRoll
from rules.and_play.fights import Foes
from rules.and_play.rolls import Result


class Target(NamedTuple):
    """A roll's target, and how it came about: the base, then each reason with its shift."""

    number: int
    base: int
    shifts: tuple[tuple[str, int], ...]
    skill: str | None


class SkillFilled(Event):
    hero: int
    skill: str
    blanks: int


class SkillClaimed(Event):
    hero: int
    skill: str


class TargetSet(Event):
    hero: int
    purpose: AndPlayRoll
    target: Target
    foe: str | None


class Rolled(Event):
    """`result` is None when a 6 earns a second die, which is then rolled with `second` true."""

    hero: int
    purpose: AndPlayRoll
    target: Target
    face: int
    result: Result | None
    second: bool


class Rerolled(Event):
    hero: int
    free: bool
    strikes: int


class EdgeGained(Event):
    hero: int
    edge: int
    result: Result


class Grazed(Event):
    hero: int


class Harmed(Event):
    hero: int
    loss: int
    strikes: int
    condition: str
    light: bool


class Restored(Event):
    hero: int
    gain: int
    strikes: int
    cleared: tuple[str, ...]


class FateMet(Event):
    hero: int
    fate: str


class FoesStand(Event):
    """As a round opens."""

    foes: tuple[tuple[str, Foes], ...]
    foes_first: bool


class Surprised(Event):
    hero: int


class Exposed(Event):
    """A hindered hero who did not guard is hit without a roll."""

    hero: int
    foe: str


class FoeStruck(Event):
    name: str
    strikes: int
    before: Foes
    after: Foes
