"""How a game is put into words."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic

from pydantic import JsonValue

from narrator.engine.events import Event
from narrator.engine.questions import ChoiceKind, Choose, Option, Question, Roll
from narrator.engine.ruleset import S
from narrator.engine.state import W, World
from narrator.games.lines import Line, Meter
from narrator.scenario.inert import inert
from narrator.scenario.problems import Fault
from narrator.scenario.prose import Context, Prose, Template

if TYPE_CHECKING:
    from narrator.games.voice.fights import Due, Outlook

Happening = Event | Question  # what is narrated: an answer's events, and then the question that follows them


class Moment(Generic[W]):
    """One answer being narrated. `before` and `world` are views of the state on either side of it."""

    def __init__(self, before: W, world: W, salt: str) -> None:
        self.before, self.world, self.job = before, world, world.job
        self._salt, self._varied = salt, 0

    def place(self, hero: int | None) -> int:
        """A question that names no hero is about the acting one."""
        return self.world.hero if hero is None else hero

    def name(self, hero: int | None) -> str:
        return self.job.names[self.place(hero)]

    def vary(self, *ways: str) -> str:
        """Picked by the place in the game, so that it never touches the dice and a replay says the same."""
        self._varied += 1
        return ways[zlib.crc32(f"{self._salt}/{self._varied}/{ways[0]}".encode(errors="replace")) // 7 % len(ways)]


def shown(text: Prose | Template | str | None, world: Context) -> str:
    """Text that is worked out only when someone looks, and so must not stop the game."""
    try:
        return text.render(world) if isinstance(text, Prose | Template) else text or ""
    except Fault as fault:
        where = world.job.scenario.files.describe(fault.line) if isinstance(world, World) else f"line {fault.line}"
        return f"[{where}: {fault.message}]"


class Voice(ABC, Generic[W, S]):
    reminder: ClassVar[str]  # which way the dice run
    counts_hits: ClassVar[bool] = False  # a roll of real dice may be given as its number of Hits
    attacks: ClassVar[tuple[str, ...]]  # the options of a round that attack
    spendable: ClassVar[Mapping[str, ChoiceKind]]  # a standing order's name, and the kind of question that it answers

    @abstractmethod
    def narrate(self, happening: Happening, moment: Moment[W]) -> Iterable[Line]:
        """Something with no words passes in silence."""

    @abstractmethod
    def question(self, world: W, asked: Choose | Roll) -> str | None:
        """The words for one of the game's own questions."""

    @abstractmethod
    def label(self, world: W, asked: Choose, option: Option) -> str | None:
        """Fuller words for an option than its own label."""

    @abstractmethod
    def outlook(self, world: W, asked: Choose, option: Option) -> "Outlook | None":
        """For an order in a fight. It may change the World."""

    @abstractmethod
    def rolls_due(self, world: W, asked: Roll) -> "list[Due]":
        """A hero's roll, and the others' that follow it with nothing left to choose."""

    @abstractmethod
    def spends(self, world: W, asked: Choose, option: Option) -> str:
        """What taking an option uses up, in a few words, or else empty."""

    @abstractmethod
    def terms(self, world: W) -> str | None:
        """Anything unusual about how this scenario is played."""

    @abstractmethod
    def status(self, world: W) -> list[str]:
        """For the status bar: a few words a hero, and any for the party."""

    @abstractmethod
    def facts(self, world: W, hero: int) -> Mapping[str, JsonValue]:
        """A hero's state, for `--json`."""

    @abstractmethod
    def meters(self, world: W, hero: int) -> tuple[Meter, ...]: ...

    @abstractmethod
    def summary(self, sheet: S) -> str:
        """A hero in one line, without their name."""

    @abstractmethod
    def sheet(self, world: W, hero: int) -> Iterable[str]:
        """A hero's sheet in play, row by row."""

    @abstractmethod
    def why(self, world: W, roll: Sequence[Event]) -> Iterable[str]:
        """The arithmetic behind the last roll, from the events of its turn."""


def shown_values(world: World) -> dict[str, str]:
    """What the scenario's `show` lets the players see, by label."""
    scenario, flags = world.job.scenario, {"true": "yes", "false": "no"}
    if scenario.show_if and shown(Template((scenario.show_if,)), world) in ("false", "0"):
        return {}
    values = {label: shown(Template((expression,)), world) for label, expression in scenario.show.items()}
    return {inert(label): inert(flags.get(value, value)) for label, value in values.items()}
