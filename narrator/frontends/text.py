"""Lines as plain text, which the terminal and JSON both build on."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from itertools import chain

from narrator.games.lines import Line, capital
from narrator.scenario.emphasis import edited, joined, starred

LABELS = {"lesson": "Lesson: ", "note": "Note: ", "notice": "Notice: ", "choice": "You chose: "}
# Lines of these kinds follow one another with no gap.
COMPACT = ("dice", "option", "fact", "notice")


def spaced(lines: Sequence[Line]) -> Iterator[Line | None]:
    """The lines, with None wherever a gap belongs."""
    last = ""
    for line in lines:
        follows = (line.kind == last and last in COMPACT) or (last, line.kind) in (
            ("question", "option"),
            ("option", "fact"),
        )
        yield from [line] if follows or line.kind == "command" else [None, line]
        last = line.kind


def label(line: Line) -> str:
    return f"{capital(line.speaker)}: " if line.kind == "story" and line.speaker else LABELS.get(line.kind, "")


def as_text(lines: Sequence[Line]) -> str:
    """It keeps any emphasis."""
    rows = (("\n", label(line), line.text) if line else ("\n",) for line in spaced(lines))
    return edited(joined(*chain.from_iterable(rows)), lambda text: text.strip("\n"))


def wrapped(text: str, width: int, first: str = "", later: str = "") -> list[str]:
    from wcwidth import wrap

    return wrap(text, max(width, 20), initial_indent=first, subsequent_indent=later) or [""]


def print_lines(lines: Sequence[Line]) -> None:
    """Wrapped for a person, and left whole for a pipe. A command for the shell is never wrapped."""
    width, rows = min(shutil.get_terminal_size().columns - 1, 100), []
    for line in spaced(lines):
        text = starred(as_text([line])) if line else ""
        rows += wrapped(text, width) if line and line.kind != "command" and sys.stdout.isatty() else [text]
    print("\n".join(rows).strip("\n"), flush=True)
