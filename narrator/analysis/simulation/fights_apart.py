"""A graph in which a whole fight is one step.

Most of a job's states are in its fights, and most of those differ only in a backdrop that the fight never touches. So
a fight is solved once, with a blank backdrop, and each way out of it is then put back in front of the real one.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import cache, partial

from narrator.analysis.simulation.footprints import Backdrop, Footprint, footprint, stays_in_the_fight
from narrator.analysis.simulation.graph import NOWHERE, Edge, End, Graph, Node, OverBudget, Ways
from narrator.analysis.simulation.notes import Episode
from narrator.analysis.simulation.policies import Policy
from narrator.analysis.simulation.results import Progress, unwatched
from narrator.engine import play
from narrator.engine.fights import Fight
from narrator.engine.phases import NESTED
from narrator.engine.questions import Choose, Over, Roll
from narrator.engine.state import World
from narrator.engine.steps import Scene, Step

NEGLIGIBLE = 1e-15  # a smaller chance is not passed on
MOST_NEGLECTED = 1e-11  # in one fight
MOST_TURNS = 20_000  # replies in one fight, for all but a negligible chance
PASSES_FOR_A_STATE = 300  # these cost about as much as working out a state again, for another backdrop


@dataclass(frozen=True)
class _Onward:
    """Stands as a paused state's handler, and goes on with the step that was about to run."""

    step: Step

    def __call__(self, world: World, _: object) -> Step:
        return self.step


def _pause(world: World, step: Step) -> bool:
    """Stops play before any step that needs the backdrop. `Over` keeps the graph from asking for a reply."""
    if paused := not (world.fight and stays_in_the_fight(step)):
        world.question, world.then = Over(None), _Onward(step)
    return paused


class _Rounds(Graph):
    """Fights with a blank backdrop. A paused state has no ways on, so its node has an `end`: it is a way out."""

    def __init__(self, story: Graph) -> None:
        super().__init__(story.policy, story.reduce_turn)
        self.job, self.notebook = copy(story.job), story.notebook
        self.job.pauses = _pause
        self.onward: dict[Node, list[tuple[Node, float]]] = {}  # each node's successors, with no repeats

    def end_of(self, world: World, episode: Episode, accepted: bool | None) -> End | None:
        return None

    def ways(self, world: World, memory: int, cut_short: bool) -> Ways:
        return super().ways(world, memory, cut_short) if isinstance(world.question, Roll | Choose) else NOWHERE

    def open(self, node: Node) -> list[tuple[Node, float]]:
        chances = defaultdict[Node, float](float)
        for way, chance in enumerate(node.ways.chances):
            chances[self.follow(node, way)[0]] += chance
        successors = self.onward[node] = [*chances.items()]
        return successors


class _Exits(Ways):
    """The ways out of a fight, from one point in it."""

    __slots__ = ("ends", "footprint", "start")

    def __init__(self, start: Node, footprint: Footprint, chances: dict[Node, float]) -> None:
        super().__init__([*chances.values()], [()] * len(chances))
        self.start, self.footprint, self.ends = start, footprint, [*chances]


@dataclass
class _Account:
    """What solving one fight apart has cost."""

    footprint: Footprint | None
    backdrops: set[Backdrop] = field(default_factory=set)
    exits: dict[Node, _Exits] = field(default_factory=dict)
    states: int = 0
    passes: int = 0
    pays: bool = True


