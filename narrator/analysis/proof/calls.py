"""Calls as a graph. Each depth has names of its own for the call that is under way there and for what it puts back."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from narrator.analysis.proof.builder import Context
from narrator.analysis.proof.graph import Hazard, Point
from narrator.analysis.proof.terms import Term
from narrator.engine.calls import Call
from narrator.engine.state import World
from narrator.engine.steps import Scene

if TYPE_CHECKING:
    from narrator.analysis.proof.story import Story

KEPT = ("last", "before", "acting", "round", "foes_left")


class Calls:
    def __init__(self, story: Story) -> None:
        self.story, self.builder = story, story.builder
        self.within, self.depths = story.scenario.calls.within, range(story.scenario.calls.depth)
        self._numbers: dict[tuple[Call, Scene], int] = {}  # from 1; a trigger's call has one for each scene
        self._callers: dict[int, list[Point]] = defaultdict(list)  # by depth, the ways back to each

    def names(self) -> list[str]:
        return [f"call{depth}" for depth in self.depths]

    def under_way(self, scene: Scene) -> Term:
        return "call0" if scene.bit & self.within else 0

    def arrive(self, scene: Scene, then: Point) -> Point:
        for depth in () if scene.bit & self.within else self.depths:
            then = self._forget(depth, then)
        return then

    def call(self, call: Call, context: Context) -> Point:
        builder, story = self.builder, self.story
        number = self._numbers.setdefault((call, context.scene), len(self._numbers) + 1)
        after = builder.test(story.beaten, story.settle(context), story.step(call.then, context))
        point = builder.stop(Hazard("runtime", call.line, call.column))
        for depth in reversed(self.depths if self.under_way(context.scene) else self.depths[:1]):
            going = builder.set(f"call{depth}", number, story.enter(story.scenario.scenes[call.scene]))
            coming = self._forget(depth, builder.update(story.ideas.afresh(), after))
            for name in KEPT:
                going = builder.set(f"{name}_at{depth}", name, going)
                coming = builder.set(name, f"{name}_at{depth}", coming)
            self._callers[depth].append(builder.test(("==", f"call{depth}", number), coming))
            point = builder.test(f"call{depth}", point, going) if self.under_way(context.scene) else going
        return self._come_round(context, point)

    def leave(self, context: Context, otherwise: Point) -> Point:
        """Ends the innermost call, or goes to `otherwise` if none is under way."""
        for depth in self.depths if self.under_way(context.scene) else ():
            (callers := self.builder.fork()).targets = self._callers[depth]  # shared, as later calls add to it
            otherwise = self.builder.test(f"call{depth}", self._come_round(context, callers), otherwise)
        return otherwise

    def _come_round(self, context: Context, then: Point) -> Point:
        return self.builder.update(self.story.party.new_scene(), then) if context.lost else then

    def _forget(self, depth: int, then: Point) -> Point:
        for name in (f"call{depth}", *(f"{name}_at{depth}" for name in KEPT)):
            then = self.builder.set(name, 0, then)
        return then

    def measure(self, world: World) -> dict[str, int]:
        numbers = [self._numbers.get((caller.call, caller.scene), 0) for caller in world.calls]
        return {f"call{depth}": sum(numbers[depth : depth + 1]) for depth in self.depths}
