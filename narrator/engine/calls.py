"""`call` and `return`: playing another scene, and then going on from where play stood."""

from collections.abc import Iterable
from dataclasses import dataclass

from narrator.engine.state import Caller, World
from narrator.engine.steps import FALL_BACK, GoesOn, Step
from narrator.engine.story import end_call, enter
from narrator.scenario.problems import Fault

NO_CALLER = "'return' has nowhere to go, as play did not come here by a 'call'. Call this scene, or use 'goto'."
NEVER_ENDED = "Calls pile up here, as a called scene is left by 'goto: back'. Leave it by 'return: true'."


@dataclass(frozen=True, eq=False)
class Call(GoesOn):
    """`then` is the rest of the step. `name` is what a checkpoint knows the call by."""

    scene: str
    then: Step
    name: str
    line: int
    column: int

    def __call__(self, world: World) -> Step:
        scenario = world.job.scenario
        if len(world.calls) == scenario.calls.depth:
            raise Fault(self.line, NEVER_ENDED)
        _come_round(world)
        world.calls = (*world.calls, Caller(self, *(getattr(world, field) for field in Caller._fields[1:])))
        return enter(world, scenario.scenes[self.scene])

    def steps(self) -> Iterable[Step]:
        return (self.then,)


@dataclass(frozen=True, eq=False)
class Return(GoesOn):
    line: int

    def __call__(self, world: World) -> Step:
        if not world.calls:
            raise Fault(self.line, NO_CALLER)
        _come_round(world)
        then = end_call(world).then
        return FALL_BACK if world.beaten else then


def _come_round(world: World) -> None:
    """A call is part of the scene that made it, so heroes recover in it only as they would on leaving a lost fight."""
    if world.lost:
        world.new_scene()
