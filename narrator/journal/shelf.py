"""Where games are kept, and which was played last."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from narrator.games.lines import listed
from narrator.journal import transcript
from narrator.journal.transcript import Transcript
from narrator.library import store
from narrator.library.places import home, path_text, text_path
from narrator.script.problems import Unusable

MOST_REMEMBERED = 50


class Elsewhere(store.Stored):
    """Transcripts that were given a place of their own."""

    paths: list[str] = []


def _index() -> Path:
    return home() / "elsewhere.json"


def _elsewhere() -> list[str]:
    return store.read(_index(), Elsewhere).paths if _index().exists() else []


def fresh_path(title: str, game: str) -> Path:
    """`game` is the game's id, part of which keeps two that start together apart."""
    slug = "-".join(re.findall("[a-z0-9]+", title.lower()))[:40] or "game"
    stem = f"{datetime.now().astimezone():%Y-%m-%d}-{slug}-{game[:4]}"
    paths = (home() / "games" / f"{stem}{f'-{number}' * (number > 1)}.md" for number in count(1))
    return next(path for path in paths if not path.exists())


def remember(path: Path) -> None:
    """So that `resume` with no argument finds it. The game itself does not depend on this."""
    path = path.resolve()
    if path.parent != (home() / "games").resolve():
        with suppress(Unusable), store.locked(_index()):
            others = [other for other in _elsewhere() if other != path_text(path)]
            store.write(_index(), Elsewhere(paths=[*others[-MOST_REMEMBERED:], path_text(path)]))


class Saved(NamedTuple):
    path: Path
    transcript: Transcript

    def __str__(self) -> str:
        setup = self.transcript.setup
        return f"{setup.title}, with {listed(str(hero.get('name')) for hero in setup.party)}"


def saved() -> Iterator[Saved]:
    """Latest first, passing over what cannot be read."""
    paths = list((home() / "games").glob("*.md"))
    with suppress(Unusable):
        paths += [path for path in map(text_path, _elsewhere()) if path.is_file()]
    for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(Unusable):
            yield Saved(path, transcript.read(path))


def latest_unfinished() -> Saved | None:
    return next((game for game in saved() if not game.transcript.is_over), None)
