"""Facts that any game can report. They are put into words elsewhere, so bots never pay for prose."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from narrator.engine.fights import Fight
    from narrator.engine.phases import Edge
    from narrator.engine.questions import Option
    from narrator.engine.scenario import Job
    from narrator.engine.state import State
    from narrator.engine.steps import Scene
    from narrator.scenario.prose import Prose


class EdgeTaken(NamedTuple):
    edge: Edge


class Checkpoint(NamedTuple):
    """The state on a scene's threshold, before anything in the scene has happened."""

    state: State


class Entered(NamedTuple):
    scene: Scene


class Returned(NamedTuple):
    scene: Scene


class Said(NamedTuple):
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


class LeftOut(NamedTuple):
    """Stands for the middle of a run of events that was too long to keep."""


class Chose(NamedTuple):
    """One of the scenario's own options was taken."""

    scene: Scene
    option: Option


class ItemMoved(NamedTuple):
    item: str
    gained: bool


class HoursPassed(NamedTuple):
    hours: int


class Rested(NamedTuple):
    nights: int


class TableRolled(NamedTuple):
    face: int


class PartyRolled(NamedTuple):
    successes: int
    rollers: int
    succeeded: bool


class CameRound(NamedTuple):
    hero: int


class FightBegan(NamedTuple):
    fight: Fight


class RoundBegan(NamedTuple):
    number: int


class FightEnded(NamedTuple):
    fight: Fight
    outcome: str


class Beaten(NamedTuple):
    scene: Scene


class Ended(NamedTuple):
    scene: Scene
