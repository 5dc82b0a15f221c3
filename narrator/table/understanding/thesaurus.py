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
            section = sections[line.strip("[]")] = set()
        elif line and not line.startswith("#"):
            keys = [key(phrase) for phrase in line.split()]
            section.update(keys)
            for each in keys:
                senses[each] = (*senses.get(each, ()), keys[0])
    return senses, sections


SENSES, _SECTIONS = _read()
DEEDS, THINGS = _SECTIONS["deeds"], _SECTIONS["things"]
# What a player may mention in passing, without making it the object of the deed.
INCIDENTALS = _SECTIONS["incidentals"] | _SECTIONS["weapons"]


def keys(phrases: str) -> frozenset[str]:
    return frozenset(map(key, phrases.split()))
