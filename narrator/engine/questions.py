"""What the engine asks, and the replies that it takes."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from narrator.scenario.expressions import Expression
from narrator.scenario.prose import Template

if TYPE_CHECKING:
    from narrator.engine.steps import Step

Faces = tuple[int, ...]
Outcomes = tuple[tuple[float, Faces], ...]

HITS = "hits"  # the verb of a Move that answers a roll with its number of Hits, in a game that counts them
ONE_DIE: Outcomes = tuple((1 / 6, (face,)) for face in range(1, 7))


class Unlisted(StrEnum):
    """Why a step is on offer without being listed. `check` follows such a step, but never counts it as a way on."""

    HIDDEN = "hidden"
    TOPIC = "topic"
    OBSTACLE = "obstacle"


@dataclass(frozen=True, eq=False, slots=True)
class Option:
    """A scenario's choice has a `step`. A game's own option may carry a `value`: a hero's or a foe's place."""

    id: str
    label: Template | str
    words: tuple[str, ...] = ()
    step: Step | None = None
    value: int = -1
    condition: Expression | None = None
    once: int = 0
    needs: str | None = None
    line: int = 0
    unlisted: Unlisted | None = None
    hint: Template | None = None
    says: tuple[str, ...] = ()


class ChoiceKind(StrEnum):
    """What a choice is about. `Ask` has the kinds that all games share, and each game has a subclass for its own."""


class Ask(ChoiceKind):
    BRIEFING = "briefing"
    OFFER = "offer"
    SCENE = "scene"
    WHO = "who"  # rolls a check
    ROUND = "round"  # what a hero does in a round of a fight
    FOE = "foe"


# For what bots run in every round: Python 3.11 takes ten times as long to read a member from its class.
ROUND, FOE = Ask.ROUND, Ask.FOE


class RollKind(StrEnum):
    """What a roll is for. Each game has a subclass for its own."""


class CommonRoll(RollKind):
    TABLE = "table"


class Choose(NamedTuple):
    """An `unlisted` option is a reply like any other, but no prompt shows it and no bot takes it."""

    kind: ChoiceKind
    options: tuple[Option, ...]
    hero: int | None = None
    unlisted: tuple[Option, ...] = ()

    @property
    def replies(self) -> tuple[Option, ...]:
        return self.options + self.unlisted


class Roll(NamedTuple):
    """`outcomes` has one throw for each class that plays alike, with the class's chance."""

    purpose: RollKind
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
    stakes: str = ""  # what a failure costs by the rules: "a Bruise"


class Refused(Exception):
    """The reply does not fit the question. The game is unchanged, and the message says why."""


Question = Choose | Roll | Over | Stopped
Reply = str | Faces | Move
