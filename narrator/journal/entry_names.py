"""Which of the notebook's entries a typed name means."""

import re
from collections.abc import Sequence

from narrator.games.commands.verbs import SMALL_WORDS
from narrator.games.lines import listed
from narrator.games.names import ENDING, WORD, Ambiguous, hero_called
from narrator.journal.records import Entry

NO_NAME = SMALL_WORDS | {"it", "me", "him", "them", "you", "us"}


def called(typed: str, entries: Sequence[Entry], *, in_part: bool = False) -> list[Entry]:
    """Those of that name, with or without its article. Failing that, `in_part` takes any words of a name."""
    typed = bare(typed.strip('"\u201c\u201d.!? '))
    if name := hero_called(typed, [bare(entry.name) for entry in entries]):
        return [entry for entry in entries if bare(entry.name) == name]
    words = WORD.findall(typed) if in_part and not NO_NAME.issuperset(typed.lower().split()) else []
    found = [e for e in entries if words and all(hero_called(word, _words(e.name)) for word in words)]
    if len(names := dict.fromkeys(f"'{entry.name}'" for entry in found)) > 1:
        raise Ambiguous(f"Which do you mean: {listed(names, 'or')}?")
    return found


def _words(name: str) -> list[str]:
    return [ENDING.sub("", word) for word in WORD.findall(name.lower())]


def bare(name: str) -> str:
    return re.sub(r"(?i)^the ", "", name)


def same(typed: str, entries: Sequence[Entry]) -> Entry | None:
    """By its whole name: a clock called "guards" is not the one called "guards wake"."""
    alike = [entry for entry in entries if len(bare(entry.name).split()) == len(bare(typed).split())]
    return next(iter(called(typed, alike)), None)
