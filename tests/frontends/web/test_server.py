"""`narrator serve` itself, on loopback: its links, its guards, and being killed."""

import asyncio
import os
import signal
import socket
import stat
import subprocess
import sys
import time
from http.client import HTTPConnection
from threading import Event
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from narrator.frontends.cli import main
from narrator.frontends.web import addresses, app, house, limits, workers
from narrator.frontends.web.requests import MOST_BYTES, Hello
from narrator.frontends.web.room import Connection
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Flags
from narrator.session.response import Forbidden
from narrator.storage import served
from tests.pages import PATIENCE, LocalPage, RemotePage, Server, room_for
from tests.players import LEDGER, resumed

PROXY = "https://table.example"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NARRATOR_HOME", str(tmp_path_factory.mktemp("home")))
        server = Server("--url", f"{PROXY}/narrator")
    with server:
        yield server


def get(server, path="/", **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_the_page_comes_with_a_strict_policy_and_no_secret(server):
    page = get(server)
    policy = page.headers["Content-Security-Policy"]
    assert page.status == 200 and server.key not in page.read().decode()
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert get(server, "/main.js").headers["Content-Type"].startswith("text/javascript")
    assert [get(server, path).status for path in ("/../app.py", "/%2e%2e/app.py")] == [404, 404]


@pytest.mark.parametrize(
    ("name", "status"), [("localhost:1234", 200), ("table.example", 200), ("other.example", 400), ("", 400)]
)
def test_it_answers_only_to_its_own_names(server, name, status):
    assert get(server, Host=name).status == status


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1", "http://table.example"])
def test_another_sites_page_cannot_connect(server, origin):
    with pytest.raises(InvalidStatus):
        server.connect(origin=origin)


def test_its_own_page_and_its_proxys_can(server):
    assert all(server.connect(origin=origin).ping().wait(PATIENCE) for origin in (server.address.rstrip("/"), PROXY))
    assert server.host().view["invitation"]["link"].startswith(f"{PROXY}/narrator/#key=")


@pytest.mark.parametrize("key", ["", "wrong", "\u00e9"])
def test_a_wrong_key_opens_nothing(server, key):
    assert RemotePage(server, key).last["type"] == "goodbye"


def test_a_guests_key_opens_that_table_alone(server):
    first, second = server.host(table="new"), server.host(table="new").pick("free", "wren")
    guest = server.guest(first, table=second.view["table"], token=second.token)
    assert guest.update["stage"] == "welcome" and guest.view["you"] is None and guest.view["tables"] == []
    assert server.key not in "".join(guest.received) and server.host(table="999").last["type"] == "goodbye"


def test_a_removed_guests_link_is_dead_and_the_others_keep_their_seats(server):
    host = server.host(table="new")
    old_key = host.view["invitation"]["link"].partition("#key=")[2]
    ana, ben, screen = server.guest(host).sit("Ana"), server.guest(host).sit("Ben"), server.guest(host)
    host.send("remove", seat="Ben")
    screen.wait_for(lambda: screen.last["type"] == "goodbye")
    assert RemotePage(server, old_key, token=ben.token).last["type"] == "goodbye"
    assert RemotePage(server, old_key, token=ana.token).view["you"]["name"] == "Ana"
    assert server.guest(host).last["type"] == "view"


def test_the_host_can_change_the_link_to_be_rid_of_a_page_with_no_seat(server):
    host = server.host(table="new")
    stranger, old = server.guest(host), host.view["invitation"]
    assert host.send("remove").view["invitation"] != old
    assert stranger.wait_for(lambda: stranger.last["type"] == "goodbye").view["invitation"] == old


def test_connections_that_say_nothing_are_limited_and_let_go(monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 2)
    monkeypatch.setattr(limits, "SECONDS_TO_SAY_HELLO", 0.01)

    async def crowd():
        door, sockets = app.Door(None), [AsyncMock(receive=asyncio.Event().wait) for _ in range(4)]
        await asyncio.gather(*map(door.talk, sockets[:3]))
        await door.talk(sockets[3])
        return [each.accept.called for each in sockets]

    assert asyncio.run(crowd()) == [True, True, False, True]


def test_a_fault_at_a_table_sends_its_pages_back_to_the_saved_game(tmp_path, caplog):
    room, closed = room_for(tmp_path), []
    room.receive = None

    async def visit():
        await workers.Worker(lambda: room).receive(Connection(print, close=lambda: closed.append(True)), "")

    asyncio.run(visit())
    assert closed and "last saved turn" in caplog.text and resumed(tmp_path / "log.md").options


def test_too_large_a_message_ends_the_connection(server):
    host = server.host()
    with pytest.raises(ConnectionClosed):
        host.say("x" * MOST_BYTES)


def test_a_killed_server_loses_no_turn_and_lets_the_seats_back(home):
    command = LEDGER, "--party", "Wren,Oda"
    with Server(*command) as server:
        host = server.host()
        ana = server.guest(host).sit("Ana", "Oda").pick("accept")
        host.catch_up().pick("accept")
        turn = ana.catch_up().view["turn"]
        ana.pick("rope")
        printed = server.kill()
    assert ana.token not in printed and server.key not in printed
    assert os.name == "nt" or stat.S_IMODE((home / "served").stat().st_mode) == 0o700
    with Server(*command, port=server.port) as again:
        back = again.guest(host, token=ana.token)
        assert again.link == server.link and back.view["you"]["plays"] == ["Oda"]
        assert back.facts("stash") == [True, False] and "ploughman" in back.text
        assert any(line["speaker"] == "Ana" for line in back.story)
        assert back.send("pick", turn=turn, option="none").refusal
        assert again.host().question == back.catch_up().question
    with Server("--new-links", port=server.port) as fresh:
        assert fresh.key != server.key and fresh.guest(host, token=ana.token).last["type"] == "goodbye"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no way to send Ctrl-C to one process.")
def test_ctrl_c_stops_it_quietly_with_the_game_free_for_a_terminal(tmp_path):
    with Server(LEDGER, "--party", "Wren", "--transcript", tmp_path / "game.md") as server:
        server.host().pick("accept")
        server.process.send_signal(signal.SIGINT)
        server.process.wait(PATIENCE)
        assert server.process.stderr.read() == ""
    assert "rope" in resumed(tmp_path / "game.md").options


def test_lan_shows_the_guests_link_as_a_qr_code():
    with Server("--lan", "127.0.0.1") as server:
        invitation, printed = server.host().view["invitation"], server.kill()
    assert invitation["link"] in printed and "\u2588" in printed
    assert invitation["qr"][0].startswith("11111110") and len(invitation["qr"]) == len(invitation["qr"][0])


def test_it_listens_on_loopback_unless_told_otherwise():
    (listener,) = addresses.listen(0, None)
    with listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_the_likeliest_address_is_found_among_the_interfaces(monkeypatch):
    def having(**adapters):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: found)

    monkeypatch.setattr(socket, "socket", None)
    having(lo="127.0.0.1", docker0="192.168.0.1", eth0="10.0.0.5", wlan0="192.168.1.20", six=("::1", 0, 0))
    assert addresses.lan_address("") == "192.168.1.20"
    for alone, complaint in (("127.0.0.1", "no network"), ("1.2.3.4", "whole internet")):
        having(only=alone)
        with pytest.raises(Unusable, match=complaint):
            addresses.lan_address("")


