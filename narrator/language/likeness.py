"""How like a line is to groups of example lines: the cosine of TF-IDF vectors of letter runs, stems and senses."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from narrator.language.thesaurus import senses_of
from narrator.language.words import FUNCTION, HERO, STOPS, Words, split, stem

_NEGATORS = ("not", "never", "no")


class Likeness(NamedTuple):
    """To the nearest example, to the nearest three, and to the group as a whole. Each is from 0 to 1."""

    nearest: float = 0
    near: float = 0
    whole: float = 0


@lru_cache(maxsize=4096)
def _grams_of(word: str) -> tuple[str, ...]:
    if word in FUNCTION:
        return (f"={word}",)
    key, padded = stem(word), f" {word} "
    runs = (padded[at : at + size] for size in (3, 4) for at in range(len(padded) - size + 1))
    return (f"={key}", f"+{key}", *runs, *(f"{mark}{sense}" for sense in senses_of(key) for mark in "~^"))


def grams(words: Words) -> list[str]:
    """Without repeats, and in a fixed order, so that sums come out the same in every run."""
    words = ["i" if word[0] == HERO or word == "we" else word for word in words]
    found = [gram for word in words if word not in STOPS or word == "?" for gram in _grams_of(word)]
    found += [f"{stem(one)}_{stem(other)}" for one, other in pairwise(words) if one not in STOPS and other not in STOPS]
    denied = False
    for word in words:
        denied = word in _NEGATORS or (denied and word not in STOPS and word != "but")
        found += [f"{mark}{stem(word)}" for mark in "!#%"] if denied and word not in FUNCTION else []
    return list(dict.fromkeys(found))


class Index:
    """Groups of examples. A gram counts for more the fewer examples have it."""

    def __init__(self, groups: Sequence[Sequence[str]]) -> None:
        examples = [(group, split(example)) for group, members in enumerate(groups) for example in members]
        self.group_of, self.groups = [group for group, _ in examples], len(groups)
        self.holders: dict[str, list[int]] = defaultdict(list)
        self.stems: dict[str, Counter[int]] = defaultdict(Counter)  # how many of each group's examples have a stem
        vectors = [grams(words) for _, words in examples]
        for place, (group, words) in enumerate(examples):
            for gram in vectors[place]:
                self.holders[gram].append(place)
            for key in {stem(word) for word in words if word not in FUNCTION}:
                self.stems[key][group] += 1
        self.squares = [(1 + log((1 + len(examples)) / (1 + held))) ** 2 for held in range(len(examples) + 1)]
        square = {gram: self.squares[len(holders)] for gram, holders in self.holders.items()}
        self.lengths = [sqrt(sum(map(square.__getitem__, vector))) or 1 for vector in vectors]
        sums: list[dict[str, float]] = [defaultdict(float) for _ in groups]
        for group, vector, length in zip(self.group_of, vectors, self.lengths, strict=True):
            total, share = sums[group], 1 / length
            for gram in vector:
                total[gram] += share
        self.group_lengths = [sqrt(sum(square[gram] * n * n for gram, n in total.items())) or 1 for total in sums]

    def likeness(self, words: Words) -> list[Likeness]:
        """To each group."""
        products, length = [0.0] * len(self.lengths), 0.0
        for gram in grams(words):
            holders = self.holders.get(gram, ())
            length += (square := self.squares[len(holders)])
            for place in holders:
                products[place] += square
        cosines: list[list[float]] = [[] for _ in range(self.groups)]
        for group, product, own in zip(self.group_of, products, self.lengths, strict=True):
            cosines[group].append(product / own / (sqrt(length) or 1))
        return [
            Likeness(max(each), sum(sorted(each)[-3:]) / len(each[:3]), sum(each) / whole) if each else Likeness()
            for each, whole in zip(cosines, self.group_lengths, strict=True)
        ]


@lru_cache(maxsize=16)
def index_of(groups: tuple[tuple[str, ...], ...]) -> Index:
    return Index(groups)
