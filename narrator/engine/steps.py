"""A scenario's compiled parts. Every "goes on" is a tail call, so nothing waits on Python's stack."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from narrator.engine.questions import Option
from narrator.scenario.expressions import Expression
from narrator.scenario.prose import Prose, Template, Variation

if TYPE_CHECKING:
    from narrator.engine.changes import Change
    from narrator.engine.people import Presence, Topic


class GoesOn(ABC):
    """The last part of a step: a goto, branch, table, check, fight, call, return or menu."""

    @abstractmethod
    def __call__(self, world: Any) -> Step | None:
        """The step to run next, or None after asking a question."""

    def steps(self) -> Iterable[Step]:
        """The steps written directly inside this one."""
        return ()

    def options(self) -> Iterable[Option]:
        """The choices written directly inside it: a menu's, or a fight's deeds."""
        return ()

    def expressions(self) -> Iterable[Expression]:
        return ()

    def falls_back(self) -> bool:
        return any(step.falls_back() for step in self.steps())


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    text: Prose | None = None
    changes: tuple[Change, ...] = ()
    go: GoesOn | None = None
    line: int = 0

    def falls_back(self) -> bool:
        return self.go is None or self.go.falls_back()

    def walk(self) -> Iterator[Step]:
        """This step and all those inside it."""
        yield self
        for step in dict.fromkeys(self.go.steps() if self.go else ()):
            yield from step.walk()


FALL_BACK = Step()


@dataclass(frozen=True, eq=False, slots=True)
class Guarded:
    """A branch's case, a fight's round step or a trigger, which alone has a mark."""

    condition: Expression | None
    step: Step
    mark: int = 0
    line: int = 0  # none for a case that the author did not write


@dataclass(frozen=True, eq=False, slots=True)
class Offer:
    patron: Template | None
    pay: Template | None


@dataclass(frozen=True, eq=False, slots=True)
class Scene:
    """`step` is what follows the scene's text. `choices` starts with accept and refuse, if there is an offer."""

    id: str
    bit: int
    step: Step
    line: int = 0
    column: int = 0
    title: Template | None = None
    text: Prose | None = None
    again: Prose | None = None
    choices: tuple[Option, ...] = ()
    offer: Offer | None = None
    details: dict[str, Prose] = field(default_factory=dict)
    people: tuple[Presence, ...] = ()
    topics: tuple[Topic, ...] = ()
    ending: str | None = None
    extras: object = None  # the game's own
    likeness: str = ""  # recognises the scene under another id
    looks: tuple[object, ...] = ()  # its title and text, as written
    arrival: tuple[Change, ...] = ()  # made before its text: the count of its visits
    variations: tuple[Variation, ...] = ()  # in its title, offer and details, which turn with each visit

    def __repr__(self) -> str:
        return f"Scene({self.id})"
