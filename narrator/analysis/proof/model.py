"""Every state that the model can reach, and which of them can lead where."""

from collections.abc import Iterable, Iterator

from narrator.analysis.proof.bounds import forget_the_dead, settle_tests
from narrator.analysis.proof.budget import CASE, Budget
from narrator.analysis.proof.builder import GraphBuilder, held, number, used
from narrator.analysis.proof.derived import DerivedNames
from narrator.analysis.proof.graph import Point
from narrator.analysis.proof.scales import Grain, scales
from narrator.analysis.proof.sets import Sets, States
from narrator.analysis.proof.story import Story
from narrator.analysis.proof.terms import Term, mentions, names_in
from narrator.analysis.proof.worklist import Worklist
from narrator.engine import play
from narrator.engine.scenario import Job, Scenario
from narrator.engine.state import Turn

Region = dict[Point, States]  # leaves out the points where it has no state


class Model:
    """It allows all that the engine does, and perhaps more. So what it cannot reach, no play can."""

    def __init__(self, scenario: Scenario, job: Job | None, budget: Budget, grain: Grain, *, exact: bool) -> None:
        """For the party of `job`, or else for any."""
        draft = GraphBuilder(scenario, budget, exact=exact)
        self.scenario, self.job = scenario, job
        self.party, self.variables = draft.party, draft.variables
        self._personal = [draft.formula(self.party.reading(name)) for name in self.party.personal]
        self.graph = graph = Story(draft).drawn()
        self.shadows: dict[str, tuple[Term, ...]] = {}
        if job:
            known = self.measure(play.view(job, play.blank(job)))
            graph.starts |= {name: (known.get(name, 0),) * 2 for name in self.party.unknowns}
        bounds = settle_tests(graph, budget)
        (shadows := DerivedNames(bounds, differences=grain.differences)).cast(graph)
        self.shadows = shadows.meanings
        graph.arrange()
        bits = forget_the_dead(graph, budget)
        names = dict.fromkeys(name for point in graph.points for name in _names_at(point))
        self.sets = Sets(scales(graph, names, bounds, grain, budget), bits, budget)
        first = self.sets.where({name: graph.starts.get(name, (0, 0)) for name in self.sets.names(graph.start.live)})
        self.reached = self._reach(first)

    def _reach(self, first: States) -> Region:
        sets, reached = self.sets, {self.graph.start: first}
        pending = Worklist(reached)
        for point in pending:
            sets.meter.visit(reached[point])
            for target, states in self._onward(point, reached[point]):
                states, was = sets.forgetting(states, point.live & ~target.live), reached.get(target, sets.none)
                # A point's set only grows, so where there is one way in, the new set holds the old.
                if (states := states | was if len(target.sources) > 1 else states) != was:
                    reached[target] = states
                    pending.add([target])
        return reached

    def _onward(self, point: Point, states: States) -> Iterator[tuple[Point, States]]:
        if point.name:
            yield point.targets[0], self.sets.after(states, point.name, point.value)
        elif point.test is not None:
            for target, side in zip(point.targets, self.sets.sides(point.test), strict=True):
                yield target, states & side
        else:
            yield from ((target, states) for target in point.targets)

    def at(self, points: Iterable[Point], region: Region | None = None) -> Region:
        region = self.reached if region is None else region
        return {point: region[point] for point in points if point in region}

    def outside(self, region: Region, within: Region | None = None) -> Region:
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
        """The states from which play may get to the goal; or can, however the model's doubts fall out."""
        return dict(self.growing(goal, self.reached, surely=surely))

    def growing(self, goal: Region, within: Region, *, surely: bool = False) -> Iterator[tuple[Point, States]]:
        """The same, a step at a time: each new state has a way on to one that came earlier."""
        found = dict(goal)
        yield from goal.items()
        pending = Worklist([source for point in goal for source in point.sources], backwards=True)
        for point in pending:
            states = self._before(point, found, surely) & within[point] if point in within else self.sets.none
            self.sets.meter.visit(states)
            if (states := states | goal[point] if point in goal else states) != found.get(point, self.sets.none):
                found[point] = states
                pending.add(point.sources)
                yield point, states

    def _before(self, point: Point, found: Region, surely: bool) -> States:
        sets = self.sets
        later = [found.get(target, sets.none) for target in point.targets]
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

    def endless(self, region: Region, laps: Region, exits: Region, *, surely: bool = False) -> Region:
        """Those of the laps from which play may go on to others for ever, or to an exit, within the region."""
        last = None
        while laps and laps != last:
            last, found = laps, dict(self.growing(self.union(laps, exits), region, surely=surely))
            again = ((point, states & self._before(point, found, surely)) for point, states in laps.items())
            laps = {point: states for point, states in again if states.satisfiable()}
        return laps

    def blurs_counts(self) -> bool:
        """Whether play gets into a band of values that a finer grain might split."""
        changes = ((point.name, self.reached[point.targets[0]]) for point in self.reached if point.name)
        return any((states & self.sets.bands(name)).satisfiable() for name, states in changes)

    def blurs_heroes(self) -> bool:
        """Whether play turns on something that only an exact model follows."""
        terms = {point.value if point.name else point.test for point in self.reached}
        return any(mentions(term, reading) for term in terms for reading in self._personal)

    def measure(self, turn: Turn) -> dict[str, int]:
        """A real game, in the model's names."""
        scenario = self.scenario
        values = self.party.measure(turn) | dict(zip(self.variables.values(), turn.vars, strict=True))
        values |= {"party": len(turn.heroes), "down": len(turn.heroes) - len(turn.standing()), "hours": turn.hours}
        values |= {"round": turn.round, "foes_left": turn.foes_left()}
        values |= {"last": number(turn.last), "before": number(turn.before)}
        values |= {held(item): turn.items & item.bit > 0 for item in scenario.items.values()}
        values |= {used(mark.bit): turn.marks & mark.bit > 0 for mark in scenario.marks.values()}
        values |= {f"seen{number(scene)}": turn.visited & scene.bit > 0 for scene in scenario.scenes.values()}
        for shadow, (sign, one, other) in self.shadows.items():
            if one in values and (other in values or isinstance(other, int)):
                left, right = values[one], other if isinstance(other, int) else values[other]
                values[shadow] = left % right if sign == "%" else left - right
        return values


def _names_at(point: Point) -> list[str]:
    if point.name:
        return [*names_in(point.value), point.name]
    return [] if point.test is None else names_in(point.test)
