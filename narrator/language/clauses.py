"""A line's clauses, and the mood of each. Only a deed can move the game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from narrator.language.remarks import is_a_remark
from narrator.language.thesaurus import DEEDS, keys
from narrator.language.words import ASKING, FUNCTION, HERO, NEGATORS, STOPS, SUBJECTS, Words, among, gist, sayings, stem

Mood = Literal["deed", "denial", "question", "musing", "remark"]

JOINS = among("so but then therefore")
BACKGROUND = among("because since although though while whilst before")
EXCLUSIONS = among("without except")
HELPERS = among("is are am was were do does did can could should would will shall may might have has")
HABITS = among("always usually often sometimes normally rarely")
DOUBTS = among(
    "maybe perhaps might may could should would possibly probably wonder wondering suppose supposing if unless whether "
    "or either later tomorrow yesterday earlier already eventually someday yet almost nearly wish consider "
    "considering thinking tempted unsure when once hypothetically imagine"
)
SUBORDINATE = among("whether who what where which how as might could would should may")
WISHES = among("like love rather prefer")
DISMISSALS = among("enough forget skip screw sod hate doubt")
REPORTS = keys(
    "ask tell say shout claim explain pretend insist swear warn convince persuade promise inquire enquire bluff lie "
    "beg urge point announce whisper yell admit confess threaten demand question find"
)
RETRACTIONS = sayings(
    "no, nope, nah, wait, no wait, wait no, not, kidding, jk, joking, never mind, scratch that, cancel that, hold on"
)
ORDERING = keys("tell ask order")
CRIES = among("yes yeah yep aye nah nope")


class Clause(NamedTuple):
    words: Words
    mood: Mood

    @property
    def done_to_a_hero(self) -> bool:
        """As in "stab Wren". No option is that."""
        pairs = pairwise(self.words if self.mood == "deed" else ())
        return any(word[0] == HERO and (by in ("to", "at") or stem(by) in DEEDS - ORDERING) for by, word in pairs)


def retracted(heard: Sequence[Clause]) -> bool:
    """Whether a line ends by taking itself back: "attack, just kidding"."""
    return bool(heard[1:]) and gist(heard[-1].words) in RETRACTIONS - {"no", "nope", "nah"}


def clauses(words: Words) -> list[Clause]:
    found: list[Clause] = []
    calls_for_attention = words[2:] and words[0] in ("look", "listen") and words[1] == ","
    sentences = list(_sentences(words[2:] if calls_for_attention else words))
    if [asks for _, asks in sentences] == [True, False] and _is_an_echo(sentences[0][0], sentences[1][0]):
        found.append(Clause(sentences.pop(0)[0], "remark"))
    for sentence, asks in sentences:
        for part, mood in _parts(sentence):
            if found and gist(part) in RETRACTIONS and not asks:
                found = [Clause(c.words, "remark" if c.mood == "deed" else c.mood) for c in found]
            found.append(Clause(part, "question" if asks else mood or _mood(part)))
    return found


def _is_an_echo(question: Words, then: Words) -> bool:
    """Nothing is asked in "The wall? I climb it"."""
    return not _asks(question) and any(clause.mood == "deed" and gist(clause.words) for clause in clauses(then))


def _sentences(words: Words) -> Iterator[tuple[Words, bool]]:
    start = 0
    for at, word in enumerate([*words, "."]):
        if word in ".!?" and at > start:
            yield words[start:at], "?" in words[at : at + 2]
        start = at + 1 if word in ".!?" else start


def _parts(words: Words) -> list[tuple[Words, Mood | None]]:
    """Each with a mood, where the word that opens it settles that."""
    parts: list[tuple[list[str], Mood | None]] = [([], None)]
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        part, mood = parts[-1]
        if (before, word) == ("anything", "but"):
            parts[-1] = [], "denial"
        elif word in STOPS or word in JOINS:
            # "Bram, climb" is one clause.
            parts += [] if part and all(each[0] == HERO for each in part) else [([], None)]
        elif word in BACKGROUND or (word in ("after", "until") and after in ("i", "we", "he", "she", "they")):
            parts.append(([], "remark"))
        elif word in EXCLUSIONS or (before, word) == ("instead", "of") or (word == "than" and "rather" in part):
            parts.append(([], "denial"))
        elif word == "not" and after and before != "do" and _is_order(part):  # "climb not swim"
            parts.append(([word], "denial"))
        elif (word in ("i", "we") and mood and part and part[0] != "not") or (part == [before] and before in CRIES):
            parts.append(([word], None))
        else:
            part.append(word)
    return [(part, mood) for part, mood in parts if part]


def _is_order(words: Words) -> bool:
    return bool(words) and stem(words[-1]) in DEEDS and _mood(words) == "deed"


def _mood(words: Words) -> Mood:
    if _asks(words):
        return "question"
    own = _own_words(words)
    # Once "I" have done something, "whether he likes it or not" casts no doubt on it.
    done = next((at for at, word in enumerate(own) if word not in FUNCTION), len(own))
    if own[0] in ("i", "we"):
        own = [*own[: done + 1], *takewhile(lambda word: word not in SUBORDINATE, own[done + 1 :])]
    pairs = list(pairwise([*own, ""]))
    if any(word in DOUBTS and not (word == "would" and after in WISHES) and after != "enough" for word, after in pairs):
        return "musing"
    if ("think", "about") in pairs or ("not", "sure") in pairs or ("not", "know") in pairs:
        return "musing"
    if HABITS.intersection(own) or ("i", "never") in pairs:
        return "remark"
    if NEGATORS.intersection(own) or own[0] in DISMISSALS or any(_declines(*pair) for pair in pairs):
        return "denial"
    return "remark" if is_a_remark(own) else "deed"


def _asks(words: Words) -> bool:
    first, second, third, *_ = [*(words[1:] if words[0] in ("and", "ok", "well", "hmm", "wait") else words), "", "", ""]
    subject = third if second == "not" else second
    inverted = first in HELPERS and (subject in SUBJECTS or subject[:1] == HERO)
    if first in ("do", "have"):  # "do it" and "have Bram climb" are orders
        return second in ("i", "we", "you", "they")
    return first in ASKING or inverted or first in ("is", "does", "did", "was")


def _own_words(words: Words) -> Words:
    """Up to a verb of speech: in "ask if he is not tired", the doubt and the denial are only reported."""
    at = next((at for at, word in enumerate(words) if word not in FUNCTION and stem(word) in REPORTS), len(words))
    return [*words[: at + 1], *(word for word in words[at + 1 :][-1:] if word in ("later", "maybe", "yet"))]


def _declines(word: str, after: str) -> bool:
    return (word.startswith(("refus", "declin")) and after == "to") or (
        word in ("stop", "quit") and after[-3:] == "ing"
    )
