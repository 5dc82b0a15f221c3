"""The lore of Murno."""

import re
from functools import cache

from pydantic import BaseModel
from rapidfuzz import fuzz, process

from narrator.games.lines import Line, capital
from narrator.scenario.loader import bundled_data
from narrator.scenario.problems import Unusable
from narrator.storage.paths import BUNDLED

SECTIONS = {
    "history": "History",
    "neighbour": "Neighbours",
    "king": "Kings",
    "place": "Places",
    "monster": "Monsters",
    "faction": "Factions",
}
LEAST_LIKENESS = 72


class Entry(BaseModel):
    name: str
    kind: str
    text: str
    also: list[str] = []
    seat: str | None = None
    temper: str | None = None
    troubles: str | None = None
    roll: str | None = None  # a faction's two dice, as "2.3"
    group: str | None = None

    def lines(self) -> list[Line]:
        title = capital(self.name) + (f" ({self.group}, {self.roll})" if self.roll else "")
        facts = {"Seat": self.seat, "Temper": self.temper, "Troubles": self.troubles}
        rows = [Line("fact", f"{label}: {fact}") for label, fact in facts.items() if fact]
        return [Line("beat", title), Line("story", self.text), *rows]


class Lore(BaseModel):
    entries: list[Entry]

    def of(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == kind]

    def named(self, name: str) -> Entry | None:
        return next((each for each in self.entries if _plain(name) in map(_plain, (each.name, *each.also))), None)

    def faction(self, first: int, second: int) -> Entry:
        return next(entry for entry in self.entries if entry.roll == f"{first}.{second}")


@cache
def load() -> Lore:
    return Lore.model_validate(bundled_data((BUNDLED / "lore.yaml").read_bytes()))


def _plain(words: str) -> str:
    return " ".join(word for word in re.findall(r"\w+", words.casefold()) if word not in ("the", "and", "of", "about"))


def look_up(topic: str) -> list[Line]:
    """By name, typos forgiven; by a faction's two dice; or by section. With no topic, what there is."""
    lore, wanted = load(), _plain(topic)
    if not wanted:
        rows = [Line("fact", f"{title.lower()}: {len(lore.of(kind))} entries") for kind, title in SECTIONS.items()]
        return [Line("gm", "Ask about any name, a faction's two dice (2.3), or one of these:"), *rows]
    if dice := re.fullmatch(r"([1-6]) ?([1-6])", wanted):
        return lore.faction(int(dice[1]), int(dice[2])).lines()
    topics = _topics(lore)
    match = process.extractOne(wanted, list(topics), scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS)
    if not match or match[1] < 85:
        # Part of a name will do, as "Taftan" does for the Taftan League.
        parts = {word: lines for name, lines in reversed(topics.items()) for word in name.split() if len(word) > 3}
        part = process.extractOne(wanted, list(parts), scorer=fuzz.ratio, score_cutoff=match[1] + 1 if match else 80)
        if part:
            return parts[part[0]]
    if not match:
        raise Unusable(f"I know nothing of '{topic}'. Say 'lore' alone to see what there is.")
    return topics[match[0]]


def _topics(lore: Lore) -> dict[str, list[Line]]:
    """Later rows win: a name over an alias, and a section over either."""
    topics = {_plain(alias): entry.lines() for entry in reversed(lore.entries) for alias in entry.also}
    topics |= {_plain(entry.name): entry.lines() for entry in lore.entries}
    sections = {title: lore.of(kind) for kind, title in SECTIONS.items()}
    for faction in lore.of("faction"):
        sections.setdefault(faction.group or "", []).append(faction)
    for title, entries in sections.items():
        rows = [Line("fact", f"{entry.roll or ''} {capital(entry.name)}") for entry in entries]
        opening = next((entry.lines() for entry in entries if entry.name == title), [Line("beat", title)])
        topics[_plain(title)] = [*opening, *(row for row in rows if row.text.strip() != title)]
    return topics
