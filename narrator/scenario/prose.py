"""Authors' text, with {expressions} and conditional parts."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from narrator.scenario.characters import visible
from narrator.scenario.expressions import BadExpression, Expression, spelled
from narrator.scenario.nodes import Text

HOLE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|\{")


class Context(Protocol):
    @property
    def hero_name(self) -> str: ...


@dataclass(frozen=True, eq=False, slots=True)
class Template:
    """Text and expressions by turns. None stands for {hero}."""

    pieces: tuple[str | Expression | None, ...]

    def render(self, context: Context) -> str:
        return "".join(
            piece if isinstance(piece, str) else spelled(piece.value(context)) if piece else context.hero_name
            for piece in self.pieces
        )

    def expressions(self) -> Iterator[Expression]:
        return (piece for piece in self.pieces if isinstance(piece, Expression))


@dataclass(frozen=True, eq=False, slots=True)
class Passage:
    text: Template
    condition: Expression | None = None
    otherwise: Template | None = None


@dataclass(frozen=True, eq=False)
class Prose:
    passages: tuple[Passage, ...]

    @cached_property
    def can_fault(self) -> bool:
        return any(expression.can_fault for expression in self.expressions())

    def render(self, context: Context) -> str:
        """One paragraph a line."""
        chosen = (p.text if not p.condition or p.condition.value(context) else p.otherwise for p in self.passages)
        return "\n".join(template.render(context).strip() for template in chosen if template)

    def expressions(self) -> Iterator[Expression]:
        for passage in self.passages:
            yield from [passage.condition] if passage.condition else []
            yield from passage.text.expressions()
            yield from passage.otherwise.expressions() if passage.otherwise else []


def compile_template(text: Text, expression: Callable[[Text], Expression]) -> Template:
    pieces: list[str | Expression | None] = []
    done = 0
    for hole in HOLE.finditer(text):
        pieces.append(text[done : hole.start()])
        done = hole.end()
        if hole[0] == "{":
            raise BadExpression("A '{' in this text is never closed. For a plain brace, write '{{'.")
        if hole[1] is None:
            pieces.append(hole[0][0])
        else:
            pieces.append(None if visible(hole[1]).strip().lower() == "hero" else expression(Text(hole[1]).like(text)))
    return Template((*pieces, text[done:]))
