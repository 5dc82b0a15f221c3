"""Plays many games. Each state's successors are worked out once, and reused by later games."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable
from random import Random

from narrator.analysis.simulation.graph import UNFINISHED, Edge, End, Graph
from narrator.analysis.simulation.notes import Episode
from narrator.analysis.simulation.results import Progress, Results, unwatched

# Patience is the most edges in one game. It halves whenever a game reaches it, so that a trap wastes little time.
MOST_PATIENCE = 100_000
LEAST_PATIENCE = 1000
BATCH = 20


def sample(graph: Graph, runs: int, seed: int, progress: Progress = unwatched, most_work: int | None = None) -> Results:
    """Plays `runs` games. With `most_work`, it stops early once the engine has taken that many replies."""
    results, traffic, seen_counts = Results(), defaultdict[Episode, int](int), _BitCounter()
    random, opening = Random(seed).random, graph.opening()
    patience, longest = MOST_PATIENCE, 0
    while results.runs < runs and not (most_work and results.runs and graph.work > most_work):
        path = _play(graph, opening, random, patience)
        if (end := (last := path[-1][0]).end) is None:
            end, path = End(UNFINISHED, last.accepted is not False), _up_to_first_repeat(path)
            patience = min(MOST_PATIENCE, max(patience // 2, LEAST_PATIENCE, 4 * longest))
        elif len(path) > longest:
            longest = len(path)
            patience = min(MOST_PATIENCE, max(patience, 4 * longest))
        _record(results, traffic, seen_counts, end, path)
        if graph.full:
            results.add(traffic.items())
            traffic.clear()
            graph.clear()
            opening = graph.opening()
        if not results.runs % BATCH:
            progress(results.runs, runs)
    results.add(traffic.items())
    results.games.update({note: seen_counts.count(place) for note, place in graph.notebook.seen_bits.items()})
    return results


def _play(graph: Graph, opening: Edge, random: Callable[[], float], patience: int) -> list[Edge]:
    path, node = [opening], opening[0]
    for _ in range(patience):
        if node.end:
            break
        way = bisect(node.ways.bounds, random())
        path.append(edge := node.edges[way] or graph.follow(node, way))
        node = edge[0]
    return path


def _up_to_first_repeat(path: list[Edge]) -> list[Edge]:
    """Cuts the path of a game that never ends, so that it does not swamp the averages."""
    seen = set()
    for length, (node, _, _) in enumerate(path[:LEAST_PATIENCE], 1):
        if node in seen:
            return path[:length]
        seen.add(node)
    return path[:LEAST_PATIENCE]


def _record(
    results: Results, traffic: dict[Episode, int], seen_counts: "_BitCounter", end: End, path: list[Edge]
) -> None:
    seen_bits = decisions = 0
    for _, episode, _ in path:
        traffic[episode] += 1
        seen_bits |= episode.seen_bits
        decisions += episode.decisions
    seen_counts.add(seen_bits)
    results.runs += 1
    results.ends[end] += 1
    results.lengths[decisions] += 1
    if end.ending not in results.examples:
        results.keep_example(end.ending, path)


class _BitCounter:
    """Counts the sets that have each bit, all bits at once: `_digits[k]` holds the kth binary digit of every count."""

    def __init__(self) -> None:
        self._digits = [0] * 64

    def add(self, bits: int) -> None:
        digits, k = self._digits, 0
        while bits:
            digits[k], bits, k = digits[k] ^ bits, digits[k] & bits, k + 1

    def count(self, place: int) -> int:
        return sum([(digit >> place & 1) << k for k, digit in enumerate(self._digits) if digit])
