"""The model of a scenario: points of play, each of which forks, tests a condition or sets one name."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from narrator.analysis.proof.terms import Span, Term
from narrator.engine.questions import Option
from narrator.engine.steps import Scene


@dataclass(eq=False, slots=True)
class Point:
    """At a fork, players or dice can take any target. A test has two: for true, and for false."""

    scene: Scene
    targets: list["Point"] = field(default_factory=list)
    test: Term | None = None
    name: str | None = None
    value: Term = 0
    free: bool = False
    sources: list["Point"] = field(default_factory=list)
    knot: int = 0  # points that can lead to each other share one, and play never goes to a lower
    place: int = -1  # in `Graph.points`
    live: int = 0  # the names that may yet be read, as bits


class Hazard(NamedTuple):
    """A place where the engine might stop."""

    code: str
    line: int
    column: int
    scene: Scene | None = None  # None where one line serves several scenes


@dataclass
class Graph:
    start: Point
    starts: dict[str, Span] = field(default_factory=dict)  # the rest start at 0
    points: list[Point] = field(default_factory=list)  # those that `start` leads to, knot by knot
    guards: list[tuple[Point, Term]] = field(default_factory=list)  # tests for a fault in a term, yet to be worded
    hazards: dict[Hazard, list[Point]] = field(default_factory=lambda: defaultdict(list))
    endings: list[Point] = field(default_factory=list)
    defeats: list[Point] = field(default_factory=list)
    questions: list[Point] = field(default_factory=list)
    laps: list[Point] = field(default_factory=list)  # a scene's own option is taken, a fight starts or a check asks
    sights: dict[Scene | Option, list[Point]] = field(default_factory=lambda: defaultdict(list))
    # Where a real game that has asked its question stands: by scene, and its check, table or fight.
    landmarks: dict[tuple[Scene, object], list[Point]] = field(default_factory=lambda: defaultdict(list))

    def arrange(self) -> None:
        """Kosaraju's algorithm: unlike Tarjan's, it leaves each knot in the order that needs fewest sweeps."""
        finished = _finishing_order(self.start)[::-1]
        for point in finished:
            for target in point.targets:
                target.sources.append(point)
        for knot, root in enumerate(finished, 1):
            pending = [] if root.knot else [root]
            while pending:
                (point := pending.pop()).knot = knot
                pending += [source for source in point.sources if not source.knot]
        self.points = sorted(finished, key=lambda point: point.knot)
        for place, point in enumerate(self.points):
            point.place = place


def _finishing_order(start: Point) -> list[Point]:
    finished, seen, path = [], {start}, [(start, reversed(start.targets))]
    while path:
        if target := next((target for target in path[-1][1] if target not in seen), None):
            seen.add(target)
            path.append((target, reversed(target.targets)))
        else:
            finished.append(path.pop()[0])
    return finished


def spread(root: Point, onward: Callable[[Point], Iterable[Point]]) -> list[Point]:
    """The root, and all that it leads to."""
    found, seen = [root], {root}
    for point in found:
        found += (fresh := [later for later in dict.fromkeys(onward(point)) if later not in seen])
        seen.update(fresh)
    return found
