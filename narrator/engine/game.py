"""What the engine needs of a game."""

from __future__ import annotations

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import Field, field_validator

from narrator.engine import checks, fights, story
from narrator.engine.changes import Change, Effect
from narrator.engine.phases import Edge, Phases
from narrator.engine.questions import Choose, Move, Option, Over, Prospect, Refused
from narrator.engine.state import World
from narrator.engine.steps import GoesOn, Scene, Step
from narrator.scenario.expressions import Reader
from narrator.scenario.schema import ScenarioKeys, SceneKeys, StepKeys
from narrator.scenario.validation import Model

if TYPE_CHECKING:
    from narrator.engine.compiler import Compiler
    from narrator.engine.scenario import Item


class Sheet(Model):
    """A hero as a party file gives them."""

    name: str = Field(description="Must differ from the rest of the party's in more than letter case.", max_length=60)

    @field_validator("name")
    @classmethod
    def _sayable(cls, name: str) -> str:
        name = " ".join(name.split())
        if not name or name.isdigit() or any(unicodedata.category(letter) == "Cc" for letter in name):
            raise ValueError("A hero's name needs a letter, as a bare number would pick an option. Rename them.")
        return name

    @abstractmethod
    def awarded(self, gains: Iterable[str]) -> Self:
        """This hero with what `Game.awards` gave them in past jobs."""


class Game(ABC):
    name: ClassVar[str]
    title: ClassVar[str]

    # The shared schema, with this game's keys added.
    scenario_keys: ClassVar[type[ScenarioKeys]]
    scene_keys: ClassVar[type[SceneKeys]] = SceneKeys
    step_keys: ClassVar[type[StepKeys]]
    sheet: ClassVar[type[Sheet]]

    # The running state: the game's World, and the NamedTuples for a hero and for `memory`.
    world: ClassVar[type[World]]
    hero: ClassVar[type[Any]]
    memory: ClassVar[type[Any]]

    edges: ClassVar[tuple[Edge, ...]] = ()
    names: ClassVar[dict[str, Reader]]
    functions: ClassVar[dict[str, Callable[[str], Reader]]]
    presets: ClassVar[tuple[str, ...]] = ()  # step keys that `--set` takes

    @cached_property
    def phases(self) -> Phases:
        return Phases([*fights.EDGES, *story.EDGES, *checks.EDGES, *self.edges])

    # Compiling

    @abstractmethod
    def settings(self, keys: Any) -> Any:
        """What the game takes from a scenario's top level."""

    @abstractmethod
    def effects(self, compiler: Compiler, keys: Any) -> Iterable[Effect]: ...

    def changes(self, compiler: Compiler, keys: Any) -> Iterable[Change]:
        """A step's changes that do not fall on heroes."""
        return ()

    @abstractmethod
    def check(self, compiler: Compiler, keys: Any) -> GoesOn: ...

    @abstractmethod
    def fight(self, compiler: Compiler, keys: Any) -> GoesOn: ...

    def scene_extras(self, compiler: Compiler, keys: Any) -> Any:
        return None

    def extra_steps(self, scene: Scene) -> Iterable[Step]:
        """The steps that a scene's extras hold."""
        return ()

    def asks_in(self, scene: Scene) -> bool:
        """Whether the game has a question of its own to put in place of the scene's choices."""
        return False

    # Playing

    @abstractmethod
    def fresh(self, sheet: Any) -> Any:
        """A hero at the start of a job."""

    def carries(self, sheet: Any, item: Item) -> bool:
        return False

    def instead_of_options(self, world: Any) -> Step | None:
        return None

    def scene_facts(self, world: Any) -> dict[str, bool]:
        """For the guards of the game's own `settle` edges."""
        return {}

    def extra_options(self, world: Any) -> Iterable[Option]:
        return ()

    def move(self, world: Any, move: Move) -> Step | None:
        raise Refused(f"{self.title} has no such move as '{move.verb}'.")

    def after_winning(self, world: Any) -> None:
        return None

    def after_ending(self, world: Any) -> Step | None:
        asked: Step | None = world.ask(Over(world.scene.id))
        return asked

    @abstractmethod
    def awards(self, world: Any) -> dict[str, list[str]]:
        """What each advancing hero, by name, takes away from a job that is over."""

    @abstractmethod
    def prospect(self, world: Any, question: Choose, option: Option) -> Prospect | None:
        """The odds of one of the game's own options."""
