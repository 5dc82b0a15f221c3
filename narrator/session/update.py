"""What the table hands a front end. The terminal, `--json` and any other front end are renderings of this."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import JsonValue

from narrator.games.lines import Line, Meter, tidy
from narrator.journal.prompts import Prompt
from narrator.journal.records import Heard
from narrator.language.proposals import Terms
from narrator.session.stages import Stage


class HeroView(NamedTuple):
    """`sheet` is in words, row by row. `facts` are the game's own figures, such as Bruises."""

    name: str
    out: bool
    sheet: tuple[str, ...]
    facts: Mapping[str, JsonValue]
    meters: tuple[Meter, ...] = ()


class Clock(NamedTuple):
    """A value that the scenario's `show` lets the players see."""

    label: str
    value: str

    def __str__(self) -> str:
        return f"{self.label}: {self.value}"


class KnownClue(NamedTuple):
    """`source` names whoever told it, and is empty if nobody did."""

    text: str
    source: str


class NotebookEntry(NamedTuple):
    """An entry of free play's notebook, in words. Only a clock has a `size`."""

    section: str
    name: str
    text: str = ""
    filled: int = 0
    size: int = 0
    folded: bool = True  # its text can wait until it is asked for


class Situation(NamedTuple):
    """What every player may know of a game. `status` is the same at a glance, for a status bar."""

    title: str
    round: int | None
    hours: int
    things: tuple[str, ...]
    heroes: tuple[HeroView, ...]
    clocks: tuple[Clock, ...]
    status: tuple[str, ...]
    over: bool
    clues: tuple[KnownClue, ...] = ()
    notebook: tuple[NotebookEntry, ...] = ()


class Backstage(NamedTuple):
    """The scenario's own names and values, which only the host is sent."""

    scene: str
    phase: str
    ending: str | None
    vars: Mapping[str, int | str]
    items: tuple[str, ...]


class Ballot(NamedTuple):
    """An option, and the seats that have voted for it."""

    id: str
    label: str
    seats: tuple[str, ...]


class Vote(NamedTuple):
    ballots: tuple[Ballot, ...]
    tied: bool  # everyone has voted, and the host must decide


class Update(NamedTuple):
    turn: int  # the number of the question that stands; a move must give it back
    stage: Stage
    lines: tuple[Line, ...] = ()
    question: Prompt | None = None
    asks: bool = False  # the question is put again, after `lines`
    footnotes: tuple[Line, ...] = ()  # said after the question
    situation: Situation | None = None
    backstage: Backstage | None = None
    move: str | None = None  # the first option that was taken
    heard: Heard | None = None  # how the line was taken
    candidates: tuple[str, ...] = ()  # the options that the GM is guessing at
    ruling: Terms | None = None  # that waits for this seat's yes or no
    completions: tuple[str, ...] = ()
    veiled: bool = False  # what is on the screen must be cleared
    refused: bool = False  # the intent was out of turn or not this seat's to give, and nothing happened
    # At a table of several.
    echo: Line | None = None  # what this seat said, which the others find in `lines`
    may_answer: bool = True
    waiting_for: tuple[str, ...] = ()  # seats, by name
    vote: Vote | None = None
    paused: bool = False

    def spoken(self) -> list[Line]:
        """All of it in words, in order."""
        asking = tidy(self.question.lines()) if self.asks and self.question else []
        return [*self.lines, *asking, *self.footnotes]
