"""All the tables of one server, the keys that open them, and the file that outlasts it."""

import logging
import secrets
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from threading import Lock

import segno

from narrator.frontends.web.addresses import Site
from narrator.frontends.web.limits import MOST_TABLES
from narrator.frontends.web.replies import Invitation, TableLink
from narrator.frontends.web.requests import Hello
from narrator.frontends.web.room import Room
from narrator.frontends.web.views import Surroundings
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, CampaignWish, Flags, OldGame
from narrator.session.response import Forbidden
from narrator.session.stages import Trigger
from narrator.session.table import Table
from narrator.storage import served
from narrator.storage.paths import text_path
from narrator.storage.served import SavedTable, Served, Sitting

NO_TABLE = "That link opens no table here. Ask the host for the latest one."

log = logging.getLogger(__name__)


class House:
    """Any thread may call it. `first` opens the first table that the host comes to, in place of the welcome."""

    def __init__(self, site: Site, kept: Served, flags: Flags, first: Callable[[], Table] | None = None) -> None:
        self.site, self.kept, self._flags = site, kept, flags
        self._writing = Lock()
        self.open: dict[str, Sitting] = {}  # a table that has closed keeps its sitting, but holds no game
        self.links = self._links()
        if first or not kept.tables:
            kept.usual = self._add_a_table()
        self._first = {kept.usual: first} if first else {}
        self.save()

    def host_link(self) -> str:
        return f"{self.site.for_the_host}#key={self.kept.key}"

    def guest_link(self, id: str) -> str:
        return f"{self.site.for_guests}#key={self.kept.tables[id].key}"

    def admit(self, hello: Hello) -> tuple[str, bool]:
        """The table that a page may come to, and whether as the host. A seat's token outlasts a change of link."""
        if _same(hello.key, self.kept.key):
            id = self._add_a_table() if hello.table == "new" else hello.table or self.kept.usual
            if id in self.kept.tables:
                return id, True
        tables = self.kept.tables.items()
        for id, table in tables:
            if _same(hello.key, table.key):
                return id, False
        for id, table in tables:
            if any(_same(hello.token or "", seat.token) for seat in table.sitting.seats if not seat.host):
                return id, False
        raise Forbidden(NO_TABLE)

    def _add_a_table(self) -> str:
        with self._writing:
            if len(self.kept.tables) >= MOST_TABLES:
                raise Forbidden(f"This server has {MOST_TABLES} tables, and takes no more.")
            id = str(len(self.kept.tables) + 1)
            self.kept.tables = self.kept.tables | {id: SavedTable()}  # a new dict, as other threads read the old
        self.save()
        return id

    def room(self, id: str) -> Room:
        """Opens a table where it was left."""
        sitting = self.kept.tables[id].sitting

        def as_left() -> Table:
            agenda = Agenda(self._flags, wish=CampaignWish(sitting.campaign), shell=False)
            if sitting.campaign:
                return Table(agenda, Trigger.GO_CAMPAIGNING)
            agenda.playing = OldGame(text_path(sitting.transcript)) if sitting.transcript else None
            return Table(agenda, Trigger.RESUME if agenda.playing else Trigger.GREET)

        return Room(
            lambda: Table(Agenda(self._flags, shell=False), Trigger.GREET),
            first=self._first.pop(id, as_left),
            seats=sitting.seats,
            surroundings=_InHouse(self, id),
        )

    def save(self) -> None:
        """Play goes on if this fails, as each game has its own transcript."""
        with self._writing:
            self.links = self._links()
            try:
                served.save(self.site.port, self.kept)
            except (Unusable, OSError) as error:
                log.warning("%s If the server stops, it will have new links and no seats.", error)

    def _links(self) -> list[TableLink]:
        return [TableLink(id=id, title=_title(id, table.sitting)) for id, table in self.kept.tables.items()]


class _InHouse(Surroundings):
    id: str

    def __init__(self, house: House, id: str) -> None:
        self._house, self.id, self._saved = house, id, house.kept.tables[id]

    def invitation(self) -> Invitation:
        return _invitation(self._house.guest_link(self.id))

    def tables(self) -> list[TableLink]:
        return self._house.links

    def table_with(self, game: Path | str) -> str | None:
        others = ((id, sitting) for id, sitting in self._house.open.copy().items() if id != self.id)
        return next((_title(id, sitting) for id, sitting in others if _holds(sitting, game)), None)

    def closed(self) -> None:
        self._house.open.pop(self.id, None)

    def change_key(self) -> None:
        self._saved.key = served.secret()
        self._house.save()

    def keep(self, sitting: Sitting) -> None:
        self._house.open[self.id] = sitting
        if sitting != self._saved.sitting:
            self._saved.sitting = sitting
            self._house.save()


def _title(id: str, sitting: Sitting) -> str:
    """With its number, as two tables may be playing the same job."""
    return f"Table {id}: {sitting.title}" if sitting.title else f"Table {id}"


def _holds(sitting: Sitting, game: Path | str) -> bool:
    if isinstance(game, str):
        return sitting.campaign == game
    return sitting.transcript is not None and text_path(sitting.transcript).resolve() == game.resolve()


@lru_cache(MOST_TABLES)
def _invitation(link: str) -> Invitation:
    rows = ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
    return Invitation(link=link, watch=f"{link}&watch", qr=rows)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
