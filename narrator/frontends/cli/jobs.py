"""List the bundled jobs."""

import argparse
import json
from itertools import groupby

from narrator.frontends.text import print_lines
from narrator.games import game_named
from narrator.games.lines import Line
from narrator.storage import jobs


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list of objects")


def run(args: argparse.Namespace) -> int:
    board = jobs.board()
    if args.json:
        print(json.dumps([job._asdict() | {"path": str(job.path)} for job in board]))
        return 0
    lines = []
    for rules, postings in groupby(board, lambda job: job.rules):
        lines.append(Line("heading", game_named(rules).title.upper()))
        for job in postings:
            lines += [Line("question", f"{job.name}: {job.title}"), Line("option", job.summary)]
    print_lines([*lines, Line("gm", f"To play one: narrator play {board[0].name}")])
    return 0
