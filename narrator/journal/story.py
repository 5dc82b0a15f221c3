"""The story as it finally went: for recaps and exports."""

from collections.abc import Iterable, Sequence

from narrator.games.lines import Line
from narrator.journal.timeline import standing
from narrator.journal.transcript import Entry
from narrator.journal.veils import Veils

TALK = ("player", "question", "option", "lesson", "notice")


def final_turns(entries: Sequence[Entry]) -> list[Entry]:
    """Since the last restart, without what was taken back. Notes are all kept."""
    numbers = standing(entry.record for entry in entries)
    start = max((number for number in numbers if entries[number].record.kind == "opening"), default=0)
    stands = {number for number in numbers if number >= start}
    turns = [entry for number, entry in enumerate(entries) if number in stands or entry.record.kind == "note"]
    return sorted(turns, key=lambda entry: entry.record.kind != "opening")


def told(entries: Sequence[Entry]) -> list[Line]:
    return _veils(entries).drawn_over(line for entry in final_turns(entries) for line in _without_talk(entry))


def _without_talk(entry: Entry) -> Iterable[Line]:
    for line in entry.lines():
        if line.kind == "question":
            return
        if line.kind not in TALK:
            yield line


def _veils(entries: Sequence[Entry]) -> Veils:
    return Veils(entry.record for entry in entries)


def recap(entries: Sequence[Entry], beats: int) -> list[Line]:
    """The latest places, choices and notes, then the last thing that was told."""
    picked: list[Line] = []
    prose: list[Line] = []
    for entry in reversed(final_turns(entries)):
        lines = list(_without_talk(entry))
        prose = prose or [line for line in lines if line.kind == "story"][-3:]
        picked[:0] = [line for line in lines if line.kind in ("heading", "choice", "note")]
        if len(picked) >= beats and prose:
            break
    dress = {"heading": "{}", "choice": "You chose: {}", "note": "Note: {}"}
    rows = [Line("fact", dress[line.kind].format(line.text)) for line in picked[-beats:]]
    return [*rows, *_veils(entries).drawn_over(prose)]
