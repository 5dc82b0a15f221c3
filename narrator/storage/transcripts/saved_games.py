"""Where games are kept, and which was played last."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from narrator.games.lines import listed
from narrator.journal.records import Setup
from narrator.scenario.problems import Unusable
from narrator.storage import json_files
from narrator.storage.locks import locked
from narrator.storage.paths import home, path_text, text_path
from narrator.storage.transcripts import transcript
from narrator.storage.transcripts.transcript import Transcript

OUR_NAMING = re.compile(r"\d{4}-\d\d-\d\d-.*-[0-9a-f]{4}(-\d+)?")


class Elsewhere(json_files.Stored):
    """Transcripts that were given a place of their own."""

    paths: list[str] = []


def _index() -> Path:
    return home() / "elsewhere.json"


def _elsewhere() -> list[str]:
    return json_files.read(_index(), Elsewhere).paths if _index().exists() else []


def fresh_path(title: str, game: str) -> Path:
    """`game` is the game's id, part of which keeps two that start together apart."""
    slug = "-".join(re.findall("[a-z0-9]+", title.lower()))[:40] or "game"
    stem = f"{datetime.now().astimezone():%Y-%m-%d}-{slug}-{game[:4]}"
    paths = (home() / "games" / f"{stem}{f'-{number}' * (number > 1)}.md" for number in count(1))
    return next(path for path in paths if not path.exists())


def remember(path: Path) -> None:
    """So that `games` and a bare `resume` find it. The game itself does not depend on this."""
    path, folder = path.resolve(), home().resolve()
    if (path.parent, path.suffix) == (folder / "games", ".md") or path.parent == folder / "witnesses":
        return
    with suppress(Unusable):
        if path_text(path) not in _elsewhere():
            with locked(_index()):
                json_files.write(_index(), Elsewhere(paths=[*_elsewhere(), path_text(path)]))


class SavedGame(NamedTuple):
    path: Path
    transcript: Transcript

    @property
    def company(self) -> str:
        return f"with {listed(str(hero.get('name')) for hero in self.transcript.setup.party)}"

    def __str__(self) -> str:
        return f"{self.transcript.setup.title}, {self.company}"


def opened(path: Path) -> SavedGame:
    return SavedGame(path, transcript.read(path))


def _latest_first(elsewhere: Iterable[Path]) -> list[Path]:
    found = {*(path.resolve() for path in (home() / "games").glob("*.md")), *elsewhere}
    return sorted(filter(Path.is_file, found), key=lambda path: -path.stat().st_mtime_ns)


def setups() -> Iterator[tuple[Path, Setup]]:
    """Latest first, and far quicker than `saved`, which is the one that reports damage."""
    elsewhere = []
    with suppress(Unusable):
        elsewhere = _elsewhere()
    for path in _latest_first(map(text_path, elsewhere)):
        with suppress(Unusable, OSError):
            yield path, transcript.read_setup(path)


def saved() -> Iterator[SavedGame | Unusable]:
    """Latest first. One that cannot be read is given as the reason why."""
    elsewhere, unlisted = set[Path](), []
    try:
        elsewhere = set(map(text_path, _elsewhere()))
    except Unusable as damage:
        unlisted.append(Unusable(f"{damage} It lists the games saved with --transcript. Delete it to start afresh."))
    for path in _latest_first(elsewhere):
        try:
            yield opened(path)
        except transcript.NotATranscript as stranger:
            if path in elsewhere or OUR_NAMING.fullmatch(path.stem):
                yield stranger
        except Unusable as damage:
            yield damage
    yield from unlisted


def latest(*, unfinished: bool) -> SavedGame | None:
    """Raises `Unusable` if a later game is damaged, as that may be the one that is wanted."""
    for game in saved():
        if isinstance(game, Unusable):
            raise Unusable(f"{game}\nThat may be your latest game. For the others, run: narrator games")
        if not (unfinished and game.transcript.is_over):
            return game
    return None
