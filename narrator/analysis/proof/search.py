"""The search for a witness: best first on the real engine, with the model saying how near the goal each game is."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count, product
from math import inf
from random import Random

from narrator.analysis.proof.budget import MOST_POSITIONS, OutOfBudget
from narrator.analysis.proof.findings import Finding
from narrator.analysis.proof.graph import Point
from narrator.analysis.proof.model import Model, Region
from narrator.analysis.proof.positions import Position, charge, locate, step
from narrator.analysis.proof.sets import States
from narrator.analysis.reduction import StateReducer
from narrator.engine.ideas import set_ups
from narrator.engine.questions import Reply, Roll, Stopped
from narrator.engine.scenario import MOST_HEROES, Job
from narrator.engine.state import State
from narrator.scenario.expressions import spelled
from narrator.storage.parties import ready_made

Judge = Callable[[Position], Finding | None]
ReplyOrder = Callable[[Position], list[Reply]]  # a game's replies, in the order to try them


def reply_orders() -> list[ReplyOrder]:
    """Orders in which to try replies: as listed, with the throws reversed, and shuffled.

    The model cannot guide a fight's dice, so each order gets a try.
    """
    dice = Random(0)

    def highest(game: Position) -> list[Reply]:
        return game.replies()[:: -1 if isinstance(game.state.question, Roll) else 1]

    def shuffled(game: Position) -> list[Reply]:
        return dice.sample(replies := game.replies(), len(replies))

    return [Position.replies, highest, shuffled]


class Search:
    """Looks for a game in the goal for which `judge` gives a finding."""

    def __init__(self, model: Model, goal: Region, judge: Judge) -> None:
        self.model, self.judge = model, judge
        self._ranks: dict[Point, list[tuple[int, States]]] = defaultdict(list)
        for rank, (point, states) in enumerate(model.grow_backwards(goal, model.reached, unlisted=True)):
            self._ranks[point].append((rank, states))

    def findings(self, patience: int) -> Iterator[Finding]:
        """At most one for each party and order of replies. A try ends after `patience` positions that get no nearer."""
        jobs, reducer = list(self._jobs()), cache(StateReducer)
        tries = (self._try(reducer(job), reply_order, patience) for reply_order in reply_orders() for job in jobs)
        return filter(None, tries)

    def _jobs(self) -> Iterator[Job]:
        """Parties and `legacy` values that may reach the goal: a strong party of each size, and then a weak one."""
        model, scenario = self.model, self.model.scenario
        starts = self._ranks[model.graph.start][-1][1]
        plain = {name: low for name, (low, _) in model.party.unknowns.items()}
        plain |= {model.variables[name]: scenario.vars[name] for name in scenario.legacy}
        sizes = [len(model.job.party)] if model.job else range(1, MOST_HEROES + 1)
        tried = []
        for advantages, size in product([{}] if model.job else [model.party.advantages, {}], sizes):
            if (sized := starts & model.sets.where({"party": (size, size)})).satisfiable():
                values = model.sets.nearest(sized, plain | advantages | {"party": size})
                if values not in tried:
                    tried.append(values)
                    yield self._job(values)

    def _job(self, values: dict[str, int]) -> Job:
        model, scenario = self.model, self.model.scenario
        names = [sheet.name for sheet in ready_made(scenario.game)[: values["party"]]]
        past = {name: type(scenario.vars[name])(values[model.variables[name]]) for name in scenario.legacy}
        presets = {name: spelled(value) for name, value in past.items() if value != scenario.vars[name]}
        return Job(scenario, model.job.party if model.job else model.party.party(names, values), presets=presets)

    def _try(self, reduce: StateReducer, reply_order: ReplyOrder, patience: int) -> Finding | None:
        first, order = Position.begin(reduce.job), count()
        charge(self.model, first)
        if finding := self.judge(first):
            return finding
        heap: list[tuple[float, int, Position]] = [(inf, 0, first)]
        seen, nearest, left = set[State](), inf, patience
        while heap and left:
            if len(seen) > MOST_POSITIONS:
                raise OutOfBudget(f"{MOST_POSITIONS:,} positions in one search")
            rank, _, game = heappop(heap)
            nearest, left = (rank, patience) if rank < nearest else (nearest, left - 1)
            moves = self.model.party.moves(game.world) if game.at_leisure or game.state.fight else ()
            moves = [*moves, *set_ups(game.world)] if game.at_leisure else moves
            fresh = []
            for later in filter(None, (step(self.model, game, reply) for reply in [*reply_order(game), *moves])):
                if finding := self.judge(later):
                    return finding
                if not isinstance(later.state.question, Stopped) and (key := reduce(later.state)) not in seen:
                    seen.add(key)
                    fresh.append(later)
            for later in reversed(fresh):
                if (later_rank := self._rank(later, rank)) is not None:
                    heappush(heap, (later_rank, -next(order), later.without_events()))
        return None

    def _rank(self, game: Position, otherwise: float) -> float | None:
        """How many steps of the model's backward search the game is from the goal, or None if it cannot get there.

        Returns `otherwise` if the game cannot be found in the model.
        """
        if not (found := locate(self.model, game)):
            return otherwise
        ranks = []
        for point, states in found.items():
            steps = self._ranks.get(point, [])
            first = bisect_left(steps, True, key=lambda entry: (entry[1] & states).satisfiable())
            ranks += [rank for rank, _ in steps[first : first + 1]]
        return min(ranks, default=None)
