"""What the playtest bots need of a game: how to play its own questions, and what to count."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from typing import Any, ClassVar, Generic

from narrator.engine.events import Event
from narrator.engine.questions import Choose, Move, Option
from narrator.engine.state import W

FALLEN = "Heroes down"


class Tactics(ABC, Generic[W]):
    """No method changes the World that it is given."""

    # Each thing counted, with the type of event that tells of it and how much that event adds. Harm comes first.
    tallies: ClassVar[tuple[tuple[str, type[Event], Callable[[Any], int]], ...]]

    @abstractmethod
    def frugal(self, world: W, question: Choose) -> Option | None:
        """The reply that spends nothing, to one of the game's own questions. None leaves it to the best odds."""

    @abstractmethod
    def careful(self, world: W, question: Choose) -> Option | None:
        """A sensible player's reply, or None as for `frugal`."""

    @abstractmethod
    def vigour(self, world: W) -> float:
        """How fit the party is for a fight, from 0 to 1."""

    @abstractmethod
    def turning_points(self, world: W) -> Hashable:
        """Whatever in a fight would make a sensible player think again about their orders, if it changed."""

    @abstractmethod
    def decisive(self, world: W, question: Choose) -> bool:
        """Whether a Boost or a reroll that is on offer is worth breaking in for."""

    def ploy(self, world: W, question: Choose) -> Move | None:
        """A sensible player's ploy in a round, in place of the `careful` reply."""
        return None

    def precaution(self, world: W) -> Move | None:
        """A move that costs nothing and may help, at a scene's options."""
        return None

    def ways_to_get(self, world: W, item: str) -> Iterable[Move]:
        return ()

    def appeal(self, world: W, option: Option) -> float:
        """How much a sensible player wants an option that the game added to a scene. An ordinary choice is 1."""
        return 1.0
