"""The static graph of a scenario: which steps each scene holds, and where they can lead, whatever the state."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from narrator.engine.calls import Call
from narrator.engine.components import components
from narrator.engine.questions import Option
from narrator.engine.scenario import Scenario
from narrator.engine.steps import Guarded, Scene, Step
from narrator.engine.ways_on import Back, Goto
from narrator.scenario.expressions import Expression


class Entry(NamedTuple):
    """All that can happen between entering a scene and its options."""

    scene: Scene


# A Scene stands for its options, with all that taking one runs. A Guarded is a trigger.
Place = Entry | Scene | Guarded


class Flow:
    """`goto: back`, `return`, triggers and defeat have no edges, as where they lead from or to depends on the state."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.steps: dict[Place, list[Step]] = {trigger: list(trigger.step.walk()) for trigger in scenario.triggers}
        for scene in scenario.scenes.values():
            entry, *later = scenario.roots(scene)
            self.steps[Entry(scene)] = list(entry.walk())
            self.steps[scene] = [step for root in later for step in root.walk()]
        self.onward: dict[Place, list[Place]] = {place: self._onward(place) for place in self.steps}

    def _onward(self, place: Place) -> list[Place]:
        entries: list[Place] = [Entry(self.scenario.scenes[id]) for id in destinations(self.steps[place])]
        return [place.scene, *entries] if isinstance(place, Entry) else entries

    def goes_back(self, place: Place) -> bool:
        return any(isinstance(step.go, Back) for step in self.steps[place])

    def options(self, place: Place) -> list[Option]:
        """A scene's choices, and the nested choices and deeds in a place."""
        inner = [option for step in self.steps[place] if step.go for option in step.go.options()]
        return [*place.choices, *inner] if isinstance(place, Scene) else inner

    def conditions(self, place: Place) -> list[Expression]:
        """The conditions of a scene's choices, or that of a trigger."""
        guards: Iterable[Option | Guarded] = (
            place.choices if isinstance(place, Scene) else [place] if isinstance(place, Guarded) else ()
        )
        return [guard.condition for guard in guards if guard.condition]

    def gathered(self, own: dict[Place, int]) -> dict[Place, int]:
        """For each place, the union of `own`'s sets of bits over every place that it can lead to."""
        found: dict[Place, int] = {}
        for cycle in components(self.steps, self.onward.__getitem__):
            beyond = [found.get(later, 0) for place in cycle for later in self.onward[place]]
            found |= dict.fromkeys(cycle, reduce(or_, [*beyond, *(own[place] for place in cycle)]))
        return found


def destinations(steps: Iterable[Step]) -> list[str]:
    """The ids of the scenes that these steps go to or call, without the steps nested in them."""
    return list(dict.fromkeys(step.go.scene for step in steps if isinstance(step.go, Goto | Call)))


def expressions(step: Step) -> Iterator[Expression]:
    """The expressions that the step may evaluate, without its text or the steps nested in it."""
    for change in step.changes:
        yield from change.expressions()
    yield from step.go.expressions() if step.go else ()
