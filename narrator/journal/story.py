"""The story as it finally went: for recaps and exports."""

from collections.abc import Iterable, Sequence

from narrator.games.lines import Line
from narrator.journal.timeline import standing
from narrator.journal.turns import Turn
from narrator.journal.veils import Veils

TALK = ("player", "question", "option", "lesson", "notice")


def final_turns(turns: Sequence[Turn]) -> list[Turn]:
    """Since the last restart, without what was taken back. Notes are all kept."""
    numbers = standing(turn.record for turn in turns)
    start = max((number for number in numbers if turns[number].record.kind == "opening"), default=0)
    stands = {number for number in numbers if number >= start}
    kept = [turn for number, turn in enumerate(turns) if number in stands or turn.record.kind == "note"]
    return sorted(kept, key=lambda turn: turn.record.kind != "opening")


def told(turns: Sequence[Turn]) -> list[Line]:
    return _veils(turns).drawn_over(line for turn in final_turns(turns) for line in _without_talk(turn))


def _without_talk(turn: Turn) -> Iterable[Line]:
    for line in turn.lines():
        if line.kind == "question":
            return
        if line.kind not in TALK:
            yield line


def _veils(turns: Sequence[Turn]) -> Veils:
    return Veils(turn.record for turn in turns)


def recap(turns: Sequence[Turn], beats: int) -> list[Line]:
    """The latest places, choices and notes, then the last thing that was told."""
    picked: list[Line] = []
    prose: list[Line] = []
    for turn in reversed(final_turns(turns)):
        lines = list(_without_talk(turn))
        prose = prose or [line for line in lines if line.kind == "story"][-3:]
        picked[:0] = [line for line in lines if line.kind in ("heading", "choice", "note")]
        if len(picked) >= beats and prose:
            break
    dress = {"heading": "{}", "choice": "You chose: {}", "note": "Note: {}"}
    rows = [Line("fact", dress[line.kind].format(line.text)) for line in picked[-beats:]]
    return [*rows, *_veils(turns).drawn_over(prose)]
