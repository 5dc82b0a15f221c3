"""A typed line, split into what the player does and what their hero says aloud."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from narrator.language.clauses import Clause, clauses
from narrator.language.words import HERO, Words, content, gist, heroes_in, split, with_heroes

# A double quote may be left open. A single one counts only at the edge of a word, where it is no apostrophe.
_QUOTED = re.compile(
    r"[\"\u201c\u201d\u201e\u00ab]([^\"\u201c\u201d\u00bb]*)[\"\u201c\u201d\u00bb]?"
    r"|(?<!\w)['\u2018](?!em\b|tis\b)(\w.*?)['\u2019](?!\w)"
)


class Utterance(NamedTuple):
    """`words` are the whole line's. `told` has the clauses outside quotation marks, and `spoken` those inside."""

    words: Words
    told: Sequence[Clause]
    spoken: Sequence[Clause] = ()

    @property
    def moods(self) -> set[str]:
        """Of the clauses outside quotation marks that say anything."""
        return {clause.mood for clause in self.told if gist(clause.words) or clause.mood != "deed"}

    @property
    def narration(self) -> Words:
        return [word for clause in self.told for word in (*clause.words, ".")] if self.spoken else self.words


def read(typed: str, heroes: Sequence[str] = ()) -> Utterance:
    told: list[str] = []
    words: list[str] = []
    spoken: list[Clause] = []
    at = 0
    for quote in _QUOTED.finditer(typed):
        before, speech = (
            with_heroes(typed[at : quote.start()], heroes),
            split((quote[1] or quote[2] or "").replace(HERO, " ")),
        )
        told += [*before, "."]
        words += [*before, ".", *speech, "."]
        spoken += clauses(speech)
        at = quote.end()
    rest = with_heroes(typed[at:], heroes)
    return Utterance([*words, *rest], clauses([*told, *rest]), spoken)


def unquoted(words: Words) -> Utterance:
    return Utterance(words, clauses(words))


def first_deed(line: Utterance, links: Words = ("then", "afterwards")) -> Utterance | None:
    """The A of "A, then B", or of "Wren does A and Oda does B"."""
    words = line.words
    for at, word in enumerate(() if line.spoken else words):
        joins = word in links or list(words[at : at + 2]) == ["after", "that"]
        second_hero = word[0] == HERO and words[at - 1] in ("and", ",", "while", ".", ";") and heroes_in(words[:at])
        if (joins or second_hero) and content(words[:at]) and content(words[at + 1 :]):
            return unquoted(words[: at - (words[at - 1] in ("and", "while"))])
    return None
