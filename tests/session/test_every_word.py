"""A command uses every word, or names the one that it could not use and changes nothing."""

import pytest

from narrator.scenario.problems import Unusable
from narrator.storage import parties, party_lookup, roster
from narrator.storage.transcripts import replay
from tests.mercenaries import narrator
from tests.players import ANSA, LEDGER, PELL, start

HEROES = [{"name": name, "scores": {"leap": 1}} for name in ("Ansa", "Zoë O'Neil", "Tom Ash", "Tom Birch")]
BRAWL = """
title: Brawl
rules: {rules}
start: a
scenes:
  a: {{fight: {{foes: [{foe}], won: z}}}}
  z: {{ending: success}}
"""


@pytest.fixture
def four(tmp_path):
    (path := tmp_path / "four.yaml").write_text(f"rules: bastards\nheroes: {HEROES}\n", "utf-8")
    return str(path)


def refuses(player, script, says):
    *before, line = script.split("; ")
    journal = player.type(*before).context.journal
    state, turns = journal.state, len(journal.timeline.turns)
    assert says in player.type(line).text
    assert (journal.state, len(journal.timeline.turns)) == (state, turns)


@pytest.mark.parametrize(
    ("script", "says"),
    [
        *((f"fight {foes}", "alone") for foes in ("2 trolls", "trolls", "two werewolves", "3 albretz", "troll golem")),
        ("fight 3 cave trolls", "alone"),
        ("fight 2 trols", "'troll'"),
        ("fight 4 goons with knives", "'with knives'"),
        ("fight 4 goons angry", "'angry'"),
        ("fight 4 goons cornered", "'cornered'"),
        ("fight 4 goons surprised", "'surprised'"),
        ("fight troll banana", "'banana'"),
        ("fight wyrm hp -3", "'-3'"),
        ("fight wyrm hp 3 hp 4", "twice"),
        ("fight wyrm hp 99999999999", "at most 999"),
        ("fight -2 goons", "'-2'"),
        ("fight Ansa hp 3", "one of the party"),
        ("Fight the two big dogs by the river.", "'by the river'"),
        ("fight troll; fight 1 wolf", "in a fight already"),
        ("fight troll; check attack", "'attack'"),
        ("fight troll; bruise troll 2", "that is a foe"),
        ("fight troll; ready troll", "that is a foe"),
        ("fight troll; strike; ready Ansa", "already had a turn"),
        ("fight troll; new session", "First settle"),
        ("odds 2 trolls", "alone"),
        ("check Bob leap", "'bob'"),
        ("check leap bruise alarm", "'alarm'"),
        ("roll leap +9", "'+9'"),
        ("react dodge the falling rocks now please", "'the'"),
        ("bruise 2 nights", "'nights'"),
        ("bruise Ansa Zoe 2", "one hero at a time"),
        ("alarm Ansa all", "one hero at a time"),
        ("alarm 0", "'0'"),
        ("bruise -1", "change nothing"),
        ("replenish all", "change nothing"),
        ("barter", "could win nothing"),
        ("rest -1", "'-1'"),
        ("rest Ansa", "whole party"),
        ("forage Ansa", "'Ansa'"),
        ("stash Bob rope", "'Bob'"),
        ("stash ansaa rope", "'ansaa'"),
        ("stash Ansa and Zoe rope", "one hero"),
        ("stash Ansa rope; stash Ansa tent", "new session"),
        *(
            (line, "Tom Ash or Tom Birch?")
            for line in ("stash Tom rope", "check leap; tom", "fight troll; Tom attacks")
        ),
        ("sheet Zoe banana", "'banana'"),
        ("end it all right here and now", "'it all right here and now'"),
        ("end session", "new session"),
        ("session 2", "'2'"),
        ("oracle certain is it raining?", "'certain'"),
        ("oracle unlikley is it raining?", "'unlikley'"),
        ("oracle 70% is it raining?", "'70%'"),
        ("oracle likely unlikely is it?", "'unlikely'"),
        ("oracle is it raining? hardly", "'hardly'"),
    ],
)
def test_bastards_refusals(tmp_path, four, script, says):
    refuses(start(tmp_path, None, four), script, says)


