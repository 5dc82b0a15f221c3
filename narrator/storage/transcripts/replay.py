"""Playing a transcript again from the start, against today's scenario."""

import difflib
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from narrator.engine.questions import Refused
from narrator.journal import going_back, markdown
from narrator.journal.journal import Journal
from narrator.journal.turns import Turn
from narrator.scenario.problems import Unusable
from narrator.storage.paths import write_whole
from narrator.storage.transcripts import sources, transcript
from narrator.storage.transcripts.file import TranscriptFile
from narrator.storage.transcripts.transcript import Transcript

MOST_DIFFS = 3
KEPT = {"at", "by", "heard", "scene"}  # what playing a turn again cannot tell


class Replay(NamedTuple):
    """`misfit` says why the turn after the last of `played` could not be played."""

    recorded: Transcript
    played: list[Turn]
    misfit: str | None

    def differing(self) -> list[int]:
        pairs = enumerate(zip(self.recorded.turns, self.played, strict=False))
        return [number for number, (old, new) in pairs if markdown.parse(old.text) != markdown.parse(new.text)]

    @property
    def same(self) -> bool:
        return not self.misfit and not self.differing()

    def report(self) -> Iterator[str]:
        differing = self.differing()
        for number in differing[:MOST_DIFFS]:
            yield f"{self._name(number)} {'is the first to differ' if number == differing[0] else 'differs too'}:"
            old, new = ([line.text for line in side[number].lines()] for side in (self.recorded.turns, self.played))
            diff = list(difflib.unified_diff(old, new, n=1, lineterm=""))[2:]
            yield from (f"  {row[0]} {row[1:]}" for row in diff if not row.startswith("@@"))
        if more := differing[MOST_DIFFS:]:
            yield f"So do {len(more)} more."
        if self.misfit:
            yield f"{self._name(len(self.played))} no longer fits: {self.misfit}"

    def _name(self, number: int) -> str:
        typed = self.recorded.turns[number].typed()
        return f"Turn {number}" + (f" ({typed})" if typed else "")


def replay(path: Path, moved_to: Path | None = None) -> Replay:
    recorded = transcript.read(path)
    setup = recorded.setup
    source = sources.source_of(moved_to, path) if moved_to else sources.latest_source(setup, recorded.turns)
    journal = Journal(sources.job_for(setup, sources.scenario_for(setup, source, path)), setup)
    for number, turn in enumerate(recorded.turns):
        try:
            _play(journal, turn)
        except Refused as misfit:
            return Replay(recorded, journal.turns[:number], str(misfit))
    return Replay(recorded, journal.turns, None)


def _play(journal: Journal, turn: Turn) -> None:
    record, replies = turn.record, deque(turn.record.engine_replies())
    journal.speaker = turn.speaker()
    if record.kind == "opening":
        journal.begin(turn.typed(), lambda _: replies.popleft() if replies else None)
    elif not journal.timeline.turns:
        raise Refused("The game has not begun.")
    elif record.kind == "move":
        journal.play(turn.typed(), lambda _: replies.popleft() if replies else None)
    elif record.kind == "back" and not record.mended:
        going_back.undo(journal, turn.typed())
    else:
        journal.keep(turn)
    if replies:
        raise Refused("The game is now over before this move.")


def update(path: Path, moved_to: Path | None = None) -> Replay:
    """Approve today's telling. Notes, times and anything written between turns stay."""
    file = TranscriptFile(path)
    try:
        result = replay(path, moved_to)
        recorded = result.recorded
        if recorded.torn:
            raise Unusable(f"{path} ends in a turn that was cut off. Resume it once, which sets that turn aside.")
        if not result.misfit and not result.same:
            turns = [
                Turn(new.text, new.record.model_copy(update=old.record.model_dump(include=KEPT)), old.margin)
                for old, new in zip(recorded.turns, result.played, strict=True)
            ]
            write_whole(path, transcript.whole(recorded.setup, turns, recorded.margin))
        return result
    finally:
        file.close()
