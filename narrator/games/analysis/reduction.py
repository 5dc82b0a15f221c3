"""What a game's own rules can still tell apart, for forgetting the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from narrator.engine.scenario import Job
from narrator.engine.steps import Step
from narrator.games import Part

Trim = Callable[[Any], None]


class Relevance(Part, ABC):
    module = "relevance"

    def reads(self, step: Step) -> Iterable[str]:
        """Names, of the game's own choosing, for what its rules depend on in this very step."""
        return ()

    def minds_all_items(self, world: Any) -> bool:
        """Whether the rules could yet ask after an item that no step mentions."""
        return False

    @abstractmethod
    def trim(self, job: Job, live: Mapping[str, float]) -> Trim:
        """What forgets the game's own part of a World.

        `live` has each name that may yet be read, with the value above which no expression sees a difference.
        """
