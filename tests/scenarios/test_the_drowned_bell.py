"""The Drowned Bell's clock, and the ways through that come only from asking."""

from tests.mercenaries import narrator


def played(*typing, flags=()):
    ran = narrator("play", "the-drowned-bell", "--party", "Isaura", "--seed", "3", "--json", *flags, typing=typing)
    return ran.frames()[-1]["state"]


def test_all_six_hours_are_left_until_the_party_sets_out():
    assert played("begin", "accept")["vars"]["tide"] == 6
    assert played("begin", "accept", "road")["vars"]["tide"] == 5


def test_asking_who_barred_the_gate_brings_a_letter_that_moves_the_dean():
    assert "letter" in played("begin", "who barred the gate?")["items"]
    state = played("begin", "give the Dean the letter", flags=("--at", "close", "--set", "letter=true"))
    assert (state["scene"], state["vars"]["folk"]) == ("belfry", 1)


def test_the_dean_tells_of_the_foal_only_after_minnow_has_spoken():
    question, at = "ask the Dean what is inside the bell", ("--at", "close")
    assert not played("begin", question, flags=at)["vars"]["foal"]
    assert played("begin", "ask Minnow about Clemency", question, flags=at)["vars"]["foal"]


def test_the_chandler_has_a_rope_for_those_who_look():
    at = ("--at", "square")
    assert "rope" not in played("begin", flags=at)["items"]
    assert "rope" in played("begin", "loot the shops", flags=at)["items"]
