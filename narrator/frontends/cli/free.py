"""Play with no script. You tell the story and call the rolls; Narrator keeps the books."""

import argparse

from narrator.frontends.cli import job_flags, table_flags
from narrator.games import GAMES, game_named
from narrator.session.agenda import Agenda, NewGame
from narrator.session.stages import Trigger
from narrator.storage import party_lookup
from narrator.storage.unscripted import free_play


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=GAMES, help=f"default: the party's, or {next(iter(GAMES))}")
    table_flags.add_table_flags(parser)


def run(args: argparse.Namespace) -> int:
    party = party_lookup.party_named(args.party) if args.party and not args.rules else None
    game = party.game if party else game_named(args.rules or next(iter(GAMES)))
    agenda = Agenda(table_flags.flags(args), NewGame(free_play(game, job_flags.overrides(args))), party=party)
    return table_flags.sit(agenda, Trigger.PLAY, plain=args.plain, as_json=args.json)
