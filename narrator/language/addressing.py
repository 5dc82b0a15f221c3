"""Whom a line names among the people who are there, and whether it is put to them."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.engine.people import Person
from narrator.language.words import ASKING, DETERMINERS, STOPS, Words, among, content, split

# In a name, these do not pick anyone out: "the old road" is not Old Marl.
EPITHETS = among("old young little big long tall black red white grey mad good of the")
HE, SHE = among("he him his himself"), among("she her hers herself")
# What comes just before the name of someone who is spoken to.
LEADS = among("ask asks asking question questions quiz press presses tell tells show shows greet greets to with hey hi")


class Mention(NamedTuple):
    """`rest` is the line without the name."""

    person: Person
    rest: Words
    addressed: bool


def _names(person: Person) -> list[list[str]]:
    """Each as words, the longest first. They are not stemmed, as "the shepherds" are not the shepherd."""
    whole = [split(name) for name in (person.name, person.id.replace("_", " "), *person.words)]
    parts = [[word] for word in whole[0] if word not in EPITHETS and content([word])]
    names = [[word for word in name if word != "the"] for name in (*whole, *parts)]
    return sorted(filter(None, names), key=len, reverse=True)


def mentions(words: Words, people: Sequence[Person]) -> list[Mention]:
    """Those who are spoken to come first, and then those who are named most fully."""
    found = []
    for person in people:
        spans = [(at, at + len(name)) for name in _names(person) for at in range(len(words)) if _has(words, at, name)]
        found += [(end - start, _mention(person, words, start, end)) for start, end in spans]
    best: dict[Person, Mention] = {}
    for _, mention in sorted(found, key=lambda pair: (not pair[1].addressed, -pair[0])):
        best.setdefault(mention.person, mention)
    return list(best.values())


def _has(words: Words, at: int, name: list[str]) -> bool:
    return list(words[at : at + len(name)]) == name


def _mention(person: Person, words: Words, start: int, end: int) -> Mention:
    while start and (words[start - 1] in EPITHETS or words[start - 1] in DETERMINERS):
        start -= 1
    before, after = words[start - 1] if start else ".", words[end] if words[end:] else "."
    called = before in STOPS and (after in STOPS or after in ASKING)
    led = before in LEADS and (before not in ("to", "with") or not ASKING.intersection(words[:start]))
    return Mention(person, [*words[:start], *words[end:]], called or led)


def by_pronoun(words: Words, people: Sequence[Person], last: Person | None) -> Person | None:
    """Who "him", "her" or "you" is: the last spoken to if they fit, or else the only one who does."""
    wanted = HE if HE.intersection(words) else SHE if SHE.intersection(words) else None
    fitting = [person for person in people if wanted is None or _pronouns(person) in (wanted, None)] or list(people)
    return last if last in fitting else fitting[0] if len(fitting) == 1 else None


def _pronouns(person: Person) -> frozenset[str] | None:
    """The pronouns for a person, going by the first that their description uses."""
    words = split(person.text.wording if person.text else "")
    return next((forms for word in words for forms in (HE, SHE) if word in forms), None)
