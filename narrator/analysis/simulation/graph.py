"""A job as one policy plays it: a graph of chances, worked out only as far as it is followed."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from narrator.analysis.reduction import StateReducer
from narrator.analysis.simulation.notes import Episode, Notebook
from narrator.analysis.simulation.policies import Pick, Policy, reply_for
from narrator.engine import play
from narrator.engine.questions import Choose, Option, Outcomes, Reply, Roll, Stopped
from narrator.engine.state import State, World

UNFINISHED = "unfinished"
LONGEST_EDGE = 60  # settled replies in a row; the limit puts a node on any cycle of them
MEMORY_BUDGET = 600 * 2**20
EDGE_BYTES = 250


class OverBudget(Exception):
    """There are too many states to solve, or probability leaves their cycles too slowly."""


class End(NamedTuple):
    ending: str
    accepted: bool = False  # the job's offer
    fault: Stopped | None = None


class Ways:
    """The replies that may be given at a node, and their chances. Nodes share these objects."""

    __slots__ = ("bounds", "chances", "replies")

    def __init__(self, weights: Sequence[float], replies: Sequence[Reply]) -> None:
        total = sum(weights)
        self.chances = [weight / total for weight in weights if weight]
        self.replies = [reply for weight, reply in zip(weights, replies, strict=True) if weight]
        self.bounds = [*accumulate(self.chances[:-1])]


@lru_cache(maxsize=4096)
def _throws(outcomes: Outcomes) -> Ways:
    return Ways([chance for chance, _ in outcomes], [faces for _, faces in outcomes])


@lru_cache(maxsize=4096)
def _picks(options: tuple[Option, ...], *weights: float) -> Ways:
    return Ways(weights, [option.id for option in options])


class Node:
    """A point at which the dice or the policy could go several ways, or else an end."""

    __slots__ = ("accepted", "edges", "end", "memory", "state", "ways")

    def __init__(self, state: State, memory: int, accepted: bool | None, ways: Ways, end: End | None = None) -> None:
        self.state, self.memory, self.accepted, self.ways, self.end = state, memory, accepted, ways, end
        self.edges: list[Edge | None] = [None] * len(ways.chances)


# Where one reply leads, once all the settled replies after it are given; what happened; and the replies.
Edge = tuple[Node, Episode, tuple[Reply, ...]]
NOWHERE = Ways((), ())


class Graph:
    def __init__(self, policy: Policy, reduce_turn: Callable[[World], int | None] | None = None) -> None:
        """`reduce_turn` may give bits of the policy's memory to forget."""
        self.job, self.policy = policy.job, policy
        self.settled: Callable[[World, Choose], Pick | None] = policy.settled
        self.reduce_turn = reduce_turn or StateReducer(self.job, policy.recalls).reduce_turn
        self.notebook = Notebook(policy.tactics)
        self.nodes: dict[object, Node] = {}
        self.work = 0  # replies that the engine has taken
        self.followed = 0  # edges that have been worked out
        self.room = MEMORY_BUDGET
        # A generous estimate rather than a measure, so that one seed gives one result on any machine.
        scenario, self._bytes = self.job.scenario, 0
        self._node_bytes = 1000 + 150 * len(self.job.party) + 8 * len(scenario.vars) + len(scenario.scenes)

    @property
    def states(self) -> int:
        return len(self.nodes)

    @property
    def bytes(self) -> int:
        return self._bytes

    @property
    def full(self) -> bool:
        return self.bytes > self.room

    def begin(self) -> play.Played:
        return play.start(self.job, loud=False)

    def opening(self) -> Edge:
        state, events = self.begin()
        world = play.view(self.job, state)
        world.events = events
        return self.edge_from(Node(play.blank(self.job), 0, None, NOWHERE), world, ())

    def follow(self, node: Node, way: int) -> Edge:
        world, reply = self.job.game.world(self.job, node.state), node.ways.replies[way]
        play.advance(world, reply)
        self.followed += 1
        edge = node.edges[way] = self.edge_from(node, world, (reply,))
        return edge

    def traffic_inside(self, visits: dict[Node, float]) -> dict[Episode, float]:
        """What happens that no edge tells of, given the mean times that each node is passed."""
        return {}

    def in_full(self, node: Node, edge: Edge) -> list[Edge]:
        """Edges that hold every reply that this one stands for."""
        return [edge]

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Pauses garbage collection, which would scan the growing graph for nothing. Then clears the graph."""
        collecting = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            self.clear()
            if collecting:
                gc.freeze()  # with the next line, this spares one collection that would scan all that was kept
                gc.unfreeze()
                gc.enable()

    def clear(self) -> None:
        for node in self.nodes.values():
            node.edges.clear()  # breaks reference cycles, so that the nodes are freed at once
        self.nodes.clear()
        self._bytes = 0

    def end_of(self, world: World, episode: Episode, accepted: bool | None) -> End | None:
        if world.then is not None:
            return None
        # Where nothing was offered, or the party got round the offer, only a `refused` ending is a refusal.
        took_job = world.scene.ending != "refused" if accepted is None else accepted
        if isinstance(world.question, Stopped):
            return End(UNFINISHED, took_job, world.question)
        return End(world.scene.id, took_job)

    def edge_from(self, source: Node, world: World, replies: tuple[Reply, ...]) -> Edge:
        """Given a World that has taken the edge's first reply, if it has one."""
        decisions = int(type(replies[0]) is str) if replies else 0
        while type(question := world.question) is Choose and (pick := self.settled(world, question)) is not None:
            if len(replies) == LONGEST_EDGE:
                break
            replies += (reply := reply_for(pick),)
            decisions += type(reply) is str
            play.advance(world, reply)
        self.work += len(replies)
        episode = self.notebook.read(world.events, source.state.scene, decisions)
        return self._reached(world, source, episode, len(replies) == LONGEST_EDGE), episode, replies

    def _reached(self, world: World, source: Node, episode: Episode, cut_short: bool) -> Node:
        accepted = source.accepted if episode.accepted is None else episode.accepted
        if end := self.end_of(world, episode, accepted):
            return self.nodes.get(end) or self.nodes.setdefault(end, Node(source.state, 0, accepted, NOWHERE, end))
        forgotten = self.reduce_turn(world) or 0
        return self.node(world, self.policy.remember(source.memory, episode.notes) & ~forgotten, accepted, cut_short)

    def node(self, world: World, memory: int, accepted: bool | None = None, cut_short: bool = False) -> Node:
        """For a World that is reduced."""
        state = world.frozen()
        if (node := self.nodes.get(key := (state, memory, accepted))) is None:
            ways = self.ways(world, memory, cut_short)
            stuck = None if ways.chances else End(UNFINISHED, accepted is not False)
            node = self.nodes[key] = Node(state, memory, accepted, ways, stuck)
            self._bytes += self._node_bytes + EDGE_BYTES * len(node.edges)
        return node

    def ways(self, world: World, memory: int, cut_short: bool) -> Ways:
        question = world.question
        if type(question) is Roll:
            return _throws(question.outcomes)
        assert isinstance(question, Choose)
        if cut_short and (pick := self.settled(world, question)) is not None:
            return Ways([1], [reply_for(pick)])
        return _picks(question.options, *self.policy.weights(world, question, memory))
