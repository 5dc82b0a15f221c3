"""Expressions and formulas as trees of two-place operators, and their arithmetic on ranges of values."""

import ast
from collections.abc import Callable, Iterator, Mapping
from math import inf, isinf

from narrator.scenario.expressions import BILLION

# A constant, a name, (operator, left, right) or ("if", condition, then, otherwise).
Term = int | str | tuple["Term", ...]
Span = tuple[float, float]  # lowest and highest; whole numbers, or infinite

SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%", ast.And: "and", ast.Or: "or"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def term_of(node: ast.expr, named: Callable[[str], Term]) -> Term:
    """Converts a parsed expression. `named` converts each name, and each call with an id, such as "has(rope)"."""
    match node:
        case ast.Constant(int(constant)):
            return int(constant)
        case ast.Name(name):
            return named(name)
        case ast.Call(ast.Name(function), [ast.Constant(str(id))]):
            return named(f"{function}({id})")
        case ast.Call(ast.Name(function), parts):
            return joined(function, [term_of(part, named) for part in parts])
        case ast.UnaryOp(op, operand):
            inner = term_of(operand, named)
            if isinstance(op, ast.USub):
                return -inner if isinstance(inner, int) else ("-", 0, inner)
            return negated(inner) if isinstance(op, ast.Not) else inner
        case ast.BinOp(left, op, right):
            return SIGNS[type(op)], term_of(left, named), term_of(right, named)
        case ast.BoolOp(op, parts):
            return joined(SIGNS[type(op)], [term_of(part, named) for part in parts])
        case ast.Compare(left, ops, rest):
            sides = [term_of(side, named) for side in (left, *rest)]
            return joined("and", [(SIGNS[type(op)], *sides[at : at + 2]) for at, op in enumerate(ops)])
    assert isinstance(node, ast.IfExp)
    return "if", term_of(node.test, named), term_of(node.body, named), term_of(node.orelse, named)


def joined(sign: str, parts: list[Term]) -> Term:
    """The parts joined by the operator. The tree is balanced, since a scene may have a thousand choices."""
    half = len(parts) // 2
    return (sign, joined(sign, parts[:half]), joined(sign, parts[half:])) if half else parts[0]


def negated(term: Term) -> Term:
    return "==", term, 0


def leaves(term: Term) -> Iterator[int | str]:
    if isinstance(term, tuple):
        for part in term[1:]:
            yield from leaves(part)
    else:
        yield term


def mentions(term: Term | None, part: Term) -> bool:
    return term == part or (isinstance(term, tuple) and any(mentions(inner, part) for inner in term[1:]))


def names_in(term: Term) -> list[str]:
    return list(dict.fromkeys(leaf for leaf in leaves(term) if isinstance(leaf, str)))


def signs_in(term: Term) -> set[Term]:
    return {term[0]}.union(*map(signs_in, term[1:])) if isinstance(term, tuple) else set()


def minus(term: Term, name: Term, known: Mapping[Term, Term]) -> Term:
    """`term - name`, with the name cancelled where possible, as arithmetic on ranges cannot cancel it.

    `known` maps other names to a term for that name minus this one.
    """
    match term:
        case str() if term == name or term in known:
            return known.get(term, 0)
        case ("+", left, right) if {name, *known}.isdisjoint(names_in(left)):
            return "+", left, minus(right, name, known)
        case ("+" | "-" as sign, left, right):
            return sign, minus(left, name, known), right
        case ("min" | "max" | "between" as sign, left, right):
            return sign, minus(left, name, known), minus(right, name, known)
        case ("if", test, then, otherwise):
            return "if", test, minus(then, name, known), minus(otherwise, name, known)
    return "-", term, name


def truth(span: Span) -> Span:
    """The range of `bool(value)` for a value in the span."""
    return int(not span[0] <= 0 <= span[1]), int(span != (0, 0))


def hull(*spans: Span) -> Span:
    """The smallest span that holds them all."""
    return min(low for low, _ in spans), max(high for _, high in spans)


