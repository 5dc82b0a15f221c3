"""What the engine needs of a game."""

from __future__ import annotations

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, Self

from pydantic import Field, field_validator
from typing_extensions import TypeVar

from narrator.engine import checks, fights, menus, story, ways_on
from narrator.engine.changes import Change, Effect
from narrator.engine.phases import Edge, Phases
from narrator.engine.questions import Choose, Move, Option, Over, Prospect, Refused
from narrator.engine.state import Fields, W
from narrator.engine.steps import GoesOn, Scene, Step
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
        """This hero with what `Ruleset.awards` gave them in past jobs."""


S = TypeVar("S", bound=Sheet, default=Sheet)
TopK = TypeVar("TopK", bound=ScenarioKeys, default=ScenarioKeys)
SceneK = TypeVar("SceneK", bound=SceneKeys, default=SceneKeys)
StepK = TypeVar("StepK", bound=StepKeys, default=StepKeys)


class Ruleset(ABC, Generic[W, S, TopK, SceneK, StepK]):
    """Generic in a game's World, its sheet, and its keys for a scenario's top level, a scene and a step."""

    name: ClassVar[str]
    title: ClassVar[str]

    # The shared schema, with this game's keys added.
    scenario_keys: type[TopK]
    scene_keys: type[SceneK]
    step_keys: type[StepK]
    sheet: type[S]

    # The running state: the game's World, and the NamedTuples for a hero and for `memory`.
    world: type[W]
    hero: ClassVar[type[Fields]]
    memory: ClassVar[type[Fields]]

    edges: ClassVar[tuple[Edge, ...]] = ()
    names: Mapping[str, Callable[[W], int]]  # what an expression may read
    own_names: ClassVar[frozenset[str]] = frozenset()  # those that tell of the acting hero alone
    fixed_names: ClassVar[frozenset[str]] = frozenset({"party"})  # those that no play changes
    functions: Mapping[str, Callable[[str], Callable[[W], int]]]
    presets: ClassVar[tuple[str, ...]] = ()  # step keys that `--set` takes
    sample_ways: ClassVar[tuple[str, ...]] = ("",)  # of trying an idea: one for each thing that a failure can cost

    @cached_property
    def phases(self) -> Phases:
        return Phases([*fights.EDGES, *story.EDGES, *ways_on.EDGES, *menus.EDGES, *checks.EDGES, *self.edges])

    # Compiling

    @abstractmethod
    def settings(self, keys: TopK) -> object:
        """What the game takes from a scenario's top level."""

    @abstractmethod
    def effects(self, compiler: Compiler, keys: StepK) -> Iterable[Effect]: ...

    def changes(self, compiler: Compiler, keys: StepK) -> Iterable[Change]:
        """A step's changes that do not fall on heroes."""
        return ()

    @abstractmethod
    def check(self, compiler: Compiler, keys: StepK) -> GoesOn:
        """For a step that has this key."""

    @abstractmethod
    def fight(self, compiler: Compiler, keys: StepK) -> GoesOn:
        """For a step that has this key."""

    @abstractmethod
    def idea(self, way: str | None, *, harder: bool, sets_up: bool = False) -> checks.Check[W]:
        """The roll for a player's own idea, with no outcomes. `way` is an Action or a skill, or None for any.

        Raises `Refused` if the game has no such way.
        """

    def scene_extras(self, compiler: Compiler, keys: SceneK) -> object:
        return None

    def extra_steps(self, scene: Scene) -> Iterable[Step]:
        """The steps that a scene's extras hold."""
        return ()

    def asks_in(self, scene: Scene) -> bool:
        """Whether the game has a question of its own to put in place of the scene's choices."""
        return False

    # Playing

    @abstractmethod
    def fresh(self, sheet: S) -> Fields:
        """A hero at the start of a job."""

    def carries(self, sheet: S, item: Item) -> bool:
        return False

    def instead_of_options(self, world: W) -> Step | None:
        """This and `extra_options` are asked only in a scene that has extras."""
        return None

    def scene_facts(self, world: W) -> dict[str, bool]:
        """For the guards of the game's own `settle` edges."""
        return {}

    def extra_options(self, world: W) -> Iterable[Option]:
        return ()

    def move(self, world: W, move: Move) -> Step | None:
        raise Refused(f"{self.title} has no such move as '{move.verb}'.")

    def payers(self, world: W, option: Option) -> Mapping[int, Move | None]:
        """For an option that one hero pays for: each who could, with the move that has them do so. The first, who
        pays unless another speaks up, needs none.
        """
        return {}

    def after_winning(self, world: W) -> None:
        return None

    def after_ending(self, world: W) -> Step | None:
        return world.ask(Over(world.scene.id))

    @abstractmethod
    def awards(self, world: W) -> dict[str, list[str]]:
        """What each advancing hero, by name, takes away from a job that is over."""

    @abstractmethod
    def prospect(self, world: W, question: Choose, option: Option) -> Prospect | None:
        """The odds of one of the game's own options."""
