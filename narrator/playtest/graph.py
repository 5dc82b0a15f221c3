"""A job as one policy plays it: a graph of chances, worked out only as far as it is followed."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from typing import NamedTuple

from narrator.engine import play
from narrator.engine.questions import Choose, Over, Reply, Roll, Stopped
from narrator.engine.state import State, Turn
from narrator.playtest.forgetting import Forgetting
from narrator.playtest.notes import CHOICE, Note, Notebook
from narrator.playtest.policies import Policy

UNFINISHED = "unfinished"
LONGEST_EDGE = 60  # settled replies in a row, so that even a cycle of them has a node on it
MEMORY_BUDGET = 600 * 2**20


class End(NamedTuple):
    ending: str
    accepted: bool = False  # the job's offer
    fault: Stopped | None = None


class Node:
    """A point at which the dice or the policy could go several ways, or else an end."""

    __slots__ = ("accepted", "bounds", "edges", "end", "memory", "state", "ways")

    def __init__(self, state: State, memory: int, accepted: bool | None, ways: Sequence[tuple[float, Reply]]) -> None:
        self.state, self.memory, self.accepted, self.ways = state, memory, accepted, ways
        self.bounds = [*accumulate([chance for chance, _ in ways[:-1]])]
        self.edges: list[Edge | None] = [None] * len(ways)
        self.end: End | None = None


class Edge:
    """One reply, and all the settled replies that follow it."""

    __slots__ = ("amounts", "decisions", "notes", "replies", "to")

    to: Node
    replies: tuple[Reply, ...]
    decisions: int
    notes: tuple[Note, ...]
    amounts: tuple[tuple[Note, int], ...]


class Graph:
    def __init__(self, policy: Policy, forget: Callable[[Turn], None] | None = None) -> None:
        self.job, self.policy = policy.job, policy
        self._forget = forget or Forgetting(self.job).forget
        self._notebook = Notebook(policy.tactics)
        self.nodes: dict[object, Node] = {}
        self.work = 0  # replies that the engine has taken

    @property
    def room(self) -> int:
        """How many nodes fit in the memory budget, each with all its edges."""
        scenario = self.job.scenario
        return MEMORY_BUDGET // (3000 + 200 * len(self.job.party) + 8 * len(scenario.vars) + len(scenario.scenes))

    def opening(self) -> Edge:
        state, events = play.start(self.job, loud=False)
        turn = play.view(self.job, state)
        turn.events = events
        return self._onward(turn, Node(state._replace(scene=self.job.first_scene), 0, None, ()), [])

    def follow(self, node: Node, way: int) -> Edge:
        turn, reply = self.job.game.turn(self.job, node.state), node.ways[way][1]
        play.advance(turn, reply)
        edge = node.edges[way] = self._onward(turn, node, [reply])
        return edge

    def clear(self) -> None:
        for node in self.nodes.values():
            node.edges = [None] * len(node.ways)  # cycles would outlive the table
        self.nodes.clear()

    def ending(self, turn: Turn, notes: Sequence[Note]) -> str | None:
        """The name of the end that play has reached, if it has."""
        return turn.question.ending if isinstance(turn.question, Over) else None

    def _onward(self, turn: Turn, source: Node, replies: list[Reply]) -> Edge:
        settled = self.policy.settled
        while type(question := turn.question) is Choose and len(replies) < LONGEST_EDGE:
            if (reply := settled(turn, question)) is None:
                break
            replies.append(reply)
            play.advance(turn, reply)
        self.work += len(replies)
        edge = Edge()
        edge.replies = tuple(replies)
        edge.decisions = len([reply for reply in replies if type(reply) is str])
        edge.notes, edge.amounts = self._notebook.read(turn.events, source.state.scene)
        edge.to = self._node(turn, source, edge.notes)
        return edge

    def _node(self, turn: Turn, source: Node, notes: Sequence[Note]) -> Node:
        accepted = source.accepted
        for kind, scene, what in notes:
            if kind == CHOICE and scene.offer and what in scene.choices[:2]:
                accepted = what is scene.choices[0]
        if (ending := self.ending(turn, notes)) or turn.then is None:
            fault = turn.question if isinstance(turn.question, Stopped) else None
            # Where nothing was offered, or the party got round the offer, only a `refused` ending is a refusal.
            took_job = turn.scene.ending != "refused" if accepted is None else accepted
            return self._end(turn, End(ending or UNFINISHED, took_job, fault))
        self._forget(turn)
        key = (turn.frozen(), self.policy.remember(source.memory, notes, turn), accepted)
        if (node := self.nodes.get(key)) is None:
            node = self.nodes[key] = Node(*key, self._ways(turn, key[1]))
            if not node.ways:
                node.end = End(UNFINISHED, accepted is not False)
        return node

    def _end(self, turn: Turn, end: End) -> Node:
        if (node := self.nodes.get(end)) is None:
            node = self.nodes[end] = Node(turn.frozen(), 0, end.accepted, ())
            node.end = end
        return node

    def _ways(self, turn: Turn, memory: int) -> Sequence[tuple[float, Reply]]:
        question = turn.question
        if isinstance(question, Roll):
            return question.outcomes
        assert isinstance(question, Choose)
        if (reply := self.policy.settled(turn, question)) is not None:
            return ((1.0, reply),)
        weights = self.policy.weights(turn, question, memory)
        total = sum(weights)
        return [(weight / total, option.id) for weight, option in zip(weights, question.options, strict=True) if weight]


@contextmanager
def uncollected() -> Iterator[None]:
    """The collector would walk the growing graph again and again, and find nothing to free."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