def _times(a: Span, b: Span) -> Span:
    corners = [x * y if x and y else 0 for x in a for y in b]
    return min(corners), max(corners)


def _over(a: Span, b: Span) -> Span:
    """The range of `a // b`. A zero divisor is left out, as it stops play."""
    sides = [side for side in ((b[0], min(b[1], -1)), (max(b[0], 1), b[1])) if side[0] <= side[1]]
    corners = [(x if y > 0 else -x) if isinf(x) else x // y for x in a for side in sides for y in side] or [0]
    corners += [-1, 0] if any(map(isinf, b)) else []
    return min(corners), max(corners)


def _remainder(a: Span, b: Span) -> Span:
    if b[0] == b[1] != 0 and a[1] - a[0] < inf and a[0] // b[0] == a[1] // b[0]:
        return a[0] % b[0], a[1] % b[0]
    return min(0, b[0] + 1), max(0, b[1] - 1)


OPERATORS: dict[Term, Callable[[Span, Span], Span]] = {
    "+": lambda a, b: (a[0] + b[0], a[1] + b[1]),
    "-": lambda a, b: (a[0] - b[1], a[1] - b[0]),
    "*": _times,
    "//": _over,
    "%": _remainder,
    "min": lambda a, b: (min(a[0], b[0]), min(a[1], b[1])),
    "max": lambda a, b: (max(a[0], b[0]), max(a[1], b[1])),
    "between": lambda a, b: (a[0], max(a[0], b[1])),
    "and": lambda a, b: OPERATORS["min"](truth(a), truth(b)),
    "or": lambda a, b: OPERATORS["max"](truth(a), truth(b)),
    "<": lambda a, b: (int(a[1] < b[0]), int(a[0] < b[1])),
    "<=": lambda a, b: (int(a[1] <= b[0]), int(a[0] <= b[1])),
    ">": lambda a, b: OPERATORS["<"](b, a),
    ">=": lambda a, b: OPERATORS["<="](b, a),
    "==": lambda a, b: (int(a[0] == a[1] == b[0] == b[1]), int(a[0] <= b[1] and b[0] <= a[1])),
    "!=": lambda a, b: truth(OPERATORS["-"](a, b)),
}


def operate(sign: Term, a: Span, b: Span) -> Span:
    """The range of `a sign b`. Values past a billion are merged, as they stop play."""
    low, high = OPERATORS[sign](a, b)
    return -inf if low < -BILLION else min(low, BILLION + 1), inf if high > BILLION else max(high, -BILLION - 1)


def span_of(term: Term, spans: Mapping[str, Span]) -> Span:
    """The range of the term, given the range of each name. A name that is left out is 0."""
    if not isinstance(term, tuple):
        return spans.get(term, (0, 0)) if isinstance(term, str) else (term, term)
    if term[0] != "if":
        return operate(term[0], span_of(term[1], spans), span_of(term[2], spans))
    return hull(*(span_of(term[2 if holds else 3], spans) for holds in set(truth(span_of(term[1], spans)))))


def fault_in(term: Term, practical: Mapping[str, Span]) -> Term:
    """The condition under which evaluating the term stops play.

    Overflow is tested only where the `practical` ranges could pass a billion.
    """
    if not isinstance(term, tuple):
        return 0
    sign, first, *rest = term
    faults = [fault_in(part, practical) for part in term[1:]]
    if sign == "if" and any(faults[1:]):
        faults[1:] = [("if", first, *faults[1:])]
    elif sign in ("and", "or") and faults[1]:
        faults[1] = ("and", first if sign == "and" else negated(first), faults[1])
    elif sign in ("//", "%"):
        faults.append(negated(rest[0]))
    elif sign in ("+", "-", "*") and max(map(abs, span_of(term, practical))) > BILLION:
        faults += [(">", term, BILLION), ("<", term, -BILLION)]
    return joined("or", [fault for fault in faults if fault] or [0])
