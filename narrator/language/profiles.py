"""All the ways in which one option might be spoken of."""

from collections.abc import Iterable

from narrator.engine.checks import Check
from narrator.engine.questions import Choose, Option
from narrator.engine.state import World
from narrator.games.api import game_for
from narrator.language.clauses import clauses
from narrator.language.terms import Term, terms
from narrator.language.thesaurus import (
    DEED_SENSES,
    DEEDS,
    GIVEN_THE_OBJECT,
    IMPLIED,
    LOOSELY,
    ONLY_DEEDS,
    THINGS,
    keys,
    senses_of,
)
from narrator.language.words import gist, split

# How well a word fits: the option's own, one of like sense, or one that suits the roll behind it.
OWN, ALIKE, WAY = 1.0, 0.7, 0.4
FETCHING = "carry grab pack"  # what is done with a thing that is suggested for a Stash
ENGINE_WORDS = {
    ("offer", "accept"): "accept job",
    ("offer", "refuse"): "refuse leave",
    ("briefing", "begin"): "continue accept game",
    ("briefing", "leave"): "leave refuse",
}


class Profile:
    """`verbs` say what is done and `nouns` to what. An author's `words` may be either."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.verbs: set[str] = set()
        self.nouns: set[str] = set()
        self.words: set[str] = set()
        self.senses: set[str] = set()
        self.near: set[str] = set()  # senses in which its verbs are loosely spoken of
        self.ways: set[str] = set()  # those, and the senses of the roll behind it
        self.kin: set[str] = set()  # senses that come to the same, once its object is named
        self.sayings: set[str] = set()  # whole lines that mean it, whatever their mood
        self.phrases: list[str] = []  # an author's `words`, as written
        self.label: list[Term] = []
        self.refers_back = False
        self.is_a_talk = False  # names a listener and no subject, so that anything may be said
        self.scripted = False  # has objects of its own, so that another object is another deed

    def fit(self, term: Term) -> float:
        if term.key in self.verbs or term.key in self.words or term.key in self.nouns:
            return OWN
        senses, parts = term.senses, term.key.split()
        if term.role == "verb" and term.key in DEEDS:  # to watch is not to be a watchman
            senses = tuple(sense for sense in senses if sense in DEED_SENSES)
        if not self.senses.isdisjoint(senses) or (parts[1:] and self._has_phrase(parts)):
            return ALIKE
        suits = not self.ways.isdisjoint(senses) or (term.role == "verb" and not self.kin.isdisjoint(senses))
        return WAY if suits or (parts[1:] and parts[0] in self.verbs) else 0

    def _has_phrase(self, parts: list[str]) -> bool:
        return self.vocabulary.issuperset(parts) or (
            parts[-1] in THINGS and any(t.key == parts[-1] for t in self.label)
        )

    @property
    def vocabulary(self) -> set[str]:
        return self.verbs | self.words | self.nouns

    @property
    def asks(self) -> bool:
        return self.does(("ask",))

    def does(self, senses: Iterable[str]) -> bool:
        return any(not set(senses).isdisjoint(senses_of(verb)) for verb in self.verbs)

    def add_label(self, label: str) -> None:
        # A bracket holds the cost, which is no part of the deed.
        words = split(label.partition(" (")[0])
        self.sayings.add(gist(words))
        self.refers_back = "it" in words[:4] and "the" not in words[: words.index("it")]
        for at, clause in enumerate(clauses(words)):
            self.sayings |= {gist(clause.words)} if clause.mood == "denial" and not at else set()
            for term in terms(clause.words) if clause.mood != "denial" or not at else ():
                if at and clause.mood == "remark" and term.role == "verb":  # "before they turn round"
                    continue
                self.label.append(term)
                self._add(term, self.verbs if term.role == "verb" and clause.mood != "denial" else self.nouns)
        self.verbs |= keys(self.id) & ONLY_DEEDS if self.scripted else set()
        self.is_a_talk = self.does(("talk", "ask")) and len(self.label) == 2 and "about" not in words
        self._add_ties(takes=self.scripted and words[:1] == ["take"])

    def _add_ties(self, *, takes: bool) -> None:
        for sense in ["take"] * takes + [sense for verb in self.verbs for sense in senses_of(verb)]:
            self.near.update(LOOSELY.get(sense, ()))
            self.kin.update(GIVEN_THE_OBJECT.get(sense, ()) if self.scripted else ())
            self.senses.update(IMPLIED.get(sense, ()))
        self.ways |= self.near

    def add_words(self, phrases: Iterable[str]) -> None:
        self.phrases += (phrases := list(phrases))
        for words in map(split, phrases):
            self.sayings |= {gist(words)} if words[1:] else set()
            for term in terms(words):
                self._add(term, self.words)

    def add_senses(self, phrases: str) -> None:
        """Words from a lexicon, where each brings in only the sense that it names."""
        self.words |= keys(phrases)
        self.senses |= keys(phrases)

    def inherit(self, objects: Iterable[Term]) -> None:
        for term in objects:
            self._add(term, self.nouns)

    def _add(self, term: Term, to: set[str]) -> None:
        to.add(term.key)
        self.nouns.update(part for part in term.key.split() if " " in term.key and len(part) > 2)
        # "The guards" must not bring in defending, nor "the watch" looking.
        noun = to is not self.verbs and term.key in THINGS
        self.senses.update(sense for sense in term.senses if not (noun and sense in DEED_SENSES))


def share_objects(profiles: Iterable[Profile]) -> None:
    """In "Read the ledger", then "Take it to the farmer", the second is about the ledger too."""
    objects: list[Term] = []
    for each in profiles:
        if each.refers_back:
            each.inherit(objects)
        else:
            objects = [term for term in each.label if term.role == "object"]


def check_behind(option: Option) -> Check | None:
    return option.step.go if option.step and isinstance(option.step.go, Check) else None


def _bare(label: str) -> str:
    """A game's own label, without its explanation. A retreat is called, but so is much else."""
    return label.partition(":")[0].partition(";")[0].removeprefix("Call ")


def labelled(id: str, label: str, words: Iterable[str] = ()) -> Profile:
    made = Profile(id)
    made.scripted = True
    made.add_label(label)
    made.add_words((id.replace("-", " ").replace("_", " "), *words))
    return made


def profile(world: World, asked: Choose, option: Option, label: str) -> Profile:
    lexicon, made = game_for(world.job).lexicon, Profile(option.id)
    stock = ENGINE_WORDS.get((asked.kind, option.id)) or ("" if option.line else lexicon.words(asked, option))
    made.scripted = bool(option.line) and not stock
    made.add_senses(FETCHING if made.scripted and option.step is None else stock)
    made.add_label(label if made.scripted else _bare(label))
    made.add_words((option.id.replace("-", " ").replace("_", " "), *option.words))
    if option.needs and (item := world.job.scenario.items.get(option.needs)):
        made.add_words((item.id, item.name, *item.words))
    if check := check_behind(option):
        made.ways |= keys(" ".join(lexicon.ways(check).values()))
    return made
