import json

import pytest

from narrator.frontends.web.room import Room
from narrator.session.agenda import Agenda
from narrator.session.intents import KEYBOARD, Say
from narrator.session.stages import Trigger
from narrator.session.table import Table
from narrator.storage import party_lookup, roster
from narrator.storage.paths import home
from narrator.storage.transcripts import replay, transcript
from tests.mercenaries import narrator
from tests.pages import LocalPage, welcome
from tests.players import ANSA, PELL, Player, resumed, start

EVENING = "npc Marla keeps the ferry; thread Who paid?; clock guards 1/4; loot 20 silver; An otter watches us land."


def through(trigger, *answers):
    table = Table(Agenda(), trigger)
    for answer in answers:
        table.handle(KEYBOARD, table.turn, Say(answer))
    return Player(table)


@pytest.mark.parametrize("party", [ANSA, PELL], ids=["bastards", "and-play"])
def test_enter_at_the_welcome_begins_the_next_evening_which_replays_alone(tmp_path, party):
    (first := start(tmp_path, None, party).play(f"{EVENING}; end")).leave()
    second = through(Trigger.GREET, "", "")
    assert all(part in second.text for part in ("evening 2", "An otter", "Still open: Who paid?", "1 of 4", "(20)"))
    assert (second.hero["name"], second.context.journal.setup.dice) == (first.hero["name"], "manual")
    assert "Evening 1: An otter" in second.type("find otter").text
    assert "leaving 15" in second.type("spend 5 silver").text
    first.path.unlink()
    assert "Keeps the ferry" in second.resume().type("Who is Marla?").text
    assert "(20)" in second.type("restart", "purse").text
    second.type("end").leave()
    assert replay.replay(second.path).same
    assert "evening 3" in through(Trigger.PLAY_FREELY, "").text


def test_heroes_join_and_leave_and_keep_their_things(tmp_path):
    first = start(tmp_path, None, "Wren,Oda")
    assert "between evenings" in first.type("join Sable").text
    first.play("give Oda 9 silver; end").leave()
    second = through(Trigger.PLAY_FREELY, "change", "wren, sable")
    assert "Joining the party: Sable." in second.text and "Not here this evening: Oda." in second.text
    assert "Wren gains" in second.type("give Wren 9 silver from Oda").text


def test_a_hero_from_a_file_can_stay_when_others_join(tmp_path):
    start(tmp_path, None, ANSA).type("end").leave()
    assert through(Trigger.PLAY_FREELY, "change", "ansa, wren").context.job.names == ("Ansa", "Wren")


def test_a_skill_that_was_filled_stays_filled_off_the_roster_too(tmp_path):
    start(tmp_path, None, "Finch").play("check chancy climbing; 1; 6; end").leave()
    assert through(Trigger.PLAY_FREELY, "").context.job.party[0].skills[-1] == "climbing"
    assert roster.load().heroes == {}


def test_each_evening_pays_once(tmp_path):
    party_lookup.enlisted(party_lookup.party_named(ANSA))
    (first := start(tmp_path, None, "Ansa", rostered=("Ansa",)).play("loot 20 silver; end; run")).leave()
    second = through(Trigger.PLAY_FREELY, "")
    assert second.context.job.party[0].totals["run"] == first.context.job.party[0].totals["run"] + 1
    second.play("end; aim").leave()
    resumed(first.path).play("undo; run").leave()
    assert list(roster.load().find("Ansa").awards.values()) == [["run"], ["aim"]]
    assert "silver (20)" in through(Trigger.PLAY_FREELY, "").text


def test_an_unfinished_evening_is_continued_and_a_new_chronicle_is_blank(tmp_path):
    (first := start(tmp_path, None, "Wren").play(EVENING)).leave()
    (again := through(Trigger.PLAY_FREELY, "")).leave()
    assert again.path == first.path
    assert "empty" in through(Trigger.PLAY_FREELY, "new-and-play", "finch").type("notebook").text


