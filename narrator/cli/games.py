"""List the saved games, latest first."""

import argparse

from narrator.games.lines import Line, counted, tidy
from narrator.journal import shelf
from narrator.library.places import quoted
from narrator.script.problems import Unusable
from narrator.table.console import print_lines


def arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    lines = []
    for game in shelf.saved():
        if isinstance(game, Unusable):
            lines.append(Line("notice", str(game)))
            continue
        standing, verb = ("over", "export") if game.transcript.is_over else ("unfinished", "resume")
        state = f"{counted(len(game.transcript.entries), 'turn')}, {standing}"
        lines += [Line("beat", f"{game} ({state})"), Line("command", f"narrator {verb} {quoted(game.path)}")]
    print_lines(tidy(lines or [Line("gm", "There are no saved games yet. Run 'narrator' to start one.")]))
    return 0
