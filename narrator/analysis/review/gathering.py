"""The games in some folders, each once, and what else lay there."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from narrator.analysis.reports.review_data import SetAside
from narrator.journal.records import Setup
from narrator.journal.turns import Turn
from narrator.scenario.problems import Unusable
from narrator.storage.transcripts import transcript


class Copy(NamedTuple):
    """One file of a game. Its first `shared` turns are also in an earlier copy."""

    path: Path
    setup: Setup
    turns: list[Turn]
    shared: int = 0


class Gathered(NamedTuple):
    """A game is its longest copy, and then any that were played on differently."""

    games: list[list[Copy]]
    files: SetAside


def gather(paths: Iterable[Path]) -> Gathered:
    files: SetAside = {"copies": [], "diverged": [], "torn": [], "damaged": [], "strays": []}
    by_game: dict[object, list[Copy]] = {}
    for path in {Path(os.path.realpath(path)): path for given in paths for path in _files(given)}.values():
        try:
            found = transcript.read(path)
        except transcript.NotATranscript:
            files["strays"].append(str(path))
        except Unusable as damage:
            files["damaged"].append({"file": str(path), "reason": str(damage)})
        else:
            files["torn"] += [str(path)] * bool(found.torn)
            setup = found.setup
            by_game.setdefault((setup.game, setup.started, setup.seed), []).append(Copy(path, setup, found.turns))
    return Gathered([list(_distinct(copies, files)) for copies in by_game.values()], files)


def _files(given: Path) -> list[Path]:
    """A transcript is known by its first lines, as mail and browsers change names."""
    if given.is_file():
        return [given]
    if not given.is_dir():
        raise Unusable(f"There is no folder or file called {given}.")
    found = []
    for folder, inner, names in os.walk(given):
        inner[:] = [name for name in inner if not name.startswith(".")]
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    return sorted(filter(os.path.isfile, found))


def _distinct(copies: Sequence[Copy], files: SetAside) -> Iterator[Copy]:
    tree: dict[object, int] = {}  # numbers each turn, by what it is and the number of the one before
    for number, copy in enumerate(sorted(copies, key=lambda copy: -len(copy.turns))):
        known, last = len(tree), -1
        for turn in copy.turns if copies[1:] else ():
            record = turn.record
            last = tree.setdefault((last, record.at, *record.engine_replies(), record.digest, turn.typed()), len(tree))
        fresh = len(tree) - known
        if number:
            files["diverged" if fresh else "copies"].append(str(copy.path))
        if fresh or not number:
            yield copy._replace(shared=len(copy.turns) - fresh if number else 0)
