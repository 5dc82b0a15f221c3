"""What the table asks of each of its stages."""

from abc import ABC, abstractmethod

from narrator.games.lines import Line
from narrator.session.agenda import Agenda
from narrator.session.intents import Pick, Say, Seat, Throw
from narrator.session.response import NO_VOTE, Forbidden, Response
from narrator.session.update import Update


class Flow(ABC):
    """One is made each time the table enters its stage. It hands over by giving a response with a trigger."""

    public = False  # whether every seat hears what is said

    def __init__(self, agenda: Agenda) -> None:
        self.agenda = agenda

    @abstractmethod
    def open(self) -> Response: ...

    @abstractmethod
    def respond(self, seat: Seat, intent: Say | Pick | Throw, *, stale: bool) -> Response:
        """Raises `Forbidden`. A `stale` intent answers a question that no longer stands."""

    @abstractmethod
    def leave(self) -> Response: ...

    @abstractmethod
    def close(self) -> None:
        """May be called more than once."""

    @abstractmethod
    def seen_by(self, seat: Seat, update: Update) -> Update:
        """The update with the question, and whatever else the seat may know."""

    def settle(self, host: Seat, option: str | None) -> Response:
        raise Forbidden(NO_VOTE)

    def regrouped(self) -> None:
        """Called when a seat has come or gone, or has other heroes."""
        return

    def asked_of(self, seat: Seat) -> object:
        """While this stays equal, other seats' moves leave the seat's question as it was. None is never equal."""
        return None

    def earlier(self, seat: Seat) -> list[Line]:
        """What was told before this table opened."""
        return []

    def claimable(self) -> dict[str, str]:
        """The heroes that seats may claim, by name, with a few words on each."""
        return {}
