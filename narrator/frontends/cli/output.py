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


def write_output(path: Path, text: str, *, force: bool) -> None:
    refuse_a_saved_game(path)
    write_whole(path, text, overwrite=force)
    print(inert(f"Wrote {path}."))
