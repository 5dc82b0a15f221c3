"""The front end for a real terminal: colour, history, completion and a status bar."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from narrator.frontends.console import Console
from narrator.frontends.text import label, spaced, wrapped
from narrator.games.lines import Line
from narrator.scenario.emphasis import Styled, joined, runs
from narrator.session.update import Update

ERASE_SCROLLBACK = "\x1b[3J"
WIDEST = 96  # prose is hard to read in longer lines
# The terminal's own colours, so that they suit its background. Each kind also differs in shape, for NO_COLOR.
STYLE = Style.from_dict(
    {
        "title": "bold ansimagenta",
        "heading": "bold underline",
        "beat": "bold",
        "gm": "italic",
        "dice": "ansicyan",
        "lesson": "ansigreen",
        "question": "bold",
        "number": "bold ansimagenta",
        "odds": "ansicyan",
        "choice": "ansimagenta",
        "notice": "ansired",
        "speaker": "bold",
        "noun": "underline",
        "emphasis": "italic",
        "prompt": "bold ansimagenta",
    }
)
# What opens the first row of a line, and each later row.
GUTTERS = {
    "title": ("══ ", "   "),
    "dice": ("  │ ", "  │   "),
    "lesson": ("  ┃ Lesson: ", "  ┃ "),
    "option": ("  ", "     "),
    "fact": ("  ", "    "),
    "choice": ("» ", "  "),
    "note": ("Note: ", "  "),
    "notice": ("! ", "  "),
}
UNBROKEN = re.compile(r"\[[^\[\]]{,30}%\]$|\b\d(?: \d)+\b|\b\d+ (?=[A-Z])")  # odds, a throw, "2 Hits"
Fragment = tuple[str, str]
KEYS = KeyBindings()


@KEYS.add(Keys.BracketedPaste)
def _paste(event: KeyPressEvent) -> None:
    """Each pasted line is entered as if typed. Keys that one prompt does not use are kept for the next."""
    line, *rest = re.split(r"\r\n?|\n", event.data, maxsplit=1)
    event.current_buffer.insert_text(line)
    if rest:
        event.key_processor.feed_multiple([KeyPress(Keys.Enter), KeyPress(Keys.BracketedPaste, rest[0])], first=True)


class TerminalConsole(Console, Completer):
    def __init__(self) -> None:
        self._status: Sequence[str] = ()
        self._completions: Sequence[str] = ()
        self._session = PromptSession[str](
            FormattedText([("class:prompt", "> ")]),
            completer=self,
            complete_while_typing=False,
            complete_style=CompleteStyle.READLINE_LIKE,
            style=STYLE,
            key_bindings=KEYS,
            enable_suspend=True,
        )

    @property
    def _columns(self) -> int:
        return self._session.output.get_size().columns

    def show(self, update: Update) -> None:
        self._status, self._completions = update.situation.status if update.situation else (), update.completions
        if update.veiled:
            self._forget()
        nouns = update.question.nouns if update.question else ()
        width = min(self._columns - 1, WIDEST)
        fragments = [
            part for line in spaced(update.spoken()) for part in (_dress(line, width, nouns) if line else [("", "\n")])
        ]
        print_formatted_text(FormattedText(fragments), style=STYLE, output=self._session.output)

    def _forget(self) -> None:
        """Clears the screen, its scrollback, and the typed lines that the up arrow would bring back."""
        output = self._session.output
        output.erase_screen()
        output.write_raw(ERASE_SCROLLBACK)
        output.cursor_goto(0, 0)
        self._session.history = self._session.default_buffer.history = InMemoryHistory()

    def read(self) -> str | None:
        self._session.bottom_toolbar = self._status_bar if self._status else None
        try:
            return self._session.prompt()
        except (EOFError, KeyboardInterrupt):
            return None

    def _status_bar(self) -> str:
        rows = [""]
        for part in self._status:
            if rows[-1] and get_cwidth(f"{rows[-1]} │ {part}") >= self._columns:
                rows.append("")
            rows[-1] += f" │ {part}" if rows[-1] else f" {part}"
        return "\n".join(rows)

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor.lstrip("/").casefold()
        # One word at a time, or every noun would be listed beside `examine`.
        fitting = [phrase.split(" ") for phrase in self._completions if phrase.casefold().startswith(typed)]
        for phrase in dict.fromkeys(" ".join(words[: typed.count(" ") + 1]) for words in fitting):
            yield Completion(phrase, -len(typed))


def _dress(line: Line, width: int, nouns: Iterable[str]) -> Iterator[Fragment]:
    first, later = GUTTERS.get(line.kind, ("", ""))
    style = f"class:{line.kind}"
    marks = r"(?P<number>^\d+\.)|(?P<odds>\[[^\[\]]*(?:%\])?$|^[^\[]*%\]$)" if line.kind == "option" else None
    if line.kind == "story" and nouns:
        marks = rf"(?P<noun>\b(?:{'|'.join(map(re.escape, nouns))})\b)"
    if line.kind == "story" and line.speaker:
        marks = "|".join(filter(None, (rf"(?P<speaker>^{re.escape(line.speaker)}:)", marks)))
        line = line._replace(text=joined(label(line), line.text))
    text = (
        UNBROKEN.sub(lambda found: found[0].replace(" ", "\xa0"), line.text)
        if line.kind in ("option", "dice")
        else line.text
    )
    letters = (run.emphasis for run in runs(line.text) for letter in run.text if not letter.isspace())
    for number, row in enumerate([text] if line.kind == "command" else wrapped(text, width, first, later)):
        gutter = later if number else first
        yield style, gutter
        fragments = _marked(row.removeprefix(gutter).replace("\xa0", " "), style, marks)
        yield from _emphasised(fragments, letters) if isinstance(line.text, Styled) else fragments
        yield "", "\n"


def _emphasised(fragments: Iterable[Fragment], letters: Iterator[bool]) -> Iterator[Fragment]:
    """`letters` says whether each character is emphasised, leaving out spaces, as wrapping changes those."""
    for style, text in fragments:
        for emphasis, same in groupby(text, lambda letter: not letter.isspace() and next(letters, False)):
            yield f"{style} class:emphasis" if emphasis else style, "".join(same)


def _marked(row: str, style: str, marks: str | None) -> Iterator[Fragment]:
    done = 0
    for found in re.finditer(marks, row, re.IGNORECASE) if marks else ():
        yield style, row[done : found.start()]
        yield f"{style} class:{found.lastgroup}", found[0]
        done = found.end()
    yield style, row[done:]
