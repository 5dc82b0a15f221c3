"""The transcript on disk while its game is open."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import Timeout

from narrator.journal import transcript
from narrator.journal.records import Setup
from narrator.journal.transcript import Entry, Transcript
from narrator.library.places import lock_for, write_whole
from narrator.script.problems import Unusable


class TranscriptFile:
    """Holds the game's lock until it is closed, or its process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.saved = 0  # turns on disk
        self._as_left: tuple[int, ...] | None = None
        self._lock = lock_for(path)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise Unusable(f"{path} is open in another Narrator. Quit that one first.") from None

    @property
    def is_behind(self) -> bool:
        """Whether the last write failed."""
        return self._as_left is None

    def close(self) -> None:
        self._lock.release()

    def read(self) -> Transcript:
        signature = self._signature()
        found = transcript.read(self.path)
        self.saved, self._as_left = len(found.entries), None if found.torn else signature
        return found

    def _signature(self) -> tuple[int, ...] | None:
        with suppress(FileNotFoundError):
            stat = self.path.stat()
            return stat.st_ino, stat.st_size, stat.st_mtime_ns
        return None

    def save(self, setup: Setup, entries: Sequence[Entry]) -> list[str]:
        """Bring the file up to date, whatever has been done to it. Gives what the players should be told."""
        try:
            notices = [] if self._as_left and self._signature() == self._as_left else self._take_stock(setup, entries)
            self._append("".join(transcript.turn(n, entries[n]) for n in range(self.saved, len(entries))))
        except (OSError, Unusable) as error:
            self._as_left = None
            cause = f"Cannot write {self.path}: {error.strerror}." if isinstance(error, OSError) else error
            return [f"{cause} The last turn saved is turn {self.saved - 1}. I will try again at the next."]
        self.saved, self._as_left = len(entries), self._signature()
        return notices

    def create(self, setup: Setup, entries: Sequence[Entry]) -> None:
        write_whole(self.path, transcript.whole(setup, entries), overwrite=False)
        self.saved, self._as_left = len(entries), self._signature()

    def _append(self, text: str) -> None:
        # Opened afresh each turn, as an editor may have replaced the file.
        with self.path.open("ab") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())

    def _take_stock(self, setup: Setup, entries: Sequence[Entry]) -> list[str]:
        """The file is not as it was left: an editor saved an older copy, say, or a write broke off."""
        notices = []
        try:
            found = transcript.read(self.path) if self.path.exists() else None
        except Unusable:
            if not os.access(self.path, os.R_OK):
                raise
            found = None
        if found is None or found.setup.game != setup.game or len(found.entries) > len(entries):
            if self.path.exists():
                notices.append(f"{self.path} no longer held this game, so I moved it to {self._move_aside()}.")
            self.create(setup, entries)
            return notices
        self.saved = len(found.entries)
        if found.torn:
            aside = self.path.with_name(f"{self.path.name}.torn")
            with aside.open("ab") as file:
                file.write(found.torn + b"\n")
            os.truncate(self.path, found.end)
            notices.append(f"A turn had been cut off as it was being written. I have set it aside in {aside}.")
        return notices

    def _move_aside(self) -> Path:
        names = (self.path.with_name(f"{self.path.name}.{number}.old") for number in range(1, 10**6))
        return self.path.rename(next(name for name in names if not name.exists()))
