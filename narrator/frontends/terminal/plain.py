"""For pipes and screen readers: it only appends, and says in words what colour would."""

import sys

from narrator.frontends.console import Console
from narrator.frontends.text import print_lines
from narrator.games.lines import Line
from narrator.session.stages import Stage
from narrator.session.update import Update


class PlainConsole(Console):
    def show(self, update: Update) -> None:
        lines = update.spoken()
        if update.asks and update.situation and update.question and update.stage is Stage.GAME:
            at = next((at for at, line in enumerate(lines) if line.kind == "question"), len(lines))
            lines.insert(at, Line("gm", f"Status: {'. '.join(update.situation.status)}."))
        if lines:
            print()
            print_lines(lines)

    def read(self) -> str | None:
        if sys.stdin.isatty():
            print("> ", end="", flush=True)
        return super().read()
