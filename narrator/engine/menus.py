"""Choices inside a step. They are asked where play stands, so falling back from one needs nothing of its own."""

from collections.abc import Iterable
from dataclasses import dataclass

from narrator.engine.phases import NESTED, STORY, Edge
from narrator.engine.questions import Ask, Option
from narrator.engine.state import World
from narrator.engine.steps import GoesOn, Step
from narrator.engine.story import available, choosing, take
from narrator.scenario.expressions import Expression


@dataclass(frozen=True, eq=False)
class Menu(GoesOn):
    """Play goes on with `otherwise` when no listed choice is open."""

    choices: tuple[Option, ...]
    otherwise: Step

    def __call__(self, world: World) -> Step | None:
        options = available(world, self.choices)
        if all(option.unlisted for option in options):
            return self.otherwise
        world.fire("ask")
        return world.ask(choosing(world, Ask.SCENE, options), _answered)

    def options(self) -> Iterable[Option]:
        return self.choices

    def steps(self) -> Iterable[Step]:
        return [*(choice.step for choice in self.choices if choice.step), self.otherwise]

    def expressions(self) -> Iterable[Expression]:
        return [choice.condition for choice in self.choices if choice.condition]

    def falls_back(self) -> bool:
        can_run_out = all(each.condition or each.once or each.needs or each.unlisted for each in self.choices)
        return any(step.falls_back() for step in self.steps() if can_run_out or step is not self.otherwise)


def _answered(world: World, choice: Option) -> Step | None:
    world.fire("answer")
    return take(world, choice)


EDGES = (Edge(STORY, "ask", NESTED), Edge(NESTED, "answer", STORY))
