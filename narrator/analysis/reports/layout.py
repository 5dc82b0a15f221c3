"""Where the scenes and their links stand on the page."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from narrator.analysis.reports.layers import spread

Point = tuple[float, float]
Link = tuple[str, str]

COLUMN, ROW = 150, 84
LANE = 24  # the width of a link that passes through a row
LONGEST_ROUTED = 16  # rows: the work of routing a link grows with its length, so longer ones are drawn direct
STRAYS_IN_A_ROW = 6


class Layout(NamedTuple):
    places: dict[str, Point]
    routes: dict[Link, list[Point]]  # from the source's centre to the target's


def lay_out(scenes: Sequence[str], links: Sequence[Link]) -> Layout:
    """The first scene goes at the top."""
    downward = _downward(scenes, links)
    depth = _depths(downward)
    routed = [(upper, lower) for upper, lower in downward if depth[lower] - depth[upper] <= LONGEST_ROUTED]
    places, bends = _layered(scenes, depth, routed)
    left, bottom = min([x for x, _ in places.values()], default=0), max([y for _, y in places.values()], default=-ROW)
    for number, id in enumerate([id for id in scenes if id not in places]):
        row, column = divmod(number, STRAYS_IN_A_ROW)
        places[id] = left + column * COLUMN, bottom + (row + 1) * ROW
    routes = {(a, b): [places[a], *(bends.get((a, b)) or bends.get((b, a), [])[::-1]), places[b]] for a, b in links}
    return Layout(places, routes)


def _downward(scenes: Sequence[str], links: Iterable[Link]) -> list[Link]:
    """The links, with those that lead back up the story turned round, so that there is no cycle."""
    onward = defaultdict(list)
    for source, target in links:
        onward[source].append(target)
    finished: dict[str, int] = {}
    met = set()
    for root in scenes:
        trail = [] if root in met else [(root, iter(onward[root]))]
        met.add(root)
        while trail:
            if (fresh := next((id for id in trail[-1][1] if id not in met), None)) is None:
                finished[trail.pop()[0]] = len(finished)
            else:
                met.add(fresh)
                trail.append((fresh, iter(onward[fresh])))
    return list(dict.fromkeys((a, b) if finished[a] > finished[b] else (b, a) for a, b in links))


def _depths(downward: Iterable[Link]) -> dict[str, int]:
    above = defaultdict(list)
    for upper, lower in downward:
        above[lower].append(upper)
    depth: dict[str, int] = {}
    for id in TopologicalSorter(above).static_order():
        depth[id] = max([depth[upper] + 1 for upper in above[id]], default=0)
    return depth


def _layered(
    scenes: Sequence[str], depth: dict[str, int], links: list[Link]
) -> tuple[dict[str, Point], dict[Link, list[Point]]]:
    """Scenes' places and links' bends. A link has a bend in each row that it passes through."""
    number = {id: node for node, id in enumerate(id for id in scenes if id in depth)}
    row_of = [depth[id] for id in number]
    chains = {}
    for upper, lower in links:
        passed = range(depth[upper] + 1, depth[lower])
        chains[upper, lower] = [number[upper], *range(len(row_of), len(row_of) + len(passed)), number[lower]]
        row_of += passed
    rows: list[list[int]] = [[] for _ in set(row_of)]
    for node, row in enumerate(row_of):
        rows[row].append(node)
    widths = [COLUMN if node < len(number) else LANE for node in range(len(row_of))]
    xs = spread(rows, [edge for chain in chains.values() for edge in pairwise(chain)], widths)
    at = _straightened({node: (x, row_of[node] * ROW) for node, x in xs.items()})
    bends = {link: [at[node] for node in chain[1:-1]] for link, chain in chains.items()}
    return {id: at[node] for id, node in number.items()}, bends


def _straightened(at: dict[int, Point]) -> dict[int, Point]:
    """A long story drifts sideways. This slides whole rows, so that those with one point stand in a line."""
    rows = defaultdict(list)
    for x, y in at.values():
        rows[y].append(x)
    narrows = sorted(y for y, xs in rows.items() if len(xs) == 1)
    if not narrows:
        return at
    drift = {y: rows[narrows[max(0, bisect(narrows, y) - 1)]][0] for y in rows}
    return {node: (x - drift[y], y) for node, (x, y) in at.items()}
