"""The story as it finally went: for recaps and exports."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from narrator.games.lines import Line, capital
from narrator.journal.journal import Journal
from narrator.journal.notebook import Notebook, sentence
from narrator.journal.prompts import WHAT_NEXT
from narrator.journal.records import Setup
from narrator.journal.timeline import standing
from narrator.journal.turns import Turn
from narrator.journal.veils import Veils
from narrator.scenario.emphasis import joined

TALK = ("player", "question", "option", "lesson", "notice")
PREVIOUSLY_FREE = 8  # beats
LONGEST_BEAT = 300  # characters


def final_turns(turns: Sequence[Turn]) -> list[Turn]:
    """Since the last restart, without what was taken back. Notes are all kept."""
    numbers = standing(turn.record for turn in turns)
    start = max((number for number in numbers if turns[number].record.kind == "opening"), default=0)
    stands = {number for number in numbers if number >= start}
    kept = [turn for number, turn in enumerate(turns) if number in stands or turn.record.kind == "note"]
    return sorted(kept, key=lambda turn: turn.record.kind != "opening")


def told(turns: Sequence[Turn], *, opening: bool = True) -> list[Line]:
    return _veils(turns).drawn_over(line for turn in final_turns(turns)[not opening :] for line in _without_talk(turn))


def for_export(setup: Setup, turns: Sequence[Turn]) -> list[Line]:
    """The story, then the notebook as it was left."""
    written = [entry for turn in final_turns(turns) for entry in turn.record.notebook]
    notebook = Notebook([*(setup.evening.notebook if setup.evening else ()), *written]).unveiled(_veils(turns))
    return [*told(turns), *[Line("heading", "The notebook")] * bool(notebook.entries), *notebook.lines()]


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


def recap(journal: Journal, beats: int) -> list[Line]:
    if not journal.job.scenario.unscripted:
        return _of_a_job(journal.story, beats)
    return [*(Line("fact", beat) for beat in happenings(journal, beats)), *journal.notebook.loose_ends()]


def happenings(journal: Journal, beats: int) -> list[str]:
    """The latest things that happened in free play, oldest first. A young evening reaches back into the one before."""
    latest = list(islice(filter(None, _backwards(final_turns(journal.story), journal.veils, beats // 3)), beats))
    before = journal.setup.evening.previously if journal.setup.evening else []
    kept = [beat for beat in before if not journal.veils.hide(Line("story", beat))]
    return [*kept, *(textwrap.shorten(beat, LONGEST_BEAT, placeholder="...") for beat in reversed(latest))][-beats:]


def _backwards(turns: Sequence[Turn], veils: Veils, checks: int) -> Iterator[str]:
    """A check or a fight is one beat, however many turns it took: what was called for, and how it came out.

    Only so many `checks` are given, or they would crowd out the story. Every fight is.
    """
    moves = [turn for turn in turns if turn.record.kind in ("opening", "move")]
    outcome, struck_out = "", set[str]()
    for turn in reversed(turns[1:]):
        lines, written = [line for line in _without_talk(turn) if not veils.hide(line)], turn.record.notebook
        if turn.record.kind != "move":
            yield "" if written and written[-1].name in struck_out else _gist(turn, lines)
            struck_out.update(entry.name for entry in written if entry.gone)
            continue
        moves.pop()
        outcome = outcome or _outcome(lines)
        if Line("question", WHAT_NEXT) in moves[-1].lines():
            if turn.record.over:
                yield outcome
            elif any(line.kind == "beat" for line in lines) or (checks := checks - 1) >= 0:
                yield ": ".join(filter(None, (capital(turn.typed()), outcome)))
            outcome = ""


def _outcome(lines: Sequence[Line]) -> str:
    last = [line for line in lines if line.kind in ("gm", "dice", "beat", "story")][-2:]
    return " ".join(line.text for line in (last if all(line.kind == "dice" for line in last) else last[-1:]))


def _gist(turn: Turn, lines: Sequence[Line]) -> str:
    """Most entries are left to the notebook, which has them as they stand."""
    written = turn.record.notebook
    if any(entry.kind in ("npc", "place", "loot") or entry.gone for entry in written[-1:]):
        return ""
    if any(entry.kind == "thread" and not (entry.closed or entry.size) for entry in written):
        return ""
    if written and written[-1].kind == "thread" and written[-1].size and not (written[-1].count or written[-1].closed):
        lines = lines[:2]  # a job, without its particulars
    said = (line for line in lines if line.kind != "dice")
    return " ".join(line.text if line.text.endswith(":") else sentence(line.text) for line in said)


def _of_a_job(turns: Sequence[Turn], beats: int) -> list[Line]:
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
