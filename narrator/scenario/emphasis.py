"""An author's *emphasis*, as data. Only `Styled` text has any, so an asterisk in a player's words stays one."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Self

# Inside this package, emphasis lies between two of Unicode's noncharacters.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
MARKS = re.compile(f"([{OPEN}{CLOSE}])")
STARRED = re.compile(r"(?<![^\W_])(?<![*\\])\*(?![\s*])((?:\\\*|[^*\n])+)(?<![\s\\])\*(?![^\W_]|\*)")


class Run(NamedTuple):
    text: str
    emphasis: bool = False


class Styled(str):
    """Text without its asterisks. `runs` spell it out, and say which parts are emphasised."""

    runs: tuple[Run, ...]

    @classmethod
    def of(cls, runs: Iterable[Run]) -> Self:
        kept = tuple(run for run in runs if run.text)
        text = cls("".join(run.text for run in kept))
        text.runs = kept
        return text


def runs(text: str) -> tuple[Run, ...]:
    return text.runs if isinstance(text, Styled) else (Run(text),)


def spans(text: str) -> list[tuple[int, int]]:
    """Where each emphasised run starts and ends, in code points."""
    found, at = [], 0
    for run in runs(text):
        found += [(at, at + len(run.text))] if run.emphasis else []
        at += len(run.text)
    return found


def styled(parts: Iterable[Run]) -> str:
    """A plain string unless some part is emphasised."""
    text = Styled.of(parts)
    return text if any(run.emphasis for run in text.runs) else "".join(run.text for run in text.runs)


def joined(*texts: str) -> str:
    """The texts end to end. Unlike `+`, it keeps their emphasis."""
    return styled(run for text in texts for run in runs(text))


def starred(text: str) -> str:
    """For where there is only plain text."""
    return "".join(f"*{run.text}*" if run.emphasis else run.text for run in runs(text))


def edited(text: str, edit: Callable[[str], str]) -> str:
    """The text after an edit, such as to its spaces, with its emphasis kept."""
    return from_marks(edit(_with_marks(text))) if isinstance(text, Styled) else edit(text)


def paragraphs(text: str) -> list[str]:
    return (
        [from_marks(part) for part in _with_marks(text).split("\n")] if isinstance(text, Styled) else text.split("\n")
    )


def mark_stars(source: str) -> str:
    """An author's text with marks in place of each pair of asterisks. Any other asterisk, or `\\*`, is plain."""
    return STARRED.sub(rf"{OPEN}\1{CLOSE}", source).replace("\\*", "*")


def without_marks(text: str) -> str:
    return text if text.isascii() else MARKS.sub("", text)


def from_marks(marked: str) -> str:
    return styled(_runs_between_marks(marked)) if OPEN in marked or CLOSE in marked else marked


def _runs_between_marks(marked: str) -> Iterator[Run]:
    depth = 0
    for part in MARKS.split(marked):
        if part in (OPEN, CLOSE):
            depth = max(0, depth + (1 if part == OPEN else -1))
        else:
            yield Run(part, depth > 0)


def _with_marks(text: Styled) -> str:
    parts = (Run(without_marks(run.text), run.emphasis) for run in text.runs)
    return "".join(f"{OPEN}{run.text}{CLOSE}" if run.emphasis else run.text for run in parts)
