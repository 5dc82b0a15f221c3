"""What the playtest bots need of a game: how to play its own questions, and what to count."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from narrator.engine.questions import Choose, Move, Option
from narrator.games import Part

FALLEN = "Heroes down"


class Tactics(Part, ABC):
    """No method changes the World that it is given."""

    module = "tactics"

    # Each thing counted, with the type of event that tells of it and how much that event adds. Harm comes first.
    tallies: ClassVar[tuple[tuple[str, type, Callable[[Any], int]], ...]]

    @abstractmethod
    def frugal(self, world: Any, question: Choose) -> Option | None:
        """The reply that spends nothing, to one of the game's own questions. None leaves it to the best odds."""

    @abstractmethod
    def careful(self, world: Any, question: Choose) -> Option | None:
        """A sensible player's reply, or None as for `frugal`."""

    @abstractmethod
    def vigour(self, world: Any) -> float:
        """How fit the party is for a fight, from 0 to 1."""

    def precaution(self, world: Any) -> Move | None:
        """A move that costs nothing and may help, at a scene's options."""
        return None

    def ways_to_get(self, world: Any, item: str) -> Iterable[Move]:
        return ()

    def appeal(self, world: Any, option: Option) -> float:
        """How much a sensible player wants an option that the game added to a scene. An ordinary choice is 1."""
        return 1.0
