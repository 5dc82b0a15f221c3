"""Static analysis of the graph: the range of each name, and the points at which it may still be read."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from math import inf, isinf

from narrator.analysis.proof.budget import RANGE, Budget
from narrator.analysis.proof.graph import Graph, Point, reachable_from
from narrator.analysis.proof.terms import Span, Term, fault_in, hull, names_in, span_of, truth
from narrator.analysis.proof.worklist import Worklist

ROUNDS = 32
HORIZON = 2000  # a value that would take more changes than this to pass a billion is taken not to
USUAL_LEGACY = 1000


class _Ranges:
    """Works out ranges by applying every assignment in the graph repeatedly, ignoring order and conditions."""

    def __init__(self, graph: Graph, budget: Budget) -> None:
        self._budget = budget
        self._readers: dict[str, list[tuple[str, Term]]] = defaultdict(list)
        self._changes = list(dict.fromkeys((point.name, point.value) for point in _all_points(graph) if point.name))
        for change in self._changes:
            for name in names_in(change[1]):
                self._readers[name].append(change)

    def after(self, rounds: int, spans: Mapping[str, Span]) -> dict[str, Span]:
        """The ranges that `spans` grow to in that many rounds of assignments."""
        spans, changes = dict(spans), self._changes
        for _ in range(rounds):
            self._budget.spend(RANGE, len(changes))
            grown: dict[str, Span] = {}
            for name, value in changes:
                was = grown.get(name) or spans.get(name, (0, 0))
                if (span := hull(was, span_of(value, spans))) != was:
                    grown[name] = span
            spans |= grown
            changes = list(dict.fromkeys(change for name in grown for change in self._readers[name]))
        return spans

    def guaranteed(self, starts: Mapping[str, Span]) -> dict[str, Span]:
        """Ranges that hold in all play. A bound that is still moving after `ROUNDS` rounds becomes infinite."""
        spans = self.after(ROUNDS, starts)
        while (later := self.after(ROUNDS, spans)) != spans:
            for name, (low, high) in later.items():
                was = spans.get(name, (0, 0))
                spans[name] = (low if low == was[0] else -inf, high if high == was[1] else inf)
        return spans

    def practical(self, starts: Mapping[str, Span]) -> dict[str, Span]:
        """Ranges that hold for the first `HORIZON` changes, if each bound keeps moving at its latest rate."""
        finite = {name: (-USUAL_LEGACY, USUAL_LEGACY) if isinf(span[0]) else span for name, span in starts.items()}
        early = self.after(ROUNDS, finite)
        spans = self.after(ROUNDS, early)
        for name, span in spans.items():
            ends = zip(span, early.get(name, (0, 0)), strict=True)
            low, high = (now if isinf(now) else now + (now - was) * (HORIZON // ROUNDS) for now, was in ends)
            spans[name] = low, high
        return spans


def _all_points(graph: Graph) -> list[Point]:
    return reachable_from(graph.start, lambda point: point.targets)


def simplify_tests(graph: Graph, budget: Budget) -> dict[str, Span]:
    """Fills in each guard's test, and folds constant values and tests. Returns each name's guaranteed range."""
    ranges = _Ranges(graph, budget)
    guaranteed, practical = ranges.guaranteed(graph.starts), ranges.practical(graph.starts)
    fault, span = cache(lambda term: fault_in(term, practical)), cache(lambda term: span_of(term, guaranteed))
    for point, term in graph.guards:
        point.test = fault(term)
    for point in _all_points(graph):
        if (value := span(point.value))[0] == value[1]:
            point.value = int(value[0])
        if point.test is not None and (holds := truth(span(point.test)))[0] == holds[1]:
            point.test, point.targets = None, [point.targets[0 if holds[0] else 1]]
    return guaranteed


def mark_live_names(graph: Graph, budget: Budget) -> dict[str, int]:
    """Sets `Point.live`, and drops each assignment that nothing later reads. Returns each name's bit in `live`."""
    bits: dict[str, int] = defaultdict(lambda: 1 << len(bits))
    reads = cache(lambda term: sum(bits[name] for name in names_in(term)))
    pending = Worklist(graph.points, backwards=True)
    for point in pending:
        budget.spend(RANGE)
        live = 0 if point.test is None else reads(point.test)
        for target in point.targets:
            live |= target.live
        if point.name in bits and live & bits[point.name]:
            live = live & ~bits[point.name] | reads(point.value)
        if live != point.live:
            point.live = live
            pending.add(point.sources)
    for point in graph.points:
        if point.name and not point.targets[0].live & bits.get(point.name, 0):
            point.name = None
    return dict(bits)
