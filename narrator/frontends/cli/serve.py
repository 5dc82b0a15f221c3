"""Play in a browser, alone or at a table of phones."""

import argparse
import secrets
import socket
import webbrowser

import uvicorn

from narrator.frontends.web.app import application
from narrator.frontends.web.room import Room
from narrator.session.agenda import Agenda
from narrator.session.stages import Trigger
from narrator.session.table import Table


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, metavar="N", help="0 takes any that is free")
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def run(args: argparse.Namespace) -> int:
    listener, key = socket.create_server(("127.0.0.1", args.port)), secrets.token_urlsafe(16)
    link = f"http://127.0.0.1:{listener.getsockname()[1]}/#key={key}"
    print(link, flush=True)
    if not args.no_open:
        webbrowser.open(link)
    room = Room(lambda: Table(Agenda(), Trigger.GREET))
    uvicorn.Server(uvicorn.Config(application(room, key), log_level="warning")).run([listener])
    return 0
