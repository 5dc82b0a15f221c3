"""`--watch`: running a command again whenever a file that it read is saved."""

import argparse
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from time import sleep, strftime

from narrator.frontends.cli.exits import complain
from narrator.scenario import stamps
from narrator.scenario.problems import Invalid, Unusable
from narrator.scenario.stamps import Stamps
from narrator.storage.includes import scenario_files
from narrator.storage.paths import write_whole

POLL_SECONDS = 0.15
POLLS_FOR_A_MISSING_FILE = 10  # some editors move the old file away before they write the new one
MOST_FOLDERS = 50


def add_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--watch", action="store_true", help="run again whenever the job is saved, until Ctrl-C")


def watch(run: Callable[[], int]) -> int:
    """Only Ctrl-C ends it, or a first run that no saving could mend, as with a misspelt path or flag."""
    watched: Stamps = {}
    while True:
        with stamps.noting() as read:
            try:
                status = run()
            except Invalid as invalid:
                status = complain(invalid)
            except (Unusable, OSError) as error:
                if not watched:
                    raise
                status = complain(error)
        # A job that does not load may not have been read to its end.
        watched = (stamps.now(watched) if status else {}) | read
        folders = _folders(watched, with_inner=bool(status))
        listed = _listing(folders)
        sys.stdout.flush()
        print(f"[{strftime('%H:%M:%S')}] Watching for a save. Ctrl-C stops.\n", file=sys.stderr, flush=True)
        while stamps.now(watched) == watched and _listing(folders) == listed:
            sleep(POLL_SECONDS)
        _wait_until_saved(watched)


def _wait_until_saved(watched: Stamps) -> None:
    seen, patience = stamps.now(watched), POLLS_FOR_A_MISSING_FILE
    while True:
        sleep(POLL_SECONDS)
        before, seen, patience = seen, stamps.now(watched), patience - 1
        gone = any(watched[path] and not seen[path] for path in watched)
        if seen == before and not (gone and patience > 0):
            return


def _folders(files: Iterable[Path], with_inner: bool) -> list[Path]:
    """Where a new file could be one that an `include` names."""
    folders = list(dict.fromkeys(file.parent for file in files))
    for folder in folders[:] if with_inner else ():
        with suppress(OSError):
            folders += [each for each in folder.iterdir() if each.is_dir() and not each.name.startswith(".")]
    return folders[:MOST_FOLDERS]


def _listing(folders: list[Path]) -> list[list[Path]]:
    return [scenario_files(folder) for folder in folders]


class OwnPage:
    """A file that is written again and again, but never over anything that this did not write."""

    def __init__(self, path: Path, force: bool) -> None:
        """`force` lets the first writing replace what is there."""
        self.path, self._force, self._written = path, force, b""

    def write(self, text: str) -> None:
        ours = bool(self._written) and self.path.is_file() and self.path.read_bytes() == self._written
        if self._written and not ours and self.path.exists():
            raise Unusable(f"Something else has changed {self.path}, so it is left as it is. Move it, and save again.")
        write_whole(self.path, text, overwrite=ours or self._force)
        self._force, self._written = False, text.encode(errors="replace")
