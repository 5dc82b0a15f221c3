"""Sugiyama's method for a graph whose edges each join one row to the next: order each row, then space it out."""

from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from statistics import fmean

SWEEPS = 8

Neighbours = Mapping[int, list[int]]


def spread(rows: list[list[int]], edges: Iterable[tuple[int, int]], widths: Sequence[float]) -> dict[int, float]:
    """The x of each node's centre. Nodes are indexes into `widths`, and an edge gives its upper node first."""
    above, below = defaultdict(list), defaultdict(list)
    for upper, lower in edges:
        above[lower].append(upper)
        below[upper].append(lower)
    rows = min(_orderings(rows, above, below), key=lambda ordering: _crossings(ordering, below))
    xs = {node: x for row in rows for node, x in _spaced(row, [0] * len(row), widths)}
    both = {node: above[node] + below[node] for node in xs}
    for sweep, guides in [(rows, above), *[(rows[::-1], both), (rows, both)] * SWEEPS]:
        for row in sweep:
            xs.update(_spaced(row, [_pull(node, guides, xs) for node in row], widths))
    return xs


def _pull(node: int, neighbours: Neighbours, xs: Mapping[int, float]) -> float:
    return fmean([xs[other] for other in neighbours[node] or [node]])


def _orderings(rows: list[list[int]], above: Neighbours, below: Neighbours) -> Iterator[list[list[int]]]:
    """After each sweep down or up, which sorts every row by where its nodes' neighbours stand."""
    rows = [list(row) for row in rows]
    places = {node: at - len(row) / 2 for row in rows for at, node in enumerate(row)}
    for sweep, guides in [(rows, above), (rows[::-1], below)] * SWEEPS:
        for row in sweep:
            row.sort(key={node: _pull(node, guides, places) for node in row}.__getitem__)
            places |= {node: at - len(row) / 2 for at, node in enumerate(row)}
        yield [list(row) for row in rows]


def _crossings(rows: list[list[int]], below: Neighbours) -> int:
    count = 0
    for upper_row, lower_row in pairwise(rows):
        place = {node: at for at, node in enumerate(lower_row)}
        ends: list[int] = []
        for end in (end for upper in upper_row for end in sorted(place[lower] for lower in below[upper])):
            count += len(ends) - bisect(ends, end)
            insort(ends, end)
    return count


def _spaced(row: list[int], wanted: Sequence[float], widths: Sequence[float]) -> Iterable[tuple[int, float]]:
    """The places nearest to those wanted that keep the nodes in order and apart (pool adjacent violators)."""
    offsets = [0, *accumulate((widths[left] + widths[right]) / 2 for left, right in pairwise(row))]
    pools: list[tuple[float, int]] = []  # of nodes that touch: the sum of their shifts, and how many they are
    for x, offset in zip(wanted, offsets, strict=True):
        total, size = x - offset, 1
        while pools and pools[-1][0] / pools[-1][1] > total / size:
            more, others = pools.pop()
            total, size = total + more, size + others
        pools.append((total, size))
    shifts = [total / size for total, size in pools for _ in range(size)]
    return [(node, shift + offset) for node, shift, offset in zip(row, shifts, offsets, strict=True)]
