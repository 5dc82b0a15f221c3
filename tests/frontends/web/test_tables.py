"""Several tables of one server, which share the host's saved games."""

import pytest

from narrator.frontends.web.addresses import Site
from narrator.frontends.web.house import House
from narrator.frontends.web.requests import Hello
from narrator.session.agenda import Flags
from narrator.storage.served import Served
from narrator.storage.transcripts import saved_games
from tests.pages import LocalPage
from tests.players import resumed


@pytest.fixture
def host_at():
    house, rooms = House(Site(1), Served(), Flags()), []

    def host_at(table):
        id, _ = house.admit(Hello(type="hello", key=house.kept.key, table=table))
        rooms.append(house.room(id))
        return LocalPage(rooms[-1], host=True)

    yield host_at
    for room in rooms:
        room.close()


def names_table(page, id):
    """By the words on the button that leads to it."""
    button = next(link["title"] for link in page.view["tables"] if link["id"] == id)
    return button.startswith(f"Table {id}") and f'"{button}"' in page.text and "another Narrator" not in page.text


@pytest.mark.parametrize(
    ("begin", "again"),
    [
        (("tutorial", "wren"), ("continue",)),
        (("tutorial", "wren"), ("more", "games", "1")),
        (("campaign", "wren"), ("campaign",)),
        (("campaign", "wren", "wentzmor"), ("continue",)),
    ],
)
def test_a_game_that_is_open_at_another_table_is_said_to_be_there(host_at, begin, again):
    host_at("1").say("free", "wren")
    host_at("new").say(*begin)
    third = host_at("new")
    guest = LocalPage(third.room).sit("Ana")
    assert names_table(third.say(*again), "2") and third.update["stage"] == "welcome"
    assert "Table 2" not in "".join(guest.received)


def test_a_table_whose_game_has_moved_to_another_says_which(host_at):
    host_at("1").say("tutorial", "wren").room.close()
    assert host_at("new").pick("continue").update["stage"] == "game"
    assert names_table(host_at("1"), "2")


def test_a_table_that_has_let_go_of_its_game_is_not_blamed_for_a_terminal(host_at):
    host_at("1").say("tutorial", "wren").room.close()
    terminal = resumed(saved_games.latest(unfinished=True).path)
    assert "open in another Narrator" in host_at("new").pick("continue").text
    terminal.leave()


def test_the_welcome_takes_a_newcomers_words_and_asks_for_no_key_press(host_at):
    page = host_at("new")
    assert "Do you mean" in page.say("should I make a hero?").text
    assert "Press Enter" not in page.text
    assert "Who is playing" in page.say("Teach me to play!").update["question"]["text"]
