"""Print a scenario's scenes, and the ways between them, as a Mermaid diagram."""

import argparse

from narrator.analysis.reports.maps import mermaid
from narrator.analysis.reports.progress import waiting
from narrator.storage import jobs


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("job", help="a bundled job's name, or a path")


def run(args: argparse.Namespace) -> int:
    with waiting("Drawing the map"):
        diagram = mermaid(jobs.load(jobs.find(args.job)))
    print(diagram)
    return 0
