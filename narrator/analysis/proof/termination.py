"""Showing that play has a way to its goal, though the model has lost count of how far a counter has to go."""

from collections.abc import Iterator

from narrator.analysis.proof.model import Model, Region
from narrator.analysis.proof.terms import less


def widened(model: Model, sure: Region, possible: Region) -> Region:
    """`sure` of a goal, and more of `possible`: a counter that keeps moving one way must come out of its band."""
    while doubtful := model.outside(sure, possible):
        gained = [laps for name, way in _counters(model, doubtful) if (laps := _laps(model, sure, doubtful, name, way))]
        if not gained:
            break
        sure = model.leading_to(model.union(sure, *gained), surely=True)
    return sure


def _counters(model: Model, region: Region) -> Iterator[tuple[str, str]]:
    for name in dict.fromkeys(point.name for point in region if point.name):
        yield from ((name, way) for way in "<>" if model.sets.bands(name, way).satisfiable())


def _laps(model: Model, sure: Region, doubtful: Region, name: str, way: str) -> Region:
    """Steps that move the counter this way, and lead to `sure` or to another such step without its moving back."""
    sets, steady, laps = model.sets, dict(doubtful), {}
    for point in (point for point in doubtful if point.name == name):
        move = less(point.value, name, {})
        steady[point] &= ~sets.sides((f"{way}=", move, 0))[1]
        if (states := doubtful[point] & ~sets.sides((way, move, 0))[1] & sets.bands(name, way)).satisfiable():
            laps[point] = states
    border = model.at((target for point in doubtful for target in point.targets), sure) if laps else {}
    return model.endless(steady, laps, border, surely=True)
