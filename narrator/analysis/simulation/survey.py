"""A quick estimate of whether a job is too large to solve, from how often a few games meet the same states."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import cache, partial
from random import Random

from narrator.analysis.simulation.footprints import Backdrop, footprint
from narrator.analysis.simulation.graph import Graph, Node
from narrator.analysis.simulation.results import Progress, unwatched
from narrator.analysis.simulation.sampling import LEAST_PATIENCE, Walker
from narrator.engine.fights import Fight

SHARES = (0.02, 0.04, 0.08, 0.16)  # of the budget: the steps walked by each estimate
# Runs of bad luck in checks and fights make states far rarer than a sample meets. On the bundled jobs, the true number
# is the last estimate times its growth to a power of 3 to 5 for a lone hero, and of 4 to 8 for two.
REACH_IN_ROLLS, REACH_FOR_EACH_HERO = 2, 2
MARGIN = 1.3  # for the error of an estimate
FEWEST_GAMES = 50  # for an estimate to be trusted


class Survey:
    """States that differ only in the backdrop of a fight count as one, as they do when fights are solved apart."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._backdrops = graph, defaultdict[Fight, set[Backdrop]](set)
        self._footprint, self._kind = cache(partial(footprint, graph.policy)), cache(self._kind_of)

    @property
    def varied_fights(self) -> set[Fight]:
        """Those that were met against more than one backdrop."""
        return {fight for fight, backdrops in self._backdrops.items() if len(backdrops) > 1}

    def far_too_large(self, budget: int, progress: Progress = unwatched) -> bool:
        walker, random = Walker(self._graph), Random(0).random
        story, rolls = _Census(1), _Census(REACH_IN_ROLLS + REACH_FOR_EACH_HERO * len(self._graph.job.party))
        games = steps = 0
        for share in SHARES:
            while steps < share * budget and not self._graph.full:
                path = [node for node, _, _ in walker.walk(random, 10 * LEAST_PATIENCE)]
                story.games_at.update({node for node in path if not (node.state.fight or node.state.trial)})
                rolls.games_at.update({self._kind(node) for node in path if node.state.fight or node.state.trial})
                games, steps = games + 1, steps + len(path)
                progress(len(story.games_at) + len(rolls.games_at), budget)
            if story.estimate() + rolls.estimate() > MARGIN * budget and games >= FEWEST_GAMES:
                return True
        return False

    def _kind_of(self, node: Node) -> Hashable:
        state = node.state
        if node.end or state.fight is None or (own := self._footprint(state.scene, state.fight)) is None:
            return node
        self._backdrops[state.fight].add(own.backdrop(state, node.memory))
        return own.alone(state, node.memory)


class _Census:
    def __init__(self, reach: int) -> None:
        self.games_at, self._reach, self._bounds = Counter[Hashable](), reach, list[float]()

    def estimate(self) -> float:
        """To be called each time that the sample has doubled. It is 0 until the third.

        Chao's lower bound on a number of species comes from those met in one game and those met in two. It falls short
        where many are rare, and then it grows with the sample, so it is carried forward at its rate of growth.
        """
        met, bounds = Counter(self.games_at.values()), self._bounds
        bounds.append(len(self.games_at) + met[1] * (met[1] - 1) / (2 * (met[2] + 1)))
        return bounds[-1] * min(4, max(1, bounds[-1] / (bounds[-3] or 1))) ** self._reach if bounds[2:] else 0
