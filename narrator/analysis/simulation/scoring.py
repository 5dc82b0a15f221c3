"""Adds up sampled games."""

from collections import Counter, defaultdict
from itertools import chain

from narrator.analysis.simulation.graph import Edge, End
from narrator.analysis.simulation.notes import Episode, Note, Notebook
from narrator.analysis.simulation.results import Results

MOST_EPISODES = 5000


class Scorer:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self._results = notebook, Results()
        self._traffic: dict[Episode, int] = defaultdict(int)
        # Counts the games that have each bit, all bits at once: `_digits[k]` has the kth binary digit of every count.
        self._digits = [0] * 64

    def add(self, game: int, end: End, path: list[Edge]) -> None:
        """`game` is its number. Games are added in that order."""
        results, traffic, digits = self._results, self._traffic, self._digits
        bits = decisions = k = 0
        for _, episode, _ in path:
            traffic[episode] += 1
            bits |= episode.seen_bits
            decisions += episode.decisions
        while bits:
            digits[k], bits, k = digits[k] ^ bits, digits[k] & bits, k + 1
        results.runs += 1
        results.ends[end] += 1
        results.lengths[decisions] += 1
        if end.ending not in results.examples:
            results.keep_example(end.ending, path, game)
        if len(traffic) > MOST_EPISODES:
            self._flush()

    def results(self) -> Results:
        self._flush()
        digits = [(k, digit) for k, digit in enumerate(self._digits) if digit]
        for note, place in self._notebook.seen_bits.items():
            if games := sum([(digit >> place & 1) << k for k, digit in digits]):
                self._results.games[note] = games
        return self._results

    def _flush(self) -> None:
        # A game that is played in place has an episode of its own. The notes of those are counted in bulk.
        singles = [episode for episode, count in self._traffic.items() if count == 1]
        notes = Counter[Note](chain.from_iterable([episode.notes for episode in singles]))
        amounts = Counter(chain.from_iterable([episode.amounts for episode in singles]))
        totals = [*notes.items(), *[(note, amount * count) for (note, amount), count in amounts.items()]]
        together = Episode((), totals, sum([episode.decisions for episode in singles]), 0, None)
        self._results.add([(together, 1), *[each for each in self._traffic.items() if each[1] > 1]])
        self._traffic.clear()
