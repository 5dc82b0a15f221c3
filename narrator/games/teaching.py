"""A game's lessons, and the reference behind them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from narrator.games import Part
from narrator.games.lines import Line
from narrator.games.voice import Moment


class Lesson(NamedTuple):
    topic: str
    text: str


class Teaching(Part, ABC):
    module = "teaching"

    @abstractmethod
    def lessons(self, happening: object, moment: Moment) -> Iterable[Lesson]:
        """The rules that matter in an event that has just been narrated, or a question that is about to be put."""

    def look_up(self, topic: str) -> list[Line]:
        """The reference on a topic, or with no topic the list of them. Raises `Refused` for an unknown one."""
        return []

    def review(self, taught: Iterable[str]) -> Iterable[Line]:
        """What was learned, and what was not yet met."""
        return ()
