"""A line's clauses, and the mood of each. Only a deed can move the game."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from narrator.table.understanding.thesaurus import DEEDS, keys
from narrator.table.understanding.words import (
    ASKING,
    COPULAS,
    DETERMINERS,
    FUNCTION,
    HERO,
    NEGATORS,
    PADDING,
    STOPS,
    Words,
    among,
    gist,
    sayings,
    stem,
)

Mood = Literal["deed", "denial", "question", "musing", "remark"]

JOINS = among("so but then therefore")
BACKGROUND = among("because since although though while whilst before until")
EXCLUSIONS = among("without except")
HELPERS = among("is are am was were do does did can could should would will shall may might have has")
SUBJECTS = among("i we you he she they it there this that anyone anybody")
DOUBTS = among(
    "maybe perhaps might may could should would possibly probably wonder wondering suppose supposing if unless whether "
    "or either later tomorrow yesterday earlier already eventually someday yet almost nearly wish consider "
    "considering thinking tempted unsure when once hypothetically imagine"
)
WISHES = among("like love rather prefer")
DISMISSALS = among("enough forget skip screw sod hate doubt")
REPORTS = keys(
    "ask tell say shout claim explain pretend insist swear warn convince persuade promise inquire enquire bluff lie "
    "beg urge point announce whisper yell admit confess threaten demand question find"
)
RETRACTIONS = sayings(
    "no, nope, nah, wait, no wait, wait no, not, kidding, jk, joking, never mind, scratch that, cancel that, hold on"
)
CRIES = among("yes yeah yep aye nah nope")


class Clause(NamedTuple):
    words: Words
    mood: Mood


def clauses(words: Words) -> list[Clause]:
    found: list[Clause] = []
    for sentence, asks in _sentences(words):
        for part, mood in _parts(sentence):
            if found and gist(part) in RETRACTIONS and not asks:
                found = [Clause(c.words, "remark" if c.mood == "deed" else c.mood) for c in found]
            found.append(Clause(part, "question" if asks else mood or _mood(part)))
    return found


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
        elif word in BACKGROUND or (word == "after" and after in ("i", "we")):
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
    pairs = list(pairwise([*own, ""]))
    if any(word in DOUBTS and not (word == "would" and after in WISHES) for word, after in pairs):
        return "musing"
    if ("think", "about") in pairs or ("not", "sure") in pairs or ("not", "know") in pairs:
        return "musing"
    if NEGATORS.intersection(own) or own[0] in DISMISSALS or any(_declines(*pair) for pair in pairs):
        return "denial"
    return "remark" if _describes(own) or _confides(own) else "deed"


def _confides(words: Words) -> bool:
    """Of how the speaker is or was: "I am scared", "I like the wall", "I used to climb"."""
    first, second, third, *_ = [*(word for word in words if word not in ("very", "too", "really")), "", "", ""]
    if first not in ("i", "we"):
        return False
    return second in ("like", "love", "used", "was", "were") or (second in ("am", "are") and third.endswith("ed"))


def _asks(words: Words) -> bool:
    first, second, *_ = [*(words[1:] if words[0] in ("and", "ok", "well", "hmm", "wait") else words), "", ""]
    inverted = first in HELPERS and (second in SUBJECTS or second[:1] == HERO)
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


def _describes(words: Words) -> bool:
    """ "The wall is high" and "climbing looks hard" say how things are. "We are leaving" and "swim it is" do not."""
    at = next((at for at, word in enumerate(words) if word in COPULAS and at), None)
    if at is None or list(words[-2:]) == ["it", "is"]:
        return words[0] in ("he", "she", "they") and len(words) > 1
    if words[at - 1] == "we" or words[at - 1][0] == HERO:
        doing = any(word.endswith("ing") or word == "gonna" for word in words[at + 1 : at + 2])
        return words[at] in ("is", "was") and not (doing and words[at] == "is")
    subject = [word for word in words[:at] if word not in PADDING and word[0] != HERO]
    commands = len(subject) > 1 and stem(subject[0]) in DEEDS and not subject[0].endswith("ing")
    return not commands or subject[0] in DETERMINERS
