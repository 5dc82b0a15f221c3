"""A file that a command is told to write."""

from pathlib import Path

from narrator.scenario.inert import inert
from narrator.scenario.problems import Unusable
from narrator.storage.paths import write_whole


def refuse_a_saved_game(path: Path | None) -> None:
    """Not even `--force` replaces one with another kind of file."""
    if not (path and path.is_file()):
        return
    from narrator.storage.transcripts import transcript  # slow to import, and seldom needed

    if transcript.is_transcript(path):
        raise Unusable(f"{path} is a saved game, and is left as it is. Give another name.")


def refuse_to_overwrite(paths: list[Path], force: bool) -> None:
    if not force and (path := next((path for path in paths if path.exists()), None)):
        raise Unusable(f"{path} already exists, and is left as it is. Give another name, or --force.")


def check_output(path: Path | None, *, force: bool) -> None:
    """Before long work, so that it is not done in vain."""
    refuse_a_saved_game(path)
    refuse_to_overwrite([path] if path else [], force)


def write_output(path: Path, text: str, *, force: bool) -> None:
    refuse_a_saved_game(path)
    write_whole(path, text, overwrite=force)
    print(inert(f"Wrote {path}."))
