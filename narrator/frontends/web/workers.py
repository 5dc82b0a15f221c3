"""A thread for each room, so that a table's moves keep their order and a slow one stalls no other table."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from narrator.frontends.web.room import Connection, Room

SECONDS_HELD = 30  # after the last page has closed; then the game's lock is let go, and a terminal can resume it

log = logging.getLogger(__name__)


class Worker:
    """It opens the room when a page comes. Only its own thread touches the room."""

    def __init__(self, open_room: Callable[[], Room]) -> None:
        self._open_room, self._thread = open_room, ThreadPoolExecutor(1)
        self._room: Room | None = None
        self._connections: set[Connection] = set()
        self._resting: asyncio.TimerHandle | None = None

    async def receive(self, connection: Connection, text: str) -> None:
        await asyncio.wrap_future(self._thread.submit(self._receive, connection, text))

    async def disconnect(self, connection: Connection) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect, connection))
        if self._resting:
            self._resting.cancel()
        self._resting = asyncio.get_running_loop().call_later(SECONDS_HELD, self._thread.submit, self._rest)

    def close(self) -> None:
        self._thread.submit(self._close_room)
        self._thread.shutdown()

    def _receive(self, connection: Connection, text: str) -> None:
        self._connections.add(connection)
        try:
            self._room = self._room or self._open_room()
            self._room.receive(connection, text)
        except Exception:
            log.exception("A table met a fault in Narrator. Its pages will come back to its last saved turn.")
            self._close_room()
            for each in self._connections:
                each.close()

    def _disconnect(self, connection: Connection) -> None:
        self._connections.discard(connection)
        if self._room:
            self._room.disconnect(connection)

    def _rest(self) -> None:
        """A room at a menu stays open, as it may hold a half-made hero."""
        if self._room and not self._connections and self._room.play.sitting().title:
            self._close_room()

    def _close_room(self) -> None:
        room, self._room = self._room, None
        if room:
            room.close()
