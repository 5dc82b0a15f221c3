"""Work out a fresh party's chances in a fight, against the usual foes or any that you name."""

import argparse
import json

from narrator.analysis.reports import terminal
from narrator.analysis.reports.data import OddsRow
from narrator.analysis.reports.progress import progress_bar
from narrator.analysis.simulation.odds import fight_odds
from narrator.engine import play
from narrator.engine.questions import Refused
from narrator.engine.scenario import Job
from narrator.frontends.cli import job_flags
from narrator.frontends.cli.playtest import count, parties, party_arguments
from narrator.games import GAMES, game_named
from narrator.scenario.problems import Unusable
from narrator.storage.party_lookup import party_named
from narrator.storage.unscripted import free_play

BUDGET = 100_000


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("foes", nargs="*", help="such as: 5 goons; troll; 2 goblins. Quote each to compare several")
    parser.add_argument("--rules", type=str.lower, choices=GAMES, help="default: the party's, or else bastards")
    party_arguments(parser, 1)
    budget_help = f"past this many states a fight is sampled (default: {BUDGET})"
    parser.add_argument("--states", type=count, default=BUDGET, metavar="N", help=budget_help)


def run(args: argparse.Namespace) -> int:
    game = game_named(args.rules or next(iter(GAMES)))
    game = party_named(args.party, game).game if args.party and not args.rules else game
    arena, commands = free_play(game, job_flags.overrides(args)), game.commands
    try:
        fights = {foes: commands.foes(foes) for foes in _phrases(args.foes) or commands.usual_foes}
        rows = [_row(Job(arena, party), *fight, args) for party in parties(game, args) for fight in fights.items()]
    except Refused as refusal:
        raise Unusable(str(refusal)) from None
    if args.json:
        print(json.dumps(rows))
    else:
        terminal.show_odds(game.title, args.policy, rows)
    return 0


def _phrases(words: list[str]) -> list[str]:
    """Unquoted words are one fight."""
    return words if not words or any(" " in word.strip() for word in words) else [" ".join(words)]


def _row(job: Job, foes: str, fight: dict[str, object], args: argparse.Namespace) -> OddsRow:
    state, _ = play.start(job, loud=False)
    with progress_bar(foes) as progress:
        odds = fight_odds(job, state, play.improvised({"fight": fight}), args.policy, args.states, progress)
    return {
        "party": list(job.names),
        "foes": foes,
        "exact": not odds.runs,
        "outcomes": odds.outcomes,
        "tallies": odds.tallies,
        "runs": odds.runs,
    }
