"""The story as it finally went: for recaps and exports."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from narrator.games.lines import Line
from narrator.journal.timeline import standing
from narrator.journal.turns import Turn
from narrator.journal.veils import Veils
from narrator.scenario.emphasis import joined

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


def as_played(turns: Sequence[Turn], *, asides: bool) -> list[Line]:
    """Every turn in order, with what was typed and without the questions. An aside may have been for one seat alone."""
    shown = (turn for turn in turns if asides or turn.record.kind != "aside")
    return _veils(turns).drawn_over_talk([line for turn in shown for line in _before_the_question(turn)])


def _before_the_question(turn: Turn) -> list[Line]:
    """Words that stand both as typed and as what came of them are given once."""
    lines = list(takewhile(lambda line: line.kind != "question", turn.lines()))
    repeats = len(lines) > 1 and lines[0].kind == "player" and lines[0].text == lines[1].text
    return [lines[0], *lines[2:]] if repeats else lines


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
    dress = {"heading": "", "choice": "You chose: ", "note": "Note: "}
    rows = [Line("fact", joined(dress[line.kind], line.text)) for line in picked[-beats:]]
    return [*rows, *_veils(turns).drawn_over(prose)]
