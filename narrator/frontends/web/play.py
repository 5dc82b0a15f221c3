"""A room's table: opening it again when it closes, and keeping each seat's story in step with it."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import JsonValue

from narrator.frontends.web import requests
from narrator.frontends.web.lobby import Lobby
from narrator.frontends.web.places import Place
from narrator.games.lines import Line, tidy
from narrator.scenario.problems import Unusable
from narrator.session.flows.flow import Flow
from narrator.session.flows.game import GameFlow
from narrator.session.intents import Intent, Leave, Pick, Say, Settle, Throw
from narrator.session.response import Forbidden
from narrator.session.stages import Stage
from narrator.session.table import Table
from narrator.session.update import Situation, Update
from narrator.storage.locks import InUse
from narrator.storage.paths import path_text
from narrator.storage.served import SavedSeat, Sitting

NO_TURN = -1
AT_ANOTHER_TABLE = 'That game is open at another of your tables. To go there, choose "Table" and then "{}".'


def intent_of(request: requests.Answer) -> Intent:
    match request:
        case requests.SayRequest():
            return Say(request.text)
        case requests.PickRequest():
            return Pick(request.option)
        case requests.ThrowRequest():
            return Throw(request.faces)
        case requests.SettleRequest():
            return Settle(request.ballot)
        case requests.LeaveRequest():
            return Leave()


class Play:
    """A turn, as a page knows it, begins with an epoch, so that no answer outlives the table that asked for it."""

    table: Table

    def __init__(
        self,
        open_table: Callable[[], Table],
        first: Callable[[], Table] | None,
        seats: list[SavedSeat],
        table_with: Callable[[Path | str], str | None],
    ) -> None:
        self.lobby, self._open_table, self._table_with = Lobby(seats), open_table, table_with
        self._configured: requests.Configure | None = None
        self._seated: list[object] = []
        self._flow: Flow | None = None
        self.sheets: tuple[Situation | None, JsonValue] = None, None  # the latest, and its JSON
        try:
            self._open(first or open_table)
        except Unusable as trouble:
            self._open(open_table, self._notices(trouble))

    def _open(self, open_table: Callable[[], Table], news: Sequence[Line] = ()) -> None:
        """Guests keep the last game's story until another begins."""
        self.table, self.epoch, self._seated = open_table(), secrets.token_hex(4), []
        self.table.agenda.shell = False
        if self._configured:
            self.configure(self._configured)
        self.lobby.host.story = list(news)
        self._follow(lambda place: self.table.join(self.lobby.seat(place)))

    def _follow(self, opening: Callable[[Place], Update]) -> None:
        """The table has come to another stage. A game's story starts on a clean page."""
        self._flow = self.table.flow
        for place in self.lobby:
            update = opening(place)
            if self.table.stage is Stage.GAME:
                place.story = self.table.earlier(self.lobby.seat(place))
                if place.story:  # which makes a recap needless
                    news = (line for line in update.lines if line.kind == "notice" and line not in place.story)
                    update = update._replace(lines=tuple(news))
            place.hear(update._replace(echo=None) if self.table.stage is Stage.GAME else update)
        self.lobby.take_stock(self.table)
        if self.table.stage is Stage.PARTY and not self.table.agenda.picks:
            self.table.agenda.picks = self.lobby.hosts_usual_heroes()
        self._seated = []
        self.regroup()

    def regroup(self) -> None:
        """Tells the table, and so every page, of any change to the seats."""
        seated: list[object] = [(m.name, m.present, *m.heroes) for m in self.lobby.places]
        if seated != self._seated:
            self._seated = seated
            self.table.regroup({self.lobby.seat(place): place.hear for place in self.lobby})
            self.lobby.take_stock(self.table)

    def turn_for(self, place: Place) -> str:
        asker = place.making or self
        return f"{asker.epoch}.{asker.table.turn}"

    def answer(self, place: Place, turn: str, intent: Intent) -> None:
        epoch, _, number = turn.partition(".")
        known = epoch == (place.making or self).epoch and number.isascii() and number.isdecimal()
        if place.making:
            return self._make_a_hero(place, int(number) if known else NO_TURN, intent)
        told = {each: len(each.story) for each in self.lobby}
        try:
            update = self.table.handle(self.lobby.seat(place), int(number) if known else NO_TURN, intent)
        except Unusable as trouble:
            self.table.close()
            return self._open(self._open_table, self._notices(trouble))
        _refuse_if_refused(update)
        if update.stage is Stage.CLOSED:
            return self._open(self._open_table, update.lines)
        if self.table.flow is not self._flow:
            for each, length in told.items():
                del each.story[length:]
            return self._follow(lambda each: update if each is place else each.update)
        place.hear(update)
        if update.veiled and isinstance(self._flow, GameFlow):
            for each in self.lobby:
                each.story = self._flow.context.journal.veils.drawn_over_talk(each.story)
        elif self.table.stage is Stage.PARTY:
            self._seated = []  # the host may have rolled a hero
        return None

    def begin_a_hero(self, place: Place) -> None:
        try:
            self.lobby.begin_a_hero(place, self.table)
        except Unusable:
            raise Forbidden("No hero can be made just now.") from None

    def _make_a_hero(self, place: Place, turn: int, intent: Intent) -> None:
        making = place.making
        assert making
        _refuse_if_refused(update := making.handle(turn, intent))
        place.tell([*tidy(filter(None, [update.echo])), *update.lines])
        if making.is_over:
            making.table.close()
            place.making, self._seated = None, []
            if making.hero:
                self.lobby.welcome(place, making.hero, self.table)

    def configure(self, wish: requests.Configure) -> None:
        self._configured, agenda = wish, self.table.agenda
        preferences = {"playstyle": wish.playstyle} if wish.playstyle else {}
        agenda.flags = agenda.flags._replace(dice=wish.dice, teach=wish.teach, preferences=preferences)

    def sitting(self) -> Sitting:
        sitting, campaign = Sitting(seats=self.lobby.saved()), self.table.agenda.campaign
        if campaign and campaign.id:
            sitting.campaign, sitting.title = campaign.id, campaign.script.title
        if isinstance(self._flow, GameFlow):
            playthrough = self._flow.context.playthrough
            sitting.transcript, sitting.title = path_text(playthrough.path.absolute()), playthrough.journal.setup.title
        return sitting

    def _notices(self, trouble: Unusable) -> list[Line]:
        table = self._table_with(trouble.what) if isinstance(trouble, InUse) else None
        text = AT_ANOTHER_TABLE.format(table) if table else str(trouble)
        return tidy(Line("notice", row) for row in text.split("\n"))


def _refuse_if_refused(update: Update) -> None:
    if update.refused:
        raise Forbidden(update.lines[0].text)
