"""Playing many games. Each state's successors are worked out once, so a well-trodden game costs almost nothing."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from operator import attrgetter
from random import Random

from narrator.playtest.graph import UNFINISHED, Edge, End, Graph, uncollected
from narrator.playtest.results import Progress, Results, unwatched

# In edges. Patience halves with each game that exhausts it, so a trap does not cost the most every time.
MOST_PATIENCE = 100_000
LEAST_PATIENCE = 1000
BATCH = 20

_notes, _decisions = attrgetter("notes"), attrgetter("decisions")


def sample(graph: Graph, runs: int, seed: int, progress: Progress = unwatched, most_work: int | None = None) -> Results:
    """With `most_work`, it stops early once the engine has taken that many replies."""
    results, traffic = Results(), Counter[Edge]()
    random, opening, room = Random(seed).random, graph.opening(), graph.room
    patience, longest = MOST_PATIENCE, 0
    with uncollected():
        while results.runs < runs and not (results.runs and most_work and graph.work > most_work):
            path = _play(graph, opening, random, patience)
            if end := path[-1].to.end:
                longest = max(longest, len(path))
            else:
                end, path = End(UNFINISHED, path[-1].to.accepted is not False), _until_it_circles(path)
                patience //= 2
            patience = max(patience, LEAST_PATIENCE, 4 * longest)
            traffic.update(path)
            _record(results, end, path)
            if len(graph.nodes) > room:
                results.add(traffic.items())
                traffic.clear()
                graph.clear()
                opening = graph.opening()
            if not results.runs % BATCH:
                progress(results.runs, runs)
        results.add(traffic.items())
    return results


def _play(graph: Graph, opening: Edge, random: Callable[[], float], patience: int) -> list[Edge]:
    path, node = [opening], opening.to
    for _ in range(patience):
        if node.end:
            break
        way = bisect(node.bounds, random())
        path.append(edge := node.edges[way] or graph.follow(node, way))
        node = edge.to
    return path


def _until_it_circles(path: list[Edge]) -> list[Edge]:
    """So that a game which never ends does not swamp the averages."""
    seen = set()
    for length, edge in enumerate(path[:LEAST_PATIENCE], 1):
        if edge.to in seen:
            return path[:length]
        seen.add(edge.to)
    return path[:LEAST_PATIENCE]


def _record(results: Results, end: End, path: list[Edge]) -> None:
    results.runs += 1
    results.ends[end] += 1
    results.lengths[sum(map(_decisions, path))] += 1
    results.games.update(set().union(*map(_notes, path)))
    if end.ending not in results.examples:
        results.keep_example(end.ending, path)
