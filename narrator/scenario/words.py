"""Turns an expression's words into numbers, so that nothing which reads the expression need know of them."""

import ast
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from narrator.scenario.characters import visible
from narrator.scenario.problems import BadExpression, suggestion

Words = tuple[str, ...]


def place_of(word: str, words: Words) -> int | None:
    wanted = visible(word).strip().casefold()
    return next((place for place, each in enumerate(words) if each.casefold() == wanted), None)


@dataclass(frozen=True)
class Resolver:
    """`typed` gives what each name in the tree stands for. The rest are as in a `Scope`."""

    source: str
    typed: dict[str, str]
    names: Collection[str]
    words: Mapping[str, Words]
    counters: Mapping[str, Callable[[str], str]]

    def words_of(self, node: ast.expr) -> Words:
        """The words that it can give, if it gives a variable's word."""
        if isinstance(node, ast.IfExp):
            return self.words_of(node.body) or self.words_of(node.orelse)
        if not isinstance(node, ast.Name):
            return ()
        name = self.typed[node.id]
        return self.words.get(name if name in self.names else name.lower(), ())

    def resolved(self, node: ast.expr, words: Words = ()) -> ast.expr:
        """The tree with a number for each word, and a variable for each count. It must give one of any `words`."""
        match node:
            case ast.IfExp(test, body, orelse):
                return ast.IfExp(self.resolved(test), self.resolved(body, words), self.resolved(orelse, words))
            case _ if words:
                return self.word(node, words)
            case ast.Name(id) if own := self.words_of(node):
                name = self.typed[id]
                raise BadExpression(f"'{name}' holds a word. Compare it with one, as in {name} == {own[-1]}.")
            case ast.Compare(left, ops, rest):
                own = next(filter(None, map(self.words_of, (left, *rest))), ())
                return ast.Compare(self.resolved(left, own), ops, [self.resolved(term, own) for term in rest])
            case ast.Call(ast.Name(id), [ast.Name(subject)], []) if self.typed[id].lower() in self.counters:
                self.typed[subject] = self.counters[self.typed[id].lower()](self.typed[subject])
                return ast.Name(subject)
            case ast.Call(_, [_, _, *_] as arguments):  # min or max; the rest take one id
                node.args = [self.resolved(argument) for argument in arguments]
            case ast.BinOp(left, op, right):
                return ast.BinOp(self.resolved(left), op, self.resolved(right))
            case ast.BoolOp(op, values):
                return ast.BoolOp(op, [self.resolved(value) for value in values])
            case ast.UnaryOp(op, operand):
                return ast.UnaryOp(op, self.resolved(operand))
        return node

    def word(self, node: ast.expr, words: Words) -> ast.expr:
        if not isinstance(node, ast.Name):
            raise BadExpression(f"'{self.source}' has a number or a flag where a word belongs: {', '.join(words)}.")
        if self.words_of(node) == words:
            return node
        typed = self.typed[node.id]
        if (place := place_of(typed, words)) is None:
            raise BadExpression(f"'{typed}' is not a word that this variable can hold. {suggestion(typed, words)}")
        return ast.Constant(place)