def test_a_program_is_asked_nothing_and_can_ask_for_the_next_evening(tmp_path):
    def opening(*flags):
        return narrator("free", "--json", *flags, typing=["npc Marla", "end"]).frames()[0]

    assert "no chronicle" in narrator("free", "--next").err
    opening("--party", "Wren", "--transcript", str(first := tmp_path / "first.md"))
    assert "evening 2" in opening("--next")["text"]
    fresh = opening("--party", "Wren")
    assert fresh["ask"]["kind"] == "text" and "evening" not in fresh["text"]
    assert "Joining the party: Oda" in opening("--after", str(first), "--party", "Wren,Oda")["text"]


@pytest.fixture
def served():
    room = Room(welcome)
    host, ana = LocalPage(room, host=True), LocalPage(room).sit("Ana")
    host.pick("free")
    ana.send("claim", hero="Wren")
    yield room, host.say(""), ana
    room.close()


def test_a_host_with_no_hero_calls_the_rolls(served):
    _, host, ana = served
    for line in ("check climb", "roll climb", "bruise 2", "fight 3 goons", "give Wren 99 silver", "oracle is it?"):
        assert "for the GM" in ana.say(line).view["refusal"], line
    host.say("give Wren 5 silver")
    for line in ("- I try the wall.", "roll 2d6", "spend 2 silver", "notebook", "stash a rope"):
        assert ana.say(line).view["refusal"] is None, line
    host.say("check Wren climb")
    assert "Wren rolls Leap" in ana.text


def test_the_gm_runs_the_fight_and_gets_the_rulings(served):
    _, host, ana = served
    assert "Go ahead?" not in ana.say("Wren picks the lock").text
    assert "Go ahead?" in host.say("Wren climbs the wall").text and "Say yes" not in host.text
    assert "Wren climbs the wall" in ana.text
    host.say("yes")
    assert "Wren rolls Leap" in ana.text
    ana.say("boosts never", "keep")
    host.say("fight troll")
    for line in ("harm troll 2", "reinforce 3 orcs", "foes flee", "turn order"):
        assert "for the GM" in ana.say(line).view["refusal"], line
    host.say("harm troll 2", "reinforce 3 orcs", "The orcs attack Wren")
    assert "down to 4 HP" in ana.text and "the orcs will go for Wren" in ana.text


def test_a_typed_number_reaches_other_seats_as_the_option(served):
    _, host, ana = served
    host.say("fight troll")
    ana.say("3")
    heard = [
        line["text"] for each in host.received for line in json.loads(each).get("lines", ()) if line["kind"] == "player"
    ]
    assert heard[-1].startswith("Aim")


def test_private_notes_reach_no_other_page_download_or_transcript(served):
    room, host, ana = served
    screen = LocalPage(room)
    host.say("secret Marla is the viper", "secert viper again", "/secrets: viper 2", "secret drop 2", "fight 3 goons")
    host.say("secret taunt the viper", "pause", "secret viper 4", "", "secrets")
    assert "Secret 1: Marla is the viper" in host.text and "Secret 3: viper 4" in host.text
    assert "the host's" in ana.say("secrets").view["refusal"]
    late = LocalPage(room).sit("Ben")
    for what in ("markdown", "html"):
        ana.send("download", what=what)
    host.send("download", what="html")
    assert "viper" not in "".join([*ana.received, *screen.received, *late.received, host.last["text"]])
    (path,) = (home() / "games").glob("*.md")
    assert transcript.read(path).turns[1:] and "viper" not in path.read_text("utf-8")


def test_private_notes_last_the_chronicle(tmp_path):
    start(tmp_path, None, "Wren").play("secret Marla is the spy; end").leave()
    assert "Marla is the spy" in through(Trigger.PLAY_FREELY, "").type("secrets").text
    assert "no private notes" in start(tmp_path, None, "Wren", name="other.md").type("secrets").text
