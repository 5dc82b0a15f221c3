"""What the engine asks, and the replies that it takes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from narrator.scenario.expressions import Expression
from narrator.scenario.prose import Template

if TYPE_CHECKING:
    from narrator.engine.steps import Step

Faces = tuple[int, ...]
Outcomes = tuple[tuple[float, Faces], ...]

ONE_DIE: Outcomes = tuple((1 / 6, (face,)) for face in range(1, 7))


@dataclass(frozen=True, eq=False, slots=True)
class Option:
    """A scenario's choice has a `step`. A game's own option may carry a `value`, such as a hero's place."""

    id: str
    label: Template | str
    words: tuple[str, ...] = ()
    step: Step | None = None
    value: Any = None
    condition: Expression | None = None
    once: int = 0
    needs: str | None = None
    line: int = 0


class Choose(NamedTuple):
    kind: str
    options: tuple[Option, ...]
    hero: int | None = None


class Roll(NamedTuple):
    """`outcomes` has one throw for each class that plays alike, with the class's chance."""

    purpose: str
    dice: int
    outcomes: Outcomes
    hero: int | None = None
    target: int | None = None


class Over(NamedTuple):
    """`ending` is None when the players left at the briefing."""

    ending: str | None


class Stopped(NamedTuple):
    """Play met a fault in the scenario."""

    code: str
    line: int
    message: str


class Move(NamedTuple):
    """A reply that is not a listed option, such as declaring a Stash. `hero` is a name."""

    verb: str
    what: str = ""
    hero: str | None = None


class Prospect(NamedTuple):
    """The chance of the roll that an option leads to, and how it would be rolled: "Leap, 2 dice"."""

    odds: float
    how: str
    hero: int | None = None


class Refused(Exception):
    """The reply does not fit the question. The game is unchanged, and the message says why."""


Question = Choose | Roll | Over | Stopped
Reply = str | Faces | Move
