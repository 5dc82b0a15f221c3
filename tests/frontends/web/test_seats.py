"""Taking a seat, claiming and making heroes, and what a guest may see and do."""

import shutil

import pytest
from freezegun import freeze_time

from narrator.frontends.web import limits
from narrator.frontends.web.room import Room
from narrator.session.seating import MOST_SEATS
from narrator.storage import roster
from tests.pages import LocalPage, room_for, welcome
from tests.players import ANSA


def make_a_hero(page, name):
    page.say(name)
    while "save" not in page.options:
        page.say("")
    return page.pick("save")


def party(page):
    return [hero["name"] for hero in page.update["situation"]["heroes"]]


@pytest.fixture
def room():
    room = Room(welcome)
    yield room
    room.close()


@pytest.fixture
def host(room):
    return LocalPage(room, host=True)


def test_guests_claim_and_make_heroes_and_all_of_them_play(room, host):
    ana, ben = LocalPage(room).sit("Ana"), LocalPage(room).sit("Ben")
    assert ana.question is None and ana.update["waiting_for"] == ["Host"] and ana.send("claim", hero="Wren").refusal
    host.pick("tutorial")
    ben.send("make_hero")
    ana.sit("Ana", "Wren", "Oda")
    assert ben.update["stage"] == "hero" and ana.update["stage"] == "party"
    make_a_hero(ben, "Bix")
    assert ben.send("claim", hero="Wren").refusal and ben.send("release", hero="Wren").refusal
    assert host.question["chosen"] == ["wren", "oda", "bix"]
    assert party(host.say("Tibbs")) == ["Tibbs", "Wren", "Oda", "Bix"]
    assert [page.view["you"]["plays"] for page in (host, ana, ben)] == [["Tibbs"], ["Wren", "Oda"], ["Bix"]]


def test_a_hero_that_a_guest_made_is_not_called_the_hosts(room, host):
    make_a_hero(host.pick("hero", "bastards"), "Bix").pick("tutorial")
    assert host.question["options"][0]["label"].startswith("Bix (yours):")
    ana = make_a_hero(LocalPage(room).sit("Ana").send("make_hero"), "Mab")
    for _ in ("claimed", "given up"):
        labels = {option["id"]: option["label"] for option in host.question["options"]}
        assert labels["mab"].startswith("Mab (on your roster):") and labels["oda"].startswith("Oda:")
        ana.send("release", hero="Mab")


def test_the_hosts_hero_is_not_left_behind_when_the_guests_go_on_to_the_next_game(room, host):
    host.pick("tutorial")
    LocalPage(room).sit("Ana", "Wren")
    host.say("Oda").send("leave", turn=host.view["turn"]).pick("campaign")
    assert host.question["chosen"] == ["oda", "wren"]
    assert party(host.say("", "1")) == ["Oda", "Wren"]


def test_claims_last_from_one_game_to_the_next_of_the_same_rules(room, host):
    host.pick("tutorial")
    ana = LocalPage(room).sit("Ana", "Wren")
    host.say("").send("leave", turn=host.view["turn"])
    assert "One Sheep" in ana.text
    assert party(host.pick("free").say("")) == ["Wren"] and "One Sheep" not in ana.text
    host.send("leave", turn=host.view["turn"]).pick("more", "free-and-play")
    assert ana.view["you"]["plays"] == []


def test_the_hosts_roster_and_menus_are_private_until_a_hero_is_given(room, host):
    ana = LocalPage(room).sit("Ana")
    make_a_hero(host.pick("hero", "bastards"), "Secret").pick("tutorial")
    assert ana.send("claim", hero="Secret").refusal and ana.say("1").refusal
    assert "Secret" not in "".join(ana.received)
    assert ana.send("claim", hero="Wren", seat="Host").refusal
    host.send("claim", hero="Secret", seat="Ana")
    assert ana.view["you"]["plays"] == ["Secret"]


