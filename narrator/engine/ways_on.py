"""A step's `goto`, `branch` and `table`."""

from collections.abc import Iterable
from dataclasses import dataclass

from narrator.engine.events import Returned, TableRolled
from narrator.engine.people import Tally
from narrator.engine.phases import STORY, TABLE, Edge
from narrator.engine.questions import CommonRoll, Faces, Outcomes, Roll
from narrator.engine.state import World
from narrator.engine.steps import FALL_BACK, GoesOn, Guarded, Step
from narrator.engine.story import arrive, enter
from narrator.scenario.expressions import Expression
from narrator.scenario.problems import Fault


@dataclass(frozen=True, eq=False)
class Goto(GoesOn):
    scene: str

    def __call__(self, world: World) -> Step:
        return enter(world, world.job.scenario.scenes[self.scene])


@dataclass(frozen=True, eq=False)
class Back(GoesOn):
    line: int

    def __call__(self, world: World) -> Step:
        scene = world.before if world.last is world.scene else world.last
        if scene is None:
            raise Fault(self.line, "'goto: back' has nowhere to go, as no other scene has offered options yet.")
        world.groundwork = None
        arrive(world, scene)
        world.tell(Returned(scene))
        if not world.calls:
            world.new_scene()
        return FALL_BACK


@dataclass(frozen=True, eq=False)
class Branch(GoesOn):
    cases: tuple[Guarded, ...]

    def __call__(self, world: World) -> Step:
        for case in self.cases:
            if case.condition is None or case.condition.value(world):
                return case.step
        return FALL_BACK

    def steps(self) -> Iterable[Step]:
        return [case.step for case in self.cases]

    def expressions(self) -> Iterable[Expression]:
        return [case.condition for case in self.cases if case.condition]

    def falls_back(self) -> bool:
        for case in self.cases:
            if case.condition is None or case.step.falls_back():
                return case.step.falls_back()
        return True


class DieTable(GoesOn):
    def __init__(self, rows: tuple[Step, ...]) -> None:
        """`rows` has the step for each face."""
        self.rows = rows
        outcomes: Outcomes = tuple((rows.count(row) / 6, (rows.index(row) + 1,)) for row in dict.fromkeys(rows))
        self.roll = Roll(CommonRoll.TABLE, 1, outcomes)

    def __call__(self, world: World) -> Step | None:
        world.fire("consult")
        return world.ask(self.roll, self._rolled)

    def _rolled(self, world: World, faces: Faces) -> Step:
        world.tell(TableRolled(faces[0]))
        world.fire("resolve")
        return self.rows[faces[0] - 1]

    def steps(self) -> Iterable[Step]:
        return self.rows


def alters_play(root: Step) -> bool:
    """Whether it can change the course of play, if only by a fault."""
    return any(
        not all(isinstance(change, Tally) for change in step.changes)
        or (step.text and step.text.can_fault)
        or (step.go and (not isinstance(step.go, Branch) or any(each.can_fault for each in step.go.expressions())))
        for step in root.walk()
    )


EDGES = (Edge(STORY, "consult", TABLE), Edge(TABLE, "resolve", STORY))
