"""The model of a scenario: points of play, each of which forks, tests a condition or sets one name."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from narrator.analysis.proof.terms import Span, Term
from narrator.engine.steps import Scene


@dataclass(eq=False, slots=True)
class Point:
    """A fork, a test or an assignment.

    At a fork, players or dice can take any target. A `test` has two targets, for true and for false. An assignment sets
    `name` to `value`; with `free`, players or dice can bring about each value in its range.
    """

    scene: Scene
    targets: list["Point"] = field(default_factory=list)
    test: Term | None = None
    name: str | None = None
    value: Term = 0
    free: bool = False
    unlisted: bool = False  # play passes here only by a step that is not listed, so it is no way on
    sources: list["Point"] = field(default_factory=list)
    component: int = 0  # numbers the strongly connected components; play never goes to a lower number
    place: int = -1  # in `Graph.points`
    live: int = 0  # the names that may yet be read, as bits


class Hazard(NamedTuple):
    """A place where the engine might stop."""

    code: str
    line: int
    column: int
    scene: Scene | None = None  # None where one line serves several scenes


@dataclass
class Odds:
    """Where a fight begins with and without a fair chance, and where its dice end it other than by loss or retreat."""

    fair: list[Point] = field(default_factory=list)
    hopeless: list[Point] = field(default_factory=list)
    victories: list[Point] = field(default_factory=list)


@dataclass
class Graph:
    start: Point
    starts: dict[str, Span] = field(default_factory=dict)  # the rest start at 0
    points: list[Point] = field(default_factory=list)  # those that `start` leads to, in order of component
    guards: list[tuple[Point, Term]] = field(default_factory=list)  # each is to test for a fault in its term
    hazards: dict[Hazard, list[Point]] = field(default_factory=lambda: defaultdict(list))
    endings: list[Point] = field(default_factory=list)
    defeats: list[Point] = field(default_factory=list)
    questions: list[Point] = field(default_factory=list)
    last_words: list[Point] = field(default_factory=list)  # the questions that are put to a party that has lost
    # A trap passes one of these each time round: a scene's own option is taken, a fight starts or a check asks.
    repeatable: list[Point] = field(default_factory=list)
    # The points at which each scene is entered, each choice or case is taken, and each piece of prose is told.
    visits: dict[object, list[Point]] = field(default_factory=lambda: defaultdict(list))
    # Where a real game waits for a reply, by scene and by check, table, fight or nested choice (None for its options).
    asked_at: dict[tuple[Scene, object], list[Point]] = field(default_factory=lambda: defaultdict(list))
    odds: dict[object, Odds] = field(default_factory=lambda: defaultdict(Odds))  # by fight

    def arrange(self) -> None:
        """Fills in `points`, and each point's `sources`, `component` and `place`.

        It uses Kosaraju's algorithm, which leaves a component's points in reverse postorder, so that `Worklist` needs
        few sweeps.
        """
        finished = _finishing_order(self.start)[::-1]
        for point in finished:
            for target in point.targets:
                target.sources.append(point)
        for component, root in enumerate(finished, 1):
            pending = [] if root.component else [root]
            while pending:
                (point := pending.pop()).component = component
                pending += [source for source in point.sources if not source.component]
        self.points = sorted(finished, key=lambda point: point.component)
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


def reachable_from(root: Point, onward: Callable[[Point], Iterable[Point]]) -> list[Point]:
    """The root, and every point that `onward` leads to from it."""
    found, seen = [root], {root}
    for point in found:
        found += (fresh := [later for later in dict.fromkeys(onward(point)) if later not in seen])
        seen.update(fresh)
    return found
