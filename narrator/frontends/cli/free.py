"""Play with no script. You tell the story and call the rolls; Narrator keeps the books."""

import argparse
import sys
from pathlib import Path

from narrator.frontends.cli import job_flags, table_flags
from narrator.games import GAMES, game_named
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, NewGame
from narrator.session.stages import Trigger
from narrator.storage import party_lookup
from narrator.storage.transcripts import saved_games
from narrator.storage.unscripted import free_play


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", type=str.lower, choices=GAMES, help=f"default: the party's, or {next(iter(GAMES))}")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--new", action="store_true", help="start a new chronicle, without asking")
    which.add_argument("--next", action="store_true", help="begin the latest chronicle's next evening, without asking")
    which.add_argument("--after", type=Path, metavar="FILE", help="begin the evening that follows this transcript's")
    table_flags.add_table_flags(parser)


def run(args: argparse.Namespace) -> int:
    named = game_named(args.rules) if args.rules else None
    party = party_lookup.party_named(args.party) if args.party and not named else None
    agenda, trigger = Agenda(table_flags.flags(args), game=party.game if party else named, party=party), Trigger.PLAY
    if args.next or args.after:
        _follow(agenda, args.after)
    elif args.new or args.json or (args.party and not sys.stdin.isatty()):  # a program expects no question here
        agenda.playing = NewGame(free_play(agenda.game or game_named(next(iter(GAMES))), job_flags.overrides(args)))
    else:
        agenda.party = party or (party_lookup.party_for(named, args.party) if named and args.party else None)
        trigger = Trigger.PLAY_FREELY
    return table_flags.sit(agenda, trigger, plain=args.plain, as_json=args.json)


def _follow(agenda: Agenda, after: Path | None) -> None:
    from narrator.session.flows.free_play import next_evening
    from narrator.storage import chronicles

    last = saved_games.opened(after) if after else next(chronicles.latest_evenings(agenda.game), None)
    if last is None:
        raise Unusable("There is no chronicle to go on with. Start one with: narrator free")
    if agenda.game and agenda.game.name != last.transcript.setup.rules:
        raise Unusable(f"{last.path} is not a game of {agenda.game.title}.")
    next_evening(agenda, last)
