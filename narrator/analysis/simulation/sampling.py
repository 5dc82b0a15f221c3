"""Plays games along the graph. Each state's successors are worked out once, and reused by later games."""

from bisect import bisect
from collections.abc import Callable
from random import Random

from narrator.analysis.simulation.graph import UNFINISHED, Edge, End, Graph
from narrator.analysis.simulation.results import Progress, Results, unwatched
from narrator.analysis.simulation.scoring import Scorer

# Patience is the most edges in one game. It halves whenever a game reaches it, so that a trap wastes little time.
MOST_PATIENCE = 100_000
LEAST_PATIENCE = 1000

Dice = Callable[[], float]


def sample(graph: Graph, runs: int, most_work: int, progress: Progress = unwatched) -> Results:
    """Plays `runs` games, or stops early once the engine has taken `most_work` replies."""
    walker, scorer, random = Walker(graph), Scorer(graph.notebook), Random(0).random
    for game in range(runs):
        scorer.add(game, *walker.to_the_end(random))
        progress(game + 1, runs)
        if graph.work > most_work:
            break
    return scorer.results()


class Walker:
    def __init__(self, graph: Graph) -> None:
        self.graph, self._opening = graph, graph.opening()
        self.longest, self._patience = 0, MOST_PATIENCE

    def opening(self) -> Edge:
        """A new game's first edge. This is when a full graph is emptied."""
        if self.graph.full:
            self.graph.clear()
            self._opening = self.graph.opening()
        return self._opening

    def walk(self, random: Dice, most_edges: int) -> list[Edge]:
        graph, path = self.graph, [self.opening()]
        node = path[0][0]
        for _ in range(most_edges):
            if node.end:
                break
            way = bisect(node.ways.bounds, random())
            path.append(edge := node.edges[way] or graph.follow(node, way))
            node = edge[0]
        return path

    def to_the_end(self, random: Dice) -> tuple[End, list[Edge]]:
        """A game that outlasts the walker's patience is unfinished."""
        path = self.walk(random, self._patience)
        if (end := (last := path[-1][0]).end) is None:
            self._patience = min(MOST_PATIENCE, max(self._patience // 2, LEAST_PATIENCE, 4 * self.longest))
            return End(UNFINISHED, last.accepted is not False), _up_to_first_repeat(path)
        self.longest = max(self.longest, len(path))
        self._patience = min(MOST_PATIENCE, max(self._patience, 4 * self.longest))
        return end, path


def _up_to_first_repeat(path: list[Edge]) -> list[Edge]:
    """Cuts the path of a game that never ends, so that it does not swamp the averages."""
    seen = set()
    for length, (node, _, _) in enumerate(path[:LEAST_PATIENCE], 1):
        if node in seen:
            return path[:length]
        seen.add(node)
    return path[:LEAST_PATIENCE]
