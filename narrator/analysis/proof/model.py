"""The states that can reach each point of the graph, and searches backwards through them."""

from __future__ import annotations

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy

from narrator.analysis.proof.bounds import mark_live_names, simplify_tests
from narrator.analysis.proof.budget import CASE, Budget
from narrator.analysis.proof.builder import GraphBuilder, item_name, mark_name, scene_number
from narrator.analysis.proof.derived import DerivedNames
from narrator.analysis.proof.graph import Point
from narrator.analysis.proof.scales import Precision, Scale, scales
from narrator.analysis.proof.sets import Sets, States
from narrator.analysis.proof.story import Story
from narrator.analysis.proof.terms import Term, mentions, names_in
from narrator.analysis.proof.worklist import Worklist
from narrator.engine import play
from narrator.engine.scenario import Job, Scenario
from narrator.engine.state import World

Region = dict[Point, States]  # a set of states at each point; points with none are left out


class Model:
    """An over-approximation of play: a state that the model cannot reach, no game can."""

    def __init__(
        self,
        scenario: Scenario,
        job: Job | None,
        budget: Budget,
        precision: Precision,
        *,
        exact: bool,
        prose: bool = False,
        outline: bool = False,
    ) -> None:
        """Models the party of `job`, or any party if it is None. With `exact`, each hero is followed singly.

        An `outline` follows only the names that steer all play, and `also_following` adds to them.
        """
        builder = GraphBuilder(scenario, budget, exact=exact, prose=prose)
        self.scenario, self.job = scenario, job
        self.party, self.variables = builder.party, builder.variables
        self._personal = [builder.formula(self.party.reading(name)) for name in self.party.personal]
        story = Story(builder)
        self.graph = graph = story.build()
        self._calls, self._ideas = story.calls, story.ideas
        self.derived: dict[str, tuple[Term, ...]] = {}
        if job:
            known = self.measure(play.view(job, play.blank(job)))
            graph.starts |= {name: (known.get(name, 0),) * 2 for name in self.party.unknowns}
        bounds = simplify_tests(graph, budget)
        (derived := DerivedNames(bounds, differences=precision.differences)).apply(graph)
        self.derived = derived.meanings
        graph.arrange()
        self._bits = mark_live_names(graph, budget)
        names = dict.fromkeys(name for point in graph.points for name in _names_at(point))
        self.scales = scales(graph, names, bounds, precision, budget)  # also of the names that are ignored
        self.marks = builder.marks
        self._inputs: dict[str, set[str]] = defaultdict(set)  # the names from which each is worked out
        for point in graph.points:
            if point.name:
                self._inputs[point.name].update(names_in(point.value))
        self.ignored = set(names)
        self._follow(story.steering() if outline else names, budget)

    def also_following(self, names: Iterable[str], budget: Budget) -> Model:
        """A finer model on the same graph."""
        gc.collect()  # frees discarded models' diagrams, as only two models fit in memory
        finer = copy(self)
        finer._follow(names, budget)
        return finer

    def digits(self, names: Iterable[str]) -> int:
        """How many binary digits it takes to follow these names."""
        return sum((len(self.scales[name].cells) - 1).bit_length() for name in names)

    def _follow(self, names: Iterable[str], budget: Budget) -> None:
        """Works out `reached`, following also these names and all that they are worked out from."""
        graph, added = self.graph, self.ignored.intersection(names)
        while added:
            self.ignored = self.ignored - added
            added = self.ignored.intersection(read for name in added for read in self._inputs[name])
        blurred = {name: Scale((), self.scales[name].bounds) for name in self.ignored}
        self.sets = Sets(self.scales | blurred, self._bits, budget)
        first = self.sets.where({name: graph.starts.get(name, (0, 0)) for name in self.sets.names(graph.start.live)})
        self.reached: Region = self._reach(first)

    def rule_out(self, finer: Model) -> None:
        """Drops the points that a finer model on the same graph does not reach."""
        self.reached = self.at(finer.reached)

    def _reach(self, first: States) -> Region:
        """The states that reach each point, starting from `first` at the start of the graph."""
        sets, reached = self.sets, {self.graph.start: first}
        pending = Worklist(reached)
        for point in pending:
            sets.meter.visit(reached[point])
            for target, states in self._onward(point, reached[point]):
                states, was = sets.without(states, point.live & ~target.live), reached.get(target, sets.none)
                # A point's set only grows, so where there is one way in, the new set holds the old.
                if (states := states | was if len(target.sources) > 1 else states) != was:
                    reached[target] = states
                    pending.add([target])
        return reached

    def _onward(self, point: Point, states: States) -> Iterator[tuple[Point, States]]:
        if point.name and point.name not in self.ignored:
            yield point.targets[0], self.sets.after(states, point.name, point.value)
        elif point.test is not None:
            for target, side in zip(point.targets, self.sets.sides(point.test), strict=True):
                yield target, states & side
        else:
            yield from ((target, states) for target in point.targets)

    def at(self, points: Iterable[Point], region: Region | None = None) -> Region:
        """The part of the region that is at these points. By default the region is all reachable states."""
        region = self.reached if region is None else region
        return {point: region[point] for point in points if point in region}

    def outside(self, region: Region, within: Region | None = None) -> Region:
        """The states of `within` that are not in the region. By default `within` is all reachable states."""
        within = self.reached if within is None else within
        self.sets.meter.spend(CASE, len(within))
        rest = ((point, states & ~region.get(point, self.sets.none)) for point, states in within.items())
        return {point: states for point, states in rest if states.satisfiable()}

    def union(self, *regions: Region) -> Region:
        whole: Region = {}
        for region in regions:
            whole |= {point: states | whole.get(point, self.sets.none) for point, states in region.items()}
        return whole

    def leading_to(self, goal: Region, *, surely: bool = False) -> Region:
        """The reachable states that may have a path to the goal, by listed steps.

        With `surely`, only those that have one whichever way each approximated value and test turns out.
        """
        return dict(self.grow_backwards(goal, self.reached, surely=surely))

    def grow_backwards(
        self, goal: Region, within: Region, *, surely: bool = False, unlisted: bool = False
    ) -> Iterator[tuple[Point, States]]:
        """`leading_to` inside `within`, step by step: yields a point and its set each time that the set grows.

        With `unlisted`, the path may take steps that are not listed.
        """
        found = dict(goal)
        yield from goal.items()
        pending = Worklist([source for point in goal for source in point.sources], backwards=True)
        for point in pending:
            is_open = point in within and (unlisted or not point.unlisted)
            states = self._before(point, found, surely) & within[point] if is_open else self.sets.none
            self.sets.meter.visit(states)
            if (states := states | goal[point] if point in goal else states) != found.get(point, self.sets.none):
                found[point] = states
                pending.add(point.sources)
                yield point, states

    def _before(self, point: Point, found: Region, surely: bool) -> States:
        """The states at the point from which one step leads into `found`."""
        sets = self.sets
        later = [found.get(target, sets.none) for target in point.targets]
        if point.name in self.ignored:
            return later[0]
        if point.name and surely and not point.free:
            return ~sets.before(~later[0], point.name, point.value)
        if point.name:
            return sets.before(later[0], point.name, point.value)
        if point.test is not None:
            holds, fails = sets.sides(point.test)
            return holds.imp(later[0]) & fails.imp(later[1]) if surely else holds & later[0] | fails & later[1]
        states = sets.none
        for each in later:
            states |= each
        return states

    def recurring(self, region: Region, marked: Region, exits: Region, *, surely: bool = False) -> Region:
        """The `marked` states from which play in the region can always reach another of them, or one of `exits`."""
        last = None
        while marked and marked != last:
            last, found = marked, dict(self.grow_backwards(self.union(marked, exits), region, surely=surely))
            again = ((point, states & self._before(point, found, surely)) for point, states in marked.items())
            marked = {point: states for point, states in again if states.satisfiable()}
        return marked

    def approximates_counts(self) -> bool:
        """Whether any name reaches a band of values, which a higher precision might split."""
        changes = ((point.name, self.reached[point.targets[0]]) for point in self.reached if point.name)
        return any((states & self.sets.bands(name)).satisfiable() for name, states in changes)

    def approximates_heroes(self) -> bool:
        """Whether play reads a value of single heroes, which only an `exact` model follows."""
        terms = {point.value if point.name else point.test for point in self.reached}
        return any(mentions(term, reading) for term in terms for reading in self._personal)

    def measure(self, world: World) -> dict[str, int]:
        """The value of each of the model's names in a real game."""
        scenario = self.scenario
        values = self.party.measure(world) | dict(zip(self.variables.values(), world.vars, strict=True))
        values |= {"party": len(world.heroes), "down": len(world.heroes) - len(world.standing), "hours": world.hours}
        values |= {"round": world.round, "foes_left": world.foes_left()}
        values |= {"last": scene_number(world.last), "before": scene_number(world.before)}
        values |= self._calls.measure(world) | self._ideas.measure(world)
        values |= {item_name(item): world.items & item.bit > 0 for item in scenario.items.values()}
        values |= {mark_name(mark.bit): world.marks & mark.bit > 0 for mark in scenario.marks.values()}
        values |= {f"seen{scene_number(scene)}": world.visited & scene.bit > 0 for scene in scenario.scenes.values()}
        for derived_name, (sign, one, other) in self.derived.items():
            if one in values and (other in values or isinstance(other, int)):
                left, right = values[one], other if isinstance(other, int) else values[other]
                values[derived_name] = left % right if sign == "%" else left - right
        return values


def _names_at(point: Point) -> list[str]:
    if point.name:
        return [*names_in(point.value), point.name]
    return [] if point.test is None else names_in(point.test)