def test_a_hero_who_is_named_like_a_file_opens_no_file(room, host, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copyfile(ANSA, "party.yaml")
    host.pick("tutorial")
    make_a_hero(LocalPage(room).sit("Ana").send("make_hero"), "party.yaml")
    assert party(host.say("")) == ["party.yaml"]


def test_a_path_that_the_host_types_for_the_party_reaches_no_guest(room, host):
    host.pick("tutorial")
    ana = LocalPage(room).sit("Ana", "Wren")
    assert party(host.say(ANSA)) == ["Ansa", "Wren"] and "ansa.yaml" not in "".join(ana.received)


def test_a_damaged_roster_is_not_named_to_a_guest(room, host, home):
    host.pick("tutorial")
    ana = LocalPage(room).sit("Ana").send("make_hero")
    home.mkdir(exist_ok=True)
    roster.path().write_text("{")
    ana.say("Bix")
    assert "cannot be used" in ana.text and str(home) not in "".join(ana.received)
    assert LocalPage(room).sit("Ben").token


def test_a_guest_is_sent_no_variable_scene_id_or_path_even_after_a_resume(tmp_path):
    room = room_for(tmp_path, party="Wren,Oda")
    host, ana, screen = LocalPage(room, host=True), LocalPage(room).sit("Ana", "Wren", "Oda"), LocalPage(room)
    ana.pick("ask", "accept", "none")
    assert "knows_sluice" in host.say("vars", "save", "reload").text and str(tmp_path) in host.text
    assert all(ana.say(line).refusal for line in ("vars", "reload", "save", "undo", "restart", "quit"))
    assert ana.send("download", what="transcript").refusal
    ana.send("download", what="markdown").send("download", what="html")
    host.send("leave", turn=host.view["turn"]).pick("continue")
    sent = "".join([*ana.received, *screen.received, *LocalPage(room).received])
    assert not [secret for secret in ("knows_sluice", str(tmp_path), "job.yaml", '"inn"', '"gate"') if secret in sent]
    assert host.token not in sent and ana.token not in "".join(screen.received)


def test_a_menus_answer_is_told_by_its_labels_and_a_guest_may_pause_there(room, host):
    assert host.pick("tutorial").say("wren, random").story[-1]["kind"] != "player"
    assert [line["text"] for line in host.story if line["kind"] == "player"][-1] == "Wren, Roll a hero"
    assert "all the time you like" in LocalPage(room).sit("Ana").say("pause").refusal


def test_only_the_host_steers(room, host):
    ana = LocalPage(room).sit("Ana")
    turn = {"turn": ana.view["turn"]}
    for type, fields in (("remove", {"seat": "Ana"}), ("configure", {}), ("leave", turn), ("settle", turn)):
        assert ana.send(type, **fields).refusal == "That is for the host to do."
    assert LocalPage(room, token=host.token).view["you"] is None


def test_a_page_that_reloads_has_its_seat_and_its_whole_story(tmp_path):
    room = room_for(tmp_path, party="Wren,Oda")
    host, ana = LocalPage(room, host=True), LocalPage(room).sit("Ana", "Oda").say("examine cloak")
    ana.close()
    assert host.view["you"]["plays"] == ["Wren", "Oda"] and not host.view["seats"][1]["present"]
    host.pick("accept")
    back = LocalPage(room, token=ana.token)
    assert back.view["you"]["name"] == "Ana" and host.view["you"]["plays"] == ["Wren"]
    assert back.story[: len(ana.story)] == ana.story and "buried all along" in back.text
    assert "river mud" in back.text and "river mud" not in host.text


def test_a_removed_guest_loses_seat_and_heroes(tmp_path):
    room = room_for(tmp_path, party="Wren,Oda")
    host, ana = LocalPage(room, host=True), LocalPage(room).sit("Ana", "Oda")
    assert host.send("remove", seat="Host").refusal
    host.send("remove", seat="Ana")
    assert ana.last["type"] == "goodbye" and host.view["you"]["plays"] == ["Wren", "Oda"]
    assert ana.say("accept").last["type"] == "goodbye"


@pytest.mark.parametrize("name", ["", " ", "!!", "x" * 31, "ana", "HOST", "Narrator"])
def test_a_name_that_would_confuse_is_refused(room, name):
    LocalPage(room).sit("Ana")
    page = LocalPage(room).sit(name)
    assert page.refusal and page.view["you"] is None


def test_a_name_is_one_harmless_line(room):
    assert LocalPage(room).sit("A\nb\x1b[2J\u202e").view["you"]["name"] == "A b\ufffd[2J\ufffd"


def test_a_page_with_no_seat_only_looks_on(tmp_path):
    screen = LocalPage(room_for(tmp_path))
    assert screen.question and not screen.update["may_answer"]
    assert screen.say("accept").refusal and screen.send("claim", hero="Ansa").refusal
    assert screen.say("pause").update["paused"]


def test_seats_pages_and_heroes_have_limits(room, host):
    host.pick("tutorial")
    guests = [LocalPage(room).sit(f"Guest {number}") for number in range(MOST_SEATS)]
    assert [bool(guest.refusal) for guest in guests] == [False] * (MOST_SEATS - 1) + [True]
    claims = [guests[0].send("claim", hero=hero["name"]).refusal for hero in host.view["heroes"][:7]]
    assert [bool(refusal) for refusal in claims] == [False] * 6 + [True]
    pages = [LocalPage(room) for _ in range(limits.MOST_PAGES - MOST_SEATS)]
    assert [page.last["type"] for page in pages[-2:]] == ["view", "goodbye"]


def test_guests_cannot_fill_the_roster(room, host, monkeypatch):
    monkeypatch.setattr("narrator.frontends.web.lobby.MOST_HEROES_MADE", 1)
    host.pick("tutorial")
    assert make_a_hero(LocalPage(room).sit("Ana").send("make_hero"), "Bix").send("make_hero").refusal


def test_a_flood_is_refused_until_it_slows_even_from_a_new_connection(tmp_path):
    with freeze_time("2026-01-01") as clock:
        room = room_for(tmp_path)
        ana = LocalPage(room).sit("Ana")
        refused = [bool(ana.say("sheet").refusal) for _ in range(limits.MOST_REQUESTS_AT_ONCE + 1)]
        assert refused == [False] * limits.MOST_REQUESTS_AT_ONCE + [True]
        assert LocalPage(room, token=ana.token).say("sheet").refusal
        clock.tick(1)
        assert not ana.say("sheet").refusal


def test_a_long_line_is_left_out(tmp_path):
    ana = LocalPage(room_for(tmp_path)).sit("Ana", "Ansa").say("note " + "x" * 2000)
    assert "over 2,000 characters" in ana.text and "xxx" not in ana.text + (tmp_path / "log.md").read_text("utf-8")
