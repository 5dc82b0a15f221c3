"""What a command is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.questions import Refused
from narrator.session.response import Response

if TYPE_CHECKING:
    from narrator.session.context import Context

GROUPS = "Moves", "Running a fight", "Notebook", "Looking", "Steering", "Comfort", "Designing"
MOVES, FIGHTS, NOTEBOOK, LOOKING, STEERING, COMFORT, DESIGNING = GROUPS


class Misread(Refused):
    """The words after a command do not fit it. Without a slash, the line may be plain speech: "save the boy"."""


class Command(NamedTuple):
    """A command with no `usage` takes no words."""

    name: str
    group: str
    help: str
    run: Callable[[Context, str], Response]
    usage: str = ""
    aliases: tuple[str, ...] = ()
    completions: Callable[[Context], Iterable[str]] = lambda _: ()
    for_guests: bool = False  # although it is in a group that is the host's
    gm_calls: bool = False  # where a GM sits at the table, nobody else may

    @property
    def host_only(self) -> bool:
        return self.group in (STEERING, DESIGNING) and not self.for_guests

    @property
    def private(self) -> bool:
        """Whether its answer is shown only to the seat that asked."""
        return self.group in (LOOKING, DESIGNING)

    @property
    def at_any_time(self) -> bool:
        """Whether it means the same whichever question it follows."""
        return self.group in (LOOKING, COMFORT)

    @property
    def anonymous(self) -> bool:
        return self.group == COMFORT
