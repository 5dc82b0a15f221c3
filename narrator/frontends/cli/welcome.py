"""The way in: continue a game, learn to play, pick a job or make a hero."""

import argparse

from narrator.frontends.cli import table_flags
from narrator.session.agenda import Agenda
from narrator.session.stages import Trigger


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true")


def run(args: argparse.Namespace) -> int:
    return table_flags.sit(Agenda(), Trigger.GREET, plain=args.plain)
