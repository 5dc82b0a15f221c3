"""A front end that reads lines from one keyboard or pipe, and the loop that seats it at a table."""

import sys
from abc import ABC, abstractmethod

from narrator.games.lines import Line
from narrator.session.intents import KEYBOARD, MOST_CHARACTERS, Leave, Say
from narrator.session.stages import Stage
from narrator.session.table import Table
from narrator.session.update import Update

AFTERWARDS = Line("question", "Press Enter to leave the table, or say undo, restart or recap.")


class Console(ABC):
    lingers = False  # reads on after the game is over, even past a blank line

    @abstractmethod
    def show(self, update: Update) -> None: ...

    def read(self) -> str | None:
        """None at the end of input, or on Ctrl-C. A line past the limit comes back cut, but still past it."""
        try:
            line = rest = sys.stdin.readline(MOST_CHARACTERS + 3)
            while rest and not rest.endswith("\n"):
                rest = sys.stdin.readline(1 << 16)
        except KeyboardInterrupt:
            return None
        return line.rstrip("\r\n").removeprefix("\ufeff") if line else None

    def show_parting(self, update: Update) -> None:
        """The update that answers the end of input."""
        self.show(update)

    def sit(self, table: Table) -> None:
        """Until the table closes."""
        update, show = table.join(KEYBOARD), self.show
        while update.stage is not Stage.CLOSED:
            is_over = bool(update.situation and update.situation.over) and not self.lingers
            show(update._replace(footnotes=(*update.footnotes, AFTERWARDS)) if is_over else update)
            line = self.read()
            leaving = line is None or (is_over and not line.strip())
            try:
                update = table.handle(KEYBOARD, update.turn, Leave() if leaving else Say(line or ""))
            except KeyboardInterrupt:
                if table.stage is Stage.CLOSED:
                    raise
                update, leaving = table.handle(KEYBOARD, table.turn, Leave()), True
            show = self.show_parting if leaving else self.show
        show(update)
