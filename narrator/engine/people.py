"""A job's people, what can be asked of them, and what the party has learned.

Whom the party has met, what it has asked and its clues are kept among a state's `tellings`, as no rule reads them.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.events import Event
from narrator.engine.questions import Option
from narrator.scenario.expressions import Expression
from narrator.scenario.prose import Prose, Template

if TYPE_CHECKING:
    from narrator.engine.state import World
    from narrator.engine.steps import Step


@dataclass(frozen=True, eq=False, slots=True)
class Tally:
    """A change that is only remembered, and that a quiet game skips."""

    slot: int

    def apply(self, world: World) -> None:
        if world.loud and not self.place(world):
            counts = list(world.tellings or [0] * len(world.job.scenario.variations))
            counts[self.slot] = max(counts) + 1
            world.tellings = tuple(counts)

    def place(self, world: World) -> int:
        """Higher for what happened later, and 0 if it has not happened."""
        return world.tellings[self.slot] if world.tellings else 0

    def expressions(self) -> Iterable[Expression]:
        return ()


@dataclass(frozen=True, eq=False, slots=True)
class Clue(Tally):
    text: str
    source: str | None  # the name of whoever told it

    def apply(self, world: World) -> None:
        if world.loud and all(clue.text != self.text for clue in clues(world)):
            Tally.apply(self, world)
            world.tell(Learned(self))


class Learned(Event):
    clue: Clue


@dataclass(frozen=True, eq=False, slots=True)
class Person:
    id: str
    name: str
    words: tuple[str, ...]
    met: Tally
    text: Prose | None
    shrugs: tuple[Template, ...]
    unmoved: tuple[Template, ...]  # for an item that means nothing to them


class Presence(NamedTuple):
    person: Person
    condition: Expression | None


@dataclass(frozen=True, eq=False, slots=True)
class Topic:
    """Something to ask about or, with an `item`, to show. With no `person`, the GM answers.

    The option of one that `matters` is among its scene's unlisted choices. Any other only speaks, so that the prover
    and the bots need never meet it.
    """

    id: str  # the author's own; the option's has the person's too
    person: Person | None
    item: str | None
    label: Template
    option: Option
    asked: Tally
    matters: bool
    once: bool
    hidden: bool
    again: Step | None

    def is_spent(self, world: World) -> bool:
        """Whether its step has run, and will not run twice."""
        if self.matters:
            return bool(world.marks & self.option.once)
        return bool((self.once or self.again) and self.asked.place(world))


def present(world: World) -> list[Person]:
    return [person for person, condition in world.scene.people if condition is None or condition.value(world)]


def meet(world: World) -> None:
    for person in present(world):
        person.met.apply(world)


def met(world: World) -> list[Person]:
    known = [person for person in world.job.scenario.people.values() if person.met.place(world)]
    return sorted(known, key=lambda person: person.met.place(world))


def clues(world: World) -> list[Clue]:
    """In the order that they were learned."""
    return sorted((clue for clue in world.job.scenario.clues if clue.place(world)), key=lambda clue: clue.place(world))
