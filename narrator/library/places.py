"""Where things are kept, and how a file is replaced without risk."""

import hashlib
import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import scenarios
from narrator.script.problems import Unusable

if TYPE_CHECKING:
    from filelock import BaseFileLock

BUNDLED = Path(scenarios.__file__).parent


def home() -> Path:
    if folder := os.environ.get("NARRATOR_HOME"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("narrator", appauthor=False)


def path_text(path: Path | str) -> str:
    """A path as it is stored: in UTF-8, whatever the locale made of its name."""
    return os.fsencode(path).decode(errors="replace")


def text_path(text: str) -> Path:
    return Path(os.fsdecode(text.encode()))


def lock_for(path: Path) -> "BaseFileLock":
    """Kept apart from the file, which an editor may replace and whose folder may be read-only."""
    from filelock import FileLock

    name = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:24]
    return FileLock(Path(tempfile.gettempdir()) / f"narrator-{name}.lock")


def write_whole(path: Path, text: str, *, overwrite: bool = True) -> None:
    """By rename, so that a crash or a full disk leaves the old file or the new one and nothing between."""
    if not overwrite and path.exists():
        raise Unusable(f"{path} already exists, and is left as it is. Give another name.")
    path = path.resolve()
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Unusable(f"Cannot write {path}: {error.strerror}.") from None
