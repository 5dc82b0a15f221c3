"""Read testers' transcripts, and report where they went, what they noted, and what the job had no answer for."""

import argparse
import json
from pathlib import Path

from narrator.analysis.reports.progress import waiting
from narrator.analysis.review.reviewing import review
from narrator.frontends.cli.output import check_output
from narrator.frontends.cli.playtest import count
from narrator.session.rehearing import rehear
from narrator.storage import jobs
from narrator.storage.paths import write_whole

RUNS = 200


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="FOLDER", help="folders of transcripts, or single ones")
    parser.add_argument("--job", metavar="FILE", help="today's scenario, if the transcripts do not lead to it")
    parser.add_argument("--runs", type=count, default=RUNS, metavar="N", help=f"the bots' games (default: {RUNS})")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write the review as one page, with a map")
    parser.add_argument("--force", action="store_true", help="let --html replace a file")


def run(args: argparse.Namespace) -> int:
    check_output(args.html, force=args.force)
    with waiting("Reading transcripts"):
        reviewed = review(args.paths, jobs.find(args.job) if args.job else None, args.runs, rehear)
    if args.json:
        print(json.dumps(reviewed.review))
    else:
        from narrator.analysis.reports.review_terminal import show

        show(reviewed.review)
    if args.html:
        from narrator.analysis.reports.review_page import page

        with waiting("Drawing the map"):
            write_whole(args.html, page(*reviewed), overwrite=args.force)
    return 0
