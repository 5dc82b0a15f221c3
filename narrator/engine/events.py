"""Facts that any game can report. They are put into words elsewhere, so bots never pay for prose."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, dataclass_transform

if TYPE_CHECKING:
    from narrator.engine.fights import Fight
    from narrator.engine.phases import Edge
    from narrator.engine.questions import Option
    from narrator.engine.scenario import Job
    from narrator.engine.state import State
    from narrator.engine.steps import Scene
    from narrator.scenario.prose import Prose


@dataclass_transform(frozen_default=True)
class Event:
    """Something that happened. A subclass lists its fields as a dataclass does, and equals only its own kind.

    Only `__init__` is generated for each: full dataclasses, for this many events, would slow the first prompt.
    """

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` makes one up, which is most of its cost
        dataclass(cls, eq=False, repr=False)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


class EdgeTaken(Event):
    edge: Edge


class Checkpoint(Event):
    """The state on a scene's threshold, before anything in the scene has happened."""

    state: State


class Entered(Event):
    scene: Scene


class Returned(Event):
    scene: Scene


class Said(Event):
    """The text is made when it is read, so that a loop holds no copies of its prose."""

    prose: Prose
    job: Job
    state: State

    @property
    def scene(self) -> Scene:
        return self.state.scene

    @property
    def text(self) -> str:
        return self.prose.render(self.job.game.world(self.job, self.state))


class LeftOut(Event):
    """Stands for the middle of a run of events that was too long to keep.

    A quiet game counts them, each with its scene. That is None until one is entered, and `scene` is the last.
    """

    counts: Counter[tuple[Scene | None, Event]] | None = None
    scene: Scene | None = None


class Chose(Event):
    """One of the scenario's own options was taken."""

    scene: Scene
    option: Option


class IdeaTried(Event):
    """`aim` is what it was ruled to be for. `words` are the player's own."""

    hero: int
    words: str
    aim: str


class RollSetUp(Event):
    hero: int


class ItemMoved(Event):
    item: str
    gained: bool


class HoursPassed(Event):
    hours: int


class Rested(Event):
    nights: int


class TableRolled(Event):
    face: int


class PartyRolled(Event):
    successes: int
    rollers: int
    succeeded: bool


class CameRound(Event):
    hero: int


class FightBegan(Event):
    fight: Fight[Any]


class RoundBegan(Event):
    number: int


class FightEnded(Event):
    fight: Fight
    outcome: str


class Beaten(Event):
    scene: Scene
    in_a_fight: bool = False  # whose loss has been told


class Ended(Event):
    scene: Scene
