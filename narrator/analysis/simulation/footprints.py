"""The part of a game's state that a fight can read or change. The rest is its backdrop, which it passes on as it is."""

from operator import mul
from typing import NamedTuple

from narrator.analysis import flow
from narrator.analysis.simulation.policies import Policy
from narrator.engine.changes import MoveItem, PassHours, SetVariable
from narrator.engine.checks import Check
from narrator.engine.fights import Fight
from narrator.engine.state import State
from narrator.engine.steps import Scene, Step
from narrator.engine.ways_on import Branch, DieTable


class Footprint(NamedTuple):
    """The ints are masks. Heroes, foes and the like always belong to it."""

    vars: tuple[bool, ...]
    items: int
    marks: int
    visited: int
    hours: bool
    memory: int  # the policy's

    def alone(self, state: State, memory: int) -> tuple[State, int]:
        """With a blank backdrop."""
        return state._replace(
            vars=tuple(map(mul, state.vars, self.vars)),
            items=state.items & self.items,
            marks=state.marks & self.marks,
            visited=state.visited & self.visited,
            hours=state.hours * self.hours,
        ), memory & self.memory

    def backdrop(self, state: State, memory: int) -> "Backdrop":
        values = tuple([0 if own else value for value, own in zip(state.vars, self.vars, strict=True)])
        masked = state.items & ~self.items, state.marks & ~self.marks, state.visited & ~self.visited
        return Backdrop(values, *masked, 0 if self.hours else state.hours, memory & ~self.memory)

    def against(self, backdrop: "Backdrop", state: State, memory: int) -> tuple[State, int]:
        """Puts a backdrop behind a state that has a blank one."""
        values = zip(self.vars, state.vars, backdrop.vars, strict=True)
        return state._replace(
            vars=tuple([value if own else other for own, value, other in values]),
            items=state.items | backdrop.items,
            marks=state.marks | backdrop.marks,
            visited=state.visited | backdrop.visited,
            hours=state.hours + backdrop.hours,
        ), memory | backdrop.memory


class Backdrop(NamedTuple):
    vars: tuple[int, ...]
    items: int
    marks: int
    visited: int
    hours: int
    memory: int


def stays_in_the_fight(step: Step) -> bool:
    """Any other goes to a scene or asks a question of the story's, so it needs the whole state."""
    return step.go is None or isinstance(step.go, Check | Branch | DieTable)


def footprint(policy: Policy, scene: Scene, fight: Fight) -> Footprint | None:
    """None if a deed may lead to a roll that is not its own, whose odds the policy would weigh."""
    scenario, deeds = policy.job.scenario, [deed.step for deed in fight.deeds if deed.step]
    if any(
        deed.step and policy.lookahead.forecast(deed) and not isinstance(deed.step.go, Check) for deed in fight.deeds
    ):
        return None
    # Those beyond a nested choice or a call count too, as the fight is still on when they run.
    roots = (*(cue.step for cue in fight.rounds), *deeds)
    steps = [step for root in roots for step in root.walk() if stays_in_the_fight(step)]
    texts = [step.text for step in steps if step.text and step.text.can_fault]
    expressions = [*fight.expressions(), *(each for step in steps for each in flow.expressions(step))]
    expressions += [each for text in texts for each in text.expressions()]
    names = {name for expression in expressions for name in expression.reads}
    names |= {f"has({deed.needs})" for deed in fight.deeds if deed.needs}
    for change in (change for step in steps for change in step.changes):
        if isinstance(change, SetVariable | MoveItem):
            names.add(change.name if isinstance(change, SetVariable) else f"has({change.item})")
        elif isinstance(change, PassHours):
            names.add("hours")
    return Footprint(
        tuple([name in names for name in scenario.vars]),
        sum(item.bit for id, item in scenario.items.items() if f"has({id})" in names),
        # What a state may forget depends on the triggers that have fired.
        sum(deed.once for deed in fight.deeds) | sum(trigger.mark for trigger in scenario.triggers),
        sum(each.bit for id, each in scenario.scenes.items() if f"visited({id})" in names),
        "hours" in names,
        policy.tries(scene, fight.deeds),
    )
