"""A seat making a hero at a small table of its own, while the others carry on."""

import secrets

from narrator.games.api import Game
from narrator.games.lines import Line
from narrator.session.agenda import Agenda
from narrator.session.intents import KEYBOARD, Intent
from narrator.session.stages import Stage, Trigger
from narrator.session.table import Table
from narrator.session.update import Update
from narrator.storage.paths import home

TROUBLE = Line("notice", "The host's roster of heroes cannot be used just now.")


class HeroMaking:
    def __init__(self, game: Game) -> None:
        self._made: list[str] = []
        self._agenda = Agenda(game=game, picks=self._made, shell=False)
        self.table, self.epoch = Table(self._agenda, Trigger.MAKE_HERO), secrets.token_hex(4)
        self.update = self.table.join(KEYBOARD)

    @property
    def is_over(self) -> bool:
        return self.table.stage is not Stage.HERO

    @property
    def hero(self) -> str | None:
        return self._made[0] if self._made else None

    def handle(self, turn: int, intent: Intent) -> Update:
        update = self.table.handle(KEYBOARD, turn, intent)
        if not update.refused:
            self.update = update
        # A roster that cannot be read or written is reported by its path, which is not for a guest.
        return update._replace(lines=tuple(TROUBLE if str(home()) in line.text else line for line in update.lines))
