"""A foe's weapon and its own lines. They colour the telling of a fight, and change nothing in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from narrator.engine.compiler import Compiler
from narrator.scenario.nodes import Text
from narrator.scenario.prose import Template
from narrator.scenario.validation import Listed, Model

Occasion = Literal["attacks", "hurt", "falls"]


class FoeLines(Model):
    """A foe's own lines. Of several, each round takes the next. {hero} is the hero concerned."""

    attacks: Listed[Text] = Field([], description="Once in a round in which it attacks.")
    hurt: Listed[Text] = Field([], description="When it takes a loss, and fights on.")
    falls: Listed[Text] = Field([], description="When the last of it goes down.")


@dataclass(frozen=True, eq=False)
class Manner:
    weapon: str = ""
    lines: Mapping[str, tuple[Template, ...]] = field(default_factory=dict)


PLAIN = Manner()


def compile_manner(compiler: Compiler, weapon: Text | None, lines: FoeLines | None) -> Manner:
    return Manner(str(weapon or ""), {key: tuple(map(compiler.template, texts)) for key, texts in lines or ()})
