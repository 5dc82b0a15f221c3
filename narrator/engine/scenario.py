"""A compiled scenario, and a job: a scenario with the party that plays it."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Self

from typing_extensions import TypeVar

from narrator.engine.people import Clue, Person
from narrator.engine.questions import Option, Unlisted
from narrator.engine.ruleset import Ruleset, Sheet
from narrator.engine.state import World
from narrator.engine.steps import Guarded, Scene, Step
from narrator.scenario.expressions import Expression, literal
from narrator.scenario.files import Files
from narrator.scenario.problems import Problem, Unusable, suggestion
from narrator.scenario.words import Words, place_of

# Of the house rulings. A game keeps the one that it began under, so that its recorded replies still fit.
EDITION = 2
MOST_HEROES = 6

# A game's sheet and its settings, which only that game's own code needs to know.
S = TypeVar("S", bound=Sheet, default=Sheet, covariant=True)
T = TypeVar("T", default=object, covariant=True)


def likeness(*parts: object) -> str:
    return f"{zlib.crc32(json.dumps(parts).encode()):08x}"


def visits_name(scene: str) -> str:
    """The variable that counts a scene's visits. No author's can have such a name."""
    return f"visits({scene})"


class Item(NamedTuple):
    id: str
    bit: int
    name: str
    words: tuple[str, ...]
    common: bool
    unique: bool


class Mark(NamedTuple):
    """Something that happens once. `looks` recognise it after a move or a renaming: for a choice, its id and label."""

    bit: int
    looks: tuple[object, ...]

    @property
    def likeness(self) -> str:
        return likeness(*self.looks)

    def likeness_as(self, id: str) -> str:
        """What its likeness was, if it is a choice that had that id."""
        return likeness(id, *self.looks[1:])


class Remark(NamedTuple):
    """Something in a scenario that loads, but that `check` warns of."""

    code: str
    problem: Problem
    likely_meant: bool = False


class Calls(NamedTuple):
    within: int  # the bits of the scenes in which a call can be under way; entering any other abandons it
    depth: int  # the most that can be under way at once


@dataclass(frozen=True, eq=False, kw_only=True)
class Scenario(Generic[T]):
    game: Ruleset
    files: Files
    title: str
    summary: str | None
    author: str | None
    tone: str | None
    warnings: tuple[str, ...]
    teach: bool
    settings: T
    vars: dict[str, int]  # starting values in slot order, `legacy` and the counts of visits among them
    words: dict[str, Words]  # of each variable that holds a word, as its place in the list
    counted: tuple[str, ...]  # the scenes whose visits are counted
    legacy: tuple[str, ...]
    show: dict[str, Expression]
    show_if: Expression | None
    items: dict[str, Item]
    people: dict[str, Person]
    clues: tuple[Clue, ...]
    marks: dict[str, Mark]
    triggers: tuple[Guarded, ...]
    scenes: dict[str, Scene]
    start: Scene
    defeat: Scene
    reads: frozenset[str]  # all that any expression reads
    calls: Calls
    variations: tuple[str, ...]  # their names and the tallies', in slot order
    unlisted: frozenset[Unlisted]  # the kinds that it has
    remarks: tuple[Remark, ...]
    improvise: Callable[[str], Step]  # compiles a step given as JSON
    overrides: dict[str, str] = field(default_factory=dict)  # of the file's top-level keys
    unscripted: bool = False  # free play, where a scene needs no options

    @property
    def file(self) -> str:
        return self.files.names[0]

    def values(self, slots: Sequence[int]) -> dict[str, int | str]:
        """The author's own variables, from a state's `vars`. The counts of visits come after those."""
        own = list(zip(self.vars, slots, strict=True))[: len(self.vars) - len(self.counted)]
        return {name: self.words[name][value] if name in self.words else value for name, value in own}

    def endings(self) -> list[str]:
        """Those that the author wrote: the built-in defeat has no line."""
        return [scene.id for scene in self.scenes.values() if scene.ending and scene.line]

    def roots(self, scene: Scene) -> Iterator[Step]:
        return roots(self.game, scene)

    def options_in(self, steps: Iterable[Step]) -> list[Option]:
        """The nested choices and deeds anywhere inside these steps."""
        return [option for root in steps for step in root.walk() if step.go for option in step.go.options()]

    def preset_step(self, presets: Mapping[str, str]) -> dict[str, object]:
        """The step that gives variables, items, hours and the like other starting values."""
        values: dict[str, int | str] = {}
        given: list[str] = []
        step: dict[str, object] = {"set": values, "give": given}
        for name, text in presets.items():
            value = literal(text)
            if name == "items" and name not in self.vars:
                given += [item.strip() for item in text.split(",") if item.strip()]
                if unknown := [item for item in given if item not in self.items]:
                    raise Unusable(f"There is no item '{unknown[0]}'. {suggestion(unknown[0], self.items)}")
            elif name not in (known := [*self.vars, *self.items, "items", "hours", *self.game.presets]):
                raise Unusable(f"There is nothing called '{name}' to set. {suggestion(name, known)}")
            elif words := self.words.get(name):
                if place_of(text, words) is None:
                    raise Unusable(f"'{name}' cannot hold '{text}'. {suggestion(text, words)}")
                values[name] = text
            elif value is None:
                raise Unusable(f"'{name}' cannot be set to '{text}'. Give a whole number, true or false.")
            elif name in self.vars:
                values[name] = value
            elif name in self.items:
                given += [name] if value else []
            else:
                step[name] = value
        return step


def roots(game: Ruleset, scene: Scene) -> Iterator[Step]:
    """The outermost steps of a scene; `Step.walk` gives the rest."""
    yield scene.step
    yield from (choice.step for choice in scene.choices if choice.step)
    yield from game.extra_steps(scene)


class Job(Generic[S, T]):
    def __init__(
        self,
        scenario: Scenario[T],
        party: Sequence[S],
        *,
        at: str | None = None,
        presets: Mapping[str, str] | None = None,
        advancing: Sequence[str] = (),
        revealing: bool = False,
        edition: int = EDITION,
        interlude: bool = False,
    ) -> None:
        """`advancing` names the heroes who keep what they earn. `revealing` lists all that is unlisted."""
        if at is not None and at not in scenario.scenes:
            raise Unusable(f"There is no scene '{at}' to start at. {suggestion(at, scenario.scenes)}")
        self.scenario, self.game, self.phases = scenario, scenario.game, scenario.game.phases
        self.settings, self.edition = scenario.settings, edition
        self.interlude = interlude  # told as part of a campaign, with no briefing and no verdict
        self.unlisted = frozenset[Unlisted]() if revealing else scenario.unlisted
        self.listed: Mapping[Scene, Sequence[Option]] = {}  # the only choices that are worked out; see `for_bots`
        # Called before each step, for solving fights apart. If it returns True, the step is not run.
        self.pauses: Callable[[World, Step], bool] | None = None
        self.seed = 0  # orders each `shuffle`, and is the game's own once a journal plays it
        self.party = tuple(party)
        self.places = tuple(range(len(party)))
        self.names = tuple(sheet.name for sheet in party)
        self.at, self.presets = at, presets or {}
        self.first_scene = scenario.start if at is None else scenario.scenes[at]
        self.preset = scenario.preset_step(presets) if presets else None
        self.advancing = tuple(hero for hero, name in enumerate(self.names) if name in advancing)
        self.hero_options = tuple(Option(name.lower(), name, value=hero) for hero, name in enumerate(self.names))
        self.always = sum(
            item.bit
            for item in scenario.items.values()
            if item.common or any(self.game.carries(sheet, item) for sheet in party)
        )

    def for_bots(self) -> Self:
        """The same game, except that a scene's unlisted options are not worked out while it has a listed one.

        Those whose conditions could stop play with a fault still are.
        """
        job = copy(self)
        job.listed = {
            scene: [choice for choice in scene.choices if not choice.unlisted]
            for scene in self.scenario.scenes.values()
            if not any(
                choice.unlisted and (not self.unlisted or (choice.condition and choice.condition.can_fault))
                for choice in scene.choices
            )
        }
        return job
