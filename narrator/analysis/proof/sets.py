"""Sets of states as binary decision diagrams, so that a dozen flags cost a dozen nodes and not 4,096 states."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from math import isinf
from operator import or_

from oxidd.bcdd import BCDDFunction
from oxidd.util import BooleanOperator

from narrator.analysis.proof.budget import CASE, Budget
from narrator.analysis.proof.meter import Meter
from narrator.analysis.proof.scales import Scale
from narrator.analysis.proof.terms import Span, Term, operate, truth

States = BCDDFunction
Cases = dict[Span, States]  # each range of values that a term may have, with the states in which it does

AND = BooleanOperator.AND


def _rank(name: str) -> int:
    """Orders names in the diagrams: the whole party's, then each hero's, then the scenario's numbered ones."""
    return 1 + int(name[-1]) if re.search(r"_\d$", name) else 10 * name[-1].isdigit()


class Sets:
    """Operations on sets of states.

    The index of each name's cell is held in binary digits. Each digit has a second variable beside it, for its value
    after an assignment.
    """

    def __init__(self, scales: Mapping[str, Scale], bits: Mapping[str, int], budget: Budget) -> None:
        """`bits` are those of `Point.live`. Diagrams stay small if related names are close together in `scales`."""
        self.scales, self.meter = scales, Meter(budget)
        self._manager = self.meter.manager
        self.none, self.all = self._manager.false(), self._manager.true()
        self._digits = {
            name: self._manager.add_vars(2 * (len(scales[name].cells) - 1).bit_length())[::2]
            for name in sorted(scales, key=_rank)
        }
        self._names = {bit.bit_length(): name for name, bit in bits.items()}
        self.cases, self.sides, self.within = cache(self._cases), cache(self._sides), cache(self._within)
        self._change, self._pairs, self._digits_of = cache(self._changing), cache(self._pairing), cache(self._cube)

    def names(self, live: int) -> Iterable[str]:
        """The names whose bits are in `live`."""
        while live:
            yield self._names[live.bit_length()]
            live ^= 1 << live.bit_length() - 1

    def _from(self, name: str, cell: int, next_digit: int) -> States:
        """The states in which the name is in this cell or a later one. `next_digit` is 1 for its next value."""
        states = self.all if cell < 1 << len(self._digits[name]) else self.none
        for power, digit in enumerate(reversed(self._digits[name]) if states.valid() else ()):
            one = self._manager.var(digit + next_digit)
            states = one & states if cell >> power & 1 else one | states
        return states

    def _within(self, name: str, span: Span, next_digit: int = 0) -> States:
        scale = self.scales[name]
        self.meter.spend(CASE, 4 * len(self._digits[name]))
        return self._from(name, scale.cell(span[0]), next_digit) & ~self._from(
            name, scale.cell(span[1]) + 1, next_digit
        )

    def bands(self, name: str, ways: str = "<>") -> States:
        """The states in which the name is in a band that is finite downwards (<), upwards (>) or both (<>)."""
        cells = [cell for cell in self.scales[name].cells if cell[0] < cell[1]]
        bands = [cell for cell in cells if not any(isinf(cell[way == ">"]) for way in ways)]
        return reduce(or_, [self.within(name, band) for band in bands], self.none)

    def where(self, spans: Mapping[str, Span]) -> States:
        """The states in which each name is in a cell that overlaps its span."""
        states = self.all
        for name in sorted(spans.keys() & self._digits.keys(), key=lambda name: (-self._digits[name].start, name)):
            states &= self.within(name, spans[name])
        return states

    def nearest(self, states: States, favourites: Mapping[str, int]) -> dict[str, int]:
        """The values of these names in one of the states, each in turn as near to its favourite as possible."""
        values = dict(favourites)
        for name in filter(self.scales.__contains__, favourites):
            wanted = favourites[name]
            picks = sorted(
                (min(max(wanted, low), high) for low, high in self.scales[name].cells), key=lambda v: abs(v - wanted)
            )
            values[name] = int(next(v for v in picks if (states & self.within(name, (v, v))).satisfiable()))
            states &= self.within(name, (values[name], values[name]))
        return values

    def _cases(self, term: Term) -> Cases:
        if isinstance(term, int):
            return {(term, term): self.all}
        if isinstance(term, str):
            return {cell: self.within(term, cell) for cell in self.scales[term].cells}
        parts = list(map(self.cases, term[1:]))
        cases: Cases = {}
        for span, states in self._chosen(term[1], *parts[1:]) if term[0] == "if" else self._combined(term[0], *parts):
            if states.satisfiable():
                cases[span] = cases[span] | states if span in cases else states
        return cases

    def _chosen(self, test: Term, *branches: Cases) -> Iterator[tuple[Span, States]]:
        for side, cases in zip(self.sides(test), branches, strict=True):
            yield from ((span, states & side) for span, states in cases.items())

    def _combined(self, sign: Term, lefts: Cases, rights: Cases) -> Iterator[tuple[Span, States]]:
        for left, states in lefts.items():
            self.meter.spend(CASE, len(rights))
            yield from ((operate(sign, left, right), states & others) for right, others in rights.items())

    def _sides(self, test: Term) -> tuple[States, States]:
        """The states in which the test may be true, and those in which it may be false. A band can be in both."""
        holds = fails = self.none
        for span, states in self.cases(test).items():
            always, ever = truth(span)
            holds, fails = holds | states if ever else holds, fails if always else fails | states
        return holds, fails

    def _changing(self, name: str, value: Term) -> States:
        """The relation between the states before an assignment and the next value of its name."""
        relation = self.none
        for span, states in self.cases(value).items():
            relation |= states & self.within(name, span, 1)
        return relation

    def _pairing(self, name: str) -> tuple[States, States, States]:
        """The name's current digits, its next digits, and the states in which the two are equal."""
        now = next_digits = same = self.all
        for digit in reversed(self._digits[name]):
            one, next_digit = self._manager.var(digit), self._manager.var(digit + 1)
            now, next_digits, same = now & one, next_digits & next_digit, same & one.equiv(next_digit)
        return now, next_digits, same

    def _cube(self, live: int) -> States:
        digits = self.all
        for name in self.names(live):
            digits &= self._pairs(name)[0]
        return digits

    def without(self, states: States, dead: int) -> States:
        """The states, with any value allowed for the names whose bits are in `dead`."""
        return states.exists(self._digits_of(dead)) if dead else states

    def after(self, states: States, name: str, value: Term) -> States:
        """The states that assigning `value` to `name` may lead to."""
        now, next_digits, same = self._pairs(name)
        return states.apply_exists(AND, self._change(name, value), now).apply_exists(AND, same, next_digits)

    def before(self, states: States, name: str, value: Term) -> States:
        """The states from which assigning `value` to `name` may lead into `states`."""
        now, next_digits, same = self._pairs(name)
        return states.apply_exists(AND, same, now).apply_exists(AND, self._change(name, value), next_digits)
