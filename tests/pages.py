"""Pages that speak the messages of docs/web.md: to a room in this process, or to a real server on loopback."""

import json
import subprocess
import sys
from itertools import count

from websockets.sync.client import connect

from narrator.frontends.web.room import Connection, Room
from narrator.session.agenda import Agenda, Flags
from narrator.session.stages import Trigger
from narrator.session.table import Table
from tests.players import table_for

PATIENCE = 60  # seconds; only a failing test waits so long
IDS = count()


class Page:
    """`view` is the latest, `story` is what the page would show, and `received` is every message as it came."""

    def __init__(self):
        self.view, self.story, self.received, self.last = None, [], [], None

    def take(self, text):
        self.received.append(text)
        self.last = json.loads(text)
        if self.last["type"] == "view":
            self.view = self.last
            self.story = [*([] if self.view["reset"] else self.story), *self.view["lines"]]

    def send(self, type, **fields):
        self.exchange({"type": type, "id": str(next(IDS))} | fields)
        return self

    def say(self, *lines):
        for line in lines:
            self.send("say", **{"turn": self.view["turn"], "text": line})
        return self

    def pick(self, *options):
        for option in options:
            self.send("pick", turn=self.view["turn"], option=option)
            assert not self.refusal
        return self

    def sit(self, name, *heroes):
        self.send("sit", name=name)
        for hero in heroes:
            assert not self.send("claim", hero=hero).refusal
        return self

    refusal = property(lambda self: self.view["refusal"])
    update = property(lambda self: self.view["update"])
    question = property(lambda self: self.update["question"])
    options = property(lambda self: [option["id"] for option in self.question["options"]])
    token = property(lambda self: self.view["you"]["token"])
    text = property(lambda self: "\n".join(line["text"] for line in self.story))

    def facts(self, key):
        return [hero["facts"][key] for hero in self.update["situation"]["heroes"]]


class LocalPage(Page):
    def __init__(self, room, host=False, **hello):
        super().__init__()
        self.room, self.connection = room, Connection(self.take, host)
        self.send("hello", **hello)

    def exchange(self, request):
        self.room.receive(self.connection, json.dumps(request))

    def close(self):
        self.room.disconnect(self.connection)


def welcome():
    return Table(Agenda(Flags(seed=1), shell=False), Trigger.GREET)


def room_for(folder, *args, **kwargs):
    """At a game, which `players.table_for` describes."""
    return Room(welcome, first=lambda: table_for(folder, *args, **kwargs))


class RemotePage(Page):
    """It reads only while it waits for an answer. `catch_up` takes in what others have done."""

    def __init__(self, server, key, **hello):
        super().__init__()
        self.socket = server.connect()
        self.send("hello", key=key, **hello)

    def exchange(self, request):
        self.socket.send(json.dumps(request))
        self.wait_for(lambda: self.last.get("ack") == request["id"] or self.last["type"] == "goodbye")

    def wait_for(self, condition):
        self.take(self.socket.recv(PATIENCE))
        while not condition():
            self.take(self.socket.recv(PATIENCE))
        return self

    def catch_up(self):
        return self.send("hello")


class Server:
    """`narrator serve`, as a process of its own."""

    def __init__(self, *arguments, port=0):
        command = [sys.executable, "-m", "narrator", "serve", "--no-open", "--port", str(port), *map(str, arguments)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        self.link, self._sockets = self.process.stdout.readline().strip(), []
        assert self.link, self.process.stderr.read()
        self.address, self.key = self.link.split("#key=")
        self.port = int(self.address.strip("/").rpartition(":")[2])

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def connect(self, **options):
        address = f"ws://127.0.0.1:{self.port}/ws"
        options = {"proxy": None, "open_timeout": PATIENCE, "close_timeout": 0, "max_queue": None} | options
        self._sockets.append(connect(address, **options).__enter__())
        return self._sockets[-1]

    def host(self, **hello):
        return RemotePage(self, self.key, **hello)

    def guest(self, of, **hello):
        return RemotePage(self, of.view["invitation"]["link"].partition("#key=")[2], **hello)

    def kill(self):
        """Gives all that it printed after the link."""
        if self.process.stdout.closed:
            return ""
        self.process.kill()
        for socket in self._sockets:
            socket.close()
        with self.process:
            return self.process.stdout.read() + self.process.stderr.read()