class FightsApart(Graph):
    def __init__(self, policy: Policy, budget: int, fights: Container[Fight], progress: Progress = unwatched) -> None:
        """Only `fights` are solved apart.

        Following an edge raises `OverBudget` if a fight takes the graph past `budget` states.
        """
        super().__init__(policy)
        self._rounds, self._budget, self._fights = _Rounds(self), budget, fights
        self._progress = progress
        self._account = cache(partial(_new_account, policy))

    @property
    def states(self) -> int:
        return super().states + self._rounds.states

    @property
    def bytes(self) -> int:
        return super().bytes + self._rounds.bytes

    def clear(self) -> None:
        super().clear()
        self._rounds.clear()
        self._rounds.onward.clear()
        self._account.cache_clear()

    def ways(self, world: World, memory: int, cut_short: bool) -> Ways:
        in_a_round = world.fight and world.fight in self._fights and world.phase != NESTED and not cut_short
        return (in_a_round and self._exits(world, memory)) or super().ways(world, memory, cut_short)

    def follow(self, node: Node, way: int) -> Edge:
        if not isinstance(exits := node.ways, _Exits):
            return super().follow(node, way)
        end, backdrop = exits.ends[way], exits.footprint.backdrop(node.state, node.memory)
        state, memory = exits.footprint.against(backdrop, end.state, end.memory)
        world = play.view(self.job, state)
        if state.then:
            play.hand_over(world, state.then, None)
        edge = node.edges[way] = self.edge_from(Node(state, memory, node.accepted, NOWHERE), world, ())
        return edge

    def traffic_inside(self, visits: dict[Node, float]) -> dict[Episode, float]:
        starts, passed = defaultdict[Node, float](float), defaultdict[Node, float](float)
        for node, times in visits.items():
            if isinstance(node.ways, _Exits):
                starts[node.ways.start] += times
        for turn in self._turns(starts):
            for node, mass in turn.items():
                if mass > NEGLIGIBLE:
                    passed[node] += mass
        traffic = defaultdict[Episode, float](float)
        for node, times in passed.items():
            for chance, edge in zip(node.ways.chances, node.edges, strict=True):
                if edge:  # the last turn's nodes may not have been opened
                    traffic[edge[1]] += times * chance
        return traffic

    def in_full(self, node: Node, edge: Edge) -> list[Edge]:
        """With the shortest fight that ends in that way."""
        if not isinstance(exits := node.ways, _Exits):
            return [edge]
        routes, goal = {exits.start: list[Edge]()}, exits.ends[node.edges.index(edge)]
        for at in (waiting := [exits.start]):
            for step in filter(None, at.edges):
                if step[0] not in routes:
                    routes[step[0]] = [*routes[at], step]
                    waiting.append(step[0])
            if goal in routes:
                break
        return [*routes[goal], edge]

    def _exits(self, world: World, memory: int) -> _Exits | None:
        """None where the fight is to be played state by state."""
        assert world.fight
        account, state = self._account(world.scene, world.fight), world.frozen()
        if (footprint := account.footprint) is None or not account.pays:
            return None
        account.backdrops.add(footprint.backdrop(state, memory))
        alone, memory = footprint.alone(state, memory)
        start = self._rounds.node(play.view(self._rounds.job, alone), memory)
        if start not in account.exits:
            if (chances := self._solved(start, account)) is None:
                account.pays = False
                return None
            account.exits[start] = _Exits(start, footprint, chances)
        return account.exits[start]

    def _solved(self, start: Node, account: _Account) -> dict[Node, float] | None:
        """The chance of each way out. None if that costs more than playing the fight state by state would."""
        chances, others = defaultdict[Node, float](float), self._rounds.states - account.states
        for turn in self._turns({start: 1.0}):
            for node in [node for node in turn if node.end]:
                chances[node] += turn[node]
            account.states, account.passes = self._rounds.states - others, account.passes + len(turn)
            if account.passes > PASSES_FOR_A_STATE * max(1, account.states) * len(account.backdrops):
                return None
        return chances if sum(chances.values()) > 1 - MOST_NEGLECTED else None

    def _turns(self, waiting: dict[Node, float]) -> Iterator[dict[Node, float]]:
        """The chance of being at each node, at first and then after each reply."""
        onward = self._rounds.onward
        for _ in range(MOST_TURNS):
            yield waiting
            self._progress(self.states, self._budget)
            later = defaultdict[Node, float](float)
            for node, mass in waiting.items():
                if mass > NEGLIGIBLE and not node.end:
                    for successor, chance in onward.get(node) or self._open(node):
                        later[successor] += mass * chance
            if not (waiting := later):
                return

    def _open(self, node: Node) -> list[tuple[Node, float]]:
        if self.states > self._budget or self.full:
            raise OverBudget
        self._progress(self.states, self._budget)
        return self._rounds.open(node)


def _new_account(policy: Policy, scene: Scene, fight: Fight) -> _Account:
    return _Account(footprint(policy, scene, fight))
