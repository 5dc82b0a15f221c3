"""The order in which points are worked on until nothing changes."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from narrator.analysis.proof.graph import Point


class Worklist:
    """Yields pending points one component at a time, and within a component in sweeps from first to last.

    So a long story is crossed once, and each sweep gathers many changes.
    """

    def __init__(self, points: Iterable[Point], *, backwards: bool = False) -> None:
        self._way = -1 if backwards else 1
        self._heap: list[tuple[int, int, int, Point]] = []
        self._waiting: set[Point] = set()
        self._component, self._sweep, self._place = 0, 0, 0
        self.add(points)

    def add(self, points: Iterable[Point]) -> None:
        for point in points:
            if point not in self._waiting:
                self._waiting.add(point)
                component, place = point.component * self._way, point.place * self._way
                sweep = self._sweep + (place <= self._place) if component == self._component else 0
                heappush(self._heap, (component, sweep, place, point))

    def __iter__(self) -> Iterator[Point]:
        while self._heap:
            self._component, self._sweep, self._place, point = heappop(self._heap)
            self._waiting.remove(point)
            yield point
