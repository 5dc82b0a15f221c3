"""The transcript on disk while its game is open."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from narrator.journal.records import Setup
from narrator.journal.turns import Turn
from narrator.scenario.problems import Unusable
from narrator.storage.locks import InUse, OpenFileLock
from narrator.storage.paths import quoted, write_whole
from narrator.storage.transcripts import saved_games, transcript
from narrator.storage.transcripts.transcript import Transcript


class TranscriptFile:
    """Holds the game's lock until it is closed, or its process dies."""

    def __init__(self, path: Path, *, new: bool = False) -> None:
        if new:
            with suppress(OSError):  # reported by `create`
                path.parent.mkdir(parents=True, exist_ok=True)
        self.path = path
        self.saved = 0  # turns on disk
        self._as_left: tuple[int, ...] | None = None
        self._format = transcript.FORMAT
        try:
            self._lock = OpenFileLock(path)
        except TimeoutError:
            raise InUse(path) from None

    @property
    def is_behind(self) -> bool:
        """Whether the last write failed."""
        return self._as_left is None

    def close(self) -> None:
        self._lock.release()

    def read(self) -> Transcript:
        signature = self._signature()
        found = transcript.read(self.path)
        self.saved, self._as_left = len(found.turns), None if found.torn else signature
        self._format = found.format
        return found

    def _signature(self) -> tuple[int, ...] | None:
        with suppress(FileNotFoundError):
            stat = self.path.stat()
            return stat.st_ino, stat.st_size, stat.st_mtime_ns
        return None

    def save(self, setup: Setup, turns: Sequence[Turn]) -> list[str]:
        """Bring the file up to date, whatever has been done to it. Gives what the players should be told."""
        try:
            notices = [] if self._as_left and self._signature() == self._as_left else self._take_stock(setup, turns)
            if self.saved < len(turns):
                self._append("".join(transcript.written(n, turns[n]) for n in range(self.saved, len(turns))))
        except (OSError, Unusable) as error:
            self._as_left = None
            cause = f"Cannot write {self.path}: {error.strerror}." if isinstance(error, OSError) else error
            return [f"{cause} The last turn saved is turn {self.saved - 1}. I will try again at the next."]
        self.saved, self._as_left = len(turns), self._signature()
        return notices

    def create(self, setup: Setup, turns: Sequence[Turn]) -> None:
        write_whole(self.path, transcript.whole(setup, turns), overwrite=False)
        self._lock.follow()
        self._format = transcript.FORMAT
        self.saved, self._as_left = len(turns), self._signature()

    def _append(self, text: str) -> None:
        if self._format < transcript.FORMAT:
            transcript.upgrade(self.path)
            self._format = transcript.FORMAT
        # Opened afresh each turn, as an editor may have replaced the file.
        with self.path.open("ab") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())

    def _take_stock(self, setup: Setup, turns: Sequence[Turn]) -> list[str]:
        """The file is not as it was left: an editor saved an older copy, say, or a write broke off."""
        notices = []
        self._lock.follow()
        try:
            found = transcript.read(self.path) if self.path.exists() else None
        except Unusable:
            if not os.access(self.path, os.R_OK):
                raise
            found = None
        if found is None or found.setup.game != setup.game or not _is_start_of(found.turns, turns):
            if self.path.exists():
                notices.append(self._move_aside(is_a_game=found is not None))
            self.create(setup, turns)
            return notices
        self.saved, self._format = len(found.turns), found.format
        if found.torn:
            aside = self.path.with_name(f"{self.path.name}.torn")
            with aside.open("ab") as file:
                file.write(found.torn + b"\n")
            os.truncate(self.path, found.end)
            notices.append(f"A turn had been cut off as it was being written. I have set it aside in {aside}.")
        return notices

    def _move_aside(self, *, is_a_game: bool) -> str:
        names = (self.path.with_name(f"{self.path.name}.{number}.old") for number in range(1, 10**6))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        if not is_a_game:
            return f"{self.path} no longer held this game, so I moved it to {aside}."
        saved_games.remember(aside)
        return (
            f"{self.path} was replaced by a game with other turns in it. I have kept both, and this one goes on here. "
            f"For the other: narrator resume {quoted(aside)}"
        )


def _is_start_of(found: Sequence[Turn], turns: Sequence[Turn]) -> bool:
    """Compares only the records, as the user may have edited the words."""
    return len(found) <= len(turns) and all(a.record == b.record for a, b in zip(found, turns, strict=False))
