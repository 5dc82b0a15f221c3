"""What a command is, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.questions import Refused
from narrator.games.lines import Line

if TYPE_CHECKING:
    from narrator.session.context import Table

MOVES, LOOKING, STEERING, COMFORT, DESIGNING = GROUPS = "Moves", "Looking", "Steering", "Comfort", "Designing"


class Response(NamedTuple):
    lines: Sequence[Line]
    move: str | None = None
    clear: bool = False
    leaving: bool = False


class Misread(Refused):
    """The words after a command do not fit it. Without a slash, the line may be plain speech: "save the boy"."""


class Command(NamedTuple):
    """A command with no `usage` takes no words."""

    name: str
    group: str
    help: str
    run: Callable[[Table, str], Response]
    usage: str = ""
    aliases: tuple[str, ...] = ()
    completions: Callable[[Table], Iterable[str]] = lambda _: ()
