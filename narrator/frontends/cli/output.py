"""The file that `-o` names."""

from pathlib import Path

from narrator.scenario.inert import inert
from narrator.scenario.problems import Unusable
from narrator.storage.paths import write_whole
from narrator.storage.transcripts import transcript


def write_output(path: Path, text: str, *, force: bool) -> None:
    """Not even `force` replaces a saved game."""
    if path.is_file() and transcript.is_transcript(path):
        raise Unusable(f"{path} is a saved game, and is left as it is. Give another name.")
    write_whole(path, text, overwrite=force)
    print(inert(f"Wrote {path}."))
