"""Splits each name's range into cells: single values where they matter, and bands of values elsewhere."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import islice, pairwise, product
from math import isinf
from typing import NamedTuple

from narrator.analysis.proof.budget import RANGE, Budget
from narrator.analysis.proof.graph import Graph
from narrator.analysis.proof.terms import Span, Term, leaves, names_in, span_of
from narrator.scenario.expressions import BILLION

MOST_COMBINATIONS = 200


class Precision(NamedTuple):
    """How many values of a name get a cell of their own.

    Each does up to `margin` past the furthest constant that the name meets within `reach` of 0. So do about
    `extra_values` more that assignments lead to.
    """

    reach: int
    margin: int
    extra_values: int
    differences: bool = False  # whether two counters that are compared are followed by the gap between them


CRUDE, COARSE, FINE = Precision(16, 1, 0), Precision(128, 4, 12), Precision(2000, 40, 100, differences=True)


class Scale:
    """The cells of one name: one for each of `values`, and one for each gap that they leave in `bounds`."""

    def __init__(self, values: Collection[int], bounds: Span) -> None:
        self.bounds = low, high = bounds
        edges = sorted(
            {low, high + 1} | {edge for value in values for edge in (value, value + 1) if low < edge <= high}
        )
        self.cells: list[Span] = [(start, end - 1) for start, end in pairwise(edges)]
        self._starts = edges[:-1]

    def cell(self, value: float) -> int:
        """The index of the cell that holds the value."""
        return max(0, bisect_right(self._starts, value) - 1)


def scales(
    graph: Graph, names: Collection[str], bounds: Mapping[str, Span], precision: Precision, budget: Budget
) -> dict[str, Scale]:
    changes = list(dict.fromkeys((point.name, point.value) for point in graph.points if point.name))
    tests = dict.fromkeys(point.test for point in graph.points if point.test is not None)
    starts = {name: {int(end) for end in graph.starts.get(name, (0, 0)) if not isinf(end)} or {0} for name in names}
    constants = defaultdict(set, {name: set(values) for name, values in starts.items()})
    for term in (*tests, *(("==", name, value) for name, value in changes)):
        for part in _comparisons(term):
            met = {value for leaf in leaves(part) for value in (starts[leaf] if isinstance(leaf, str) else [leaf])}
            for name in names_in(part):
                constants[name] |= {value for value in met if abs(value) < BILLION}
    values = {name: _near(constants[name], bounds.get(name, (0, 0)), precision) for name in names}
    budget.spend(RANGE, sum(map(len, values.values())))
    for name, found in _first_values(changes, starts, bounds, precision, budget).items():
        values[name] |= found
    return {name: Scale(values[name], bounds.get(name, (0, 0))) for name in names}


def _comparisons(term: Term) -> Iterator[Term]:
    if isinstance(term, tuple) and term[0] in ("and", "or"):
        for part in term[1:]:
            yield from _comparisons(part)
    else:
        yield term


def _near(constants: set[int], bounds: Span, precision: Precision) -> set[int]:
    """The values that get their own cell, for a name that is compared with or set to these constants."""
    if bounds[1] - bounds[0] <= precision.reach:
        return set(range(int(bounds[0]), int(bounds[1]) + 1))
    small = [0, *(constant for constant in constants if abs(constant) <= precision.reach)]
    return constants | set(range(min(small) - precision.margin, max(small) + precision.margin + 1))


def _first_values(
    changes: list[tuple[str, Term]],
    starts: Mapping[str, set[int]],
    bounds: Mapping[str, Span],
    precision: Precision,
    budget: Budget,
) -> dict[str, set[int]]:
    """The values that a few changes lead to, so that a purse which moves by 500 at a time is followed exactly."""
    found = {name: set(values) for name, values in starts.items()}
    wide = [
        (name, value) for name, value in changes if (span := bounds.get(name, (0, 0)))[1] - span[0] > precision.reach
    ]
    for _ in range(precision.extra_values):
        for name, value in wide:
            if len(found[name]) <= precision.extra_values:
                read = names_in(value)
                for picks in list(islice(product(*(sorted(found[each]) for each in read)), MOST_COMBINATIONS)):
                    budget.spend(RANGE)
                    span = span_of(value, {each: (pick, pick) for each, pick in zip(read, picks, strict=True)})
                    found[name] |= {int(end) for end in span if abs(end) <= BILLION}
    return found
