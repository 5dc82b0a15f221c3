"""Places where players are still asked to decide, though every way on ends in being beaten."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from narrator.analysis.proof.budget import CASE
from narrator.analysis.proof.findings import Finding
from narrator.analysis.proof.graph import Point, reachable_from
from narrator.analysis.proof.model import Model, Region
from narrator.analysis.proof.positions import Position, is_within
from narrator.analysis.proof.search import Judge
from narrator.engine.fights import Fight
from narrator.engine.questions import Option
from narrator.engine.steps import Scene


class Doom(NamedTuple):
    finding: Finding
    goal: Region
    judge: Judge
    always: bool  # whether all play that gets here is doomed, so that the finding is true without a witness


class Dooms:
    """The model allows more than the engine does, so where it has no way to end well, no game has."""

    def __init__(self, model: Model) -> None:
        self.model, graph = model, model.graph
        self._hopeless = {
            fight: odds for fight, odds in graph.odds.items() if model.at(odds.hopeless) and not model.at(odds.fair)
        }
        barred = {point for odds in self._hopeless.values() for point in odds.victories}
        within = model.at(point for point in model.reached if point not in barred)
        # A way that ends at a fault does not end in being beaten, and is reported as that fault.
        otherwise = model.at([*graph.endings, *(point for points in graph.hazards.values() for point in points)])
        saved = dict(model.grow_backwards(otherwise, within, unlisted=True))
        doomed = model.outside(saved, within)
        # A hopeless fight whose loss only leads round to it again never comes to a defeat.
        beaten = [*graph.defeats, *(point for odds in self._hopeless.values() for point in odds.hopeless)]
        self._doomed = dict(model.grow_backwards(model.at(beaten, doomed), doomed))
        self._questions = self._doomed.keys() & graph.questions
        self._explained: set[Point] = set()

    def unexplained(self) -> Iterator[Doom]:
        """Hopeless fights, and then the places where doom begins. What is explained in the meantime is left out."""
        model, graph = self.model, self.model.graph
        asking = self._questions.difference(graph.repeatable, graph.last_words)
        places = [(scene, at, [p for p in points if p in asking]) for (scene, at), points in graph.asked_at.items()]
        places = [place for place in places if place[2]]
        places.sort(key=lambda place: (place[1] not in self._hopeless, min(point.place for point in place[2])))
        for scene, at, points in places:
            if self._explained.isdisjoint(points):
                goal = model.at(points, self._doomed)
                always = not model.outside(goal, model.at(graph.asked_at[scene, at]))
                finding = self._finding(scene, at, always)
                yield Doom(finding, goal, partial(self._judge, finding, goal), always)

    def explain(self, scenes: Collection[str | None]) -> None:
        """Leaves out the doom in these scenes, and all that leads to it or follows from it."""
        points = [point for point in self._questions if point.scene.id in scenes]
        ends = Point(self.model.scenario.start, points, sources=points)
        for onward in (attrgetter("targets"), attrgetter("sources")):
            linked = reachable_from(ends, partial(self._doomed_among, onward))
            self.model.sets.meter.spend(CASE, len(linked) + len(self._questions))
            self._explained.update(linked)

    def _doomed_among(self, onward: Callable[[Point], list[Point]], point: Point) -> list[Point]:
        return [each for each in onward(point) if each in self._doomed]

    def _finding(self, scene: Scene, at: object, always: bool) -> Finding:
        if isinstance(at, Fight) and at in self._hopeless:
            who = "This party cannot" if self.model.job else "No party can"
            message = (
                f"{who} win this fight: {self.model.party.hopeless_because}. Nothing else leads on from it. "
                "Weaken the foes, or add a 'retreat' or a 'lost' from which the story can go on without it."
            )
            return Finding("doomed", at.line, 0, scene.id, message)
        if isinstance(at, Option):
            preposition, place, line, column = "at", f"this nested choice in '{scene.id}'", at.line, 0
        else:
            preposition, place, line, column = "in", f"'{scene.id}'", scene.line, scene.column
        start = (
            f"Players are asked to decide {preposition} {place}, though" if always else f"Play can reach {place} when"
        )
        message = f"{start} every way on ends in being beaten. Give them a way out, or go straight to an ending."
        return Finding("doomed", line, column, scene.id, message)

    def _judge(self, finding: Finding, goal: Region, game: Position) -> Finding | None:
        return finding._replace(witness=game.witness()) if is_within(self.model, game, goal) else None
