"""Which hero a typed name means, and when a foe's name takes "the"."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from narrator.engine.questions import Refused
from narrator.games.lines import listed
from narrator.scenario.problems import Unusable

APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u02bb`\u00b4", "'"))
# Unicode does not take these apart into a letter and an accent.
LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "\u0131": "i"})
DETERMINERS = frozenset({"the", "a", "an", "some", "my", "our", "your", "his", "her", "its", "their", "this", "that"})
TITLES = DETERMINERS | {
    *("sir", "dame", "lord", "lady", "mr", "mrs", "ms", "dr", "captain", "brother", "sister", "father", "mother"),
    *("old", "young", "big", "little", "long", "mad", "black", "white", "red", "grey"),
}
WORD = re.compile(r'[^\s,;:.!?()"&/\u201c\u201d\u2013\u2014]+')
ENDING = re.compile(r"['\u2019](?:s|ll|d)?$", re.IGNORECASE)
PROPER = re.compile(r"(?:de|du|van|von|al|el|ibn)[ -][A-Z]|d['\u2019][A-Z]")
POSSESSIVE = re.compile(r"[A-Z]\S*(?:['\u2019]s|s['\u2019]) ")


class Ambiguous(Refused, Unusable):
    """A name fits several heroes. It is raised both in play and on the command line."""


class Mention(NamedTuple):
    """Where a line names a hero."""

    start: int
    end: int
    name: str


def _caseless(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name.translate(APOSTROPHES)).casefold().split())


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", _caseless(name).translate(LETTERS))
    bare = "".join(letter for letter in letters if letter != "'" and not unicodedata.combining(letter))
    return " ".join(WORD.findall(bare.replace("-", " ")))


def _first_name(name: str) -> str:
    """Old Tom's is Tom. Wren 2, numbered to tell her from Wren, has none."""
    words = WORD.findall(name)
    if not words or any(word.isdigit() for word in words):
        return ""
    return next((word for word in words if word.casefold() not in TITLES), "")


def hero_called(typed: str, names: Iterable[str]) -> str | None:
    """The name that `typed` means: in any case, else without accents and apostrophes, else as a first name.

    Raises `Ambiguous` if the closest kind of match fits several.
    """
    # "She'll" is not Shell.
    known = [name for name in dict.fromkeys(names) if "'" not in _caseless(typed) or "'" in _caseless(name)]
    parts: tuple[Callable[[str], str], ...] = (str, _first_name)
    for part in parts:
        for spelling in (_caseless, _plain):
            found = [name for name in known if spelling(part(name)) == spelling(typed) != ""]
            if found[1:] and typed not in found:
                raise Ambiguous(f"Which {typed.strip()} do you mean: {listed(found, 'or')}? Give the name in full.")
            if found:
                return typed if typed in found else found[0]
    return None


def mentions(text: str, names: Sequence[str], not_after: Iterable[str] = ()) -> Iterator[Mention]:
    """Each hero named in a line, from the left, by the longest run of words that fits. Dan is not Daniel."""
    words, barred = list(WORD.finditer(text)), set(not_after)
    longest = max((len(_plain(name).split()) for name in names), default=0)
    openings = {word for name in names for word in _plain(name).split()}
    done = 0
    for at, word in enumerate(words):
        opening = {part for form in (word[0], ENDING.sub("", word[0])) for part in _plain(form).split()}
        follows = at and words[at - 1][0].lower() in barred and text[words[at - 1].end() : word.start()].isspace()
        if word.start() < done or follows or openings.isdisjoint(opening):
            continue
        runs = [text[word.start() : last.end()] for last in reversed(words[at : at + longest])]
        for run in (form for whole in runs for form in (whole, ENDING.sub("", whole))):
            if name := hero_called(run, names):
                done = word.start() + len(run)
                yield Mention(word.start(), done, name)
                break


def split_hero(words: str, names: Sequence[str]) -> tuple[str | None, str]:
    """The hero named at the front, and the rest."""
    first = next(mentions(words, names), None)
    if first is None or WORD.search(words[: first.start]):
        return None, words
    return first.name, re.sub(r"^(?:['\u2019]s?)?[\"\u201d).!?:,]*\s*", "", words[first.end :])


def the(name: str) -> str:
    """A proper name, or one that has its article, is left alone."""
    common = name[:1].islower() and name.split()[0] not in DETERMINERS and not PROPER.match(name)
    return f"the {name}" if common else name


def the_group(name: str) -> str:
    """A capital does not make a group's name proper (the Baileymen), but an owner does (Gere's men)."""
    return name if POSSESSIVE.match(name) or name.partition(" ")[0].lower() in DETERMINERS else f"the {name}"
