"""What the table asks of each of its stages."""

from abc import ABC, abstractmethod

from narrator.session.agenda import Agenda
from narrator.session.intents import Pick, Say, Seat, Throw
from narrator.session.response import Response
from narrator.session.update import Update


class Flow(ABC):
    """One is made each time the table enters its stage. It hands over by giving a response with a trigger."""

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
