"""Shows that play reaches a goal when the model holds a counter only as a band of values."""

from collections.abc import Iterator

from narrator.analysis.proof.model import Model, Region
from narrator.analysis.proof.terms import minus


def extend_sure(model: Model, sure: Region, possible: Region) -> Region:
    """Adds to `sure`, the states that surely reach the goal, those of `possible` that only wait on a counter.

    A counter that keeps moving one way must leave a finite band, though the model cannot see when.
    """
    while doubtful := model.outside(sure, possible):
        gained = [
            marked
            for name, way in _counters(model, doubtful)
            if (marked := _advancing_steps(model, sure, doubtful, name, way))
        ]
        if not gained:
            break
        sure = model.leading_to(model.union(sure, *gained), surely=True)
    return sure


def _counters(model: Model, region: Region) -> Iterator[tuple[str, str]]:
    """Each name that the region assigns, with each direction (< or >) in which it has a finite band."""
    for name in dict.fromkeys(point.name for point in region if point.name and point.name not in model.ignored):
        yield from ((name, way) for way in "<>" if model.sets.bands(name, way).satisfiable())


def _advancing_steps(model: Model, sure: Region, doubtful: Region, name: str, way: str) -> Region:
    """States that move the counter this way, and then reach `sure` or another such state with no move back."""
    sets, steady, marked = model.sets, dict(doubtful), {}
    for point in (point for point in doubtful if point.name == name):
        move = minus(point.value, name, {})
        steady[point] &= ~sets.sides((f"{way}=", move, 0))[1]
        if (states := doubtful[point] & ~sets.sides((way, move, 0))[1] & sets.bands(name, way)).satisfiable():
            marked[point] = states
    border = model.at((target for point in doubtful for target in point.targets), sure) if marked else {}
    return model.recurring(steady, marked, border, surely=True)
