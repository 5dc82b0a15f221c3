"""What a server keeps, so that its links and seats work again after it has been stopped or killed."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field

from narrator.scenario.problems import Unusable
from narrator.storage import json_files
from narrator.storage.paths import home

HOURS_KEPT = 24


def secret() -> str:
    return secrets.token_urlsafe(16)


class SavedSeat(BaseModel):
    name: str
    host: bool
    heroes: list[str]
    token: str


class Sitting(BaseModel):
    """Who is at a table, and what they are playing."""

    seats: list[SavedSeat] = []
    title: str = ""
    transcript: str | None = None
    campaign: str | None = None


class SavedTable(BaseModel):
    key: str = Field(default_factory=secret)
    sitting: Sitting = Sitting()


class Served(json_files.Stored):
    key: str = Field(default_factory=secret)  # the host's
    tables: dict[str, SavedTable] = {}
    usual: str = "1"  # the table to which the host's link leads
    command: list[str] = []  # that opened it


def _path(port: int) -> Path:
    return home() / "served" / f"{port}.json"


def load(port: int) -> Served:
    """What was last served on that port, unless that was too long ago."""
    for path in _path(port).parent.glob("*.json"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - HOURS_KEPT * 3600:
                path.unlink()
    try:
        return json_files.read(_path(port), Served) if _path(port).exists() else Served()
    except Unusable as damage:
        raise Unusable(f"{damage} It holds only links and seats. For new ones: narrator serve --new-links") from None


def save(port: int, served: Served) -> None:
    """In a folder that no other account can enter, as it holds the secrets."""
    home().mkdir(parents=True, exist_ok=True)
    _path(port).parent.mkdir(mode=0o700, exist_ok=True)
    json_files.write(_path(port), served)
