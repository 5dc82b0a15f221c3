"""Running the application until the process is told to stop."""

import socket
import sys

import uvicorn

from narrator.frontends.web.app import Door, application
from narrator.frontends.web.house import House
from narrator.frontends.web.requests import MOST_BYTES

SECONDS_A_SLICE = 0.001  # for which a busy table's thread may keep the others waiting
SECONDS_A_PING = 10  # a phone that misses one is taken to be away


def run(house: House, sockets: list[socket.socket]) -> None:
    sys.setswitchinterval(SECONDS_A_SLICE)
    door = Door(house)
    config = uvicorn.Config(
        application(door, house),
        ws="websockets-sansio",
        ws_max_size=MOST_BYTES,
        ws_ping_interval=SECONDS_A_PING,
        ws_ping_timeout=SECONDS_A_PING,
        ws_per_message_deflate=False,
        lifespan="off",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    try:
        uvicorn.Server(config).run(sockets)
    finally:
        door.close()
