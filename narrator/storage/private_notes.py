"""A GM's private notes. A transcript gets shared, so they are in a file apart, one for each chronicle."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from narrator.journal.records import Setup
from narrator.storage import json_files
from narrator.storage.locks import locked
from narrator.storage.paths import home


class PrivateNotes(json_files.Stored):
    notes: list[str] = []


def _path(setup: Setup) -> Path:
    # The id comes from a transcript, and so is never used as a path.
    return home() / "secrets" / f"{hashlib.sha256(setup.chronicle.encode()).hexdigest()[:16]}.json"


def load(setup: Setup) -> list[str]:
    return json_files.read(_path(setup), PrivateNotes).notes if _path(setup).exists() else []


@contextmanager
def editing(setup: Setup) -> Iterator[list[str]]:
    home().mkdir(parents=True, exist_ok=True)
    _path(setup).parent.mkdir(mode=0o700, exist_ok=True)
    with locked(_path(setup)):
        yield (notes := load(setup))
        json_files.write(_path(setup), PrivateNotes(notes=notes))
