"""The evidence in a line, as named numbers. What each is worth is fitted, and kept in weights.json."""

from collections.abc import Container, Mapping, Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from narrator.language import answers
from narrator.language.candidates import Candidate, Field
from narrator.language.clauses import Clause
from narrator.language.matching import plain_match, score, share_asked
from narrator.language.plans import BEST
from narrator.language.profiles import ALIKE, OWN
from narrator.language.terms import Term, terms
from narrator.language.thesaurus import DEEDS, INCIDENTALS, TABLE
from narrator.language.utterance import Utterance
from narrator.language.words import FUNCTION, HERO, Words, among, content, stem

Features = dict[str, float]
SHORT = 4  # words that carry meaning
_ASIDE = among("that myself me")  # "run that by me", "I could kick myself"
KINDS = ("idea", "question", "talk")  # what a line is when it means no candidate


class Evidence(NamedTuple):
    """`line` bears on every reading of the line. `candidates` has what bears on each candidate alone."""

    line: Features
    candidates: list[Features]


def cues(line: Utterance) -> list[str]:
    """The words and pairs of words that tell a deed from a question and from talk, in any story."""
    found = ["?"] * ("?" in line.words)
    for mark, clauses in (("", line.told), ('"', line.spoken)):
        for clause in clauses:
            words = ["i" if word[0] == HERO else stem(word) for word in clause.words]
            found += [mark + cue for cue in (*words, *map(" ".join, pairwise(["^", *words])))]
    return list(dict.fromkeys(found))


def evidence(line: Utterance, field: Field) -> Evidence:
    reading = _Reading(line, field)
    each = [reading.of(place, candidate) for place, candidate in enumerate(field.candidates)]
    first, second, *_ = [*sorted((features["score in any mood"] for features in each), reverse=True), 0, 0]
    for features in each:
        features["lead in score"] = first - second if features["score in any mood"] == first else 0
    best = {"best score": first, "best likeness": max((features["like them all"] for features in each), default=0)}
    return Evidence(reading.of_the_line() | best, each)


def _promise(words: Words) -> bool | None:
    """Whether the line's last "I will" is a promise to do something, or not to."""
    threes = zip(words, words[1:], words[2:], strict=False)
    after = [word for who, will, word in threes if will == "will" and who in ("i", "we")]
    return after[-1] not in ("not", "never", "pass") if after else None


