"""Locks that keep two Narrators from writing one file.

A lock is a hidden file beside the file that it guards, so every process and account that can reach the one finds the
other. It is deleted on release. Those that a killed process leaves are deleted by the next write in that folder.
"""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from narrator.scenario.problems import Unusable

FOREVER = -1
A_MOMENT = 0.25  # seconds: longer than a sweep holds a lock
# In a browser no other process can reach the files. The site's worker holds one lock on them all, against other tabs.
ALONE = sys.platform == "emscripten"


def beside(path: Path, suffix: str) -> Path:
    """The name of a hidden helper file for `path`. A hash keeps it short, whatever the file is called."""
    path = path.resolve()
    return path.with_name(f".narrator-{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]}{suffix}")


@contextmanager
def holding(lock_file: Path, seconds: float = FOREVER) -> Iterator[None]:
    """Raises `TimeoutError` if another holds it for that long, and `OSError` if it cannot be made."""
    if ALONE:
        yield
        return
    from filelock import FileLock

    with FileLock(lock_file, timeout=seconds):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows deletes no open file; there, filelock does it on release
                lock_file.unlink()


@contextmanager
def locked(path: Path, seconds: float = FOREVER) -> Iterator[None]:
    """Held from reading a file to writing it, so that two games cannot undo each other's changes."""
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(holding(beside(path, ".lock"), seconds))
        except TimeoutError:
            raise
        except OSError as error:
            cause = f"{error.strerror}. Its folder, and any {beside(path, '.lock').name} in it, must be yours to write"
            raise Unusable(f"Cannot lock {path}: {cause}.") from None
        yield


def sweep(folder: Path) -> None:
    """Deletes the locks that nobody holds, each with the draft that it guarded."""
    for lock_file in folder.glob(".narrator-*.lock"):
        with suppress(OSError), holding(lock_file, 0):
            if lock_file.stem.endswith(".draft"):
                lock_file.with_suffix("").unlink(missing_ok=True)


class OpenFileLock:
    """Guards a file for as long as a game is open: by its name, and by the file itself under any other name."""

    def __init__(self, path: Path) -> None:
        """Raises `TimeoutError` if another Narrator has it."""
        self.path = path
        self._name, self._file = ExitStack(), ExitStack()
        try:
            if path.parent.is_dir():
                sweep(path.resolve().parent)
                self._name.enter_context(holding(beside(path, ".lock"), A_MOMENT))
        except TimeoutError:
            raise
        except OSError:
            pass  # a read-only folder, or another account's lock: the lock on the file itself decides
        try:
            self.follow()
        except TimeoutError:
            self.release()
            raise

    def follow(self) -> None:
        """Locks the file that has the name at present, as an editor may have replaced it."""
        self._file.close()
        # A lock on Windows would stop the file from being read or replaced.
        if ALONE or os.name == "nt" or not self.path.is_file():
            return
        from filelock import lock_descriptor

        try:
            free = lock_descriptor(self._file.enter_context(self.path.open("rb")).fileno(), blocking=False)
        except OSError:
            return  # unreadable, or on a disk that has no locks
        if not free:
            raise TimeoutError(0, "it is open in another Narrator")

    def release(self) -> None:
        self._file.close()
        self._name.close()


class InUse(Unusable):
    """Another table or program has a game open. `what` is its transcript, or a campaign's id."""

    def __init__(self, what: Path | str) -> None:
        name = what if isinstance(what, Path) else f"The campaign {what}"
        super().__init__(f"{name} is open in another Narrator. Quit that one first.")
        self.what = what
