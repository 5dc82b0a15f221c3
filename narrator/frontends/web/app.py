"""The web application: the page's files, and a WebSocket for each open page."""

import asyncio
import mimetypes
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketClose, WebSocketDisconnect

from narrator.frontends.web import limits
from narrator.frontends.web.guards import Guards
from narrator.frontends.web.house import House
from narrator.frontends.web.replies import Goodbye
from narrator.frontends.web.requests import Hello
from narrator.frontends.web.room import Connection
from narrator.frontends.web.workers import Worker
from narrator.session.response import Forbidden

STATIC = Path(__file__).parent / "static"
SECONDS_TO_PART = 5  # for a goodbye to be delivered


class Outbox:
    """A page's messages, in order. A room's thread fills it, and a slow page holds nobody up."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._loop = socket, asyncio.get_running_loop()
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()
        self.closed = False

    def send(self, text: str | None) -> None:
        if not self.closed:
            self.closed = text is None or self._queue.qsize() >= limits.MOST_UNSENT
            self._loop.call_soon_threadsafe(self._queue.put_nowait, None if self.closed else text)

    def close(self) -> None:
        self.send(None)

    async def deliver(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
            while (text := await self._queue.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()


class Door:
    def __init__(self, house: House) -> None:
        self._house = house
        self._workers: dict[str, Worker] = {}
        self._strangers = 0

    async def talk(self, socket: WebSocket) -> None:
        if self._strangers >= limits.MOST_STRANGERS:
            return await socket.close()
        await socket.accept()
        if (hello := await self._hello(socket)) is None:
            return None
        outbox = Outbox(socket)
        try:
            id, is_host = self._house.admit(Hello.model_validate_json(hello))
        except (Forbidden, ValidationError) as refusal:
            reason = str(refusal) if isinstance(refusal, Forbidden) else "A page must first say hello."
            outbox.send(Goodbye(reason=reason).model_dump_json())
            outbox.close()
            return await outbox.deliver()
        if id not in self._workers:
            self._workers[id] = Worker(lambda: self._house.room(id))
        worker, connection = self._workers[id], Connection(outbox.send, is_host, outbox.close)
        delivery = asyncio.create_task(outbox.deliver())
        try:
            await worker.receive(connection, hello)
            while not outbox.closed and (text := (await socket.receive()).get("text")):
                await worker.receive(connection, text)
            if outbox.closed:
                await asyncio.wait([delivery], timeout=SECONDS_TO_PART)
        finally:
            delivery.cancel()
            await worker.disconnect(connection)
        return None

    async def _hello(self, socket: WebSocket) -> str | None:
        self._strangers += 1
        try:
            message = await asyncio.wait_for(socket.receive(), limits.SECONDS_TO_SAY_HELLO)
        except TimeoutError:
            return None
        finally:
            self._strangers -= 1
        text: str | None = message.get("text")
        return text

    def close(self) -> None:
        for worker in self._workers.values():
            worker.close()
        self._house.save()


def application(door: Door, house: House) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it down as plain text, which no browser will run
    files = StaticFiles(directory=STATIC, html=True)
    routes = [WebSocketRoute("/ws", door.talk), WebSocketRoute("/{other:path}", WebSocketClose()), Mount("/", files)]
    return Guards(Starlette(routes=routes), house.site)
