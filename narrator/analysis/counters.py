"""The range of each counter in a scenario beyond which its exact value makes no difference to play."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import inf, isfinite, lcm

from narrator.engine.changes import Change, PassHours, SetVariable
from narrator.scenario.expressions import Expression

Span = tuple[float, float]
ANYTHING: Span = (-inf, inf)
TRUTH: Span = (-1, 1)
# How far below and above a number the left side must go to have given both answers: `n >= 5` needs 4 and 5.
MARGINS: dict[type, Span] = {ast.GtE: (1, 0), ast.Lt: (1, 0), ast.Gt: (0, 1), ast.LtE: (0, 1)}
# A count that moves by more than this at a time might pass a billion, which is a fault that must not be forgotten.
LARGEST_STRIDE = 1000


class Counters:
    """Call `note_change` for every change and `note` for every other expression, and then read `limits`."""

    def __init__(self, party: int) -> None:
        self.party = party
        self.round_cycle = 1  # past its limit, `round` plays alike in rounds that are this many apart
        self._thresholds: dict[str, list[float]] = defaultdict(list)
        self._strides: dict[str, list[float]] = defaultdict(list)

    def span(self, node: ast.expr) -> Span:
        """The least and the most that an expression can come to."""
        match node:
            case ast.Constant(value=int(constant)):
                return constant, constant
            case ast.Name("party"):
                return self.party, self.party
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()):
                return 0, 1
            case ast.UnaryOp(ast.USub(), operand):
                low, high = self.span(operand)
                return -high, -low
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                a, b = self.span(left), self.span(right if isinstance(op, ast.Add) else ast.UnaryOp(ast.USub(), right))
                return a[0] + b[0], a[1] + b[1]
            case ast.BinOp(left, ast.Mult(), right):
                products = [a * b for a, b in product(self.span(left), self.span(right))]
                return (min(products), max(products)) if all(map(isfinite, products)) else ANYTHING
            case ast.IfExp(_, body, orelse):
                both = (*self.span(body), *self.span(orelse))
                return min(both), max(both)
        return ANYTHING

    def note_change(self, change: Change) -> set[str]:
        """Returns the names that the change reads. Adding to a name or taking from it does not count as reading it."""
        if isinstance(change, PassHours):
            return self.note(change.amount) | self._note_stride("hours", change.amount.tree)
        if isinstance(change, SetVariable) and (stride := _stride(change)):
            others = self._note_tree(stride)
            reads = set(change.value.reads) - ({change.name} - others)
            return reads | self._note_stride(change.name, stride)
        return {name for expression in change.expressions() for name in self.note(expression)}

    def note(self, expression: Expression) -> set[str]:
        self._note_tree(expression.tree)
        return set(expression.reads)

    def _note_stride(self, name: str, stride: ast.expr) -> set[str]:
        self._strides[name] += (span := self.span(stride))
        if max(map(abs, span)) <= LARGEST_STRIDE:
            return set()
        self._thresholds[name] += ANYTHING
        return {name}

    def _note_tree(self, tree: ast.expr) -> set[str]:
        uses = list(self._uses(tree, ANYTHING))
        for name, span in uses:
            self._thresholds[name] += span
        return {name for name, _ in uses}

    def _uses(self, node: ast.expr, against: Span) -> Iterator[tuple[str, Span]]:
        """Each name in the expression, with the range outside which its value makes no difference there."""
        parts: list[tuple[ast.expr, Span]] = []
        match node:
            case ast.Name(name):
                yield name, against
            case ast.BinOp(ast.Name("round"), ast.Mod(), ast.Constant(value=int(divisor))) if divisor:
                self.round_cycle = lcm(self.round_cycle, divisor)
                yield "round", (0, 0)
            case ast.Compare(left, ops, rest):
                for first, op, second in zip([left, *rest], ops, rest, strict=False):
                    below, above = MARGINS.get(type(op), (1, 1))
                    (low, high), (least, most) = self.span(second), self.span(first)
                    parts += [(first, (low - below, high + above)), (second, (least - above, most + below))]
            case ast.BoolOp(_, values):
                parts = [(value, TRUTH) for value in values]
            case ast.UnaryOp(ast.Not(), operand):
                parts = [(operand, TRUTH)]
            case ast.IfExp(test, body, orelse):
                parts = [(test, TRUTH), (body, against), (orelse, against)]
            case ast.Call(_, arguments):
                parts = [(argument, ANYTHING) for argument in arguments]
            case _:
                parts = [(child, ANYTHING) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        for part, span in parts:
            yield from self._uses(part, span)

    def limits(self, name: str) -> Span:
        """The range outside which all values play alike. A side from which the counter can come back is infinite."""
        thresholds, strides = self._thresholds[name] or [0], self._strides[name] or [0]
        return (
            min(thresholds) if max(strides) <= 0 else -inf,
            max(thresholds) if min(strides) >= 0 else inf,
        )


def _stride(change: SetVariable) -> ast.expr | None:
    """What is added, in `coin: coin + 2` or `coin: coin - 2`."""
    match change.value.tree:
        case ast.BinOp(ast.Name(change.name), ast.Add(), right):
            return right
        case ast.BinOp(ast.Name(change.name), ast.Sub(), right):
            return ast.UnaryOp(ast.USub(), right)
    return None
