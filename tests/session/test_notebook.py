import pytest

from narrator.journal.notebook import Notebook
from narrator.storage.transcripts import export, replay, transcript
from tests.players import start

FILLED = (
    "npc Marla keeps the ferry; thread Who paid the guards?; clock guards 4; give Wren 20 silver; give Oda 2 silver"
)


@pytest.fixture
def gm(tmp_path):
    return start(tmp_path, None, "Wren,Oda", dice="seeded")


def rows(player):
    return [line.text for line in player.context.journal.notebook.lines() if line.kind == "fact"]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("npc Marla", ["Marla: nothing more is written."]),
        ("npc Zoë Ash sells eels; npc zoe owes us", ["Zoë Ash: Sells eels. Owes us."]),
        ("npc Gorm the Bold hates the king", ["Gorm the Bold: Hates the king."]),
        ("npc old man with a dog: deaf", ["Old man with a dog: Deaf."]),
        ('npc "Tom, the elder" drinks', ["Tom, the elder: Drinks."]),
        ("npc Tom Reed, thin; npc Tom Birch - fat", ["Tom Reed: Thin.", "Tom Birch: Fat."]),
        ("place the old mill; place old mill burnt out", ["The old mill: Burnt out."]),
        ("thread Who paid?; thread the map; close paid: Marla", ["#1 The map.", "Closed: Who paid? Marla."]),
        ("thread a map; thread 1: it is forged; close 1; thread a map", ["#1 A map. It is forged."]),
        ("clock guards 4; tick guards; tick guards 2; untick", ["Guards: 2 of 4."]),
        ("clock the tide turns 1/6; tick tide by 9", ["The tide turns: 6 of 6, full."]),
        ("clock guards wake 4; clock guards 6; tick guards", ["Guards wake: 0 of 4.", "Guards: 1 of 6."]),
        ("give wren 1,200 silver and a rope; spend 5 silver on a room", ["Wren: silver (1,195), rope."]),
        ("loot 3 torches; give a torch to Oda from the party", ["The party: torches (2).", "Oda: torches."]),
        ("new npc Marla is deaf; rename marla to Marla Voss", ["Marla Voss: Is deaf."]),
        ("Give the key to Wren.; Loot a rope.", ["Wren: key.", "The party: rope."]),
        ("give Oda a key to the mill; take the key from Oda", []),
        ("npc Marla; clock Marla 4; forget clock Marla", ["Marla: nothing more is written."]),
    ],
)
def test_what_is_written_is_resumed_replayed_and_undone(gm, script, expected):
    assert rows(gm.play(script)) == rows(gm.resume()) == expected
    assert replay.replay(gm.path).same
    assert rows(gm.type(*["undo"] * len(script.split(";")))) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("clock doom", "'doom'"),
        ("clock doom 99", "2 to 24"),
        ("clock doom 5/4", "cannot have 5"),
        ("tick gaurds", "Did you mean 'guards'"),
        ("tick guards twice over", "'guards twice over'"),
        ("untick guards", "change nothing"),
        ("Give Ana 20 silver for the horse.", "'Ana'"),
        ("give Wren -5 silver", "'-5 silver'"),
        ("give Wren 2.5 silver", "'2.5 silver'"),
        ("give Wren 99999999999 silver", "999,999,999"),
        ("give Wren two hundred silver", "whole number"),
        ("give Wren and Oda 5 silver", "cannot use"),
        ("give all 5 silver", "'all'"),
        ("give Wren 20", "'20'"),
        ("spend Wren 5 silver and 30 silver", "only 15 silver"),
        ("spend 1 silver", "Wren or Oda"),
        ("close 7", "no open thread 7"),
        ("npc Wren is brave", "one of the party"),
        (f"npc {'X' * 61}", "60 characters"),
        (f"npc Marla {'x' * 1989}", "2,000 characters"),
        ("npc Marla's brother drinks", "colon"),
        ("forget Bob", "'Bob'"),
        ("find dragon", "nowhere"),
        ("roll 101d6", "100 dice"),
        ("roll 2d6 adv", "'adv'"),
        ("roll 2d6*2", "'*2'"),
        ("roll 2d6kh3", "no more than are rolled"),
        ("oracle likely who did it?", "no odds"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(gm, line, cause):
    before = rows(gm.play(FILLED)), len(gm.context.journal.timeline.turns)
    assert cause in gm.type(line).text
    assert (rows(gm), len(gm.context.journal.timeline.turns)) == before


def test_questions_are_answered_and_speech_stays_story(gm):
    gm.play(FILLED).type("Marla rows us over, for a price.")
    for question in ("Who is Marla?", "who's marla", "tell me about Marla", "x marla"):
        assert "Keeps the ferry" in gm.type(question).text
    assert "silver (20)" in gm.type("How much silver does Wren have?").text
    assert "not in the notebook" in gm.type("Who is Bob?").text
    assert "rows us over" in gm.type("find PRICE").text
    assert gm.type("Who is there?").update.heard == gm.type("Give me the key, he says.").update.heard == "talk"
    assert "rows us over" not in gm.type("undo", "undo", "undo", "find marla").text


@pytest.mark.parametrize(
    "line",
    ["Place your bets, gentlemen.", "Thread the needle.", "People scatter.", "Spend the night.", "Fine weather today."],
)
def test_a_sentence_that_opens_like_a_notebook_command_is_story(gm, line):
    assert rows(gm.type(line)) == []
    assert line in gm.type("recap").text


def test_the_export_and_the_update_hold_it_but_nothing_veiled(gm):
    assert "- Marla: Keeps the ferry." in export.as_markdown(transcript.read(gm.play(FILLED).path))
    assert [(e.name, e.size) for e in gm.update.situation.notebook if e.section == "Clocks"] == [("Guards", 4)]
    gm.type("npc Marla collects spiders", "skip")
    shown = gm.type("notebook").text + gm.type("recap").text + str(gm.update.situation)
    assert "spiders" not in shown + export.as_html(transcript.read(gm.path))


def test_a_restart_clears_it_and_undo_brings_it_back(gm):
    before = rows(gm.play(FILLED))
    assert (rows(gm.type("restart")), rows(gm.type("undo"))) == ([], before)


def test_it_is_full_at_its_limit_and_no_turn_is_folded_twice(gm, monkeypatch):
    gm.type(*(f"loot 1 gem{number}" for number in range(3)))
    monkeypatch.setattr("narrator.session.commands.notebook.MOST_ENTRIES", 3)
    assert "full" in gm.type("npc Marla").text
    folds, after = [], Notebook.after
    monkeypatch.setattr(Notebook, "after", lambda self, written: folds.append(written) or after(self, written))
    gm.type("We walk on.", "undo", "We turn back.")
    assert len(folds) == 2


def test_a_recap_has_the_story_in_order_and_the_loose_ends(gm):
    gm.play(FILLED).play("boosts never; We land.; check Wren climb; Dogs bark.; fight 3 goons; end fight; We hide.")
    recap = gm.type("recap").text
    parts = (
        "We land.",
        "Check Wren climb: ",
        "Dogs bark.",
        "Fight 3 goons",
        "We hide.",
        "Still open: Who paid",
        "0 of 4",
    )
    assert (places := [recap.index(part) for part in parts]) == sorted(places)
