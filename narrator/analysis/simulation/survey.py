"""A quick estimate of whether a graph is too large to solve, from how often a few games meet the same states."""

from collections import Counter
from random import Random

from narrator.analysis.simulation.graph import Graph, Node
from narrator.analysis.simulation.results import Progress, unwatched
from narrator.analysis.simulation.sampling import LEAST_PATIENCE, Walker

SHARES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16)  # of the budget: the states met by each estimate
MARGIN = 1.3  # for the error of an estimate
FEWEST_GAMES = 50  # for an estimate to be trusted
STEPS_FOR_A_STATE = 8  # more, and games are mostly meeting states that are known


def far_too_large(graph: Graph, budget: int, progress: Progress = unwatched) -> bool:
    """An estimate falls short where many states are rare, and then it grows with the sample.

    So it is carried forward at the rate at which it grew while the sample became four times as large.
    """
    walker, random = Walker(graph), Random(0).random
    games_at, games, steps, estimates = Counter[Node](), 0, 0, []
    for share in SHARES:
        while len(games_at) < share * budget:
            if graph.full or steps > STEPS_FOR_A_STATE * max(len(games_at), SHARES[0] * budget):
                return False
            path = walker.walk(random, 10 * LEAST_PATIENCE)
            games_at.update({node for node, _, _ in path})
            games, steps = games + 1, steps + len(path)
            progress(len(games_at), budget)
        estimates.append(_chao(games_at))
        if len(estimates) > 2 and games >= FEWEST_GAMES:
            growth = min(4, max(1, estimates[-1] / estimates[-3]))
            if estimates[-1] * growth > MARGIN * budget:
                return True
    return False


def _chao(games_at: Counter[Node]) -> float:
    """Chao's lower bound on a number of species, from those met in one game and those met in two."""
    met = Counter(games_at.values())
    return len(games_at) + met[1] * (met[1] - 1) / (2 * (met[2] + 1))
