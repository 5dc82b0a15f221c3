"""Where things are kept, and how a file is replaced without risk."""

import os
import re
import shlex
from pathlib import Path

import scenarios
from narrator.scenario.problems import Unusable
from narrator.storage.locks import beside, holding, sweep
from narrator.storage.typed_paths import typed_path

BUNDLED = Path(scenarios.__file__).parent


def home() -> Path:
    if folder := os.environ.get("NARRATOR_HOME"):
        return typed_path(folder)
    from platformdirs import user_data_path

    return user_data_path("narrator", appauthor=False)


def path_text(path: Path | str) -> str:
    """A path as it is stored: in UTF-8, whatever the locale made of its name."""
    return os.fsencode(path).decode(errors="replace")


def text_path(text: str) -> Path:
    return Path(os.fsdecode(text.encode()))


def quoted(argument: Path | str) -> str:
    """For a printed command. Double quotes mean the same to cmd.exe, PowerShell and POSIX shells."""
    text = str(argument)
    if re.fullmatch(r"[\w./:+-]+", text.replace(os.sep, "/")):
        return text
    return f'"{text}"' if os.name == "nt" or not re.search(r'["$`\\!]', text) else shlex.quote(text)


def refuse_existing(transcript: Path | None) -> None:
    if transcript and transcript.exists():
        raise Unusable(f"{transcript} already exists, and is left as it is. Resume it, or give another name.")


def write_whole(path: Path, text: str, *, overwrite: bool = True) -> None:
    """By rename, so that a crash or a full disk leaves the old file or the new one and nothing between."""
    try:
        if path.exists() and not path.is_file():
            raise Unusable(f"{path} is not an ordinary file, and is left as it is. Give another name.")
        target, draft = path.resolve(), beside(path, ".draft")
        target.parent.mkdir(parents=True, exist_ok=True)
        sweep(target.parent)
        with holding(beside(path, ".draft.lock")):
            if not overwrite and path.exists():
                raise Unusable(f"{path} already exists, and is left as it is. Give another name.")
            _replace(target, draft, text)
    except OSError as error:
        raise Unusable(f"Cannot write {path}: {error.strerror}.") from None


def _replace(path: Path, draft: Path, text: str) -> None:
    draft.unlink(missing_ok=True)
    try:
        with draft.open("x", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
