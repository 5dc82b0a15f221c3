"""A game played in place. Where states seldom recur, this is quicker than adding each of them to a graph."""

from bisect import bisect
from itertools import accumulate

from narrator.analysis.simulation.graph import LONGEST_EDGE, NOWHERE, UNFINISHED, Edge, End, Graph, Node
from narrator.analysis.simulation.notes import Note
from narrator.analysis.simulation.sampling import Dice
from narrator.engine import play
from narrator.engine.questions import Choose, Faces, Option, Outcomes, Roll


class Player:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        # By the identity of a roll's outcomes, which are slow to hash. Holding them keeps that identity theirs.
        self._bounds: dict[int, tuple[list[Faces], list[float]]] = {}
        self._held: list[Outcomes] = []

    def play_on(self, node: Node, random: Dice, most_draws: int) -> tuple[Edge | None, int]:
        """The rest of a game as one edge, or None once it has made `most_draws`; and the draws that it took.

        It draws just as a walk along the graph would, so the same dice give the same game.
        """
        graph, policy, known = self._graph, self._graph.policy, self._bounds
        world, memory, scene = play.view(graph.job, node.state), node.memory, node.state.scene
        settled, weights, hand_over = policy.settled, policy.weights, play.hand_over
        notes: list[Note] = []
        amounts: list[tuple[Note, int]] = []
        replies = [node.ways.replies[bisect(node.ways.bounds, random())]]
        play.advance(world, replies[0])
        draws, in_a_row = 1, 1
        while then := world.then:
            question = world.question
            if type(question) is Roll:
                throws, bounds = known.get(id(question.outcomes)) or self._learn(question.outcomes)
                replies.append(faces := throws[bisect(bounds, random())])
                if (draws := draws + 1) >= most_draws:
                    return None, draws
                in_a_row = 1
                hand_over(world, then, faces)
                continue
            assert type(question) is Choose
            if (pick := settled(world, question)) is None:
                if world.events:
                    read = len(notes)
                    graph.notebook.add(world.events, scene, notes, amounts)
                    world.events, scene, memory = [], world.scene, policy.remember(memory, notes[read:])
                totals = [*accumulate(weights(world, question, memory))]
                if not (totals and totals[-1]):
                    break
                pick = question.options[bisect(totals, random() * totals[-1], 0, len(totals) - 1)]
                draws, in_a_row = draws + 1, 0
            elif in_a_row >= LONGEST_EDGE:
                random()
                draws, in_a_row = draws + 1, 0
            if not in_a_row and draws >= most_draws:
                return None, draws
            in_a_row += 1
            if isinstance(pick, Option):
                replies.append(pick.id)
                hand_over(world, then, pick)
            else:
                replies.append(pick)
                play.advance(world, pick)
        graph.notebook.add(world.events, scene, notes, amounts)
        decisions = [*map(type, replies)].count(str)
        episode = graph.notebook.episode(notes, amounts, decisions)
        accepted = node.accepted if episode.accepted is None else episode.accepted
        end = graph.end_of(world, episode, accepted) or End(UNFINISHED, accepted is not False)
        return (Node(node.state, 0, accepted, NOWHERE, end), episode, tuple(replies)), draws

    def _learn(self, outcomes: Outcomes) -> tuple[list[Faces], list[float]]:
        self._held.append(outcomes)
        chances, throws = zip(*outcomes, strict=True)
        entry = self._bounds[id(outcomes)] = [*throws], [*accumulate(chances[:-1])]
        return entry
