"""A directed graph's strongly connected components, by Tarjan's method and without recursion."""

from collections.abc import Callable, Hashable, Iterable
from math import inf
from typing import TypeVar

V = TypeVar("V", bound=Hashable)


def components(roots: Iterable[V], successors: Callable[[V], Iterable[V]]) -> list[list[V]]:
    """The components that the roots lead to, each after all that it leads to, with vertices in the order met."""
    found: list[list[V]] = []
    low: dict[V, float] = {}
    open_: list[V] = []
    for root in roots:
        trail = [] if root in low else [(root, 0, iter(successors(root)))]
        if trail:
            low[root] = 0
            open_.append(root)
        while trail:
            vertex, place, onward = trail[-1]
            for other in onward:
                if other not in low:
                    low[other] = len(open_)
                    trail.append((other, len(open_), iter(successors(other))))
                    open_.append(other)
                    break
                if low[other] < low[vertex]:
                    low[vertex] = low[other]
            else:
                trail.pop()
                if low[vertex] == place:
                    found.append(open_[place:])
                    low.update(dict.fromkeys(open_[place:], inf))
                    del open_[place:]
                else:
                    low[trail[-1][0]] = min(low[trail[-1][0]], low[vertex])
    return found
