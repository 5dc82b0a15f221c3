"""Exact odds: probability is passed along the edges of the graph, one strongly connected component at a time."""

from collections import defaultdict
from heapq import heappop, heappush

from narrator.analysis.simulation.graph import UNFINISHED, Edge, End, Graph, Node, OverBudget
from narrator.analysis.simulation.notes import Episode
from narrator.analysis.simulation.results import Progress, Results, unwatched
from narrator.engine.components import components

TOLERANCE = 1e-12  # the share of what enters a cycle that may be left going round it
UNEXPLORED = 1e-10  # the chance that may rest beyond the states explored, as when a count can grow without end
FIRST_TRY = 4000  # states
PASSES_PER_STATE = 200


Routes = dict[Node, tuple[Node | None, Edge]]  # how each node was first reached


def solve(graph: Graph, budget: int, progress: Progress = unwatched, unexplored: float = UNEXPLORED) -> Results:
    """Raises `OverBudget` rather than explore more than `budget` states, or fill the graph's memory."""
    opening = graph.opening()
    routes: Routes = {opening[0]: (None, opening)}
    frontier, goal = [(-1.0, 0, opening[0])], FIRST_TRY
    while True:
        while frontier and len(routes) < goal and graph.states < budget and not graph.full:
            _expand_likeliest(graph, frontier, routes)
            progress(graph.states, budget)
        unopened = {node for _, _, node in frontier if node.edges}
        propagation = _Propagation(opening[0], unopened, PASSES_PER_STATE * max(budget, FIRST_TRY))
        if propagation.unexplored <= unexplored:
            return _results(graph, opening, propagation, routes)
        if graph.states >= budget or graph.full:
            raise OverBudget
        # While much of the chance is still unexplored, it is not worth stopping soon to look again.
        goal *= 2 if propagation.unexplored < 0.001 else 6


def _expand_likeliest(graph: Graph, frontier: list[tuple[float, int, Node]], routes: Routes) -> None:
    """`frontier` is a heap, by the chance of the route to each node, negated."""
    rank, _, node = heappop(frontier)
    for way, chance in enumerate(node.ways.chances):
        edge = node.edges[way] or graph.follow(node, way)
        if edge[0] not in routes:
            routes[edge[0]] = node, edge
            heappush(frontier, (rank * chance, len(routes), edge[0]))


def _successors(node: Node) -> list[Node]:
    return [edge[0] for edge in node.edges if edge]


class _Propagation:
    """Passes a probability of 1 on from `start`. `traffic` is the mean number of times that each episode happens."""

    def __init__(self, start: Node, unopened: set[Node], most_passes: int) -> None:
        self.traffic: dict[Episode, float] = defaultdict(float)
        self.visits: dict[Node, float] = defaultdict(float)
        self.rests: dict[Node, float] = {}  # at an end, or in a cycle with no way out
        self.unexplored = 0.0
        self._waiting: dict[Node, float] = defaultdict(float, {start: 1.0})
        self._passes_left = most_passes
        for component in reversed(components([start], lambda node: [] if node in unopened else _successors(node))):
            first = component[0]
            if first in unopened:
                self.unexplored += self._waiting[first]
            elif len(component) == 1 and first.edges and first not in _successors(first):
                self._pass_on(first)
            else:
                self._empty_cycle(component)

    def _empty_cycle(self, cycle: list[Node]) -> None:
        """Passes probability round a component until all but `TOLERANCE` has left it, unless it has no way out."""
        waiting = self._waiting
        if {*cycle}.issuperset(later for node in cycle for later in _successors(node)):
            self.rests |= {node: waiting[node] for node in cycle if waiting[node]}
            return
        enough = TOLERANCE * sum([waiting[node] for node in cycle])
        while sum([waiting[node] for node in cycle]) > enough:
            self._passes_left -= len(cycle)
            if self._passes_left < 0:
                raise OverBudget
            for node in cycle:
                self._pass_on(node)

    def _pass_on(self, node: Node) -> None:
        """Shares the probability that waits at the node among its edges."""
        waiting, traffic = self._waiting, self.traffic
        mass = waiting.pop(node, 0.0)
        self.visits[node] += mass
        for chance, edge in zip(node.ways.chances, node.edges, strict=True):
            assert edge
            waiting[edge[0]] += mass * chance
            traffic[edge[1]] += mass * chance


def _results(graph: Graph, opening: Edge, propagation: _Propagation, routes: Routes) -> Results:
    results = Results(states=graph.states)
    results.add([(opening[1], 1.0), *propagation.traffic.items(), *graph.traffic_inside(propagation.visits).items()])
    for node in filter(propagation.rests.__contains__, routes):
        end = node.end or End(UNFINISHED, node.accepted is not False)
        results.ends[end] += propagation.rests[node]
        if end.ending not in results.examples:
            results.keep_example(end.ending, _route_to(graph, node, routes))
    return results


def _route_to(graph: Graph, node: Node | None, routes: Routes) -> list[Edge]:
    path: list[Edge] = []
    while node:
        node, edge = routes[node]
        path += reversed(graph.in_full(node, edge) if node else [edge])
    return path[::-1]
