"""The senses of English words, from thesaurus.txt."""

from pathlib import Path

from narrator.language.words import stem


def key(phrase: str) -> str:
    return " ".join(map(stem, phrase.split("_"))) if "_" in phrase else stem(phrase)


def keys(phrases: str) -> frozenset[str]:
    return frozenset(map(key, phrases.split()))


Links = dict[str, tuple[str, ...]]


def _read() -> tuple[Links, dict[str, set[str]], dict[str, Links]]:
    senses: Links = {}
    sections: dict[str, set[str]] = {}
    ties: dict[str, Links] = {}
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            title = line.strip("[]")
        elif line and not line.startswith("#"):
            words, _, tied = line.partition(":")
            row = [key(phrase) for phrase in words.split()]
            sections.setdefault(title, set()).update(row)
            sections.setdefault(f"senses of {title}", set()).add(row[0])
            links = ties.setdefault(title, {}) if tied else senses
            for each in row:
                sense = each if title in ("incidentals", "table") else row[0]
                links[each] = (*links.get(each, ()), *(keys(tied) or [sense]))
    return senses, sections, ties


SENSES, _SECTIONS, _TIES = _read()
LOOSELY, GIVEN_THE_OBJECT = _TIES["loosely"], _TIES["given the object"]
IMPLIED = _TIES["implied"]
DEEDS, THINGS, TABLE = _SECTIONS["deeds"], _SECTIONS["things"], _SECTIONS["table"]
FOLK = keys("guard child prisoner priest witch wizard merchant innkeeper captain bandit servant")
ONLY_DEEDS = DEEDS - THINGS
IN_PHRASES = {word for phrase in SENSES if " " in phrase for word in phrase.split()}
DEED_SENSES = _SECTIONS["senses of deeds"]
PEOPLE = _SECTIONS["people"] | {word for word in THINGS if not FOLK.isdisjoint(SENSES[word])}
WEAPONS = _SECTIONS["weapons"]
# What a player may mention in passing, without making it the object of the deed.
INCIDENTALS = _SECTIONS["incidentals"] | _SECTIONS["people"] | WEAPONS


def senses_of(key: str) -> tuple[str, ...]:
    """A word that is not listed has the senses of its parts: "doorbell", "ferryman"."""
    if key in SENSES:
        return SENSES[key]
    if key.isdigit():  # too large to be an option's number
        return ("money",) if key[1:] and key != "10" else ()
    if key.startswith("re") and key[2:] in DEEDS:  # "relight"
        return SENSES[key[2:]]
    halves = [(stem(key[:at]), stem(key[at:])) for at in range(3, len(key) - 2)]
    parts = [part for pair in halves if all(half in SENSES for half in pair) for part in pair if part in THINGS]
    return tuple(sense for part in parts for sense in SENSES[part] if sense not in DEED_SENSES)
