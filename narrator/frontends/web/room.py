"""One table and the pages that look at it: JSON in, JSON out."""

from collections.abc import Callable

from pydantic import ValidationError

from narrator.frontends.web import downloads, requests
from narrator.frontends.web.limits import MOST_PAGES
from narrator.frontends.web.places import Connection, Place
from narrator.frontends.web.play import Play, intent_of
from narrator.frontends.web.replies import File, Goodbye
from narrator.frontends.web.requests import Request
from narrator.frontends.web.views import Surroundings, view_for
from narrator.session.response import HOST_ONLY, Forbidden
from narrator.session.table import Table
from narrator.storage.served import SavedSeat

__all__ = ["Connection", "Room"]

FOR_THE_HOST = (requests.Remove, requests.Configure, requests.SettleRequest)
WITHOUT_A_SEAT = ("pause", "skip", "")
TOO_FAST = "That is faster than I can listen. Wait a moment."
NEW_LINK = "This table has a new link. Ask the host for it."


class Room:
    """`open_table` is called at once, unless `first` opens, and again whenever the table closes.

    Call a room from one thread at a time. It trusts `Connection.host`: whoever makes a connection checks its key.
    """

    def __init__(
        self,
        open_table: Callable[[], Table],
        *,
        first: Callable[[], Table] | None = None,
        seats: list[SavedSeat] | None = None,
        surroundings: Surroundings | None = None,
    ) -> None:
        self._surroundings = surroundings or Surroundings()
        self.play = Play(open_table, first, seats or [], self._surroundings.table_with)
        self._lobby = self.play.lobby
        self._pages: dict[Connection, Place] = {}

    @property
    def table(self) -> Table:
        return self.play.table

    def receive(self, connection: Connection, text: str) -> None:
        try:
            request = requests.REQUESTS.validate_json(text)
        except ValidationError:
            return self._dismiss(connection, "That is not a message that I know.")
        if connection not in self._pages:
            if not isinstance(request, requests.Hello):
                return self._dismiss(connection, "This page is at no table.")
            if len(self._pages) >= MOST_PAGES and not connection.host:
                return self._dismiss(connection, f"This table has {MOST_PAGES} pages open, and takes no more.")
            known = self._lobby.host if connection.host else self._lobby.guest_with(request.token)
            self._pages[connection] = known or self._lobby.onlookers
        try:
            if file := self._act(connection, request):
                return connection.send(file.model_copy(update={"ack": request.id}).model_dump_json())
            refusal = None
        except Forbidden as forbidden:
            refusal = str(forbidden)
        return self._show(connection, request.id, refusal)

    def disconnect(self, connection: Connection) -> None:
        if self._pages.pop(connection, None):
            self._show()

    def close(self) -> None:
        self.table.close()
        self._surroundings.closed()

    def _act(self, connection: Connection, request: Request) -> File | None:
        place = self._pages[connection]
        seated = place is not self._lobby.onlookers
        if not (connection.host or (place if seated else connection).allowance.spend()):
            raise Forbidden(TOO_FAST)
        if isinstance(request, requests.Download):
            return downloads.file_of(self.table, request.what, host=connection.host)
        if isinstance(request, FOR_THE_HOST) and not connection.host:
            raise Forbidden(HOST_ONLY)
        if isinstance(request, requests.Hello):
            connection.story = None
        elif not seated:
            self._act_without_a_seat(connection, request)
        elif request.id is None or (request.id, request) not in place.done:
            self._act_from(place, request)
            place.done.append((request.id, request))
        return None

    def _act_without_a_seat(self, connection: Connection, request: Request) -> None:
        if isinstance(request, requests.Sit):
            self._pages[connection] = self._lobby.sit(request.name)
        elif isinstance(request, requests.SayRequest) and request.text.strip(" /").lower() in WITHOUT_A_SEAT:
            self.play.answer(self._lobby.onlookers, request.turn, intent_of(request))
        else:
            raise Forbidden("Take a seat first. Without one you can only look on, pause and skip.")

    def _act_from(self, place: Place, request: Request) -> None:
        lobby = self._lobby
        match request:
            case requests.Sit(name=name):
                lobby.seating.rename(place.member, name)
            case requests.Claim(hero=hero, seat=seat):
                lobby.claim(place, hero, seat)
            case requests.Release(hero=hero):
                lobby.seating.release(hero, by=place.member)
            case requests.MakeHero():
                self.play.begin_a_hero(place)
            case requests.Remove(seat=name):
                self._remove(name)
            case requests.Configure():
                self.play.configure(request)
            case _:
                assert isinstance(request, requests.Answer)
                self.play.answer(place, request.turn, intent_of(request))

    def _remove(self, name: str | None) -> None:
        """The link changes, or the guest could walk back in. Any page with no seat may be theirs too."""
        gone = None if name is None else self._lobby.remove(name)
        self._surroundings.change_key()
        for place in self._lobby:
            place.news += 1
        for connection, place in list(self._pages.items()):
            if place in (gone, self._lobby.onlookers):
                del self._pages[connection]
                self._dismiss(connection, "The host has removed you from this table." if place is gone else NEW_LINK)

    def _dismiss(self, connection: Connection, reason: str) -> None:
        connection.send(Goodbye(reason=reason).model_dump_json())
        connection.close()
        self.disconnect(connection)

    def _show(self, asker: Connection | None = None, ack: str | None = None, refusal: str | None = None) -> None:
        """Sends a view to the page that asked, and to every other that has news."""
        for member, place in self._lobby.places.items():
            member.present = place in self._pages.values()
        self.play.regroup()
        self._surroundings.keep(self.play.sitting())
        for connection, place in self._pages.items():
            if connection is asker or connection.news != place.news:
                view = view_for(connection, place, self.play, self._surroundings)
                if connection is asker:
                    view.ack, view.refusal = ack, refusal
                connection.send(view.model_dump_json())
