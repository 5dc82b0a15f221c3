"""Reading the foes of a typed fight: for each kind a count, a name, and then the words that its game knows."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from narrator.engine.questions import Refused
from narrator.games.commands.verbs import NUMBERS, SMALL_WORDS, number, singular
from narrator.games.names import DETERMINERS

LONGEST_NAME = 4  # words
# These tell how a fight goes, in one game or the other, so they are never part of a name.
TERMS = frozenset({
    "advantage", "ambush", "ambushed", "attack", "attacks", "chancy", "cornered", "crucial", "difficult",
    "disadvantage", "dozen", "each", "easy", "exceptional", "first", "hard", "harm", "hindered", "hp", "hundred",
    "initiative", "likely", "now", "order", "please", "probable", "strike", "strikes", "surprise", "surprised", "turn",
})  # fmt: skip
LINKS = ("with", "each", "in", "at", "a", "an", "using")  # beside a trait or a flag: "with 2 strikes each"
NAMES_IN_LY = ("bully", "ally", "fly", "butterfly", "dragonfly", "firefly", "jelly", "filly", "family")
QUOTES = '"\u201c\u201d'


@dataclass
class TypedFoe:
    """A `quoted` name is taken as it stands."""

    count: int | None = None
    name: str = ""
    quoted: bool = False
    traits: dict[str, str] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class FoeReader:
    """A trait takes one word as its value. A flag stands alone, and may be two words."""

    traits: Collection[str]
    flags: Collection[str]
    usage: str

    def read(self, phrase: str) -> list[TypedFoe]:
        phrase = re.sub(r"(?i)^(?:against|vs\.?|versus|with) ", "", phrase.strip().rstrip(".!"))
        phrase = re.sub(r"(?i)\ba (pair|couple) of\b", "2", re.sub(r"(?i)\ba dozen\b", "12", phrase))
        flags = "|".join(flag.replace(" ", "[ _-]") for flag in self.flags)
        parts: list[list[str]] = [[]]
        for word in re.findall(rf"(?i)[{QUOTES}][^{QUOTES}]+[{QUOTES}]|(?:{flags})(?![^\s,;])|[,;]|[^\s,;]+", phrase):
            if word.lower() in (",", ";", "and", "&"):
                parts.append([])
            else:
                parts[-1].append(word)
        foes: list[TypedFoe] = []
        for part in filter(None, parts):
            # In "troll, cornered" the second part has no name, and goes on with the first.
            goes_on = foes and any(self._opens_term(part, at) for at in (0, part[0].lower() in LINKS))
            foes += [] if goes_on else [TypedFoe()]
            self._fill(foes[-1], part)
        if not foes or not all(foe.name for foe in foes):
            raise self.refusal("Whom do you fight?")
        return foes

    def refusal(self, reason: str) -> Refused:
        return Refused(f"{reason} Name the foes like one of these: {self.usage}.")

    def stray(self, words: Sequence[str]) -> Refused:
        return self.refusal(
            f"I cannot use '{' '.join(words)}'. If it is part of a name, put the name in double quotes."
        )

    def _flag(self, word: str) -> str | None:
        flag = re.sub("[_-]", " ", word.lower())
        return flag if flag in self.flags else None

    def _opens_term(self, words: Sequence[str], at: int) -> bool:
        """A trait's word with no value after it, as in "2 guards" or "palace guard", is left for the name."""
        word, after, *beyond = [*(word.lower() for word in words[at : at + 3]), "", ""]
        if word in self.traits:
            return bool(after) and after not in self.traits and not self._flag(after) and after not in LINKS
        counts = word.isdigit() and (after in self.traits or f"{after}s" in self.traits) and after in TERMS
        return bool(self._flag(word)) or (counts and (at > 0 or not beyond[0].isdigit()))

    def _fill(self, foe: TypedFoe, words: list[str]) -> None:
        name: list[str] = []
        at, closed = 0, bool(foe.name)
        while at < len(words):
            word = words[at].lower()
            if flag := self._flag(word):
                foe.flags.add(flag)
            elif self._opens_term(words, at):
                at += 1
                self._set(foe, *((words[at].lower(), word) if word.isdigit() else (word, words[at].lower())))
            elif word in LINKS and (closed or (name and self._opens_term(words, at + 1))):
                pass
            elif closed:
                raise self.stray([words[at]])
            else:
                name.append(words[at])
                at += 1
                continue
            at, closed = at + 1, bool(foe.name or name[1:] or (name and number(name[0]) is None))
        if name:
            self._name(foe, name)

    def _set(self, foe: TypedFoe, trait: str, value: str) -> None:
        trait = trait if trait in self.traits else f"{trait}s"
        if trait in foe.traits:
            raise self.refusal(f"That gives '{trait}' twice.")
        foe.traits[trait] = value

    def _name(self, foe: TypedFoe, words: list[str]) -> None:
        if words[1:] and words[0].lower() == "the" and number(words[1]) is not None:
            words = words[1:]
        foe.count = number(words[0])
        if foe.count is not None and foe.count < 1:
            raise self.refusal(f"I cannot use '{words[0]}' as a number of foes.")
        words = words[foe.count is not None :]
        foe.quoted = bool(words) and words[0][0] in QUOTES and words[0][-1] in QUOTES
        if (end := 1 if foe.quoted else _end_of_name(words, many=(foe.count or 1) > 1)) < len(words):
            raise self.stray(words[end:])
        foe.name = " ".join(words).strip(QUOTES).strip()


def _end_of_name(words: Sequence[str], *, many: bool) -> int:
    """How many of the words can be a name. That of several foes ends at its plural, unless "of" follows."""
    for at, word in enumerate(word.lower() for word in words):
        is_article = word in DETERMINERS and at + 1 < len(words) and (not at or words[at + 1][0].isupper())
        is_article |= word == "the" and words[at - 1].lower() == "of"
        adverb = words[at].islower() and word.endswith("ly") and word not in NAMES_IN_LY and 0 < at == len(words) - 1
        wordlike = re.fullmatch(r"[^\d=+()?]+", word) and word != "-" and word not in NUMBERS
        if at == LONGEST_NAME or adverb or not wordlike or word in TERMS or (word in SMALL_WORDS and not is_article):
            return at
        before = words[at - 1].lower()
        after_plural = at and singular(before) != before and not before.endswith("os") and word != "of"
        if after_plural and (many or words[at - 1].islower()):
            return at
    return len(words)
