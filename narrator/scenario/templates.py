"""Reads the {braces} and *asterisks* in a piece of an author's text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import cast, get_args

from narrator.scenario.characters import DOUBLE_QUOTES, SINGLE_QUOTES, visible
from narrator.scenario.emphasis import mark_stars, without_marks
from narrator.scenario.expressions import NAME, Expression, Scope
from narrator.scenario.ink import ink_hint
from narrator.scenario.nodes import Text
from narrator.scenario.problems import BadExpression, nearest
from narrator.scenario.prose import NOTHING, Either, HeroName, Order, Piece, Template, Variation
from narrator.scenario.words import Words

ORDERS: tuple[Order, ...] = get_args(Order)
MOST_DEPTH = 20
MOST_CHARACTERS = 5000
GAP = "\ufdd2"  # a noncharacter, which stands for a pair of braces while asterisks are paired round it

_DOUBLE, _SINGLE = f'"{DOUBLE_QUOTES}', f"'{SINGLE_QUOTES}"
# Straight quotes may hold curly ones. An apostrophe inside a word closes nothing.
_IN_SINGLES = rf"(?<!\w)[{_SINGLE}](?:[^{_SINGLE}]|(?<=\w)[{_SINGLE}](?=\w))*+[{_SINGLE}]"
QUOTED = rf'"[^"]*"|[{DOUBLE_QUOTES}][^{_DOUBLE}]*[{_DOUBLE}]|{_IN_SINGLES}'
BRACES = re.compile(rf"\{{\{{|\}}\}}|\{{((?:{QUOTED}|[^{{}}])*+)\}}|\{{([^{{}}]*)\}}|\{{")
TOKEN = re.compile(rf"{QUOTED}|{NAME}|\S")

Tokens = list[re.Match[str]]


@dataclass(frozen=True)
class TemplateReader:
    """`expression` reports its own problems. `variation` gives one its name and slot, from its source."""

    scope: Scope
    expression: Callable[[Text, Words | None], Expression]
    variation: Callable[[str], tuple[str, int]]
    emphasis: bool
    in_label: bool

    def read(self, text: Text, depth: int = 0) -> Template:
        """Raises `BadExpression`."""
        if "{" not in text and "}" not in text:
            return Template((self._marked(text),))
        holes: list[Piece] = []
        outline = BRACES.sub(lambda hole: self._gap(hole, text, holes, depth), text.replace(GAP, ""))
        first, *rest = self._marked(outline).split(GAP)
        return Template((first, *(piece for pair in zip(holes, rest, strict=True) for piece in pair)))

    def _marked(self, text: str) -> str:
        plain = without_marks(str(text))
        return mark_stars(plain) if self.emphasis and "*" in plain else plain

    def _gap(self, hole: re.Match[str], text: Text, holes: list[Piece], depth: int) -> str:
        source = hole[1] if hole[1] is not None else hole[2]
        if hole[0] == "{":
            raise BadExpression("A '{' in this text is never closed. For a plain brace, write '{{'.")
        if source is None:
            return hole[0][0]
        if len(source) > MOST_CHARACTERS:
            raise BadExpression(f"Braces can hold at most {MOST_CHARACTERS:,} characters. Use text parts with 'if'.")
        tokens = list(TOKEN.finditer(source))
        if hint := ink_hint(source, tokens):
            raise BadExpression(hint)
        if len(tokens) == 1 and _is_quoted(tokens[0]) and tokens[0][0][1:-1] in self.scope.names:
            holes.append(self.expression(Text(source).like(text), None))  # a name may be quoted
        else:
            holes.append(self._piece(tokens, text, depth) if tokens else self.expression(Text(source).like(text), ()))
        return GAP

    def _piece(self, tokens: Tokens, place: Text, depth: int) -> Piece:
        if not tokens:
            raise BadExpression('Something is missing in these braces. Write them as {"this" if flag else "that"}.')
        source = _source(tokens, place)
        if visible(source).lower() == "hero":
            return HeroName()
        if not self._has_words(tokens):
            return self.expression(source, None)
        if depth > MOST_DEPTH:
            raise BadExpression(f"These braces are nested over {MOST_DEPTH} deep. Use text parts with 'if'.")
        then, *after = _split(tokens, "if", most=1)
        if after:
            condition, *otherwise = _split(after[0], "else", most=1)
            other = self._way(otherwise[0], place, depth) if otherwise else NOTHING
            if not condition:
                raise BadExpression(f"The 'if' in '{source}' needs a condition.")
            return Either(self.expression(_source(condition, place), ()), self._way(then, place, depth), other)
        if len(tokens) == 1:
            return Either(self.expression(Text("true").like(place), ()), self._way(tokens, place, depth), NOTHING)
        if _is_bracketed(tokens):
            return self._piece(tokens[1:-1], place, depth + 1)
        if tokens[0][0].lower() in ORDERS and _is_bracketed(tokens[1:]):
            return self._variation(tokens, place, depth)
        if _is_bracketed(tokens[1:]):
            near = nearest(tokens[0][0], ORDERS)
            hint = f"Did you mean '{near}'?" if near else f"Words vary by {', '.join(ORDERS[:-1])} or {ORDERS[-1]}."
            raise BadExpression(f"Unknown function '{tokens[0][0]}'. {hint}")
        raise BadExpression(f"""'{source}' does not choose between words. Write it as "this" if flag else "that".""")

    def _has_words(self, tokens: Tokens) -> bool:
        """Whether it can give words. A quoted id, or a word that is compared, is part of an expression."""
        then, *after = _split(tokens, "if", most=1)
        if after:
            return any(_starts_words(way) for way in (then, *_split(after[0], "else")[1:]))
        return _starts_words(tokens)

    def _way(self, tokens: Tokens, place: Text, depth: int) -> Template:
        if len(tokens) == 1 and _is_quoted(tokens[0]):
            return self.read(Text(tokens[0][0][1:-1]).like(place), depth + 1)
        return Template((self._piece(tokens, place, depth + 1),))

    def _variation(self, tokens: Tokens, place: Text, depth: int) -> Variation:
        order, listed = cast(Order, tokens[0][0].lower()), [way for way in _split(tokens[2:-1], ",") if way]
        bare = [way for way in listed if not self._has_words(way) and way[0][0] not in (*self.scope.names, "hero")]
        if not listed or any(not way[0][0].isdigit() and "(" not in _source(way, place) for way in bare):
            raise BadExpression(f'{order} takes words in quotes, as in {{{order}("red", "green")}}.')
        ways = tuple(self._way(way, place, depth) for way in listed)
        if any(expression.can_fault for way in ways for expression in way.expressions()):
            raise BadExpression(f"{order} cannot hold arithmetic. Work the value out with 'set', and print that.")
        return Variation(order, ways, *self.variation(_source(tokens, place)), self.in_label)


def _is_quoted(token: re.Match[str]) -> bool:
    return len(token[0]) > 1 and token[0][0] in _DOUBLE + _SINGLE


def _starts_words(tokens: Tokens) -> bool:
    while tokens and tokens[0][0] == "(":
        tokens = tokens[1:]
    first, second, third = (*(token[0].lower() for token in tokens[:3]), "", "", "")[:3]
    if tokens and _is_quoted(tokens[0]):
        return second not in tuple("=!<>+-*/%") and second not in ("and", "or")
    is_list = second == "(" and bool(third) and _is_quoted(tokens[2]) and any(each[0] == "," for each in tokens[3:4])
    return first == "hero" or (second == "(" and first in ORDERS) or (is_list and first not in ("min", "max"))


def _source(tokens: Tokens, place: Text) -> Text:
    return Text(tokens[0].string[tokens[0].start() : tokens[-1].end()]).like(place)


def _depths(tokens: Tokens) -> Iterator[int]:
    """How many brackets are open after each token."""
    depth = 0
    for token in tokens:
        depth += (token[0] == "(") - (token[0] == ")")
        yield depth


def _is_bracketed(tokens: Tokens) -> bool:
    *inside, last = [*_depths(tokens)] or [1]
    return bool(inside) and min(inside) > 0 and last == 0


def _split(tokens: Tokens, word: str, most: int = -1) -> list[Tokens]:
    """The tokens between each use of the word outside brackets."""
    parts: list[Tokens] = [[]]
    for token, depth in zip(tokens, _depths(tokens), strict=True):
        if depth == 0 and token[0].lower() == word and len(parts) - 1 != most:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
