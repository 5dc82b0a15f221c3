"""Exact odds: one game's whole probability is poured through the graph, cycle by cycle."""

from collections import defaultdict

from narrator.playtest.components import components
from narrator.playtest.graph import UNFINISHED, Edge, End, Graph, Node, uncollected
from narrator.playtest.results import Progress, Results, unwatched

TOLERANCE = 1e-12  # the share of what enters a cycle that may be left going round it
UNEXPLORED = 1e-10  # the chance that may rest beyond the states explored, as when a count can grow without end
FIRST_TRY = 4000
POURS_PER_STATE = 200


class OverBudget(Exception):
    """There are too many states to solve, or their cycles drain too slowly."""


def solve(graph: Graph, most_states: int | None = None, progress: Progress = unwatched) -> Results:
    budget = min(graph.room, most_states or graph.room)
    opening = graph.opening()
    reached_by: dict[Node, tuple[Node | None, Edge]] = {opening.to: (None, opening)}
    queue, done, goal = [opening.to], 0, FIRST_TRY
    with uncollected():
        while True:
            while done < len(queue) < min(goal, budget):
                queue += _expand(graph, queue[done], reached_by)
                done += 1
                if not done % 500:
                    progress(len(queue), budget)
            pouring = _Pouring(opening, POURS_PER_STATE * budget)
            if pouring.unexplored <= UNEXPLORED:
                return _results(opening, pouring, reached_by)
            if goal >= budget:
                raise OverBudget
            # While much of the chance is still unexplored, it is not worth stopping to look again.
            goal *= 2 if pouring.unexplored < 0.001 else 16


def _expand(graph: Graph, node: Node, reached_by: dict[Node, tuple[Node | None, Edge]]) -> list[Node]:
    fresh = []
    for way in range(len(node.ways)):
        edge = node.edges[way] or graph.follow(node, way)
        if edge.to not in reached_by:
            reached_by[edge.to] = node, edge
            fresh.append(edge.to)
    return fresh


def _successors(node: Node) -> list[Node]:
    return [edge.to for edge in node.edges if edge]


class _Pouring:
    def __init__(self, opening: Edge, most_pours: int) -> None:
        self.visits: dict[Node, float] = defaultdict(float)
        self.rests: dict[Node, float] = {}  # at an end, or in a cycle with no way out
        self.unexplored = 0.0
        self._waiting: dict[Node, float] = defaultdict(float, {opening.to: 1.0})
        self._pours_left = most_pours
        for component in reversed(components([opening.to], _successors)):
            self._drain(component)

    def _drain(self, component: list[Node]) -> None:
        first, waiting = component[0], self._waiting
        if None in first.edges:
            self.unexplored += waiting[first]
        elif {*component}.issuperset(later for node in component for later in _successors(node)):
            self.rests |= {node: waiting[node] for node in component if waiting[node]}
        else:
            left = sum([waiting[node] for node in component])
            enough = left * TOLERANCE
            while left > enough:
                self._pour(component)
                left = sum([waiting[node] for node in component])

    def _pour(self, component: list[Node]) -> None:
        waiting, visits = self._waiting, self.visits
        self._pours_left -= len(component)
        if self._pours_left < 0:
            raise OverBudget
        for node in component:
            mass, waiting[node] = waiting[node], 0.0
            visits[node] += mass
            for (chance, _), edge in zip(node.ways, node.edges, strict=True):
                assert edge
                waiting[edge.to] += mass * chance


def _results(opening: Edge, pouring: _Pouring, reached_by: dict[Node, tuple[Node | None, Edge]]) -> Results:
    results = Results(states=len(reached_by))
    results.add([(opening, 1.0)])
    results.add(
        (edge, visits * chance)
        for node, visits in pouring.visits.items()
        for (chance, _), edge in zip(node.ways, node.edges, strict=True)
        if edge
    )
    for node in filter(pouring.rests.__contains__, reached_by):
        end = node.end or End(UNFINISHED, node.accepted is not False)
        results.ends[end] += pouring.rests[node]
        if end.ending not in results.examples:
            results.keep_example(end.ending, _path_to(node, reached_by))
    return results


def _path_to(node: Node | None, reached_by: dict[Node, tuple[Node | None, Edge]]) -> list[Edge]:
    path = []
    while node:
        node, edge = reached_by[node]
        path.append(edge)
    return path[::-1]
