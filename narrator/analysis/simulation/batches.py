"""A playtest's games, in numbered batches. A batch comes out the same whoever plays it, and in whatever order."""

from bisect import bisect
from collections.abc import Iterable
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from narrator.analysis.simulation.graph import Edge, Graph
from narrator.analysis.simulation.playout import Player
from narrator.analysis.simulation.results import Progress, Results, unwatched
from narrator.analysis.simulation.sampling import Dice, Walker
from narrator.analysis.simulation.scoring import Scorer

BATCH = 25
FEWEST_IN_TRIAL, MOST_IN_TRIAL = 16, 1000
RECURRING = 0.4  # with this share of edges already known, the graph pays for itself
LONG_GAME = 300  # edges, at the least
RAREST_KEPT = 1e-4


class LongGame(NamedTuple):
    """One that was set aside, as how long it may go on depends on the long games before it."""

    game: int
    batch: int
    drawn_before: int  # from the batch's dice


class Played(NamedTuple):
    results: Results
    long_games: list[LongGame]


class Batches:
    """It starts with a trial of a few games, which settles how the rest are played."""

    def __init__(self, graph: Graph, runs: int, seed: int, progress: Progress = unwatched) -> None:
        self.graph, self.runs, self.seed = graph, runs, seed
        self._walker, self._player = Walker(graph), Player(graph)
        self._first = min(runs, max(FEWEST_IN_TRIAL, min(runs // 200, MOST_IN_TRIAL)))
        self.count = -((self._first - runs) // BATCH)
        scorer, random, edges, followed = Scorer(graph.notebook), self._dice("trial"), 0, 0
        for game in range(self._first):
            if game == self._first // 2:
                edges, followed = 0, graph.followed
            end, path = self._walker.to_the_end(random)
            scorer.add(game, end, path)
            edges += len(path)
            progress(game + 1, runs)
        self.trial = scorer.results()
        self._recurring = graph.followed - followed <= (1 - RECURRING) * edges
        self._most_edges = max(LONG_GAME, 2 * self._walker.longest)
        self._rarest = max(2 / runs, RAREST_KEPT)

    def play(self, batches: Iterable[int]) -> Played:
        """`batches` are in rising order."""
        scorer, long_games, most = Scorer(self.graph.notebook), [], self._most_edges
        for batch in batches:
            random, first, drawn = self._dice(batch), self._first + batch * BATCH, 0
            for game in range(first, min(first + BATCH, self.runs)):
                if self._recurring:
                    path = self._walker.walk(random, most)
                    draws = len(path) - 1
                else:
                    path, draws = self._play_out(random)
                if end := path[-1][0].end:
                    scorer.add(game, end, path)
                else:
                    long_games.append(LongGame(game, batch, drawn))
                drawn += draws
        return Played(scorer.results(), long_games)

    def finish(self, long_games: Iterable[LongGame], progress: Progress = unwatched) -> Results:
        """Plays each again with the same dice, and then on with dice of its own."""
        scorer, waiting = Scorer(self.graph.notebook), sorted(long_games)
        for left, (game, batch, before) in enumerate(waiting, 1 - len(waiting)):
            same = islice(iter(self._dice(batch), 1), before, before + self._most_edges)
            random = chain(same, iter(self._dice(f"long {game}"), 1)).__next__
            scorer.add(game, *self._walker.to_the_end(random))
            progress(self.runs + left, self.runs)
        return scorer.results()

    def _dice(self, name: object) -> Dice:
        return Random(f"{self.seed} {name}").random

    def _play_out(self, random: Dice) -> tuple[list[Edge], int]:
        """A game and its draws. It keeps to the graph only while other games are likely to come the same way."""
        path, chance = [self._walker.opening()], 1.0
        while not (node := path[-1][0]).end and len(path) <= self._most_edges:
            if chance < self._rarest and len(path) < self._most_edges:
                rest, draws = self._player.play_on(node, random, self._most_edges + 1 - len(path))
                return [*path, rest] if rest else path, len(path) - 1 + draws
            way = bisect(node.ways.bounds, random())
            path.append(node.edges[way] or self.graph.follow(node, way))
            chance *= node.ways.chances[way]
        return path, len(path) - 1
