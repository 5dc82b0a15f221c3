"""What can be wrong with a user's input, and how it is reported."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from narrator.scenario.characters import oddity
from narrator.scenario.files import Files


class Unusable(Exception):
    """Input that Narrator cannot use. The message gives the cause and the mend."""


class BadExpression(Exception):
    pass


class Problem(NamedTuple):
    line: int
    column: int
    message: str


class Invalid(Unusable):
    """A file that does not load, with everything that was found wrong in it."""

    def __init__(self, files: Files | str, problems: Iterable[Problem]) -> None:
        self.files = Files([files]) if isinstance(files, str) else files
        self.problems = sorted(set(problems))
        rows = ((*self.files.locate(line), column, message) for line, column, message in self.problems)
        super().__init__("\n".join("{}:{}:{}: {}".format(*row) for row in rows))


class Fault(Exception):
    """A scenario that loaded has gone wrong in play."""

    def __init__(self, line: int, message: str, code: str = "runtime") -> None:
        super().__init__(message)
        self.line, self.message, self.code = line, message, code


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:80], by_folded, n=1)
    return by_folded[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to follow "unknown": the nearest name, or else what there is to choose from."""
    names = list(known)
    if near := nearest(word, names):
        return f"Did you mean '{near}'?{oddity(word, near)}"
    if not names:
        return f"None is defined.{oddity(word)}"
    return f"Choose from: {', '.join(names[:30])}{', ...' if names[30:] else '.'}{oddity(word)}"
