"""What the commands that open a table share: their flags, and the choice of console."""

import argparse
import os
import sys
from pathlib import Path

from narrator.frontends.cli import job_flags
from narrator.frontends.cli.exits import UNUSABLE
from narrator.frontends.console import Console
from narrator.frontends.json.frames import JsonConsole
from narrator.frontends.terminal.plain import PlainConsole
from narrator.session.agenda import Agenda, Flags
from narrator.session.stages import Trigger
from narrator.session.table import Table


def add_front_ends(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="plain lines only, as suits a screen reader")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each line read, for other programs")


def add_table_flags(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    add_front_ends(parser)


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--party", help="a party file, or heroes' names with commas (default: ask)")
    parser.add_argument("--dice", choices=("seeded", "manual"), help="with manual, roll real dice")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and moves give the same dice")
    parser.add_argument("--teach", action=argparse.BooleanOptionalAction, help="explain each rule when it comes up")
    job_flags.add_playstyle(parser)
    parser.add_argument("--transcript", type=Path, metavar="FILE", help="where to write the game")


def flags(args: argparse.Namespace) -> Flags:
    """A program has had its answer to its last line, so has no line to spare for a campaign's next board."""
    return Flags(args.party, args.dice, args.seed, args.teach, job_flags.overrides(args), args.transcript, args.json)


def sit(agenda: Agenda, trigger: Trigger, *, plain: bool = False, as_json: bool = False) -> int:
    """Opens a table and plays at it. Gives the exit status."""
    with Table(agenda, trigger) as table:
        _console(plain, as_json).sit(table)
    return UNUSABLE if agenda.at_fault else 0


def _console(plain: bool, as_json: bool) -> Console:
    if as_json:
        return JsonConsole()
    if plain or not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return PlainConsole()
    from narrator.frontends.terminal.full import TerminalConsole

    return TerminalConsole()
