"""The one entry point: an intent from a seat goes in, and an update comes out for every seat."""

from collections.abc import Callable, Iterable, Mapping
from threading import RLock
from types import TracebackType
from typing import Self

from narrator.games.lines import Line, tidy
from narrator.session.agenda import Agenda
from narrator.session.flows.flow import Flow
from narrator.session.flows.registry import flow_for
from narrator.session.intents import MOST_CHARACTERS, Intent, Leave, Pick, Seat, Settle, as_typed
from narrator.session.response import HOST_ONLY, STALE, Forbidden, Response
from narrator.session.stages import Stage, Trigger, machine_for
from narrator.session.update import Update

# These speak of the program and its files, and may hold a path.
HOST_KINDS = ("notice", "command")


class Table:
    """Use it in a `with`, or close it, to release its locks. Any thread may call it, and no call waits for input.

    Opening it, or an intent that leads to a file which cannot be used, raises `Unusable` and leaves the table closed.
    """

    def __init__(self, agenda: Agenda, trigger: Trigger) -> None:
        self.agenda, self.turn = agenda, 0
        self._stages, self._lock = machine_for(agenda), RLock()
        self._listeners: dict[Seat, Callable[[Update], None]] = {}
        self._flow: Flow | None = None
        self._asked: dict[Seat, tuple[object, int]] = {}  # each seat's question, and the turn since which it has stood
        self._latest = self._followed(Response(then=trigger))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    @property
    def stage(self) -> Stage:
        return Stage(self._stages.state)

    @property
    def flow(self) -> Flow:
        """That of the present stage or, once the table has closed, of the last."""
        assert self._flow
        return self._flow

    def join(self, seat: Seat, listener: Callable[[Update], None] | None = None) -> Update:
        """Gives what was last said. From then on, `listener` is called with the update for each other seat's intent."""
        with self._lock:
            self._listeners |= {seat: listener} if listener else {}
            return self._update(seat, self._latest._replace(asks=True))

    def regroup(self, company: Mapping[Seat, Callable[[Update], None]]) -> None:
        """Seats all of these and nobody else, and tells each how things stand. The party's choices go to a vote."""
        with self._lock:
            self.agenda.company, self._listeners = tuple(company), dict(company)
            self.flow.regrouped()
            self.turn += self.stage is Stage.GAME  # a hero who changes hands changes two seats' questions
            self._asked = {seat: asked for seat, asked in self._asked.items() if seat in company}
            for seat, listener in company.items():
                listener(self._update(seat, Response(footnotes=self._latest.footnotes)))

    def earlier(self, seat: Seat) -> list[Line]:
        """The story of a game that was resumed, as far as the seat may know it."""
        with self._lock:
            return _for(seat, self.flow.earlier(seat))

    def handle(self, seat: Seat, turn: int, intent: Intent) -> Update:
        """`turn` is that of the update which the seat is answering. If it is stale, only looking and comfort work."""
        with self._lock:
            overheard = self.flow.public
            try:
                echo = None if overheard else self._echo(seat, intent)
                response = self._followed(self._respond(seat, turn, intent))
            except Forbidden as refusal:
                return self._update(seat, Response([Line("gm", str(refusal))]), refused=True)
            if response.moved:
                self.turn += 1
                self._asked.pop(seat, None)
            public = response._replace(lines=(), footnotes=(), echo=None) if response.private else response
            self._latest = public if response.moved or response.veiled else self._latest
            for other, listener in list(self._listeners.items()):
                if other != seat and (response.moved or not response.private):
                    listener(self._update(other, public._replace(lines=[*filter(None, [public.echo]), *public.lines])))
            return self._update(seat, response)._replace(echo=echo or response.echo)

    def close(self) -> None:
        with self._lock:
            if self._flow:
                self._flow.close()
            if self.stage is not Stage.CLOSED:
                self._stages.dispatch(Trigger.QUIT)
            self.agenda.held.close()

    def _respond(self, seat: Seat, turn: int, intent: Intent) -> Response:
        if self.stage is Stage.CLOSED:
            raise Forbidden("This table has closed.")
        question, since = self._asked.get(seat, (None, self.turn))
        stale = turn != self.turn and not (since <= turn < self.turn and _same(question, self.flow.asked_of(seat)))
        if not isinstance(intent, Leave | Settle):
            return self.flow.respond(seat, intent, stale=stale)
        if stale or not seat.host:
            raise Forbidden(STALE if seat.host else HOST_ONLY)
        return self.flow.leave() if isinstance(intent, Leave) else self.flow.settle(seat, intent.option)

    def _echo(self, seat: Seat, intent: Intent) -> Line | None:
        """An answer to a menu, which no other seat hears."""
        if isinstance(intent, Leave | Settle) or len(text := as_typed(intent)) > MOST_CHARACTERS:
            return None
        asked = self.flow.seen_by(seat, Update(self.turn, self.stage)).question
        several = bool(asked and asked.chosen is not None)
        buttons = (*asked.shortcuts, *(asked.options if several or isinstance(intent, Pick) else ())) if asked else ()
        labels = {each.id: each.label.removesuffix(each.detail).rstrip(" :,.") for each in buttons}
        text = ", ".join(labels.get(part, part) for part in (text.split(", ") if several else [text]))
        return Line("player", text, speaker=seat.name or None)

    def _followed(self, response: Response) -> Response:
        """Goes through the stages that a response leads to, until one asks a question or the table closes."""
        try:
            while response.then:
                if self._flow:
                    self._flow.close()
                self._stages.dispatch(response.then)
                if self.stage is Stage.CLOSED:
                    self.close()
                    return response._replace(asks=False, moved=True, then=None)
                self._flow = flow_for(self.stage, self.agenda)
                opening = self._flow.open()
                lines = [*response.lines, *opening.lines]
                response = opening._replace(lines=lines, heard=response.heard, echo=response.echo, moved=True)
        except BaseException:
            self.close()
            raise
        return response

    def _update(self, seat: Seat, response: Response, *, refused: bool = False) -> Update:
        question = self.flow.asked_of(seat)
        if seat not in self._asked or not _same(self._asked[seat][0], question):
            self._asked[seat] = question, self.turn
        lines, footnotes = tuple(_for(seat, response.lines)), tuple(_for(seat, response.footnotes))
        said = Update(self.turn, self.stage, lines, asks=response.asks, footnotes=footnotes, move=response.move)
        return self.flow.seen_by(seat, said._replace(heard=response.heard, veiled=response.veiled, refused=refused))


def _for(seat: Seat, lines: Iterable[Line]) -> list[Line]:
    return [line for line in tidy(lines) if seat.host or line.kind not in HOST_KINDS]


def _same(question: object, other: object) -> bool:
    return question is not None and question == other
