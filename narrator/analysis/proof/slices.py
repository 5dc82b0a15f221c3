"""Chooses the names that a model of a large job follows. It takes each of the others to have any value at any time.

Following every flag and clock together costs about their product, though few of them bear on any one finding.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import product

from narrator.analysis.proof.candidates import Candidate
from narrator.analysis.proof.graph import Point, reachable_from
from narrator.analysis.proof.model import Model
from narrator.analysis.proof.terms import names_in

SLICE_DIGITS = 16  # binary digits of names that one slice adds to a model


def _tested(model: Model, points: Iterable[Point]) -> list[str]:
    """The names that these points test and that the model does not follow."""
    names = (name for point in points if point.test is not None for name in names_in(point.test))
    return [name for name in dict.fromkeys(names) if name in model.ignored]


def deciding(model: Model, suspects: Collection[Candidate]) -> list[str]:
    """The ignored names that are likeliest to settle the model's candidates.

    First come those that decide whether play meets a hazard or leaves a loop. Then those of a test, such as a
    trigger's, that may turn play aside from a sure way to an ending. Last come those of a test that may open such a
    way. Tests in the candidates' own scenes come before the rest.
    """
    stops = model.at(point for points in model.graph.hazards.values() for point in points)
    loops = [point for candidate in suspects if candidate.doubt.code == "loop" for point in candidate.goal]
    if names := _tested(model, [*(source for stop in stops for source in stop.sources), *loops]):
        return names
    # A candidate with a goal is a fault if play can get there, which these tests do not decide.
    if not (scenes := {scene for candidate in suspects if not candidate.goal for scene in candidate.scenes}):
        return []
    sure = model.leading_to(model.at(model.graph.endings), surely=True)
    asked = Point(model.scenario.start, [model.graph.start, *model.graph.questions])
    listed = reachable_from(asked, lambda point: [target for target in point.targets if not target.unlisted])
    tests = [point for point in listed if _tested(model, [point]) and not point.targets[0].unlisted]
    unsure = model.outside(sure, model.at(sorted(tests, key=lambda point: point.place))).items()
    for among, side in product((scenes, model.scenario.scenes.keys()), (1, 0)):
        gates = [
            point
            for point, states in unsure
            if point.scene.id in among and (states & sure.get(point.targets[side], model.sets.none)).satisfiable()
        ]
        if gates:
            return sorted(next(_packed(model, (set(_tested(model, [gate])) for gate in gates))))
    return []


def nearest(model: Model, suspects: Iterable[Candidate], most: int) -> list[str]:
    """The ignored names that play tests last on its way to these candidates."""
    scenes = {scene for candidate in suspects for scene in candidate.scenes}
    inside = Point(model.scenario.start, sources=[point for point in model.reached if point.scene.id in scenes])
    return _tested(model, reachable_from(inside, lambda point: point.sources))[:most]


def covering(model: Model) -> Iterator[set[str]]:
    """Sets of ignored names, such that all those that any one condition reads are together in one of them.

    A choice's `once` mark is left out, as it never keeps play from taking the choice the first time.
    """
    groups = (set(_tested(model, [point])) - model.marks for point in model.reached)
    return _packed(model, sorted(filter(None, groups), key=lambda group: -len(group)))


def _packed(model: Model, groups: Iterable[set[str]]) -> Iterator[set[str]]:
    """Merges the groups into slices of at most `SLICE_DIGITS`. A larger group is a slice of its own."""
    slices: list[set[str]] = []
    for group in groups:
        if any(group <= names for names in slices):
            continue
        if roomy := next((names for names in slices if model.digits(names | group) <= SLICE_DIGITS), None):
            roomy |= group
        else:
            slices.append(group)
    return iter(slices)
