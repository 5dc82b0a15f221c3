"""What the GM says, line by line. Each front end, and the transcript, gives every kind its own look."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from narrator.scenario.emphasis import joined, paragraphs
from narrator.scenario.inert import inert

Kind = Literal[
    "title",
    "heading",
    "beat",  # a lesser heading, such as a round's number
    "story",  # the author's prose, or the players' own
    "gm",
    "dice",  # rolls and bookkeeping
    "lesson",
    "question",
    "option",
    "fact",  # a row of something looked up
    "player",  # as typed
    "choice",  # the option that was taken
    "note",
    "notice",  # about the program rather than the game
    "command",  # for the shell, so never wrapped
]

QUOTES = ('"', "'", "\u201c", "\u2018", "\u201e", "\u00ab")
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)


class DiceRoll(NamedTuple):
    """A roll that a line tells of, for a front end that draws dice."""

    hero: str | None  # None for a die of luck
    what: str  # "Leap", "guard", "luck"
    faces: tuple[int, ...]
    hits: tuple[bool, ...]  # for each face, whether it counted for the hero
    target: int | None = None  # to meet or beat, in a game that has targets


class Meter(NamedTuple):
    """One of a hero's tracks, for a front end that draws boxes."""

    label: str
    value: int
    most: int
    harm: bool = False  # the higher the worse


class Line(NamedTuple):
    """`scene` says whose prose this is, so that it can be veiled. A line that `joins` runs on from one of its kind.

    Where an author has put emphasis, `text` is `Styled`.
    """

    kind: Kind
    text: str
    scene: str | None = None
    joins: bool = False
    speaker: str | None = None  # who says it, where that is not the GM
    rolls: tuple[DiceRoll, ...] = ()
    waits: bool = False  # until the arithmetic around it has been given, so that a round is told in one piece


def speech(text: str, scene: str, speaker: str | None) -> list[Line]:
    """Prose in which each paragraph that opens with a quotation mark is the speaker's."""
    parts = paragraphs(text) if speaker else [text]
    return [Line("story", part, scene, speaker=speaker if part.startswith(QUOTES) else None) for part in parts]


def tidy(lines: Iterable[Line]) -> list[Line]:
    """One inert paragraph a line."""
    done: list[Line] = []
    for line in _paragraphs(_after_waiting(lines)):
        if line.joins and done and done[-1].kind == line.kind:
            done[-1] = done[-1]._replace(text=joined(done[-1].text, " ", line.text), rolls=done[-1].rolls + line.rolls)
        else:
            done.append(line)
    return done


def _after_waiting(lines: Iterable[Line]) -> Iterator[Line]:
    waiting: list[Line] = []
    for line in lines:
        if line.waits:
            waiting.append(line._replace(waits=False, joins=line.joins and bool(waiting)))
            continue
        if line.kind not in ("dice", "lesson"):
            yield from waiting
            waiting = []
        yield line
    yield from waiting


def _paragraphs(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        parts = paragraphs(line.text) if line.kind == "story" else [line.text]
        speaker = line.speaker and inert(line.speaker)
        yield from (line._replace(text=text, speaker=speaker) for part in parts if (text := inert(part)))


def counted(number: int, thing: str, things: str | None = None) -> str:
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def listed(things: Iterable[str], word: str = "and") -> str:
    *most, last = list(things) or ["nothing"]
    return f"{', '.join(most)} {word} {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(odds: float) -> str:
    """Halves round up, as the book's 88% does, and nothing uncertain shows as 0 or 100."""
    return f"{min(99, max(1, int(odds * 100 + 0.5)))}%" if 0 < odds < 1 else f"{odds:.0%}"
