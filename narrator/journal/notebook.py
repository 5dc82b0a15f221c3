"""Free play's notebook: a fold over the turns that stand, so whatever undoes a turn undoes its entries."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from narrator.games.lines import Line, capital, listed
from narrator.journal.records import Entry, EntryKind, Evening, Record
from narrator.journal.veils import Veils

MOST_ENTRIES = 500
MOST_RECALLED = 8  # the latest people, and places, that a recap names
PARTY = "the party"
SECTIONS: dict[EntryKind, str] = {
    "npc": "People",
    "place": "Places",
    "thread": "Threads",
    "clock": "Clocks",
    "loot": "Money and loot",
}


class Notebook:
    """It never changes. Entries keep the order in which they were first written."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        latest: dict[tuple[str, str, str], Entry] = {}
        for entry in entries:
            latest[key := (entry.kind, entry.owner, entry.name)] = entry
            if entry.gone:
                del latest[key]
        self.entries = tuple(latest.values())

    def after(self, written: Sequence[Entry]) -> Self:
        return type(self)([*self.entries, *written]) if written else self

    def of(self, *kinds: EntryKind) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind in kinds]

    def open_threads(self) -> list[Entry]:
        return [thread for thread in self.of("thread") if not thread.closed]

    def purses(self) -> dict[str, list[str]]:
        """Each owner's things, in words."""
        held: dict[str, list[str]] = {}
        for thing in self.of("loot"):
            held.setdefault(thing.owner, []).append(amount(thing))
        return held

    def rows(self, kind: EntryKind) -> list[Line]:
        if kind == "loot":
            rows = [f"{capital(owner)}: {', '.join(things)}." for owner, things in self.purses().items()]
        elif kind == "thread":
            rows = [f"#{number} {described(thread)}" for number, thread in enumerate(self.open_threads(), 1)]
            rows += [described(thread) for thread in self.of(kind) if thread.closed]
        else:
            rows = [described(entry) for entry in self.of(kind)]
        return [Line("fact", row) for row in rows]

    def lines(self) -> Iterator[Line]:
        for kind, title in SECTIONS.items():
            if rows := self.rows(kind):
                yield from (Line("beat", title), *rows)

    def loose_ends(self) -> list[Line]:
        """What a recap ends with."""
        threads = [f"Still open: {sentence(thread.name)}" for thread in self.open_threads()]
        clocks = [described(clock) for clock in self.of("clock") if clock.count < clock.size]
        known = [
            f"{title}: {listed(entry.name for entry in entries[-MOST_RECALLED:])}."
            for kind, title in SECTIONS.items()
            if kind in ("npc", "place") and (entries := self.of(kind))
        ]
        return [*(Line("fact", row) for row in (*known, *threads, *clocks)), *self.rows("loot")]

    def unveiled(self, veils: Veils) -> Self:
        """Without any name or note that `skip` has covered."""
        if not veils.passages:
            return self
        return type(self)(
            entry.model_copy(update={"notes": tuple(n for n in entry.notes if not veils.hide(Line("fact", n)))})
            for entry in self.entries
            if not veils.hide(Line("fact", entry.name))
        )


class Fold:
    """The notebook after each turn that stands. Only turns that are new since the last look are worked through."""

    def __init__(self, carried: Sequence[Entry]) -> None:
        self._first = Notebook(carried)
        self._after: list[tuple[Record, Notebook]] = []
        self._shown = self._first, 0, self._first

    def over(self, turns: Sequence[Record], veils: Veils) -> Notebook:
        after = self._after
        del after[len(turns) :]
        while after and after[-1][0] is not turns[len(after) - 1]:
            after.pop()
        for turn in turns[len(after) :]:
            before = after[-1][1] if after and turn.kind != "opening" else self._first
            after.append((turn, before.after(turn.notebook)))
        whole = after[-1][1] if after else self._first
        if self._shown[:2] != (whole, len(veils.passages)):
            self._shown = whole, len(veils.passages), whole.unveiled(veils)
        return self._shown[2]


def previously(evening: Evening, party: Sequence[str]) -> list[Line]:
    """How a chronicle's later evening opens."""
    joined, left = [n for n in party if n not in evening.heroes], [n for n in evening.heroes if n not in party]
    return [
        Line("heading", "Previously"),
        *(Line("story", beat) for beat in evening.previously),
        *Notebook(evening.notebook).loose_ends(),
        Line("gm", f"Joining the party: {listed(joined)}." if joined else ""),
        Line("gm", f"Not here this evening: {listed(left)}." if left else ""),
    ]


def sentence(text: str) -> str:
    return capital(text) + "." * (not text.rstrip("\"')\u201d\u2019").endswith((".", "!", "?", "\u2026")))


def about(entry: Entry) -> str:
    return " ".join(map(sentence, entry.notes))


def amount(thing: Entry) -> str:
    return thing.name if thing.count == 1 else f"{thing.name} ({thing.count:,})"


def described(entry: Entry) -> str:
    match entry.kind:
        case "clock":
            return f"{capital(entry.name)}: {entry.count} of {entry.size}{', full' * (entry.count == entry.size)}."
        case "loot":
            return f"{capital(entry.owner)}: {amount(entry)}."
        case "thread":
            return f"{'Closed: ' * entry.closed}{sentence(entry.name)} {about(entry)}".strip()
        case _:
            return f"{capital(entry.name)}: {about(entry) or 'nothing more is written.'}"
