"""A fight at the table: its odds, its telling, the party's dice, and orders that last."""

import random
from itertools import product

import pytest

from narrator.session.intents import Say, Seat
from narrator.storage.transcripts import replay
from tests.players import PELL, start

FOUR = "Brannoch,Wren,Oda,Sable"
DRUMMED = """
title: T
rules: bastards
start: here
scenes:
  here:
    fight:
      foes:
        - name: drummers
          goons: 3
          boss: Old Thump
          weapon: mallets
          lines: {attacks: ["They beat time on {hero}.", "They change key."], hurt: A skin splits.}
          boss_lines: {falls: "Thump bows to {hero}."}
      won: done
  done: {ending: success}
"""
LONE_ORC = """
title: T
rules: and-play
start: here
scenes:
  here: {fight: {foes: [{name: orc}], won: done}}
  done: {ending: success}
"""


@pytest.fixture
def brawl(tmp_path):
    return lambda foes, party=FOUR, **flags: start(tmp_path, None, party, **flags).type(f"fight {foes}")


def option(player, id):
    return next(each for each in player.frame["ask"]["options"] if each["id"] == id)


def test_an_attack_that_cannot_drop_anyone_says_so(brawl):
    player = brawl("3 goons", "Brannoch").play("boosts never; ready; 1111")
    assert "Aim: target, launch, scan [1 die, cannot drop one, about 4.0 Bruises back]" in player.text
    assert [option(player, "aim")[field] for field in ("odds", "drop", "harm")] == [0.5, 0, 4]


def test_the_odds_shown_are_what_every_throw_comes_to(brawl):
    player = brawl("4 goons", "Brannoch").play("boosts never; ready; 1111")
    shown, drops, bruises = option(player, "strike"), [], []
    for attack, defence in product(product("16", repeat=3), product("16", repeat=4)):
        player.type("strike", "".join(attack))
        drops.append("1 drops" in player.text)
        bruises.append(player.type("".join(defence)).hero["bruises"])
        player.type("undo")
    assert (shown["drop"], shown["harm"]) == pytest.approx((sum(drops) / len(drops), sum(bruises) / len(bruises)))


def test_and_play_shows_the_chance_to_drop_and_the_harm_to_expect(brawl):
    shown = option(brawl("ogre strikes 2", "Marit"), "attack")
    assert (shown["odds"], shown["drop"], shown["harm"]) == pytest.approx((4 / 6, 1 / 6, 5 / 6 * 1 / 6))


def test_a_round_is_told_in_one_piece_after_its_arithmetic(brawl):
    player = brawl("6 goons", "Brannoch,Wren", dice="seeded").play("boosts never; strike; aim")
    kinds = [line.kind for line in player.update.lines]
    story = player.update.lines[kinds.index("beat") - 1]
    assert set(kinds[: kinds.index("beat") - 1]) == {"dice"} and story.kind == "gm"
    assert all(word in story.text for word in ("Brannoch", "longsword", "Wren", "longbow", "the goons"))


def test_a_foe_has_its_own_weapon_and_lines(tmp_path):
    player = start(tmp_path, DRUMMED, "Brannoch").play("boosts never")
    assert "A skin splits." in player.play("strike; 166").text
    assert "with mallets" in player.type("1111").text and "They beat time on Brannoch." in player.text
    assert "They change key." in player.play("strike; 666; 1111").text
    assert "Thump bows to Brannoch." in player.play("strike; 111; 1111; strike; 111").text


@pytest.mark.parametrize(
    "line",
    [
        "1 6 6 1 1 6 6 6 6 6 1 2 3",
        "166 1166 666 123",
        "1 6 6, 1 1 6 6, 6 6 6, 1 2 3",
        "166/1166/666/123",
        "Sable 1 2 3, Wren: 1 1 6 6, Brannoch rolled 166 and Oda 6 6 6",
        "hits 1 2 0 3",
        "1, 2, 0, 3 Hits",
        "Brannoch one hit, Wren 2 hits, Oda missed, Sable 3",
        "166\n1166\n666\n123",
        "1 hit\nOda 666\ntwo hits\n3 hits",
    ],
)
def test_the_partys_dice_are_taken_however_they_are_given(brawl, line):
    player = brawl("golem").play("boosts never; all attack")
    assert player.frame["ask"]["count"] == 3
    assert [(due["hero"], due["count"]) for due in player.frame["ask"]["rolls"]] == [
        *zip(FOUR.split(","), (3, 4, 3, 3), strict=True)
    ]
    assert "down to 6 HP" in player.type(*line.split("\n")).text
    assert [hero["alarms"] for hero in player.state["heroes"]] == [0, 0, 1, 0]
    assert replay.replay(player.path).same


@pytest.mark.parametrize(
    "line",
    ["166 1166", "166 116 666 123", "166, 116, 6666, 123", "166 1167 666 123", "7 hits", "hits 1 1 1 1 1", "Wren 1 2"],
)
def test_dice_that_do_not_fit_change_nothing(brawl, line):
    player = brawl("golem").play("all attack")
    before = player.context.journal.state
    assert "dice" in player.type(line).update.lines[0].text and player.context.journal.state == before
    assert player.type("166").frame["ask"]["hero"] == "Wren"


