"""Today's scenario for each game, found as `resume` finds it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from narrator.analysis.review.gathering import Copy
from narrator.engine.scenario import Job, Scenario
from narrator.journal.journal import Journal
from narrator.scenario.problems import Unusable
from narrator.storage import jobs
from narrator.storage.transcripts import sources


class Found(NamedTuple):
    """Without a job, `reason` says why. Free play has neither."""

    job: Job | None = None
    reason: str | None = None


class Finder:
    def __init__(self, given: Path | None) -> None:
        """`given` is used for every game that is not plainly of another job. Raises `Unusable` if it does not load."""
        self._loaded: dict[object, Scenario | str] = {}
        self._given = given
        if given:
            self._load(given, {})

    def find_all(self, games: Sequence[Copy]) -> list[Found]:
        """A game whose scenario is not found borrows that of another game with the same title."""
        found = [self._find(game, self._given) for game in games]
        pairs = list(zip(games, found, strict=True))
        files = {game.setup.title: Path(each.job.scenario.file) for game, each in pairs if each.job}
        return [self._find(game, files.get(game.setup.title)) if each.reason else each for game, each in pairs]

    def _find(self, game: Copy, likely: Path | None) -> Found:
        if (source := sources.latest_source(game.setup, game.turns)) is None:
            return Found()
        with suppress(Unusable):
            if likely:
                return Found(self._job(game, likely))
        try:
            return Found(self._job(game, sources.locate(source, game.path)))
        except Unusable as error:
            return Found(reason=str(error))

    def _job(self, game: Copy, file: Path) -> Job:
        setup, recorded = game.setup, sources.latest_source(game.setup, game.turns)
        scenario = self._load(file, setup.overrides)
        if scenario.game.name != setup.rules:
            raise Unusable(f"{scenario.file} is for {scenario.game.title}, and these games are not.")
        job = sources.job_for(setup, scenario)
        assert recorded
        sources.refuse_another_job(Journal(job, setup, game.turns), recorded, sources.source_of(file, game.path))
        return job

    def _load(self, file: Path, overrides: Mapping[str, str]) -> Scenario:
        if (key := (file.resolve(), *sorted(overrides.items()))) not in self._loaded:
            try:
                self._loaded[key] = jobs.load(file, overrides)
            except Unusable as error:
                self._loaded[key] = str(error)
        if isinstance(loaded := self._loaded[key], str):
            raise Unusable(loaded)
        return loaded
