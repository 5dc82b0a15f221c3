"""The senses of English words, from thesaurus.txt."""

from pathlib import Path

from narrator.table.understanding.words import stem


def key(phrase: str) -> str:
    return " ".join(map(stem, phrase.split("_"))) if "_" in phrase else stem(phrase)


def _read() -> tuple[dict[str, tuple[str, ...]], dict[str, set[str]]]:
    senses: dict[str, tuple[str, ...]] = {}
    sections: dict[str, set[str]] = {}
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            title = line.strip("[]")
        elif line and not line.startswith("#"):
            keys = [key(phrase) for phrase in line.split()]
            sections.setdefault(title, set()).update(keys)
            sections.setdefault(f"senses of {title}", set()).add(keys[0])
            for each in keys:
                senses[each] = (*senses.get(each, ()), each if title == "incidentals" else keys[0])
    return senses, sections


SENSES, _SECTIONS = _read()
DEEDS, THINGS = _SECTIONS["deeds"], _SECTIONS["things"]
DEED_SENSES = _SECTIONS["senses of deeds"]
WEAPONS = _SECTIONS["weapons"]
# What a player may mention in passing, without making it the object of the deed.
INCIDENTALS = _SECTIONS["incidentals"] | _SECTIONS["people"] | WEAPONS


def keys(phrases: str) -> frozenset[str]:
    return frozenset(map(key, phrases.split()))
