"""Words that point at something already said: "the latter", "the blue one", "it"."""

import re
from collections.abc import Mapping, Sequence

from narrator.language import ordinals
from narrator.language.thesaurus import PEOPLE, SENSES, THINGS, key
from narrator.language.words import NEGATORS, STOPS, content, gist, split, stem

LONGEST = 6  # words; in a longer line, a pronoun more likely points within the line
_PRONOUN = re.compile(
    r"\b(it|him|her|them)\b(?=\W*$| (?:with|to|up|down|over|out|off|open|about|for|in|on|and)\b)", re.I
)


def picked(typed: str, labels: Mapping[str, str]) -> str | None:
    """Which of the things just asked about a line names, by its place among them or by a word that only it has."""
    words = split(typed)
    if "?" in words or NEGATORS.intersection(words):
        return None
    words = [word for word in words if word not in STOPS]
    ids, said = list(labels), content(words) - {"one", "mean", "meant", "yes"}
    named = [id for id, label in labels.items() if said and said <= content(split(f"{id} {label}"))]
    if len(named) == 1:
        return named[0]
    by_number = any(word.isdigit() or word in ("number", "option") for word in words)  # that is its place in the menu
    place = None if by_number else ordinals.chosen_place([w for w in words if w not in ("mean", "meant")], len(ids))
    return ids[place - 1] if place and place <= len(ids) else None


def nouns_named(typed: str, nouns: Sequence[str]) -> list[str]:
    """Those that the line names best: several, if they share the name."""
    said = content(split(typed))
    names = {noun: [stem(word) for word in split(noun) if content([word])] for noun in nouns}
    fits = {noun: len(said.intersection(name)) for noun, name in names.items() if name and name[-1] in said}
    return [noun for noun, fit in fits.items() if fit == max(fits.values())]


def resolved(typed: str, topic: str | None, nouns: Sequence[str]) -> str:
    """The line with its topic in place of "it" or "him". Idioms such as "leg it" are left alone."""
    found, words = _PRONOUN.search(typed), split(typed)
    if not (topic and found) or len(words) > LONGEST or '"' in typed or nouns_named(typed[: found.start()], nouns):
        return typed
    verb, head = [*split(typed[: found.start()])][-1:], stem(split(topic)[-1])
    idiom = verb and (key(f"{verb[0]}_it") in SENSES or verb[0] in ("do", "for", "forget", "risk", "hate", "like"))
    mismatch = head in PEOPLE if found[1].lower() == "it" else head in THINGS - PEOPLE and not topic.endswith("s")
    if (idiom and found[1].lower() == "it" and verb[0] != "take") or mismatch or not gist(words):
        return typed
    return f"{typed[: found.start()]}the {topic}{typed[found.end() :]}"
