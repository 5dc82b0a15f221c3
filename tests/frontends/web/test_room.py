"""A host alone in a room: all that a terminal player can do."""

import json

import pytest

from narrator.frontends.web.room import Connection, Room
from narrator.storage import roster
from narrator.storage.transcripts import replay, transcript
from tests.pages import LocalPage, room_for, welcome
from tests.players import POST, resumed, start


@pytest.fixture
def host():
    room = Room(welcome)
    yield LocalPage(room, host=True)
    room.close()


def test_a_job_is_played_from_the_welcome_to_its_ending_and_back(host):
    host.pick("tutorial", "wren")
    while host.question:
        host.pick(host.options[0])
    assert host.update["situation"]["over"] and any(line["rolls"] for line in host.story)
    host.send("leave", turn=host.view["turn"])
    assert host.update["stage"] == "welcome" and "The game is saved." in host.text and "narrator " not in host.text
    assert host.pick("more", "games", "game-1").update["situation"]["over"]


def test_two_taps_make_one_move_and_so_does_a_request_sent_again(tmp_path):
    host = LocalPage(room_for(tmp_path), host=True)
    turn = host.view["turn"]
    assert [bool(host.send("say", turn=turn, text="1").refusal) for _ in range(2)] == [False, True]
    note = {"turn": host.view["turn"], "text": "note Once", "id": "same"}
    assert [host.send("say", **note).view["ack"] for _ in range(2)] == ["same", "same"]
    assert [turn.record.kind for turn in transcript.read(tmp_path / "log.md").turns] == ["opening", "move", "note"]


def test_an_answer_does_not_outlive_its_table(host):
    first = host.view["turn"]
    host.send("leave", turn=first)
    assert host.send("pick", turn=first, option="jobs").refusal and host.update["stage"] == "welcome"


def test_a_tapped_option_is_told_once_by_its_label(tmp_path):
    host = LocalPage(room_for(tmp_path), host=True).pick("ask")
    assert [line["kind"] for line in host.story if line["text"] == "Ask about another way in"] == ["player"]


def test_real_dice_and_a_playstyle_are_set_for_every_later_game(host):
    host.send("configure", dice="manual", playstyle="gritty").send("leave", turn=host.view["turn"])
    host.pick("more", "free-and-play", "marit")
    assert "Gritty" in host.text
    host.send("leave", turn=host.view["turn"]).pick("free", "new-bastards", "wren").say("check leap")
    assert host.question["kind"] == "dice"
    host.send("throw", turn=host.view["turn"], faces=[1] * host.question["dice"])
    assert host.question["kind"] == "text"


def test_a_hero_is_made_shown_printed_changed_and_deleted(host):
    host.pick("hero", "bastards").say("Ada")
    while "save" not in host.options:
        host.say(host.question["shortcuts"][0]["id"])
    host.pick("save", "more", "heroes", "hero-1")
    assert "<title>Ada" in host.send("download", what="sheet").last["text"]
    host.pick("edit", "name").say("Bea").pick("save")
    assert roster.load().names() == ["Bea"]
    host.pick("more", "heroes", "hero-1", "delete").say("yes")
    assert roster.load().names() == [] and host.update["stage"] == "welcome"


def test_rules_and_lore_are_looked_up_outside_a_game(host):
    assert "I know no" not in host.pick("more", "rules-bastards").say("boosts").text and "one Hit" in host.text
    assert host.say("xyzzy").story[-1]["kind"] == "notice"
    assert "Wentzmor" in host.say("back").pick("lore").say("wentzmor").text


def test_a_campaigns_interlude_leads_to_a_board_with_a_way_back(host):
    host.pick("campaign", "wren", "wentzmor", "begin", "refuse")
    while host.update["question"]:
        host.pick(host.options[-1])
    host.send("leave", turn=host.view["turn"])
    assert host.update["situation"]["title"] == "The Blind Ox"
    assert host.pick("board").options == ["riverlands"]
    assert [way["label"] for way in host.update["question"]["shortcuts"]] == ["Back to The Blind Ox"]
    assert host.say("interlude", "undo").options[0] == "board"


def test_a_campaign_is_begun_left_and_found_again(host):
    host.pick("campaign", "wren").send("leave", turn=host.view["turn"]).pick("more", "campaigns")
    assert host.pick(host.options[0]).update["stage"] == "campaign"


def test_a_game_that_is_open_elsewhere_is_refused_and_the_room_goes_on(tmp_path):
    player = start(tmp_path)
    host = LocalPage(Room(welcome), host=True).pick("continue")
    assert "open in another Narrator" in host.text and host.update["stage"] == "welcome"
    player.leave()
    assert host.pick("continue").update["stage"] == "game"


def test_a_game_moves_from_the_terminal_to_a_table_and_back(tmp_path):
    start(tmp_path, party="Wren,Oda").play("ask; accept").leave()
    room = Room(welcome)
    host = LocalPage(room, host=True).pick("continue")
    guest = LocalPage(room).sit("Ana *B*", "Oda").say("stash rope", "note Mind the glass")
    assert "My boy used to fish it" in guest.text and "Previously" not in guest.text
    copy = tmp_path / "copy.md"
    copy.write_text(host.send("download", what="transcript").last["text"], "utf-8")
    host.send("leave", turn=host.view["turn"])
    written = (tmp_path / "log.md").read_text("utf-8")
    assert "**Ana \\*B\\* says:** stash rope" in written and "**Ana \\*B\\* says:** Mind the glass" in written
    assert replay.replay(tmp_path / "log.md").same and replay.replay(copy).same
    assert [hero["stash"] for hero in resumed(tmp_path / "log.md").state["heroes"]] == [True, False]


def test_the_story_is_downloaded_as_text(tmp_path):
    host = LocalPage(room_for(tmp_path, POST, "Marit"), host=True).say("note <script>")
    assert "&lt;script&gt;" in host.send("download", what="html").last["text"]
    assert "&lt;script&gt;" in host.send("download", what="markdown").last["text"]


@pytest.mark.parametrize(
    "text", ["", "[]", '{"type": "say"}', '{"type": "nothing"}', '{"type": "sit", "name": "Ana"}', "[" * 5000]
)
def test_anything_but_a_first_hello_gets_a_goodbye(host, text):
    sent, closed = [], []
    host.room.receive(Connection(sent.append, close=lambda: closed.append(True)), text)
    assert [json.loads(each)["type"] for each in sent] == ["goodbye"] and closed
