"""Ploys and "keep at it" in a player's own words."""

import pytest

from narrator.games.ploys import ploy_in
from tests.players import start


def fighting(folder, party="Brannoch,Wren,Oda", foes="6 goons"):
    return start(folder, None, party).type(f"fight {foes}")


def declared(player):
    replies = player.context.journal.timeline.turns[-1].engine_replies()
    return [reply if isinstance(reply, str) else ploy_in(reply).name for reply in replies]


@pytest.mark.parametrize(
    ("line", "orders"),
    [
        ("I draw them off Oda", ["draw them off Oda"]),
        ("lure them away from Wren", ["draw them off Wren"]),
        ("Brannoch protects Oda", ["draw them off Oda"]),
        ("taunt the boss", ["taunt"]),
        ("I insult the goons", ["taunt"]),
        ("I try to flank them", ["gain ground"]),
        ("I head for the high ground", ["gain ground"]),
        ("I trip the nearest one", ["hinder"]),
        ("Brannoch taunts them and the rest attack", ["taunt", "aim", "strike"]),
        (
            "Brannoch stabs, Wren draws them off Oda and Oda gains ground",
            ["strike", "draw them off Oda", "gain ground"],
        ),
        ("I draw my sword and attack", ["strike"]),
    ],
)
def test_a_line_gives_the_orders_that_it_names(tmp_path, line, orders):
    assert declared(fighting(tmp_path).type(line)) == orders


@pytest.mark.parametrize(
    "line",
    [
        "should I taunt them?",
        "don't taunt them",
        "I draw my sword",
        "he taunted me",
        "I knock him to the ground",
        "I trip over",
    ],
)
def test_a_line_that_only_mentions_one_is_no_ploy(tmp_path, line):
    assert not any(attack.ploy for attack in fighting(tmp_path).type(line).context.journal.state.melee.attacks)


def test_a_ploy_that_cannot_work_is_explained(tmp_path):
    player = fighting(tmp_path, "Lark").type("I call for a truce")
    assert "until they have been hurt" in player.text and player.options[0] == "strike"


@pytest.mark.parametrize("line", ["keep at it", "Keep at it!", "we keep at it", "ok, keep it up", "more of the same"])
def test_keeping_at_it(tmp_path, line):
    player = fighting(tmp_path, "Brannoch", "golem").play(f"{line}; 166; 1111")
    assert (player.state["round"], player.frame["ask"]["kind"]) == (2, "dice")


def test_and_play_hears_them_too(tmp_path):
    assert declared(fighting(tmp_path, "Marit,Corin", "2 goblins").type("I draw it off Corin")) == [
        "draw them off Corin"
    ]
