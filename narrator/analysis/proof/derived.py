"""Extra names that hold a remainder or a difference of counters exactly, however large the counters grow."""

from collections import defaultdict
from math import inf, isinf

from narrator.analysis.proof.graph import Graph, Point, reachable_from
from narrator.analysis.proof.terms import COMPARISONS, Span, Term, minus, names_in, signs_in

LONGEST_PERIOD = 2000


class DerivedNames:
    """`meanings` maps each new name to its term in the old names. Its range is added to `bounds`."""

    def __init__(self, bounds: dict[str, Span], *, differences: bool) -> None:
        self.bounds, self.differences = bounds, differences
        self.meanings: dict[str, tuple[Term, ...]] = {}
        self._pending: list[str] = []

    def apply(self, graph: Graph) -> None:
        """Rewrites the graph to read the new names, and inserts the assignments that keep them up to date."""
        changes: dict[str, list[tuple[Point, Term]]] = defaultdict(list)
        for point in reachable_from(graph.start, lambda point: point.targets):
            if point.test is not None:
                point.test = self._rewritten(point.test)
            elif point.name:
                changes[point.name].append((point, point.value))
                if point.name not in names_in(point.value):  # its derived names are updated before this point
                    point.value = self._rewritten(point.value)
        earlier: dict[Point, list[tuple[str, Term]]] = defaultdict(list)
        for derived_name in self._pending:  # which grows, as one remainder may need another
            meaning = self.meanings[derived_name]
            _insert_after(graph.start, derived_name, meaning)
            for name in names_in(meaning):
                for point, value in changes[name]:
                    if "between" in signs_in(value):
                        _insert_after(point, derived_name, meaning)
                    else:
                        earlier[point].append((derived_name, self._next(derived_name, name, value)))
        for point, updates in earlier.items():
            for derived_name, value in updates:
                _insert_after(point, point.name, point.value)
                point.name, point.value = derived_name, value

    def _rewritten(self, term: Term) -> Term:
        """The term, with derived names in place of remainders and comparisons of counters."""
        match term:
            case ("%", ("//", count, int(unit)), int(period)) if unit > 0 and 0 < unit * period <= LONGEST_PERIOD:
                return "//", self._rewritten(("%", count, unit * period)), unit
            case ("%", count, int(period)) if 0 < period <= LONGEST_PERIOD and self._counters(count):
                return "%", self._congruent(count, period), period
            case (sign, left, right) if self.differences and sign in COMPARISONS:
                match self._counters(left), self._counters(right):
                    case [one], [other] if one != other and signs_in(term) <= {sign, "+", "-"}:
                        one, other = sorted([one, other])
                        known: dict[Term, Term] = {one: self._named(("-", one, other), (-inf, inf))}
                        return sign, minus(left, other, known), minus(right, other, known)
        return (term[0], *map(self._rewritten, term[1:])) if isinstance(term, tuple) else term

    def _counters(self, term: Term) -> list[str]:
        """The names in the term that have no finite range."""
        return [name for name in names_in(term) if any(map(isinf, self.bounds.get(name, (0, 0))))]

    def _named(self, meaning: tuple[Term, ...], span: Span) -> str:
        name = "{2}{0}{1}".format(*meaning)  # `sets._rank` reads the ending, so it keeps the counter's
        if name not in self.meanings:
            self.meanings[name], self.bounds[name] = meaning, span
            self._pending.append(name)
        return name

    def _congruent(self, term: Term, period: int) -> Term:
        """A term that is equal to this one modulo `period`, with remainders in place of counters."""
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

    def _next(self, derived_name: str, name: str, value: Term) -> Term:
        """The derived name's new value, when `name` is assigned `value`."""
        sign, one, other = self.meanings[derived_name]
        if isinstance(other, int):
            return sign, self._congruent(value, other), other
        if name == one:
            return minus(value, other, {one: derived_name})
        return "-", 0, minus(value, one, {other: ("-", 0, derived_name)})


def _insert_after(point: Point, name: str | None, value: Term) -> None:
    point.targets = [Point(point.scene, point.targets, name=name, value=value)]