@pytest.mark.parametrize(
    ("script", "says"),
    [
        *((line, "'orc'") for line in ("harm orc 1", "harm orc", "heal orc", "fight orc; harm Pell 1 orc")),
        ("harm -1", "'-1'"),
        ("harm Pell shaken 2", "'2'"),
        ("heal -1", "'-1'"),
        ("heal", "change nothing"),
        ("check hard stealth quickly", "'quickly'"),
        ("check very hard", "'very'"),
        ("check hard chancy", "'chancy'"),
        ("check hard +1", "'+1'"),
        ("check Bob hard", "'bob'"),
        ("check hard disadvantge", "'disadvantage'?"),
        ("check 99", "from 2 to 9"),
        ("claim Bob stealth", "'bob'"),
        ("fight goblins", "How many"),
        ("fight 2 goblins turn order", "'turn order'"),
        ("fight ogre hp 5", "'hp 5'"),
        ("fight ogre strikes hard", "'hard'"),
        ("fight ogre strikes 3 sneaky", "'sneaky'"),
        ("fight orc; fight 1 wolf", "in a fight already"),
    ],
)
def test_and_play_refusals(tmp_path, script, says):
    refuses(start(tmp_path, None, PELL), script, says)


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("check strike banana", "'banana'"),
        ("check attack", "'attack'"),
        ("odds 2 trolls", "alone"),
        ("ready Bob", "'bob'"),
    ],
)
def test_a_refused_command_is_no_attack_in_a_job(tmp_path, script, says):
    refuses(start(tmp_path, BRAWL.format(rules="bastards", foe="{goons: 3}")), script, says)


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("fight 4 goons turn order", "Against you: goons, 4 standing"),
        ("fight 4 goons, in turn order; strike; 2; keep", "Second 2"),
        ("fight cave troll", "the cave troll, 6 of 6 HP"),
        ("fight 3 troll hunters", "troll hunters, 3 standing"),
        ('fight 4 "men at arms"', "men at arms, 4 standing"),
        ("fight wyrm with 14 hp and 2 attacks", "the wyrm, 14 of 14"),
        ("fight Grendel hp 9", "Against you: Grendel,"),
        ("fight a dozen zombies", "(group 2), 6 in a swarm"),
        ("oracle highly unlikely is it raining?", "very unlikely, says yes on 6"),
        ("oracle is it raining? almost certain", "very likely, says yes on 2"),
        ("oracle not likely, does he know?", "unlikely, says yes on 5"),
        ("oracle is rain likely?", "even, says yes on 4"),
    ],
)
def test_bastards_words_that_are_used(tmp_path, script, says):
    hero = tmp_path / "one.yaml"
    hero.write_text(f"rules: bastards\nheroes: {HEROES[:1]}\n", "utf-8")
    assert says in start(tmp_path, None, str(hero)).play(script).text


@pytest.mark.parametrize(
    ("script", "target"),
    [
        ("check chancy disadvantage", 5),
        ("check stealth hard", 4),
        ("check probable", 3),
        ("check probable stealth", 3),
        ("check probable advantage", 3),
        ("claim stealth; check probable", 3),
        ("check likely stealth disadvantage", 3),
        ("check likely stealth advantage disadvantage", 3),
        ("check 3 stealth", 2),
        ("fight 2 guards disadvantage; attack", 4),
    ],
)
def test_and_play_counts_each_help_once(tmp_path, script, target):
    assert start(tmp_path, None, PELL).play(script).update.question.target == target


@pytest.mark.parametrize(
    "script", ["check leap zoe", "roll leap for ZOE ONEIL", "check leap; Zoe", "check leap; zoe does"]
)
def test_a_name_picks_the_roller(tmp_path, four, script):
    assert start(tmp_path, None, four).play(script).update.question.hero == "Zoë O'Neil"


@pytest.mark.parametrize("job", [None, LEDGER])
@pytest.mark.parametrize("line", ["stash Zoe a tent", "stash zoe o\u2019neil's tent", "stash a tent for Zoe"])
def test_a_name_picks_whose_stash_is_spent(tmp_path, four, job, line):
    heroes = start(tmp_path, job, four).type(line).state["heroes"]
    assert [hero["stash"] for hero in heroes] == [True, False, True, True]


def test_the_roster_and_the_party_match_names_alike(four):
    party = party_lookup.party_named(four)
    party_lookup.enlisted(
        party._replace(sheets=(*party.sheets, *parties.from_stored(party.game, [{"name": "Wren Ash"}])))
    )
    assert party_lookup.party_named("zoe, tom ash").rostered == ("Zoë O'Neil", "Tom Ash")
    assert party_lookup.hero_named("Zoe ONeil")[1].name == roster.load().named("zoe").base.name == "Zoë O'Neil"
    assert "zoë o'neil" in roster.load().heroes
    assert party_lookup.party_named("Wren").rostered == ()
    for look_up, name, says in [
        (party_lookup.party_named, "Tom", "Tom Ash or Tom Birch"),
        (party_lookup.party_named, "Zoe,Zoë O'Neil", "only once"),
        (roster.load().named, "Wren", "no hero called"),
    ]:
        with pytest.raises(Unusable, match=says):
            look_up(name)


def test_the_party_menu_matches_names_alike(four):
    party_lookup.enlisted(party_lookup.party_named(four))
    *_, asked, playing = narrator("free", "--json", typing=["tom", "tom birch zoe 1"]).frames()
    assert "Which tom do you mean" in asked["text"]
    assert [hero["name"] for hero in playing["state"]["heroes"]] == ["Tom Birch", "Zoë O'Neil", "Ansa"]


def test_a_new_session_gives_back_boosts_and_stash_and_can_be_undone(tmp_path):
    player = start(tmp_path, None, ANSA).play("stash a tent; replenish -3; bruise 2; alarm 1; new session").resume()
    assert player.hero.items() >= {"boosts": 4, "stash": True, "bruises": 2, "alarms": 1}.items()
    assert replay.replay(player.path).same
    assert player.type("undo").hero.items() >= {"boosts": 1, "stash": False}.items()
