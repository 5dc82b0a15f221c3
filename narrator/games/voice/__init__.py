"""How a game is put into words."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from narrator.engine.questions import Choose, Option, Roll
from narrator.games import Part
from narrator.scenario.problems import Fault
from narrator.scenario.prose import Prose, Template


class Moment:
    """One answer being narrated. `before` and `world` are views of the state on either side of it."""

    def __init__(self, before: Any, world: Any, salt: str) -> None:
        self.before, self.world, self.job = before, world, world.job
        self._salt, self._varied = salt, 0

    def name(self, hero: int | None) -> str:
        name: str = self.job.names[self.world.hero if hero is None else hero]
        return name

    def vary(self, *ways: str) -> str:
        """Picked by the place in the game, so that it never touches the dice and a replay says the same."""
        self._varied += 1
        return ways[zlib.crc32(f"{self._salt}/{self._varied}/{ways[0]}".encode(errors="replace")) // 7 % len(ways)]


def shown(text: Prose | Template | str | None, world: Any) -> str:
    """Text that is worked out only when someone looks, and so must not stop the game."""
    try:
        return text.render(world) if isinstance(text, Prose | Template) else text or ""
    except Fault as fault:
        return f"[line {fault.line}: {fault.message}]"


class Voice(Part, ABC):
    module = "voice"

    reminder: ClassVar[str]  # which way the dice run
    attacks: ClassVar[tuple[str, ...]]  # the options of a round that attack
    spendable: ClassVar[dict[str, str]]  # a standing order's name, and the kind of question that it answers

    @abstractmethod
    def question(self, world: Any, asked: Choose | Roll) -> str | None:
        """The words for one of the game's own questions."""

    @abstractmethod
    def label(self, world: Any, asked: Choose, option: Option) -> str | None:
        """Fuller words for an option than its own label."""

    @abstractmethod
    def terms(self, world: Any) -> str | None:
        """Anything unusual about how this scenario is played."""

    @abstractmethod
    def status(self, world: Any) -> list[str]:
        """For the status bar: a few words a hero, and any for the party."""

    @abstractmethod
    def facts(self, world: Any, hero: int) -> dict[str, Any]:
        """A hero's state, for `--json`."""

    @abstractmethod
    def summary(self, sheet: Any) -> str:
        """A hero in one line, without their name."""

    @abstractmethod
    def sheet(self, world: Any, hero: int) -> Iterable[str]:
        """A hero's sheet in play, row by row."""

    @abstractmethod
    def why(self, world: Any, roll: Sequence[Any]) -> Iterable[str]:
        """The arithmetic behind the last roll, from the events of its turn."""
