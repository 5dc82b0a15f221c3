"""Look up the history, neighbours, kings, places, monsters and factions of Murno."""

import argparse

from narrator.frontends.text import print_lines
from narrator.games.lines import tidy
from narrator.storage import lore


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("topic", nargs="*", metavar="TOPIC", help="a name, a faction's two dice, or a section")


def run(args: argparse.Namespace) -> int:
    print_lines(tidy(lore.look_up(" ".join(args.topic))))
    return 0