@pytest.mark.parametrize(
    ("typed", "url"),
    [("Table.Example", "https://table.example/"), ("https://a.example:443/b/", "https://a.example/b/")],
)
def test_a_proxys_address_is_taken_as_a_browser_would_give_it(typed, url):
    assert addresses.public_url(typed) == url


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--port 70000", "0 to 65535"),
        ("--url ftp://x", "--url takes"),
        ("--lan wifi", "--lan takes"),
        ("--port 0 nonesuch", "nonesuch"),
        ("--port 0 --party Wren", "for a job that is named"),
        ("--port {busy}", "is in use"),
    ],
)
def test_a_bad_command_is_refused_before_any_link(arguments, complaint, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["serve", "--no-open", *arguments.format(busy=busy.getsockname()[1]).split()]) == 2
    printed = capsys.readouterr()
    assert complaint in printed.err and not printed.out


def test_the_browser_is_opened_at_the_link(monkeypatch, capsys):
    opened, done = [], Event()
    monkeypatch.setattr("webbrowser.open", lambda link: (opened.append(link), done.set()))
    monkeypatch.setattr("narrator.frontends.web.server.run", lambda *_: done.wait(PATIENCE))
    main(["serve", "--port", "0"])
    assert opened == capsys.readouterr().out.split("\n")[:1]


def test_old_links_are_forgotten(home):
    served.save(1, kept := served.Served())
    assert served.load(1) == kept
    os.utime(home / "served/1.json", (0, time.time() - served.HOURS_KEPT * 3600 - 60))
    assert served.load(1).key != kept.key


def test_tables_have_a_limit(monkeypatch):
    monkeypatch.setattr(house, "MOST_TABLES", 2)
    tables = house.House(addresses.Site(1), served.Served(), Flags())
    another = Hello(type="hello", key=tables.kept.key, table="new")
    assert tables.admit(another) == ("2", True)
    with pytest.raises(Forbidden):
        tables.admit(another)


def test_a_slow_table_stalls_no_other():
    other_is_done = Event()

    async def both():
        slow = workers.Worker(lambda: SimpleNamespace(receive=lambda *_: heard.append(other_is_done.wait(PATIENCE))))
        quick = workers.Worker(lambda: SimpleNamespace(receive=lambda *_: other_is_done.set()))
        await asyncio.gather(*(worker.receive(Connection(print), "") for worker in (slow, quick)))

    heard = []
    asyncio.run(both())
    assert heard == [True]


def test_a_table_that_everyone_has_left_lets_go_of_its_game(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_HELD", 0)
    room, closed = room_for(tmp_path), Event()
    room.table.agenda.held.callback(closed.set)

    async def visit():
        worker, connection = workers.Worker(lambda: room), Connection(lambda _: None)
        await worker.receive(connection, '{"type": "hello"}')
        await worker.disconnect(connection)
        return await asyncio.to_thread(closed.wait, PATIENCE)

    assert asyncio.run(visit()) and resumed(tmp_path / "log.md").options


def test_a_campaign_comes_back_at_the_job_that_it_was_on():
    tables = house.House(addresses.Site(1), served.Served(), Flags())
    host = LocalPage(tables.room("1"), host=True).say("campaign", "wren", "1", "begin")
    host.room.close()
    back = LocalPage(house.House(tables.site, served.load(1), Flags()).room("1"), host=True)
    assert back.question == host.question and back.room.table.agenda.campaign


def test_a_page_that_stops_reading_is_dropped():
    async def flood():
        sent = []
        outbox = app.Outbox(
            SimpleNamespace(send_text=lambda _: asyncio.sleep(0, sent.append(1)), close=lambda: asyncio.sleep(0))
        )
        for _ in range(limits.MOST_UNSENT * 2):
            outbox.send("view")
            await asyncio.sleep(0)
        await outbox.deliver()
        return len(sent)

    assert asyncio.run(flood()) == limits.MOST_UNSENT


def test_the_terminal_imports_nothing_of_the_server():
    code = "import sys, narrator.frontends.cli.play; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"starlette", "uvicorn", "segno", "ifaddr", "narrator.frontends.web"} & set(loaded)
