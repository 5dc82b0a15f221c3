"""What a flow or a command makes of an intent, before it is turned into each seat's update."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.games.lines import Line
from narrator.journal.records import Heard
from narrator.session.stages import Trigger


class Response(NamedTuple):
    lines: Sequence[Line] = ()
    asks: bool = True  # the question is put again
    redraws: bool = False  # the scene was shown afresh, so its question follows even if it is unchanged
    footnotes: Sequence[Line] = ()
    move: str | None = None
    heard: Heard | None = None
    echo: Line | None = None  # what was typed, for the other seats
    private: bool = False  # for the seat that asked, alone
    veiled: bool = False
    moved: bool = False  # an answer to the last question would no longer mean the same
    then: Trigger | None = None


class Forbidden(Exception):
    """The intent is out of turn, or not this seat's to give. Nothing is changed or written."""


STALE = "That answers an earlier question, so I have not acted on it. This is where we are."
HOST_ONLY = "That is for the host to do."
NO_VOTE = "No vote is open."
