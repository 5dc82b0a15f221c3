"""The words of a clause that carry its meaning, each with the part that it plays."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from narrator.language.thesaurus import DEEDS, IN_PHRASES, ONLY_DEEDS, SENSES, THINGS, WEAPONS, keys, senses_of
from narrator.language.words import DETERMINERS, FUNCTION, HERO, PREPOSITIONS, PRONOUNS, Words, among, slip, stem

Role = Literal["verb", "object", "other", "light", "particle"]

# Verbs that leave the meaning to what follows: "use the rope", "go for a swim".
LIGHT = keys(
    "go use take get make try do have put pick choose select head move start begin come walk keep step opt send time "
    "set stage commence fancy create cause"
)
PARTICLES = among("up down over under through back past around round behind across out away off along aside beneath")
_IN_A_PHRASE = DETERMINERS | among(
    "him them us me it myself ourselves nearly own straight right quick careful"
)  # may be left out: "take the job", "count me in"
_MOVABLE = among(
    "up down over off out away back on in loose free go busy fly alight going shut awake together"
)  # "hand the book over"
_DIRECTIONS = keys("away back around round in inside into through across home")
_HANDLING = keys("raise lift draw pull grab unsling produce pull_out get_out take_out pick_up hold_up")
_NOT_ADVERBS = among("supply family assembly")
LONGEST_PHRASE = 4


class Term(NamedTuple):
    """`key` is a stem, or those of a phrase. A `doubtful` one was mended from what may be another word."""

    key: str
    role: Role
    doubtful: bool = False

    @property
    def senses(self) -> tuple[str, ...]:
        return senses_of(self.key)


def terms(words: Words, expected: frozenset[str] | None = None) -> list[Term]:
    """With `expected`, the stems that the options use, typing slips are mended."""
    found: list[Term] = []
    slot: Role = "verb"
    mended = [_mended(word, expected) for word in words]
    doubtful = {key for key, doubt in mended if doubt}
    for word, key, after in _phrases(list(words), [key for key, _ in mended]):
        if word == "in" and not after and found:  # "cut her in"
            found.append(Term(key, "particle"))
        elif " " not in key and (word in FUNCTION or word[0] == HERO):
            slot = _slot_after(word, after, slot, found)
        elif word in PARTICLES and " " not in key:
            found.append(Term(key, "particle"))
            slot = "object" if slot == "verb" else slot
        elif word.endswith("ly") and len(word) > 5 and word not in _NOT_ADVERBS:
            found += [Term(key, "other")] if key in SENSES else []
        elif key in _HANDLING and (after in ("my", "our") or after in WEAPONS):  # "raise my shield" is about the shield
            found.append(Term("use", "light"))
        elif key in LIGHT or (key == "give" and _ends_in_a_deed(words)):
            # "Get to the gate" takes nothing.
            found.append(Term("go" if key in ("get", "make") and after in PREPOSITIONS else key, "light"))
        else:
            found.append(Term(key, slot, key in doubtful))
            slot = "object" if slot == "verb" else slot
    return found


def _ends_in_a_deed(words: Words) -> bool:
    """As in "give the door a kick"."""
    return list(words[-2:-1]) == ["a"] and stem(words[-1]) in ONLY_DEEDS


def _slot_after(word: str, after: str, slot: Role, found: list[Term]) -> Role:
    # In "afraid to climb" and "pretend to attack", the second verb is not done.
    purpose = after in DEEDS and found and found[-1].role != "verb"
    if word == "and" or (word == "to" and (purpose or all(term.role == "light" for term in found))):
        return "verb"
    if word in ("a", "some") and found and found[0].role == "light" and after in ONLY_DEEDS:  # "take a look"
        return "verb"
    if word in ("want", "need") and after not in ("to", "you") and after[:1] != HERO:
        return "object"
    if slot == "verb":
        return "object" if word in DETERMINERS or word in PREPOSITIONS else slot
    if word in ("with", "using") or (word in PREPOSITIONS and found and found[-1].role == "object"):
        return "other"
    return "other" if word in PRONOUNS and word != "there" else slot


def _phrases(words: list[str], stems: list[str]) -> Iterator[tuple[str, str, str]]:
    """Each word, its key, and the stem after it. A phrase of the thesaurus counts as its first word."""
    while words:
        key, used = _phrase_at(words, stems)
        word = words[0]
        for at in reversed(used):
            del words[at], stems[at]
        yield word, key, stems[0] if stems else ""


def _phrase_at(words: list[str], stems: list[str]) -> tuple[str, list[int]]:
    near = range(min(len(words), LONGEST_PHRASE + 1))
    bare = [at for at in near if not at or words[at] not in _IN_A_PHRASE]
    for size in range(LONGEST_PHRASE, 1, -1):
        for used in (list(near[:size]), bare[:size]):
            if len(used) == size and (key := _listed([stems[at] for at in used])):
                return key, used
    for at in near[2:]:
        if words[at - 1] in PREPOSITIONS or words[at - 1] == "and":
            break
        ends = at + 1 == len(words) or words[at + 1] in ("and", "to", "for", "with", "of")
        if ends and words[at] in _MOVABLE and (key := _listed([stems[0], stems[at]])):
            return key, [0, at]
    return stems[0], [0]


def _listed(stems: list[str]) -> str | None:
    """A verb takes the particles of its sense: to "peek in" is to "look in"."""
    verb, *rest = stems
    heads = SENSES.get(verb, ()) if verb not in THINGS and rest[0] in _DIRECTIONS and not rest[1:] else ()
    return next((key for head in (verb, *heads) if (key := " ".join([head, *rest])) in SENSES), None)


@lru_cache(maxsize=512)
def _mended(word: str, expected: frozenset[str] | None) -> tuple[str, bool]:
    key = stem(word)
    known = senses_of(key) or key in IN_PHRASES or key in LIGHT or word in FUNCTION or word in PARTICLES
    if expected is None or known or key in expected or len(word) < 4 or not word.isalpha():
        return key, False
    # One wrong key in a short word is as likely to be another word: "sing", "ring".
    for vocabulary, shortest, ending in ((expected, 4, "e"), (DEEDS, 5, "")):
        alike = [meant for meant in vocabulary if meant[0] == key[0]]
        slips = {
            meant: how
            for meant in alike
            if (how := slip(word, meant) or slip(key, meant) or slip(word, meant + ending))
        }
        if slips and len(word) >= shortest:
            meant = min(slips, key=lambda meant: (slips[meant] == "key", meant))
            if slips[meant] != "key" or len(word) > 5:
                return meant, False
            if vocabulary is expected:
                return meant, True
    return key, False
