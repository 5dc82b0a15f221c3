"""Play transcripts against today's scenario, and show where the GM now says something else."""

import argparse
from pathlib import Path

from narrator.analysis.reports.progress import waiting
from narrator.frontends.cli.exits import complain
from narrator.scenario.inert import inert
from narrator.scenario.problems import Unusable
from narrator.storage import jobs
from narrator.storage.transcripts import replay, transcript


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="transcripts, or folders of them")
    parser.add_argument("--update", action="store_true", help="approve the differences")
    parser.add_argument("--job", metavar="FILE", help="play them against this scenario")


def run(args: argparse.Namespace) -> int:
    moved_to = jobs.find(args.job) if args.job else None
    return max([_one(path, moved_to, args.update) for given in args.paths for path in _transcripts(given)])


def _transcripts(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if found := sorted(file for file in path.rglob("*.md") if file.is_file() and transcript.is_transcript(file)):
        return found
    raise Unusable(f"There is no transcript in {path}.")


def _one(path: Path, moved_to: Path | None, update: bool) -> int:
    try:
        with waiting(f"Replaying {path.name}"):
            result = (replay.update if update else replay.replay)(path, moved_to)
    except Unusable as error:
        return complain(error)
    approved = update and not result.misfit
    refused = "not updated, as that would drop moves" if update else "differs"
    print(inert(f"{path}: {'same' if result.same else 'updated' if approved else refused}"))
    for row in result.report():
        print("  " * row.startswith(" ") + "  " + inert(row))
    return 0 if result.same or approved else 1
