"""Ploys and "keep at it" in a player's own words. They are unlisted, so they are taken only when they are sure."""

from collections.abc import Iterator

from narrator.games.ploys import NAMES, Ploy, PloyKind
from narrator.language.candidates import Candidate
from narrator.language.utterance import Utterance
from narrator.language.words import FUNCTION, HERO, Words, heroes_in, stem
from narrator.storage import says

KEEP_AT_IT = "keep at it"
# A candidate's id has a space in it or round it, so that it is no option's.
KINDS: dict[str, PloyKind] = {f"{name} ": kind for kind, name in NAMES.items()}
# Verbs that can mean nothing else in a fight, whatever their object.
VERBS: dict[PloyKind, str] = {
    "draw": "protect lure",
    "ground": "flank outflank",
    "taunt": "taunt insult mock jeer goad provoke",
    "hinder": "hinder trip hamper",
    "parlay": "parlay parley",
}


def by_its_verb(line: Utterance) -> str | None:
    """The candidate, for a line that is one deed and opens with such a verb."""
    if line.spoken or [clause.mood for clause in line.told] != ["deed"] or line.words[0] in ("he", "she", "it", "they"):
        return None
    first = next((word for word in line.words if word not in FUNCTION | {"try"} and word[0] != HERO), "")
    if not {"myself", "ourselves", "over"}.isdisjoint(line.words):
        return None
    return next((id for id, kind in KINDS.items() if stem(first) in map(stem, VERBS[kind].split())), None)


def candidates() -> Iterator[Candidate]:
    examples = says.built_in("common", "ploy").choices
    yield Candidate.of(KEEP_AT_IT, KEEP_AT_IT, examples["repeat"])
    yield from (Candidate.of(id, NAMES[kind], examples[kind]) for id, kind in KINDS.items())


def meant(id: str, words: Words, hero: int, names: tuple[str, ...]) -> Ploy:
    """The ploy for a candidate's id. Its friend is the first other hero whom the line names."""
    return Ploy(KINDS[id], friend=next((names[friend] for friend in heroes_in(words) if friend != hero), ""))
