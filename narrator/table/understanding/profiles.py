"""All the ways in which one option might be spoken of."""

from collections.abc import Iterable
from typing import Any

from narrator.engine.checks import Check
from narrator.engine.questions import Choose, Option
from narrator.games.lexicon import Lexicon
from narrator.table.understanding.clauses import clauses
from narrator.table.understanding.terms import Term, terms
from narrator.table.understanding.thesaurus import DEED_SENSES, DEEDS, SENSES, THINGS, keys
from narrator.table.understanding.words import gist, split

# How well a word fits: the option's own, one of like sense, or one that suits the roll behind it.
OWN, ALIKE, WAY = 1.0, 0.7, 0.4
ENGINE_WORDS = {
    ("offer", "accept"): "accept job",
    ("offer", "refuse"): "refuse leave",
    ("briefing", "begin"): "continue accept game",
    ("briefing", "leave"): "leave refuse",
}
# A label's verb is also spoken of more loosely: whoever persuades, talks.
LOOSELY = {
    sense: keys(near)
    for senses, near in {
        "talk": "persuade lie tell ask", "persuade lie tell order": "talk tell persuade", "ask": "talk",
        "attack": "stab shoot wrestle", "stab": "attack", "break": "stab", "leave": "flee continue",
        "flee": "leave run", "run": "flee", "continue": "leave", "climb": "descend", "lift": "pull push",
        "pull push": "lift", "carry": "grab", "visit": "talk ask", "lead": "give carry", "descend": "climb",
        "sneak": "crawl hide", "search": "look", "give": "sell", "sell": "give", "grab": "steal",
        "steal": "grab", "heal": "help", "free": "help", "prise": "open", "rest": "wait", "wait": "rest",
    }.items()
    for sense in keys(senses)
}  # fmt: skip
IMPLIED = {
    sense: keys(things)
    for senses, things in {"haggle": "money more", "bribe buy": "money", "swim": "water", "sail": "boat"}.items()
    for sense in keys(senses)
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
        self.sayings: set[str] = set()  # whole lines that mean it, whatever their mood
        self.label: list[Term] = []
        self.refers_back = False
        self.is_thing = False  # an item, which any verb of fetching picks
        self.scripted = False  # has objects of its own, so that another object is another deed

    def fit(self, term: Term) -> float:
        if term.key in self.verbs or term.key in self.words or term.key in self.nouns:
            return OWN
        senses, parts = term.senses, term.key.split()
        if term.role == "verb" and term.key in DEEDS:  # to watch is not to be a watchman
            senses = tuple(sense for sense in senses if sense in DEED_SENSES)
        if not self.senses.isdisjoint(senses) or (parts[1:] and self.vocabulary.issuperset(parts)):
            return ALIKE
        return WAY if not self.ways.isdisjoint(senses) or (parts[1:] and parts[0] in self.verbs) else 0

    @property
    def vocabulary(self) -> set[str]:
        return self.verbs | self.words | self.nouns

    def does(self, senses: Iterable[str]) -> bool:
        return any(not set(senses).isdisjoint(SENSES.get(verb, ())) for verb in self.verbs)

    def add_label(self, label: str) -> None:
        # A bracket holds the cost, which is no part of the deed.
        words = split(label.partition(" (")[0])
        self.sayings.add(gist(words))
        self.refers_back = "it" in words[:4] and "the" not in words[: words.index("it")]
        for at, clause in enumerate(clauses(words)):
            self.sayings |= {gist(clause.words)} if clause.mood == "denial" and not at else set()
            for term in terms(clause.words) if clause.mood != "denial" or not at else ():
                self.label.append(term)
                self._add(term, self.verbs if term.role == "verb" and clause.mood != "denial" else self.nouns)
        self.verbs |= keys(self.id) & DEEDS - THINGS if self.scripted else set()
        for sense in [sense for verb in self.verbs for sense in SENSES.get(verb, ())]:
            self.near |= LOOSELY.get(sense, frozenset())
            self.senses |= IMPLIED.get(sense, frozenset())
        self.ways |= self.near

    def add_words(self, phrases: Iterable[str]) -> None:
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
        noun = to is self.nouns and term.key in THINGS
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


def profile(turn: Any, asked: Choose, option: Option, label: str) -> Profile:
    lexicon, made = Lexicon.of(turn.job.game), Profile(option.id)
    stock = ENGINE_WORDS.get((asked.kind, option.id)) or ("" if option.line else lexicon.words(asked, option))
    made.scripted = bool(option.line) and not stock
    made.is_thing = made.scripted and option.step is None
    made.add_senses(stock)
    made.add_label(label if made.scripted else _bare(label))
    made.add_words((option.id.replace("-", " ").replace("_", " "), *option.words))
    if item := turn.job.scenario.items.get(option.needs):
        made.add_words((item.id, item.name, *item.words))
    if check := check_behind(option):
        made.ways |= keys(" ".join(lexicon.ways(check).values()))
    return made
