"""A game played in place. Where states seldom recur, this is quicker than adding each of them to a graph."""

from bisect import bisect
from itertools import accumulate

from narrator.analysis.simulation.graph import LONGEST_EDGE, NOWHERE, UNFINISHED, Edge, End, Graph, Node
from narrator.analysis.simulation.notes import Note
from narrator.analysis.simulation.sampling import Dice
from narrator.engine import play
from narrator.engine.questions import Choose, Faces, Option, Outcomes, Reply, Roll


class Player:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        # By the identity of a roll's outcomes, which are slow to hash. Holding them keeps that identity theirs.
        self._bounds: dict[int, tuple[Outcomes, list[float]]] = {}

    def play_on(self, node: Node, random: Dice, most_draws: int) -> tuple[Edge | None, int]:
        """The rest of a game as one edge, or None once it has made `most_draws`; and the draws that it took.

        It draws just as a walk along the graph would, so the same dice give the same game.
        """
        graph, policy, known = self._graph, self._graph.policy, self._bounds
        world, memory, scene = play.view(graph.job, node.state), node.memory, node.state.scene
        settled, advance, hand_over, notes_of = policy.settled, play.advance, play.hand_over, graph.notebook.notes_of
        notes: list[Note] = []
        amounts: list[tuple[Note, int]] = []
        replies: list[Reply] = []
        reply = node.ways.replies[bisect(node.ways.bounds, random())]
        taken: Option | Faces | None = None  # the reply, where it was drawn from the question itself
        decisions, draws, in_a_row = 0, 1, 0
        while True:
            replies.append(reply)
            decisions += type(reply) is str
            if taken is None or world.then is None:
                advance(world, reply)
            else:
                hand_over(world, world.then, taken)
            question, in_a_row = world.question, in_a_row + 1
            if type(question) is Roll:
                outcomes, bounds = known.get(id(question.outcomes)) or self._learn(question.outcomes)
                reply = taken = outcomes[bisect(bounds, random())][1]
            elif type(question) is Choose and (usual := settled(world, question)) is not None:
                reply, taken = usual, None
                if in_a_row < LONGEST_EDGE:
                    continue
                random()
            else:
                if world.events:
                    fresh, more = notes_of(world.events, scene)
                    world.events, scene = [], world.scene
                    notes += fresh
                    amounts += more
                    memory = policy.remember(memory, fresh) if fresh else memory
                if type(question) is not Choose:
                    break
                totals = [*accumulate(policy.weights(world, question, memory))]
                if not (totals and totals[-1]):
                    break
                taken = question.options[bisect(totals, random() * totals[-1], 0, len(totals) - 1)]
                reply = taken.id
            draws, in_a_row = draws + 1, 0
            if draws >= most_draws:
                return None, draws
        episode = graph.notebook.episode(notes, amounts, decisions)
        accepted = node.accepted if episode.accepted is None else episode.accepted
        end = graph.end_of(world, episode, accepted) or End(UNFINISHED, accepted is not False)
        return (Node(node.state, 0, accepted, NOWHERE, end), episode, tuple(replies)), draws

    def _learn(self, outcomes: Outcomes) -> tuple[Outcomes, list[float]]:
        entry = self._bounds[id(outcomes)] = outcomes, [*accumulate([chance for chance, _ in outcomes[:-1]])]
        return entry
