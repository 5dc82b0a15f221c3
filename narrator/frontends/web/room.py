"""One table and the pages that look at it: JSON in, JSON out."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import ValidationError

from narrator.frontends.web import downloads, requests
from narrator.frontends.web.replies import Goodbye, Reply, Settings, View, You, plain
from narrator.games.lines import Line, tidy
from narrator.session.flows.game import GameFlow
from narrator.session.intents import KEYBOARD, Intent, Leave, Pick, Say, Throw, as_typed
from narrator.session.stages import Stage
from narrator.session.table import Table


@dataclass(eq=False)
class Connection:
    """One open page. `send` is given each message for it, as JSON."""

    send: Callable[[str], None]
    host: bool = False
    sent: int | None = None  # lines of the story that it holds


class Room:
    """`open_table` is called at once, and again whenever the table closes. Call a room from one thread at a time."""

    def __init__(self, open_table: Callable[[], Table]) -> None:
        self._open_table = open_table
        self._connections: list[Connection] = []
        self._open()

    def _open(self) -> None:
        self.table, self._epoch = self._open_table(), secrets.token_hex(4)
        self._update = self.table.join(KEYBOARD)
        self._story = list(self._update.lines)
        for connection in self._connections:
            connection.sent = None

    def receive(self, connection: Connection, text: str) -> None:
        try:
            request = requests.REQUESTS.validate_json(text)
        except ValidationError:
            return self._send(connection, Goodbye(reason="That is not a message that I know."))
        refusal = None
        match request:
            case requests.Hello():
                self._connections += [connection] * (connection not in self._connections)
                connection.sent = None
            case requests.SayRequest():
                refusal = self._answer(request.turn, Say(request.text))
            case requests.PickRequest():
                refusal = self._answer(request.turn, Pick(request.option))
            case requests.ThrowRequest():
                refusal = self._answer(request.turn, Throw(request.faces))
            case requests.LeaveRequest():
                refusal = self._answer(request.turn, Leave())
            case requests.Configure():
                self.table.agenda.flags = self.table.agenda.flags._replace(dice=request.dice, teach=request.teach)
            case requests.Download() if isinstance(flow := self.table.flow, GameFlow):
                file = downloads.file_of(flow.context.playthrough, request.what)
                return self._send(connection, file.model_copy(update={"ack": request.id}))
            case _:
                refusal = "That cannot be done here."
        for each in self._connections:
            self._show(each, *((request.id, refusal) if each is connection else (None, None)))
        return None

    def disconnect(self, connection: Connection) -> None:
        self._connections = [each for each in self._connections if each is not connection]

    def close(self) -> None:
        self.table.close()

    def _answer(self, turn: str, intent: Intent) -> str | None:
        update = self.table.handle(KEYBOARD, self.table.turn if turn == self._turn() else -1, intent)
        if update.refused:
            return update.lines[0].text
        echo = [] if isinstance(intent, Leave | Pick) else tidy([Line("player", as_typed(intent))])
        self._update, self._story = update, [*self._story, *echo, *update.lines]
        if update.stage is Stage.CLOSED:
            self._open()
        return None

    def _turn(self) -> str:
        return f"{self._epoch}.{self.table.turn}"

    def _show(self, connection: Connection, ack: str | None, refusal: str | None) -> None:
        situation, flags = self._update.situation, self.table.agenda.flags
        view = View(
            ack=ack,
            refusal=refusal,
            turn=self._turn(),
            reset=connection.sent is None,
            lines=[plain(line) for line in self._story[connection.sent :]],
            update=plain(self._update),
            you=You(name="", host=True, token="", plays=[hero.name for hero in situation.heroes] if situation else []),
            downloads=list(downloads.FOR_THE_HOST) if situation else [],
            settings=Settings(dice=flags.dice or "seeded", teach=flags.teach),
        )
        connection.sent = len(self._story)
        self._send(connection, view)

    def _send(self, connection: Connection, reply: Reply) -> None:
        connection.send(reply.model_dump_json())