def test_counted_hits_show_no_faces_and_undo_passes_over_them(brawl):
    player = brawl("golem", "Brannoch").play("boosts never; strike; 2 hits")
    assert "Brannoch rolls Strike: 2 Hits." in player.text and not any(line.rolls for line in player.update.lines)
    assert player.resume().type("undo").options[0] == "strike"


def test_a_count_will_not_do_where_timing_matters(tmp_path):
    player = start(tmp_path, DRUMMED.replace("won: done", "won: done\n      turn_order: true"), "Brannoch")
    assert "I need the faces" in player.play("strike; 2 hits").text


def test_the_partys_defence_waits_through_a_boost_question(brawl):
    player = brawl("6 goons", "Brannoch,Wren").play("all attack; hits 0 0; nobody; hits 0 1")
    assert player.options == ["boost", "keep"]
    assert [hero["bruises"] for hero in player.play("boost; keep").state["heroes"]] == [2, 2]


def test_and_play_takes_a_die_for_each_hero(brawl):
    player = brawl("ogre strikes 9", "Marit,Corin").play("all attack; 4 5")
    assert "has 7 left" in player.text and player.frame["ask"]["hero"] == "Marit"


def test_keeping_at_it_asks_only_for_dice_until_something_changes(brawl):
    player = brawl("golem", "Brannoch").play("keep at it; 166; 1111; 166; 1111")
    assert (player.state["round"], player.frame["ask"]["kind"], player.hero["boosts"]) == (3, "dice", 4)
    assert "fresh orders" in player.play("166; 6666").text and player.options[0] == "strike"


def test_keeping_at_it_asks_about_a_boost_that_would_finish_the_foe(brawl):
    assert brawl("ghost", "Brannoch").play("keep at it; 111").options == ["boost", "keep"]


def test_keeping_at_it_plays_several_rounds_as_one_turn(brawl):
    player = brawl("golem", "Brannoch", dice="seeded").type("keep at it")
    assert "Round 2" in player.text and "Round 3" in player.text and replay.replay(player.path).same
    assert player.type("undo").state["round"] == 1 and player.type("strike").state["round"] in (1, 2)


def test_a_round_with_one_answer_is_not_asked_about(tmp_path):
    player = start(tmp_path, LONE_ORC, PELL)
    assert [ploy["id"] for ploy in player.frame["ask"]["ploys"]] == ["gain ground"]
    assert player.play("gain ground; 4; 4").frame["ask"]["kind"] == "dice" and "to hit the orc" in player.text
    assert replay.replay(player.path).same


def test_each_ploy_on_offer_is_taken_by_its_id_and_can_be_undone(brawl):
    player = brawl("6 goons", dice="seeded")
    ploys = player.frame["ask"]["ploys"]
    assert [ploy["id"] for ploy in ploys] == ["draw them off Wren", "gain ground", "taunt", "hinder"]
    for ploy in ploys:
        assert ploy["wins"] in player.type("ploys").text
        assert player.type(ploy["id"]).frame["ask"]["hero"] == "Wren"
        assert player.resume().type("undo").frame["ask"]["hero"] == "Brannoch"


def test_a_later_heros_ploy_waits_for_their_turn(brawl):
    player = brawl("6 goons", "Brannoch,Oda").play("Oda taunt; strike")
    assert "Oda 1 die for Speak" in player.text


def test_a_guest_gives_ploys_and_dice_only_for_their_own_hero(brawl):
    table, guest = brawl("6 goons", "Brannoch,Oda").table, Seat("Kit", ("Oda",))
    host = Seat("Host", host=True, spoken_for=("Oda",))
    table.regroup({host: lambda _: None, guest: lambda _: None})

    def says(seat, line):
        return table.handle(seat, table.turn, Say(line))

    assert says(guest, "Brannoch taunt").refused and not says(guest, "taunt").refused
    assert [due.what for due in says(host, "strike").question.rolls] == ["Strike", "Speak"]
    assert says(guest, "Brannoch 111, Oda 1").refused and says(host, "111, 1").refused
    assert not says(guest, "Oda 1").refused
    assert "Oda rolls Speak: 1" in says(host, "666").lines[0].text


def lines_for_the_tutorial(folder, seed):
    """A group that takes the job, does as the hints say, and spends no Boosts. No standing order is given."""
    player, dice, typed = start(folder, "tutorial", FOUR), random.Random(seed), 0
    while prompt := player.update.question:
        asked = player.context.journal.state.question
        if prompt.kind == "dice":
            counts = [due.dice for due in prompt.rolls] or [prompt.dice]
            line = ", ".join("".join(dice.choices("123456", k=count)) for count in counts)
        elif asked.kind == "round":
            line = "all attack" if player.state["round"] == 1 else "keep at it"
        elif asked.kind == "boost":
            line = "nobody"
        else:
            line = next((id for id in ("none", "climb", "lift") if id in player.options), "1")
        player.type(line)
        typed += 1
    assert player.state["ending"]
    return typed


@pytest.mark.parametrize("seed", range(6))
def test_four_heroes_with_real_dice_finish_the_tutorial_in_sixty_lines(tmp_path, seed):
    assert lines_for_the_tutorial(tmp_path, seed) <= 60
