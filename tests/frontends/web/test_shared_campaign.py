"""A campaign at a table of several: its board, and the way there from an interlude."""

import pytest

from narrator.frontends.web.room import Room
from tests.frontends.web.test_seats import make_a_hero
from tests.pages import LocalPage, welcome


@pytest.fixture
def host():
    room = Room(welcome)
    yield LocalPage(room, host=True)
    room.close()


def holders(page):
    return {hero["name"]: hero["seat"] for hero in page.view["heroes"]}


def test_the_partys_heroes_are_claimed_and_handed_over_at_the_board(host):
    make_a_hero(host.pick("hero", "bastards"), "Secret").pick("campaign").say("Wren, Oda")
    ana, ben = LocalPage(host.room).sit("Ana"), LocalPage(host.room).sit("Ben")
    assert ana.update["stage"] == "campaign" and holders(ana) == {"Wren": None, "Oda": None}
    assert all(hero["about"] for hero in ana.view["heroes"])
    assert not ana.send("claim", hero="Wren").refusal and ana.send("claim", hero="Secret").refusal
    host.send("claim", hero="Oda", seat="Ana").send("claim", hero="Wren", seat="Ben")
    assert holders(ana) == {"Wren": "Ben", "Oda": "Ana"}
    host.pick("wentzmor")
    assert [page.view["you"]["plays"] for page in (ana, ben)] == [["Oda"], ["Wren"]]


def test_a_guest_can_claim_one_of_the_hosts_own_heroes_who_is_in_the_party(host):
    make_a_hero(host.pick("hero", "bastards"), "Mab").pick("campaign").say("Mab")
    assert holders(LocalPage(host.room).sit("Ana", "Mab")) == {"Mab": "Ana"}


@pytest.mark.parametrize("host_is_last", [False, True])
def test_every_seat_sees_the_last_vote_out_of_an_interlude_once(host, host_is_last):
    host.pick("campaign").say("Wren, Oda").pick("wentzmor", "begin", "refuse")
    while host.question:
        host.pick(host.options[-1])
    host.send("leave", turn=host.view["turn"])
    ana, screen = LocalPage(host.room).sit("Ana", "Wren"), LocalPage(host.room)
    for voter in (ana, host) if host_is_last else (host, ana):
        voter.pick("board")
    for page in (host, ana, screen):
        voters = [line["speaker"] for line in page.story if line["kind"] == "player"]
        assert page.update["stage"] == "campaign" and voters == (["Ana", "Host"] if host_is_last else ["Host", "Ana"])
