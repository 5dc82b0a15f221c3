"""Expressions, compiled once into closures. Python's parser reads them; nothing ever runs them as code."""

import ast
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from narrator.scenario.characters import DOUBLE_QUOTES, SINGLE_QUOTES, oddity, plain_signs, visible
from narrator.scenario.nodes import Text
from narrator.scenario.problems import BadExpression, Fault, nearest, suggestion
from narrator.scenario.words import Resolver, Words, place_of

MOST_CHARACTERS = 500
BILLION = 10**9
DECLARE_IT = "Declare it under vars."

Reader = Callable[[Any], int]  # takes whatever its Scope's names read: a game's World, or a campaign's past

KEYWORDS = ("and", "or", "not", "if", "else", "true", "false")
NAME = r"""[^\s\d"'!-/:-@\[-^`{-~][^\s!-/:-@\[-^`{-~]*"""
TOKEN = re.compile(rf"""\s*(?:([0-9]+)|({NAME})|"([^"]*)"|'([^']*)'|(//|[<>=!]=|[-+*%<>(),])|(\S))""")
CURLY_QUOTE = re.compile(rf"([{DOUBLE_QUOTES}])|(?<!\w)[{SINGLE_QUOTES}]|[{SINGLE_QUOTES}](?=\s*\))")
# An id is matched as it was typed, whether it is quoted or is all that a call holds.
ID_OR_NAME = re.compile(rf"""("[^"]*"|'[^']*'|(?<=\w\()\s*(?=\w){NAME}\s*\))|{NAME}|\d""")
MENDS = {
    "=": "To compare, write ==.",
    "/": "To divide, write //.",
    "&": "Write 'and'.",
    "|": "Write 'or'.",
    "!": "Write 'not'.",
    ".": "Numbers are whole, and names have no dots.",
}
ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
COMPARISONS: dict[type, Callable[[int, int], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
# The commonest forms, each in one call. None can leave the range of values.
WITH_A_NUMBER: dict[type, Callable[[Reader, int], Reader]] = {
    ast.Eq: lambda left, number: lambda context: left(context) == number,
    ast.NotEq: lambda left, number: lambda context: left(context) != number,
    ast.Lt: lambda left, number: lambda context: left(context) < number,
    ast.LtE: lambda left, number: lambda context: left(context) <= number,
    ast.Gt: lambda left, number: lambda context: left(context) > number,
    ast.GtE: lambda left, number: lambda context: left(context) >= number,
    ast.Mod: lambda left, number: lambda context: left(context) % number,
    ast.FloorDiv: lambda left, number: lambda context: left(context) // number,
}
EXTREMES: dict[str, Callable[[list[int]], int]] = {"min": min, "max": max}


@dataclass
class Scope:
    """What an expression may read. A function takes an id, and raises `BadExpression` for an unknown one."""

    names: dict[str, Reader] = field(default_factory=dict)
    functions: dict[str, Callable[[str], Reader]] = field(default_factory=dict)
    mend: Callable[[str], str] = lambda _: DECLARE_IT  # for an unknown name
    words: dict[str, Words] = field(default_factory=dict)  # of the names that hold a word, as its place in this list
    # Functions of an id that stand for a variable. Each gives the variable's name.
    counters: dict[str, Callable[[str], str]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, slots=True)
class Expression:
    """`reads` holds names, and calls as "has(rope)". In `tree`, a call's id is a string constant.

    With `words`, its value is the place of a word in that list.
    """

    source: Text
    value: Reader
    reads: frozenset[str]
    tree: ast.expr
    words: Words = ()

    def spelled(self, context: object) -> str:
        value = self.value(context)
        return self.words[value] if self.words else spelled(value)

    @property
    def can_fault(self) -> bool:
        return any(isinstance(node, ast.BinOp) for node in ast.walk(self.tree))


def compile_expression(source: Text, scope: Scope, words: Words | None = ()) -> Expression:
    """It must give one of `words` or, if there are none, a number or a flag. With None, it may give either."""
    if words and (place := place_of(source, words)) is not None and source not in scope.words:
        return Expression(source, lambda _: place, frozenset(), ast.Constant(place), words)
    if len(source) > MOST_CHARACTERS:
        raise BadExpression(f"An expression is limited to {MOST_CHARACTERS} characters. Use variables to split it.")
    compiler = _Compiler(source, scope)
    try:
        tree = ast.parse(compiler.disguised(), mode="eval").body
        resolver = Resolver(source, compiler.typed, scope.names, scope.words, scope.counters)
        words = resolver.words_of(tree) if words is None else words
        tree = resolver.resolved(tree, words)
        value = compiler.build(tree)
    except (SyntaxError, RecursionError, MemoryError):
        mend = f"Check its operators and brackets.{oddity(source)}"
        raise BadExpression(f"'{source}' is not a whole expression. {mend}") from None
    return Expression(source, value, frozenset(compiler.reads), tree, words)


def only_if(condition: Expression | None, expression: Expression) -> Expression:
    """The expression where the condition holds, and 0 elsewhere."""
    if condition is None:
        return expression
    holds, value = condition.value, expression.value
    tree = ast.IfExp(condition.tree, expression.tree, ast.Constant(0))
    return Expression(
        expression.source,
        lambda context: value(context) if holds(context) else 0,
        condition.reads | expression.reads,
        tree,
        expression.words,
    )


def literal(text: str) -> int | None:
    """A whole number, true or false, as a variable's starting value is written."""
    word = plain_signs(visible(text)).strip().lower()
    if word in ("true", "false"):
        return word == "true"
    return int(word) if re.fullmatch(r"[-+]?[0-9]{1,12}", word) and abs(int(word)) <= BILLION else None


def spelled(value: int | str) -> str:
    return value if isinstance(value, str) else str(value).lower()


def bounded(value: int, line: int) -> int:
    if -BILLION <= value <= BILLION:
        return value
    raise Fault(line, "A value has gone beyond a billion. Hold it back with min or max.")


class _Compiler:
    def __init__(self, source: Text, scope: Scope) -> None:
        self.source, self.scope = source, scope
        self.typed: dict[str, str] = {}  # what each stand-in stands for
        self.reads: set[str] = set()

    def as_meant(self) -> str:
        """With the keyboard's signs and quotes in place of a word processor's, except in a name that is declared."""
        if self.source.isascii():
            return self.source
        text = CURLY_QUOTE.sub(lambda quote: '"' if quote[1] else "'", visible(self.source))
        return ID_OR_NAME.sub(lambda id: id[0] if id[1] or id[0] in self.scope.names else plain_signs(id[0]), text)

    def disguised(self) -> str:
        """Python gets stand-ins for names, so that `pass` is a name and `AND` a keyword."""
        tokens = []
        for match in TOKEN.finditer(self.as_meant().strip()):
            number, name, double, single, sign, stray = match.groups()
            if stray:
                raise BadExpression(f"An expression cannot hold '{stray}'. {MENDS.get(stray, 'Remove it.')}")
            if number and int(number) > BILLION:
                raise BadExpression(f"{number} is beyond a billion. Use a smaller number.")
            if number or sign:
                tokens.append(sign or str(int(number)))
            elif name and name.lower() in KEYWORDS:
                tokens.append({"true": "True", "false": "False"}.get(name.lower(), name.lower()))
            else:
                tokens.append(f"_{len(self.typed)}")
                self.typed[tokens[-1]] = name or double or single or ""
        return " ".join(tokens)

    def build(self, node: ast.expr) -> Reader:
        match node:
            case ast.Constant(value=int(constant)):
                return lambda _: constant
            case ast.Name():
                return self.name(node)
            case ast.UnaryOp(op, operand):
                inner = self.build(operand)
                if isinstance(op, ast.Not):
                    return lambda context: not inner(context)
                return (lambda context: -inner(context)) if isinstance(op, ast.USub) else inner
            case ast.BinOp(left, op, right) if type(op) in ARITHMETIC:
                if isinstance(op, ast.Mod | ast.FloorDiv) and (divisor := _number(right)):
                    return WITH_A_NUMBER[type(op)](self.build(left), divisor)
                return _arithmetic(ARITHMETIC[type(op)], self.build(left), self.build(right), self.source)
            case ast.BoolOp(op, values):
                parts = [self.build(value) for value in values]
                return _every(parts) if isinstance(op, ast.And) else _some(parts)
            case ast.Compare(left, [op], [right]) if (number := _number(right)) is not None:
                return WITH_A_NUMBER[type(op)](self.build(left), number)
            case ast.Compare(left, ops, rest):
                terms = [self.build(term) for term in (left, *rest)]
                tests = [_comparison(COMPARISONS[type(op)], *terms[at : at + 2]) for at, op in enumerate(ops)]
                return _every(tests) if tests[1:] else tests[0]
            case ast.IfExp(test, body, orelse):
                holds, then, otherwise = self.build(test), self.build(body), self.build(orelse)
                return lambda context: then(context) if holds(context) else otherwise(context)
            case ast.Call(ast.Name() as function, _, []):
                return self.call(node, function)
        raise SyntaxError

    def name(self, node: ast.Name) -> Reader:
        word = self.typed[node.id]
        node.id = word if word in self.scope.names else word.lower()
        if node.id not in self.scope.names:
            near = nearest(word, self.scope.names)
            hint = f" Did you mean '{near}'?" if near else ""
            raise BadExpression(f"Unknown name '{word}'.{hint}{oddity(word, near or '')} {self.scope.mend(word)}")
        self.reads.add(node.id)
        return self.scope.names[node.id]

    def call(self, node: ast.Call, function: ast.Name) -> Reader:
        function.id = name = self.typed[function.id].lower()
        if name in EXTREMES:
            if len(node.args) < 2:
                raise BadExpression(f"{name} needs two or more values, as in {name}(coin, 3).")
            pick, parts = EXTREMES[name], [self.build(argument) for argument in node.args]
            return lambda context: pick([part(context) for part in parts])
        if name not in self.scope.functions and name not in self.scope.counters:
            known = [*EXTREMES, *self.scope.functions, *self.scope.counters]
            raise BadExpression(f"Unknown function '{name}'. {suggestion(name, known)}")
        if len(node.args) != 1 or not isinstance(node.args[0], ast.Name):
            raise BadExpression(f'{name} takes one id. Quote any that is not a plain word: {name}("back-gate").')
        argument = self.typed[node.args[0].id]
        node.args = [ast.Constant(argument)]
        self.reads.add(f"{name}({argument})")
        return self.scope.functions[name](argument)


def _arithmetic(operate: Callable[[int, int], int], left: Reader, right: Reader, source: Text) -> Reader:
    def value(context: object) -> int:
        try:
            result = operate(left(context), right(context))
        except ZeroDivisionError:
            raise Fault(source.line, f"Division by zero in '{source}'. Guard it with an 'if'.") from None
        return result if -BILLION <= result <= BILLION else bounded(result, source.line)

    return value


def _number(node: ast.expr) -> int | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, int) else None


def _comparison(compare: Callable[[int, int], bool], left: Reader, right: Reader) -> Reader:
    return lambda context: compare(left(context), right(context))


def _every(parts: list[Reader]) -> Reader:
    if len(parts) == 2:
        first, second = parts
        return lambda context: True if first(context) and second(context) else False  # noqa: SIM210

    def value(context: object) -> bool:
        for part in parts:  # noqa: SIM110 - `all` takes three times as long
            if not part(context):
                return False
        return True

    return value


def _some(parts: list[Reader]) -> Reader:
    def value(context: object) -> bool:
        for part in parts:  # noqa: SIM110 - as above
            if part(context):
                return True
        return False

    return value
