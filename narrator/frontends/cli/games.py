"""List the saved games, latest first."""

import argparse

from narrator.frontends.text import print_lines
from narrator.games.lines import Line, counted, tidy
from narrator.scenario.problems import Unusable
from narrator.storage.paths import quoted
from narrator.storage.transcripts import saved_games


def arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    lines = []
    for game in saved_games.saved():
        if isinstance(game, Unusable):
            lines.append(Line("notice", str(game)))
            continue
        standing, verb = ("over", "export") if game.transcript.is_over else ("unfinished", "resume")
        state = f"{counted(len(game.transcript.turns), 'turn')}, {standing}"
        lines += [Line("beat", f"{game} ({state})"), Line("command", f"narrator {verb} {quoted(game.path)}")]
    print_lines(tidy(lines or [Line("gm", "There are no saved games yet. Run 'narrator' to start one.")]))
    return 0
