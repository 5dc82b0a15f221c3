"""Campaigns in progress: the party, and how each job went. One file each."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from narrator.games.lines import counted, listed
from narrator.scenario.problems import Unusable
from narrator.storage import json_files
from narrator.storage.locks import A_MOMENT, InUse, locked
from narrator.storage.paths import home


class Result(BaseModel):
    """A job that was struck off the board has no `ending`. `legacy` holds the job's values as it left them."""

    model_config = ConfigDict(defer_build=True)

    ending: str | None = None
    kind: str | None = None
    legacy: dict[str, bool | int] = {}


class Chapter(BaseModel):
    """One job that the party took from the board, or the interlude that followed that job."""

    model_config = ConfigDict(defer_build=True)

    job: str
    game: str
    transcript: str  # from the home folder if it is in there, so that the folder can be moved
    result: Result | None = None
    finish: str | None = None  # which playing of the game gave the result
    interlude: bool = False

    @property
    def path(self) -> Path:
        return home() / self.transcript


class Campaign(json_files.Stored):
    title: str
    source: str  # a bundled campaign's name, or a path in full
    party: list[str]  # names on the roster
    manual_dice: bool = False
    token: str = Field(default_factory=lambda: secrets.token_hex(8))
    chapters: list[Chapter] = []
    closed: bool = False

    def results(self) -> dict[str, Result]:
        return {chapter.job: chapter.result for chapter in self.chapters if chapter.result and not chapter.interlude}

    def interludes(self) -> dict[str, Result]:
        return {chapter.job: chapter.result for chapter in self.chapters if chapter.result and chapter.interlude}

    def open_chapters(self) -> list[Chapter]:
        """Those that an undo can still change: the latest job, and any interlude after it."""
        if self.closed or not self.chapters:
            return []
        return self.chapters[-2:] if self.chapters[-1].interlude else self.chapters[-1:]

    def game_id(self, job: str) -> str:
        """The same at every attempt, so that a job begun again after its transcript was lost pays only once."""
        return hashlib.sha256(f"{self.token}/{job}".encode()).hexdigest()[:16]

    def take(self, job: str, game: str, transcript: Path, *, interlude: bool = False) -> None:
        path, folder = transcript.resolve(), home().resolve()
        kept = path.relative_to(folder) if path.is_relative_to(folder) else path
        self.chapters.append(Chapter(job=job, game=game, transcript=kept.as_posix(), interlude=interlude))


def path(id: str) -> Path:
    return home() / "campaigns" / f"{id}.json"


def ids() -> list[str]:
    """The last played first."""
    paths = (home() / "campaigns").glob("*.json")
    return [path.stem for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)]


def load(id: str) -> Campaign:
    return json_files.read(path(id), Campaign)


def create(campaign: Campaign) -> str:
    """Stores a new campaign, and gives its id."""
    slug = "-".join(re.findall(r"\w+", Path(campaign.source).stem.lower()))[:40] or "campaign"
    with locked(home() / "campaigns"):
        id = next(id for id in (f"{slug}-{number}" for number in count(1)) if not path(id).exists())
        json_files.write(path(id), campaign)
    return id


@contextmanager
def editing(id: str) -> Iterator[Campaign]:
    with locked(path(id)):
        campaign = load(id)
        yield campaign
        json_files.write(path(id), campaign)


@contextmanager
def held_open(id: str) -> Iterator[None]:
    """Held for as long as a campaign is played, so that one party is never on two jobs."""
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(path(id).with_suffix(".open"), A_MOMENT))
        except TimeoutError:
            raise InUse(id) from None
        yield


def progress(id: str) -> str:
    """How a campaign stands, or why it cannot be read."""
    try:
        campaign = load(id)
    except Unusable as unusable:
        return str(unusable)
    done = len(campaign.results())
    on_a_job = any(not (chapter.result or chapter.interlude) for chapter in campaign.chapters)
    state = "finished" if campaign.closed else "on a job" if on_a_job else "between jobs"
    return f"{campaign.title}, with {listed(campaign.party)}; {counted(done, 'job')} done, {state}."
