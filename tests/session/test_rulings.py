"""Players' own ideas, at the real table."""

import pytest

from narrator.frontends.cli import main
from narrator.journal import story
from narrator.session.intents import KEYBOARD, Say, Seat
from tests.players import PELL, start, table_for

HUT = """
title: The Hut
rules: RULES
vars: {coin: 0}
items: {collar: {name: a chewed collar, common: true}, key: {}}
start: hut
scenes:
  hut:
    text: Marl stands between you and the jetty.
    details: {haystack: It leans out over the jetty.}
    obstacle:
      goal: get past Marl
      success: {text: "{hero} is in the boat.", add: {coin: 1}, goto: bank}
      failure: {text: He plants the oar.}
    choices:
      bargain: {label: Haggle for a crossing, check: {ROLL, success: end}}
      inland: {label: Visit the bank, goto: bank}
  bank:
    choices:
      wall: {label: Scale the wall, check: {ROLL}}
      cliff: {label: Brave the cliff, goto: cliff}
      hut: {label: Visit the hut, goto: hut}
      inn: {label: Visit the inn, goto: inn}
  cliff: {check: {ROLL, success: inn, failure: inn}}
  inn:
    choices:
      bank: {label: Visit the bank, goto: bank}
      brawl: {label: Start a brawl, fight: {foes: [FOES], won: end}}
  end: {ending: success}
"""
BASTARDS = HUT.replace("RULES", "bastards").replace("ROLL", "action: speak").replace("FOES", "{goons: 5}")
AND_PLAY = HUT.replace("RULES", "and-play").replace("ROLL", "target: hard").replace("FOES", "{name: oaf, count: 3}")
WRESTLE, TUMBLE = "I wrestle him to the ground", "I tumble past him"


def ruling(player, *keys):
    assert player.frame["ask"]["confirm"] and player.frame["heard"] == "idea"
    return tuple(player.frame["ask"]["ruling"][key] for key in keys)


def has_ruling(player):
    return "ruling" in player.frame["ask"]


def odds(player):
    return player.frame["ask"]["options"][0]["odds"]


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        (WRESTLE, ("heave", 1, 0.5, None)),
        (TUMBLE, ("leap", 1, 0.5, None)),
        ("I punch him", ("strike", 2, 0.75, None)),
        ("I jump down from the haystack", ("leap", 2, 0.75, "the haystack")),
        ("I hit him with the collar", ("strike", 3, 0.875, "a chewed collar")),
        ("I stab him with the key", ("strike", 2, 0.75, None)),
        ("can I climb the haystack?", ("leap", 2, 0.75, "the haystack")),
        ("/check strike", ("strike", 2, 0.75, None)),
        ("/check leap +2", ("leap", 1, 0.5, None)),
        ("/check climb the haystack", ("leap", 2, 0.75, "the haystack")),
    ],
)
def test_a_ruling_names_the_action_and_counts_what_is_used(tmp_path, line, terms):
    player = start(tmp_path, BASTARDS)
    before = player.state
    assert ruling(player.type(line), "action", "dice", "odds", "uses") == terms
    assert player.state == before and "you get past Marl" in player.text and "Ansa's one try" in player.text


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        (WRESTLE, (5, None)),
        ("I sneak past him", (4, "stealth")),
        ("I climb the haystack", (3, "climbing")),
        ("I threaten him with my dagger", (4, None)),
        ("/check tracking", (5, None)),
        ("/check likely climbing", (4, "climbing")),
    ],
)
def test_in_and_play_it_names_the_target_and_any_skill(tmp_path, line, terms):
    player = start(tmp_path, AND_PLAY, PELL).type(line)
    assert ruling(player, "target", "skill") == terms
    assert player.type("yes").frame["ask"]["target"] == terms[0]
    assert player.type("6").state["scene"] == "bank"


def test_a_heros_own_gear_counts_and_picks_the_hero(tmp_path):
    player = start(tmp_path, BASTARDS, "Oda,Wren").type("I shoot his hat off with my bow")
    assert ruling(player, "hero", "action", "dice") == ("Wren", "aim", 4)
    assert ruling(player.type("Oda does it"), "hero", "uses") == ("Oda", None)


@pytest.mark.parametrize("line", ["use Strike", "surely that is Strike, not Heave", "can I roll strike instead?"])
def test_the_player_may_argue_for_another_action(tmp_path, line):
    player = start(tmp_path, BASTARDS).type(WRESTLE, line)
    assert ruling(player, "action", "dice") == ("strike", 2)
    assert ruling(player.type("with the collar"), "action", "dice") == ("strike", 3)


@pytest.mark.parametrize("line", ["no", "never mind", "no thanks", "forget it"])
def test_a_dropped_ruling_costs_nothing(tmp_path, line):
    player = start(tmp_path, BASTARDS)
    before = player.state
    assert not has_ruling(player.type(WRESTLE, line)) and player.state == before
    assert has_ruling(player.type(WRESTLE))


def test_enter_and_looking_things_up_leave_it_standing(tmp_path):
    player = start(tmp_path, BASTARDS).type(WRESTLE, "", "sheet", "")
    assert has_ruling(player) and "still stands. Say yes to roll, or no." in player.text
    assert player.type("yes").frame["ask"]["kind"] == "dice"


def test_a_failure_costs_the_penalty_and_the_try_for_good(tmp_path):
    player = start(tmp_path, BASTARDS).play(f"{WRESTLE}; yes; 6; keep")
    assert "plants the oar" in player.text and player.hero["bruises"] == 1
    player.play("inland; hut").resume().type(TUMBLE)
    assert not has_ruling(player) and "no try left" in player.text
    assert player.type("yes").options == ["bargain", "inland"]
    assert has_ruling(player.play(f"undo; undo; undo; undo; {TUMBLE}"))


