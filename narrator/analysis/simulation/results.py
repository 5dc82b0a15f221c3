"""What a playtest found, whether by sampling or by solving."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from narrator.analysis.simulation.graph import Edge, End
from narrator.analysis.simulation.notes import Episode, Note
from narrator.engine.questions import Reply

# Told how much is done, and out of how much.
Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """A `Progress` that does nothing."""


class Example(NamedTuple):
    game: int
    replies: list[Reply]


@dataclass
class Results:
    """Totals over `runs` games. A solved playtest has no runs, and its totals are those of one average game."""

    runs: int = 0
    states: int = 0
    decisions: float = 0
    ends: dict[End, float] = field(default_factory=lambda: defaultdict(float))
    times: dict[Note, float] = field(default_factory=lambda: defaultdict(float))
    examples: dict[str, Example] = field(default_factory=dict)  # the first game to each ending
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

    def keep_example(self, ending: str, path: Iterable[Edge], game: int = 0) -> None:
        self.examples[ending] = Example(game, [reply for _, _, replies in path for reply in replies])

    def merge(self, other: "Results") -> None:
        """Adds other sampled games. Their totals are whole numbers, so the order of merging makes no difference."""
        self.runs += other.runs
        self.decisions += other.decisions
        for end, count in other.ends.items():
            self.ends[end] += count
        for note, count in other.times.items():
            self.times[note] += count
        self.games.update(other.games)
        self.lengths.update(other.lengths)
        for ending, example in other.examples.items():
            self.examples[ending] = min(self.examples.get(ending, example), example, key=lambda each: each.game)
