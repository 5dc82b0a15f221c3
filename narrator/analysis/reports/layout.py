"""Where the scenes and their links stand on the page. Sugiyama's layered method does the work."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from fast_sugiyama import from_edges

Point = tuple[float, float]
Link = tuple[str, str]

COLUMN, ROW = 150, 84
LANE = 0.16  # of a column, for a link that passes through a row
LONGEST_ROUTED = 16  # rows: the work of routing a link grows with its length, so longer ones are drawn direct
MOST_POLISHED = 400  # links
STRAYS_IN_A_ROW = 6


class Layout(NamedTuple):
    places: dict[str, Point]
    routes: dict[Link, list[Point]]  # from the source's centre to the target's


def lay_out(scenes: Sequence[str], links: Sequence[Link]) -> Layout:
    """The first scene goes at the top."""
    downward = _downward(scenes, links)
    depth = _depths(downward)
    routed = [(upper, lower) for upper, lower in downward if depth[lower] - depth[upper] <= LONGEST_ROUTED]
    places, bends = _layered(scenes, routed)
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


def _layered(scenes: Sequence[str], links: list[Link]) -> tuple[dict[str, Point], dict[Link, list[Point]]]:
    """Scenes' places and links' bends. Parts of the story that no link joins stand one below another."""
    linked = {id for link in links for id in link}
    ids = [id for id in scenes if id in linked]
    # The library numbers its bends after the scenes, and orders a set of small numbers the same way every time.
    number = {id: place for place, id in enumerate(ids)}
    pairs = [(number[upper], number[lower]) for upper, lower in links]
    polish = len(links) <= MOST_POLISHED
    parts = from_edges(pairs, vertex_spacing=COLUMN, dummy_size=LANE, transpose=polish) if pairs else []
    places: dict[str, Point] = {}
    bends, top = {}, 0.0
    for positions, _, _, segments in sorted(parts, key=lambda part: min(int(node) for node, _ in part[0])):
        highest = max(y for _, (_, y) in positions)
        at = {int(node): (float(x), top + (highest - y) / COLUMN * ROW) for node, (x, y) in positions}
        at = _straightened(at)
        top = max(y for _, y in at.values()) + ROW
        places |= {ids[node]: point for node, point in at.items() if node < len(ids)}
        steps = [(int(upper), int(lower)) for upper, lower in segments or ()]
        below = {upper: lower for upper, lower in steps if upper >= len(ids)}
        for upper, lower in (step for step in steps if step[0] < len(ids)):
            points = []
            while lower in below:
                points.append(at[lower])
                lower = below[lower]
            bends[ids[upper], ids[lower]] = points
    return places, bends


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