class _Reading:
    def __init__(self, line: Utterance, field: Field) -> None:
        self.line, self.field = line, field
        *self.likeness, idea, question, talk = field.index.likeness(line.words)
        self.like_none = {"like an idea": idea.near, "like a question": question.near, "like talk": talk.near}
        self.stems = sorted(content(line.words))
        clauses = [*line.told, *line.spoken]
        self.given, rest = answers.answers(clauses, field.kind) if field.no else (set(), clauses)
        self.deeds = self._terms([clause for clause in rest if clause in line.told], "deed")
        self.denied, self.asked = self._terms(clauses, "denial"), self._terms(clauses, "question")
        self.said = self._terms(rest, "deed", "remark", "musing", "question")
        self.verbs = [term for term in self.deeds if term.role == "verb"]
        self.nouns = [term for term in self.deeds if term.role in ("object", "other") and term.key not in INCIDENTALS]
        self.plain_match = plain_match(self.deeds, field.profiles, field.expected)
        self.off_stage = bool(TABLE.intersection(self.stems) - field.expected)

    def _terms(self, clauses: Sequence[Clause], *moods: str) -> list[Term]:
        return [term for clause in clauses if clause.mood in moods for term in terms(clause.words, self.field.expected)]

    def _share(self, known: Container[str]) -> float:
        return sum(key in known for key in self.stems) / (len(self.stems) or 1)

    def of(self, place: int, candidate: Candidate) -> Features:
        held = {key: self.field.index.stems[key] for key in self.stems if key in self.field.index.stems}
        # For each word, the share of the examples with it that are this candidate's.
        own = {key: groups[place] / (groups.total() + 0.5) for key, groups in held.items() if groups[place]}
        return self._by_examples(place, candidate, own) | self._by_label(candidate, own) | self._as_answer(candidate)

    def _by_examples(self, place: int, candidate: Candidate, own: Mapping[str, float]) -> Features:
        like = self.likeness[place]
        return {
            "like one": like.nearest,
            "very like one": max(0, like.nearest - 0.5),
            "like them all": like.whole**0.5,
            "more like them than none": max(0, like.near - max(self.like_none.values())),
            "own words": log(1 + sum(own.values())),
            "best own word": max(own.values(), default=0),
            "share of own words": self._share(own),
            "in what follows": log(1 + sum(key in candidate.story - self.field.story for key in self.stems)),
        }

    def _by_label(self, candidate: Candidate, own: Container[str]) -> Features:
        profile, plainly = candidate.profile, self.plain_match == candidate.id
        fits = {term: max(profile.fit(term), ALIKE * (term.key in own)) for term in (*self.verbs, *self.nouns)}
        strays = [term for term in self.nouns if not fits[term]]
        return {
            "score": min(4, score(self.deeds, profile)) / 4,
            "score in any mood": min(4, score(self.said, profile)) / 4,
            "denied": min(2, score(self.denied, profile)) / 2,
            "verb": max((fits[verb] for verb in self.verbs), default=0),
            "own verb": any(profile.fit(verb) == OWN for verb in self.verbs),
            "other verb first": bool(self.verbs) and not fits[self.verbs[0]],
            "stray nouns": log(1 + len(strays)),
            "share of label": sum(term.key in self.stems for term in profile.label) / (len(profile.label) or 1),
            "plainly": plainly,
            "plainly and briefly": plainly / (len(self.stems) or 1),
            "spelt out": plainly and self._spells_out(candidate, strays),
            "asks": bool(self.asked) and profile.asks,
            "asks this": min(1, share_asked(profile, self.asked)) if profile.asks else 0,
        }

    def _spells_out(self, candidate: Candidate, strays: Sequence[Term]) -> bool:
        """Whether the candidate accounts for every word. Whatever an attack is aimed at, it is an attack."""
        profile, line = candidate.profile, self.line
        near = profile.near | profile.kin if self.nouns and not strays else profile.near
        does_it = all(profile.fit(verb) >= ALIKE or not near.isdisjoint(verb.senses) for verb in self.verbs)
        short = line.moods == {"deed"} and len(self.stems) <= SHORT and _ASIDE.isdisjoint(line.words)
        whole = candidate.id == BEST or (short and all(term.key in self.field.story for term in strays))
        return does_it and whole and not self.off_stage

    def _as_answer(self, candidate: Candidate) -> Features:
        if candidate.id not in (self.field.yes, self.field.no):
            return {}
        yes = candidate.id == self.field.yes
        name = "yes" if yes else "no"
        return {
            f"a {name}": 1,
            f"a {name}, with a not": "not" in self.line.words,
            f"a {name}, promised": _promise(self.line.words) is yes,
            "answered": self.given == {yes},
            "gainsaid": self.given == {not yes},
        }

    def of_the_line(self) -> Features:
        line, field, moods = self.line, self.field, self.line.moods
        told = [word for clause in line.told for word in clause.words]
        first = next((word for word in told if word not in FUNCTION), "")
        verb = self.verbs[0].key if self.verbs else ""
        return {
            "bias": 1,
            **self.like_none,
            **{f"has a {mood}": mood in moods for mood in ("deed", "denial", "question", "musing", "remark")},
            "speech": bool(line.spoken),
            "spoken question": any(clause.mood == "question" for clause in line.spoken),
            "question mark": "?" in line.words,
            "first person": any(word in ("i", "we") or word[0] == HERO for word in told[:2]),
            "names a hero": any(word[0] == HERO for word in told),
            "opens with a deed": stem(first) in DEEDS and "deed" in moods,
            "a new verb": verb in DEEDS and all(at >= len(field.candidates) for at in field.index.stems.get(verb, ())),
            "length": log(1 + len(self.stems)),
            "in the story": self._share(field.story | field.scenery),
            "in the examples": self._share(field.index.stems),
            "off stage": self.off_stage,
        }
