"""Go on with a saved game, even if its scenario has been edited since."""

import argparse
from pathlib import Path

from narrator.frontends.cli import table_flags
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, OldGame
from narrator.session.stages import Trigger
from narrator.storage import jobs
from narrator.storage.transcripts import saved_games


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("transcript", nargs="?", type=Path, help="default: the latest unfinished game")
    parser.add_argument("--job", metavar="FILE", help="where the scenario is now, if it has moved")
    table_flags.add_front_ends(parser)


def run(args: argparse.Namespace) -> int:
    path = args.transcript
    if path is None:
        if (latest := saved_games.latest(unfinished=True)) is None:
            raise Unusable("There is no unfinished game. Run 'narrator' to start one.")
        path = latest.path
    agenda = Agenda(playing=OldGame(path, jobs.find(args.job) if args.job else None))
    return table_flags.sit(agenda, Trigger.RESUME, plain=args.plain, as_json=args.json)