def test_each_hero_has_a_try_until_one_succeeds(tmp_path):
    player = start(tmp_path, BASTARDS, "Oda,Wren,Sable").play("Oda tumbles past him; yes; 6; keep")
    assert ruling(player.type(TUMBLE), "hero") != ("Oda",)
    player.play("Wren tumbles past him; yes; 1")
    assert "Wren is in the boat" in player.text
    assert "get past" not in player.play("hut; Sable tumbles past him").text
    assert player.state["vars"] == {"coin": 1}


@pytest.mark.parametrize(
    ("job", "party", "throw", "before", "after"),
    [(BASTARDS, None, "1", 0.75, 0.875), (AND_PLAY, PELL, "5", 1 / 3, 0.5)],
    ids=["bastards", "and-play"],
)
def test_an_idea_sets_up_one_roll_once(tmp_path, job, party, throw, before, after):
    player = start(tmp_path, job, *filter(None, [party])).play(f"inland; {WRESTLE}; yes; {throw}")
    assert odds(player) == pytest.approx(after)
    assert not has_ruling(player.type(TUMBLE))
    assert odds(player.play("inn; bank")) == pytest.approx(before)
    player.play(f"{WRESTLE}; yes; {throw}; wall")
    assert odds(player.type(" ".join(throw * player.frame["ask"]["count"]))) == pytest.approx(before)


def test_a_set_up_follows_its_roll_into_the_next_scene_and_survives_a_resume(tmp_path):
    player = start(tmp_path, BASTARDS).play(f"inland; {WRESTLE}; yes; 1; cliff").resume()
    assert player.frame["ask"]["count"] == 3
    assert odds(player.play("1 1 1; bank")) == 0.75


def test_a_failed_set_up_costs_its_penalty_once(tmp_path):
    player = start(tmp_path, BASTARDS).play(f"inland; {WRESTLE}; yes; 6; keep; {TUMBLE}")
    assert not has_ruling(player) and (player.hero["bruises"], odds(player)) == (1, 0.75)


def test_a_roll_that_cannot_be_bettered_is_not_set_up(tmp_path):
    player = start(tmp_path, BASTARDS.replace("speak", "speak, dice: 2")).play(f"inland; {WRESTLE}")
    assert not has_ruling(player) and "any easier" in player.text


@pytest.mark.parametrize("line", ["Oda helps Wren", "Oda gives Wren a leg up"])
def test_one_hero_helps_another_even_at_an_obstacle(tmp_path, line):
    player = start(tmp_path, BASTARDS, "Oda,Wren").type(line)
    hero, dice, wins = ruling(player, "hero", "dice", "wins")
    assert hero == "Oda" and "50% becomes 75% for Wren" in wins
    assert odds(player.type("yes", "1" * dice)) == 0.75


@pytest.mark.parametrize("script", ["inland; inn; I juggle the tankards", "I scratch my nose"])
def test_with_nothing_at_risk_the_deed_goes_into_the_story(tmp_path, script):
    player, words = start(tmp_path, BASTARDS).play(script), script.rpartition("; ")[2]
    assert not has_ruling(player) and "Still to decide" in player.text and player.hero["boosts"] == 4
    assert words in player.resume().type("recap").text
    assert words not in player.type("undo", "recap").text


def test_check_with_nothing_to_win_is_not_rolled(tmp_path):
    player = start(tmp_path, BASTARDS).play("inland; inn; /check leap")
    assert "no roll" in player.text and player.options == ["bank", "brawl"]


@pytest.mark.parametrize(("job", "party"), [(BASTARDS, "Oda"), (AND_PLAY, PELL)], ids=["bastards", "and-play"])
def test_in_a_fight_an_idea_takes_the_heros_turn(tmp_path, job, party):
    player = start(tmp_path, job, party).play("inland; inn; brawl; I kick over the table")
    assert has_ruling(player) and "in place of an attack" in player.text
    assert player.type("yes").frame["ask"]["kind"] == "dice" and "the table" in player.text


def test_the_players_words_are_kept_and_replay_needs_no_understanding(tmp_path, monkeypatch):
    player = start(tmp_path, BASTARDS).play(f"{WRESTLE}; use strike; yes; 1 1; I punch a gull; yes; 1 1")
    told = [line.text for line in story.told(player.context.journal.story)]
    assert WRESTLE in told and "I punch a gull" in told
    player.leave()
    monkeypatch.delattr("narrator.language.ideas.way_for")
    assert main(["replay", str(player.path)]) == 0


def test_a_ruling_is_its_own_seats_and_for_its_own_hero(tmp_path):
    with table_for(tmp_path, BASTARDS, "Oda,Wren") as table:
        guest = Seat("Bea", heroes=frozenset(["Wren"]))
        table.join(KEYBOARD)
        update = table.handle(guest, table.join(guest).turn, Say("I punch him"))
        assert update.ruling.hero == "Wren" and table.join(KEYBOARD).ruling is None
        update = table.handle(guest, update.turn, Say("Oda does it"))
        assert update.refused and update.question.kind == "choice"


@pytest.mark.parametrize("line", ["wake Marl", "distract marl", "use collar", "hide"])
def test_a_bare_order_is_an_idea(tmp_path, line):
    assert start(tmp_path, BASTARDS).type(line).frame["heard"] == "idea"


@pytest.mark.parametrize("line", ["poor Marl", "nice jetty", "pass the crisps", "fair enough"])
def test_a_short_remark_is_none(tmp_path, line):
    assert not has_ruling(start(tmp_path, BASTARDS).type(line))
