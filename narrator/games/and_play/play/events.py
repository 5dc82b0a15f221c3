"""What can happen in And Play."""

from typing import Literal, NamedTuple

from narrator.engine.events import Event
from narrator.games.and_play.play.kinds import AndPlayRoll
from narrator.games.manners import Manner
from rules.and_play.fights import Ability, Foes
from rules.and_play.rolls import Result

Outcome = Literal["turned", "grazed", "landed"]  # of a foe's blow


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


class FateChosen(Event):
    """`hero` is None for the whole party."""

    hero: int | None
    fate: str
    is_met: bool


class FateMet(Event):
    hero: int
    fate: str


class FoesStand(Event):
    """As a round opens."""

    foes: tuple[tuple[str, Foes], ...]
    foes_first: bool


class AbilityShown(Event):
    """As a fight begins."""

    name: str
    ability: Ability


class Regenerated(Event):
    name: str
    strikes: int


class Clashed(Event):
    """One hero's attack, for the telling. `skill` is the one that applied."""

    hero: int
    skill: str | None
    name: str
    before: Foes
    after: Foes
    manner: Manner


class Assailed(Event):
    """A foe's attack on one hero, for the telling. The foe `speaks` its own line once a round."""

    hero: int
    name: str
    outcome: Outcome
    manner: Manner
    speaks: bool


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
