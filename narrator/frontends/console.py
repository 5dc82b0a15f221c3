"""What a front end is given to show, and the two that read plain lines."""

import json
import os
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from narrator.games.lines import Line
from narrator.journal.prompts import Prompt

MOST_CHARACTERS = 2000
LABELS = {"lesson": "Lesson: ", "note": "Note: ", "notice": "Notice: ", "choice": "You chose: "}
# Lines of these kinds follow one another with no gap.
COMPACT = ("dice", "option", "fact", "notice")


class Screen(NamedTuple):
    """`lines` hold the question too; `prompt` is the same question for a program."""

    lines: Sequence[Line]
    prompt: Prompt | None = None
    status: Sequence[str] = ()
    state: Mapping[str, Any] | None = None
    move: str | None = None
    candidates: tuple[str, ...] = ()  # the options that the GM is guessing at
    completions: Sequence[str] = ()
    clear: bool = False  # what is on screen has been veiled


class Console(ABC):
    lingers = False  # reads on after the game is over, even past a blank line

    @abstractmethod
    def show(self, screen: Screen) -> None: ...

    def read(self) -> str | None:
        """None at the end of input, or on Ctrl-C. A line past the limit comes back cut, but still past it."""
        try:
            line = rest = sys.stdin.readline(MOST_CHARACTERS + 3)
            while rest and not rest.endswith("\n"):
                rest = sys.stdin.readline(1 << 16)
        except KeyboardInterrupt:
            return None
        return line.rstrip("\r\n").removeprefix("\ufeff") if line else None

    def part(self, lines: Sequence[Line]) -> None:
        """Last words, when input has ended."""
        self.show(Screen(lines))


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


def as_text(lines: Sequence[Line]) -> str:
    return "\n".join(LABELS.get(line.kind, "") + line.text if line else "" for line in spaced(lines)).strip("\n")


def wrapped(text: str, width: int, first: str = "", later: str = "") -> list[str]:
    from wcwidth import wrap

    return wrap(text, max(width, 20), initial_indent=first, subsequent_indent=later) or [""]


def print_lines(lines: Sequence[Line]) -> None:
    """Wrapped for a person, and left whole for a pipe."""
    rows, commands = as_text(lines).split("\n"), [line.text for line in lines if line.kind == "command"]
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns - 1, 100)
        rows = [part for row in rows for part in ([row] if row in commands else wrapped(row, width))]
    print(*rows, sep="\n", flush=True)


class PlainConsole(Console):
    """For pipes and screen readers: it only appends, and says in words what colour would."""

    def show(self, screen: Screen) -> None:
        lines = list(screen.lines)
        if screen.status and screen.prompt:
            at = next((at for at, line in enumerate(lines) if line.kind == "question"), len(lines))
            lines.insert(at, Line("gm", f"Status: {'. '.join(screen.status)}."))
        if lines:
            print()
            print_lines(lines)

    def read(self) -> str | None:
        if sys.stdin.isatty():
            print("> ", end="", flush=True)
        return super().read()


class JsonConsole(Console):
    """One line of JSON for each screen."""

    lingers = True
    NO_GAME = {"scene": None, "phase": "briefing", "round": None, "ending": None, "hours": 0}

    def show(self, screen: Screen) -> None:
        state = screen.state or self.NO_GAME | {"vars": {}, "items": [], "heroes": []}
        frame = {"text": as_text(screen.lines), "move": screen.move, "ask": _ask(screen), "state": state}
        print(json.dumps(frame), flush=True)

    def part(self, lines: Sequence[Line]) -> None:
        """No line was read, so none is printed."""


def _ask(screen: Screen) -> dict[str, Any] | None:
    if (prompt := screen.prompt) is None:
        return None
    options = [{"id": option.id, "label": option.label, "odds": option.odds} for option in prompt.options]
    ask: dict[str, Any] = {"kind": prompt.kind, "hero": prompt.hero, "options": options}
    extras = {"count": prompt.dice, "target": prompt.target, "nouns": prompt.nouns, "candidates": screen.candidates}
    return (
        ask | {key: value for key, value in extras.items() if value} | ({"confirm": True} if screen.candidates else {})
    )


def console_for(*, plain: bool = False, as_json: bool = False) -> Console:
    if as_json:
        return JsonConsole()
    if plain or not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return PlainConsole()
    from narrator.frontends.terminal.full import TerminalConsole

    return TerminalConsole()
