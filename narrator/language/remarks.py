"""Clauses that say how things are or were, and so do nothing, whatever verbs they hold."""

from itertools import dropwhile, pairwise

from narrator.language.terms import LIGHT
from narrator.language.thesaurus import DEEDS, ONLY_DEEDS, THINGS
from narrator.language.words import COPULAS, DETERMINERS, FUNCTION, HERO, PADDING, SUBJECTS, Words, among, stem

OTHERS = among("he she they it that this those these sounds seems")
PARTY = among("party group rest others")
INTERJECTIONS = among("oh ah wow ouch ugh lol haha damn well ok okay man and")
PRAISE = among("good nice great lovely bad poor lucky awful terrible")


def is_a_remark(words: Words) -> bool:
    return _of_another(words) or _takes_a_fact(words) or _describes(words) or _confides(words)


def _of_another(words: Words) -> bool:
    """The subject is not the party: "that hit hard", "the porter snores loudly", "nice shot"."""
    first, second, *_ = [*dropwhile(INTERJECTIONS.__contains__, words), "", ""]
    if first in OTHERS:
        return second not in ("", "one", "way")
    if first in DETERMINERS:
        return second not in PARTY and _has_a_verb(words)
    return first in PRAISE and len(words) == 2


def _has_a_verb(words: Words) -> bool:
    """Whether a verb follows a subject of two words or more. "The back stairs" has none."""
    return any(
        (word.endswith(("s", "ed")) and before not in FUNCTION and (after or stem(word) in DEEDS)) or before == "will"
        for before, word, after in zip(words[1:], words[2:], [*words[3:], ""], strict=False)
        if stem(word) not in THINGS and word not in FUNCTION and stem(word) not in LIGHT
    )


def _takes_a_fact(words: Words) -> bool:
    """As in "I accept that she is lying"."""
    return any(word == "that" and after in SUBJECTS | DETERMINERS for word, after in pairwise(words))


def _confides(words: Words) -> bool:
    """Of how the speaker is or was: "I am scared", "I like the wall", "I have read it", "I got hit"."""
    first, second, third, *_ = [*(word for word in words if word not in ("very", "too", "really")), "", "", ""]
    if first not in ("i", "we"):
        return False
    if second in ("am", "are", "have", "got"):
        return third.endswith("ed") or (second in ("have", "got") and stem(third) in ONLY_DEEDS)
    return second in ("like", "love", "hate", "was", "were") or (second.endswith("ed") and not second.endswith("eed"))


def _describes(words: Words) -> bool:
    """ "The wall is high" and "climbing looks hard" say how things are. "We are leaving" and "swim it is" do not."""
    at = next((at for at, word in enumerate(words) if word in COPULAS and at), None)
    if at is None or list(words[-2:]) == ["it", "is"]:
        return False
    if words[at - 1] == "we" or words[at - 1][0] == HERO:
        doing = any(word.endswith("ing") or word == "gonna" for word in words[at + 1 : at + 2])
        return words[at] in ("is", "was") and not (doing and words[at] == "is")
    subject = [word for word in words[:at] if word not in PADDING and word[0] != HERO]
    commands = len(subject) > 1 and stem(subject[0]) in DEEDS and not subject[0].endswith("ing")
    return not commands or subject[0] in DETERMINERS
