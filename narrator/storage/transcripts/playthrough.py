"""A journal with its file: starting, resuming, reloading and saving."""

from pathlib import Path
from types import TracebackType
from typing import Self

from narrator.engine.scenario import Job
from narrator.games.lines import Line
from narrator.journal import going_back, story
from narrator.journal.journal import Journal
from narrator.journal.records import Setup, Source
from narrator.journal.timeline import Position
from narrator.journal.turns import Turn
from narrator.scenario.problems import Unusable
from narrator.storage.transcripts import saved_games, sources
from narrator.storage.transcripts.file import TranscriptFile

PREVIOUSLY = 4


class Playthrough:
    """It holds the game's lock until it is closed. `start` and `resume` give what the GM says first."""

    journal: Journal
    _source: Source | None

    def __init__(self, path: Path, *, new: bool = False) -> None:
        self.path = path
        self.file = TranscriptFile(path, new=new)
        self._awarded: Position | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    def start(self, job: Job, setup: Setup) -> list[Line]:
        self.journal, self._source = Journal(job, setup), setup.source
        greeting = self.journal.begin()
        self.file.create(setup, self.journal.turns)
        saved_games.remember(self.path)
        return [*greeting, *self.save()]

    def resume(self, moved_to: Path | None = None) -> list[Line]:
        found = self.file.read()
        self._source = (
            sources.source_of(moved_to, self.path) if moved_to else sources.latest_source(found.setup, found.turns)
        )
        changes, journal = self._load(found.setup, found.turns), self.journal
        saved_games.remember(self.path)
        recap = story.recap(journal, PREVIOUSLY if self._source else story.PREVIOUSLY_FREE)
        previously = [Line("gm", "Previously:"), *recap] if recap else []
        opening = [Line("title", journal.job.scenario.title), *previously] if found.turns else []
        saving = self.save() if found.torn or len(journal.turns) > len(found.turns) else self._award()
        return [*opening, *saving, *changes]

    def reload(self) -> list[Line]:
        """Raises `Unusable`, with the game as it was, if the scenario does not load."""
        return self._load(self.journal.setup, self.journal.turns)

    def _load(self, setup: Setup, turns: list[Turn]) -> list[Line]:
        scenario = sources.scenario_for(setup, self._source, self.path)
        recorded = sources.latest_source(setup, turns)
        journal = Journal(sources.job_for(setup, scenario), setup, turns)
        if recorded and self._source:
            sources.refuse_another_job(journal, recorded, self._source)
        self.journal, changes = journal, going_back.catch_up(journal)
        if self._source and self._source != recorded:
            journal.moved(self._source, Path(scenario.file).name)
        return changes

    def save(self) -> list[Line]:
        """Awards go first. A crash between the two leaves a game to finish again, which awards nothing twice."""
        lines = self._award()
        return [
            *lines,
            *(Line("notice", notice) for notice in self.file.save(self.journal.setup, self.journal.turns)),
        ]

    def _award(self) -> list[Line]:
        if self._awarded is self.journal.position or not self.journal.has_earned:
            return []
        from narrator.storage import awards  # off the path to the first prompt

        try:
            lines = awards.record(self.journal)
        except (Unusable, OSError) as error:
            return [Line("notice", f"{error} What this game earned is not recorded yet: resume it to try again.")]
        self._awarded = self.journal.position
        return lines
