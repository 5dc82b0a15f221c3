"""The way in: continue a game, learn to play, pick a job or make a hero."""

import argparse
from contextlib import suppress

from narrator.frontends.cli import dispatch
from narrator.frontends.console import Console, console_for
from narrator.games import game_named
from narrator.games.lines import Line
from narrator.journal.prompts import Offered
from narrator.scenario.problems import Unusable
from narrator.session.flows import menu
from narrator.storage import jobs
from narrator.storage.transcripts import saved_games

GREETING = (Line("title", "Narrator"), Line("gm", "I run the game, roll the dice and keep the books. You decide."))


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true")


def run(args: argparse.Namespace) -> int:
    with suppress(menu.Left):
        return dispatch([*_command(console_for(plain=args.plain)), *["--plain"] * args.plain])
    return 0


def _command(console: Console) -> list[str]:
    board, ways = jobs.board(), dict[Offered, list[str]]()
    greeting = list(GREETING)
    try:
        if latest := saved_games.latest(unfinished=True):
            ways[Offered("continue", f"Continue {latest}")] = ["resume", str(latest.path)]
    except Unusable as damage:
        greeting += [Line("notice", row) for row in str(damage).split("\n")]
    for job in board:
        if job.teach:
            ways[Offered(job.name, f"Learn to play {game_named(job.rules).title}: {job.title}")] = ["play", job.name]
    ways[Offered("jobs", "Pick a job from the board")] = []
    ways[Offered("campaign", "Take a party through the Murno campaign")] = ["campaign"]
    ways[Offered("hero", "Make a hero")] = ["hero", "new"]
    ways[Offered("free", "Play with no script")] = ["free"]
    chosen = menu.choose(console, "What would you like to do?", list(ways), greeting)
    if command := next(command for option, command in ways.items() if option.id == chosen):
        return command
    options = [Offered(job.name, f"{job.title} ({game_named(job.rules).title}). {job.summary}") for job in board]
    return ["play", menu.choose(console, "Which job?", options)]
