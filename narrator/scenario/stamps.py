"""Which files were read, and whether they have been saved since."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamp = tuple[int, ...] | None  # None for a file that is not there
Stamps = dict[Path, Stamp]

_noting = ContextVar[tuple[Stamps, ...]]("noting", default=())


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def now(stamps: Stamps) -> Stamps:
    return {path: stamp(path) for path in stamps}


@contextmanager
def noting() -> Iterator[Stamps]:
    """Gathers each file that is read meanwhile, as it was just before."""
    stamps: Stamps = {}
    token = _noting.set((*_noting.get(), stamps))
    try:
        yield stamps
    finally:
        _noting.reset(token)


def note(path: Path) -> None:
    for stamps in _noting.get():
        stamps.setdefault(path, stamp(path))
