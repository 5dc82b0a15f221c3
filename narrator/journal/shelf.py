"""Where games are kept, and which was played last."""

import re
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from narrator.journal import transcript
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


def latest_unfinished() -> tuple[Path, transcript.Transcript] | None:
    paths = list((home() / "games").glob("*.md"))
    with suppress(Unusable):
        paths += [path for path in map(text_path, _elsewhere()) if path.is_file()]
    for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(Unusable):
            found = transcript.read(path)
            if not (found.entries and found.entries[-1].record.over):
                return path, found
    return None
