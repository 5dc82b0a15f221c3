"""Authors' text: values, words that vary, emphasis and conditional parts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from typing import Literal, Protocol

from narrator.scenario.emphasis import from_marks, without_marks
from narrator.scenario.expressions import Expression

Order = Literal["cycle", "once", "sequence", "shuffle"]


class Context(Protocol):
    @property
    def hero_name(self) -> str: ...

    @property
    def seed(self) -> int: ...

    def times_told(self, variation: Variation) -> int: ...


@dataclass(frozen=True, eq=False, slots=True)
class HeroName:
    pass


@dataclass(frozen=True, eq=False, slots=True)
class Either:
    """`"coin" if coin == 1 else "coins"`."""

    condition: Expression
    then: Template
    otherwise: Template

    def pick(self, context: Context) -> Template:
        return self.then if self.condition.value(context) else self.otherwise


@dataclass(frozen=True, eq=False, slots=True)
class Variation:
    """Words that change with each telling. `name` is what its count is saved under, and `slot` where it is kept."""

    order: Order
    ways: tuple[Template, ...]
    name: str
    slot: int
    in_label: bool  # a label is read before it is taken, whereas prose is counted and then told

    def pick(self, context: Context) -> Template:
        laps, at = divmod(max(0, context.times_told(self) - (not self.in_label)), len(self.ways))
        if self.order == "shuffle":
            return self.ways[self._deal(context.seed, laps)[at]]
        if laps and self.order != "cycle":
            return self.ways[-1] if self.order == "sequence" else NOTHING
        return self.ways[at]

    def _deal(self, seed: int, lap: int) -> list[int]:
        """One lap's order. It never starts with the way that ended the lap before."""
        if len(self.ways) < 3:
            return self._shuffled(seed, 0)
        first, second, *rest = self._shuffled(seed, lap)
        return [second, first, *rest] if first == self._shuffled(seed, lap - 1)[-1] else [first, second, *rest]

    def _shuffled(self, seed: int, lap: int) -> list[int]:
        return sorted(
            range(len(self.ways)), key=lambda way: blake2s(f"{seed}/{self.name}/{lap}/{way}".encode()).digest()
        )


Piece = str | Expression | HeroName | Either | Variation


@dataclass(frozen=True, eq=False, slots=True)
class Template:
    """Its strings hold the marks of `emphasis`."""

    pieces: tuple[Piece, ...]

    def render(self, context: Context) -> str:
        return from_marks(self.marked(context))

    def marked(self, context: Context) -> str:
        return "".join(piece if isinstance(piece, str) else _words(piece, context) for piece in self.pieces)

    def walk(self) -> Iterator[Piece]:
        """Its pieces, and all those inside them."""
        for piece in self.pieces:
            yield piece
            if isinstance(piece, Either | Variation):
                for way in (piece.then, piece.otherwise) if isinstance(piece, Either) else piece.ways:
                    yield from way.walk()

    def expressions(self) -> Iterator[Expression]:
        for piece in self.walk():
            if isinstance(piece, Expression | Either):
                yield piece.condition if isinstance(piece, Either) else piece

    def told(self, context: Context) -> Iterator[Variation]:
        """The variations that a telling uses. Count each as it comes, as that settles which are inside it."""
        for piece in self.pieces:
            if isinstance(piece, Variation):
                yield piece
            if isinstance(piece, Either | Variation):
                yield from piece.pick(context).told(context)

    def variations(self) -> Iterator[Variation]:
        return (piece for piece in self.walk() if isinstance(piece, Variation))


NOTHING = Template(())


def _words(piece: Expression | HeroName | Either | Variation, context: Context) -> str:
    if isinstance(piece, Either | Variation):
        return piece.pick(context).marked(context)
    return without_marks(piece.spelled(context) if isinstance(piece, Expression) else context.hero_name)


@dataclass(frozen=True, eq=False, slots=True)
class Passage:
    """`line` and `else_line` are those of a conditional part's two texts."""

    text: Template
    condition: Expression | None = None
    otherwise: Template | None = None
    line: int = 0
    else_line: int = 0


@dataclass(frozen=True, eq=False)
class Prose:
    passages: tuple[Passage, ...]
    line: int = 0
    speaker: str | None = None  # the name of whoever says the quotations in it

    @cached_property
    def can_fault(self) -> bool:
        return any(expression.can_fault for expression in self.expressions())

    @cached_property
    def wording(self) -> str:
        """The words that do not depend on the state, whichever passages are told."""
        return " ".join(piece for passage in self.passages for piece in passage.text.pieces if isinstance(piece, str))

    @cached_property
    def varies(self) -> bool:
        return any(self.variations())

    def variations(self) -> Iterator[Variation]:
        templates = (template for part in self.passages for template in (part.text, part.otherwise) if template)
        return (variation for template in templates for variation in template.variations())

    def render(self, context: Context) -> str:
        """One paragraph a line."""
        return from_marks("\n".join(template.marked(context).strip() for template in self._chosen(context)))

    def told(self, context: Context) -> Iterator[Variation]:
        return (variation for template in self._chosen(context) for variation in template.told(context))

    def _chosen(self, context: Context) -> Iterator[Template]:
        chosen = (p.text if not p.condition or p.condition.value(context) else p.otherwise for p in self.passages)
        return filter(None, chosen)

    def expressions(self) -> Iterator[Expression]:
        for passage in self.passages:
            yield from [passage.condition] if passage.condition else []
            yield from passage.text.expressions()
            yield from passage.otherwise.expressions() if passage.otherwise else []
