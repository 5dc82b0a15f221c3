"""Extra names that follow a remainder or a difference exactly, however far the counters in it have run."""

from collections import defaultdict
from math import inf, isinf

from narrator.analysis.proof.graph import Graph, Point, spread
from narrator.analysis.proof.terms import COMPARISONS, Span, Term, less, names_in, signs_in

LONGEST_PERIOD = 2000


class DerivedNames:
    """`meanings` gives each new name as a term in the old ones, and `bounds` gains its range."""

    def __init__(self, bounds: dict[str, Span], *, differences: bool) -> None:
        self.bounds, self.differences = bounds, differences
        self.meanings: dict[str, tuple[Term, ...]] = {}
        self._unfollowed: list[str] = []

    def cast(self, graph: Graph) -> None:
        """Rewords the graph to read them, and adds the changes that keep them up."""
        changes: dict[str, list[tuple[Point, Term]]] = defaultdict(list)
        for point in spread(graph.start, lambda point: point.targets):
            if point.test is not None:
                point.test = self._reworded(point.test)
            elif point.name:
                changes[point.name].append((point, point.value))
                if point.name not in names_in(point.value):  # its own shadows will have moved already
                    point.value = self._reworded(point.value)
        earlier: dict[Point, list[tuple[str, Term]]] = defaultdict(list)
        for shadow in self._unfollowed:  # which grows, as one remainder may need another
            meaning = self.meanings[shadow]
            _follow(graph.start, shadow, meaning)
            for name in names_in(meaning):
                for point, value in changes[name]:
                    if "between" in signs_in(value):
                        _follow(point, shadow, meaning)
                    else:
                        earlier[point].append((shadow, self._next(shadow, name, value)))
        for point, updates in earlier.items():
            for shadow, value in updates:
                _follow(point, point.name, point.value)
                point.name, point.value = shadow, value

    def _reworded(self, term: Term) -> Term:
        match term:
            case ("%", ("//", count, int(unit)), int(period)) if unit > 0 and 0 < unit * period <= LONGEST_PERIOD:
                return "//", self._reworded(("%", count, unit * period)), unit
            case ("%", count, int(period)) if 0 < period <= LONGEST_PERIOD and self._counters(count):
                return "%", self._congruent(count, period), period
            case (sign, left, right) if self.differences and sign in COMPARISONS:
                match self._counters(left), self._counters(right):
                    case [one], [other] if one != other and signs_in(term) <= {sign, "+", "-"}:
                        one, other = sorted([one, other])
                        known: dict[Term, Term] = {one: self._named(("-", one, other), (-inf, inf))}
                        return sign, less(left, other, known), less(right, other, known)
        return (term[0], *map(self._reworded, term[1:])) if isinstance(term, tuple) else term

    def _counters(self, term: Term) -> list[str]:
        return [name for name in names_in(term) if any(map(isinf, self.bounds.get(name, (0, 0))))]

    def _named(self, meaning: tuple[Term, ...], span: Span) -> str:
        name = "{2}{0}{1}".format(*meaning)  # it ends as the counter's does, which ranks it in the diagrams
        if name not in self.meanings:
            self.meanings[name], self.bounds[name] = meaning, span
            self._unfollowed.append(name)
        return name

    def _congruent(self, term: Term, period: int) -> Term:
        """A term that leaves the same remainder."""
        match term:
            case str() if self._counters(term):
                return self._named(("%", term, period), (0, period - 1))
            case ("+" | "-" | "*" as sign, left, right):
                return sign, self._congruent(left, period), self._congruent(right, period)
            case ("min" | "max" as sign, left, right):
                return self._congruent(("if", ("<" if sign == "min" else ">", left, right), left, right), period)
            case ("if", test, then, otherwise):
                return "if", test, self._congruent(then, period), self._congruent(otherwise, period)
        return term

    def _next(self, shadow: str, name: str, value: Term) -> Term:
        """What the shadow becomes when the name is given this value."""
        sign, one, other = self.meanings[shadow]
        if isinstance(other, int):
            return sign, self._congruent(value, other), other
        if name == one:
            return less(value, other, {one: shadow})
        return "-", 0, less(value, one, {other: ("-", 0, shadow)})


def _follow(point: Point, name: str | None, value: Term) -> None:
    point.targets = [Point(point.scene, point.targets, name=name, value=value)]
