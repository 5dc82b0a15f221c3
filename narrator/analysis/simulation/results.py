"""What a playtest found, whether by sampling or by solving."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from narrator.analysis.simulation.graph import Edge, End
from narrator.analysis.simulation.notes import Episode, Note
from narrator.engine.questions import Reply

# Told how much is done, and out of how much.
Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """A `Progress` that does nothing."""


@dataclass
class Results:
    """Totals over `runs` games. A solved playtest has no runs, and its totals are those of one average game."""

    runs: int = 0
    states: int = 0
    decisions: float = 0
    ends: dict[End, float] = field(default_factory=lambda: defaultdict(float))
    times: dict[Note, float] = field(default_factory=lambda: defaultdict(float))
    examples: dict[str, list[Reply]] = field(default_factory=dict)  # a game for each ending
    # Only sampling knows these: the games in which each thing happened at all, and the games of each length.
    games: Counter[Note] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)

    def add(self, traffic: Iterable[tuple[Episode, float]]) -> None:
        times = self.times
        for episode, count in traffic:
            self.decisions += count * episode.decisions
            for note in episode.notes:
                times[note] += count
            for note, amount in episode.amounts:
                times[note] += count * amount

    def keep_example(self, ending: str, path: Iterable[Edge]) -> None:
        self.examples[ending] = [reply for _, _, replies in path for reply in replies]
