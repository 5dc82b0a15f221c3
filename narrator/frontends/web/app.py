"""The web application: the page's files, and a WebSocket for each open page."""

import asyncio
import secrets
from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from narrator.frontends.web.replies import Goodbye
from narrator.frontends.web.requests import Hello
from narrator.frontends.web.room import Connection, Room

STATIC = Path(__file__).parent / "static"


def application(room: Room, key: str) -> Starlette:
    async def talk(socket: WebSocket) -> None:
        await socket.accept()
        hello = await socket.receive_text()
        if not secrets.compare_digest(Hello.model_validate_json(hello).key.encode(), key.encode()):
            await socket.send_text(Goodbye(reason="That link opens no table here.").model_dump_json())
            return await socket.close()
        outbox: asyncio.Queue[str] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                await socket.send_text(await outbox.get())

        connection, delivery = Connection(outbox.put_nowait, host=True), asyncio.create_task(deliver())
        try:
            room.receive(connection, hello)
            async for text in socket.iter_text():
                room.receive(connection, text)
        finally:
            room.disconnect(connection)
            delivery.cancel()
        return None

    files = StaticFiles(directory=STATIC, html=True, check_dir=False)
    return Starlette(routes=[WebSocketRoute("/ws", talk), Mount("/", files)])
