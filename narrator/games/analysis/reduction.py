"""What a game's own rules can still tell apart, for forgetting the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Generic

from narrator.engine.ruleset import S
from narrator.engine.scenario import Job
from narrator.engine.state import W
from narrator.engine.steps import Step

Trim = Callable[[W], None]


class Relevance(ABC, Generic[W, S]):
    def reads(self, step: Step) -> Iterable[str]:
        """Names, of the game's own choosing, for what its rules depend on in this very step."""
        return ()

    def minds_all_items(self, world: W) -> bool:
        """Whether the rules could yet ask after an item that no step mentions."""
        return False

    @abstractmethod
    def trim(self, job: Job[S], live: Mapping[str, float], round_cycle: int = 1) -> Trim[W]:
        """What forgets the game's own part of a World.

        `live` has each name that may yet be read, with the value above which no expression sees a difference.
        Above that, rounds still differ unless they are a multiple of `round_cycle` apart.
        """
