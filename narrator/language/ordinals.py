"""Options and foes by their place: "the second one", "number 3", "the last"."""

from narrator.language.thesaurus import keys
from narrator.language.words import HERO, Words, among, gist

_SPELLINGS = (
    "one two three four five six seven eight nine ten",
    "first second third fourth fifth sixth seventh eighth ninth tenth",
    "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th",
    "top",
    "former",
)
PLACES = {word: place for spelling in _SPELLINGS for place, word in enumerate(spelling.split(), 1)}
LAST = among("last final bottom latter")
CHOOSING = keys("take pick choose select do try go with for to it option choice number no num answer us me give")


def place(word: str, count: int) -> int | None:
    """From 1. It may be beyond `count`."""
    if word.isascii() and word.isdigit() and len(word) < 5:
        return int(word)
    return count if word in LAST else (count + 1) // 2 if word == "middle" and count == 3 else PLACES.get(word)


def chosen_place(words: Words, count: int) -> int | None:
    """The place that a clause picks, if that is all that it does."""
    rest = [word for word in words if gist([word]) and gist([word]) not in CHOOSING]
    if (
        not rest
        or rest[1:] not in ([], ["one"])
        or "a" in words
        or any(word[0] == HERO for word in words)  # "Marit first"
        or list(words[-2:]) in (["go", "first"], ["go", "last"])
    ):
        return None
    return place(rest[0], count)
