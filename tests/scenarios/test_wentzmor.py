"""The Last Sitting has a way out on which nobody hangs, and a fight in Turn Order."""

import pytest

from tests.players import start


def at(tmp_path, scene, **presets):
    return start(tmp_path, "wentzmor", "Wren", at=scene, presets=presets).type("begin")


def test_the_draught_is_for_sale_to_those_who_ask(tmp_path):
    player = at(tmp_path, "laundry")
    assert "dose" not in player.options
    assert player.type("how do you get them declared dead?", "dose").state["items"] == ["draught"]


def test_a_faked_death_hangs_nobody(tmp_path):
    player = at(tmp_path, "studio", draught="true")
    state = player.play("we fake his death using the sleeping draught; tell her he has spotted fever; deliver").state
    assert state["scene"] == "posthumous"
    assert state["vars"].items() >= {"massierto_free": True, "five_hanged": False, "osk_hanged": False}.items()


@pytest.mark.parametrize(("dice", "bruises"), [("1 1 6 6", 0), ("3 3 6 6", 1)])
def test_on_the_ramp_it_matters_in_which_second_a_hit_lands(tmp_path, dice, bruises):
    player = at(tmp_path, "warden").play(f"boosts never; charge; tip; aim; {dice}")
    assert player.hero["bruises"] == bruises


def test_the_draught_can_still_be_had_after_leaving_the_laundry(tmp_path):
    player = at(tmp_path, "laundry").type("how do you get them declared dead?", "buy")
    assert player.state["scene"] == "town"
    assert player.type("dose").state["items"] == ["draught"]


def test_the_market_sells_a_uniform(tmp_path):
    assert at(tmp_path, "town").type("buy a uniform at the market").state["items"] == ["uniform"]


@pytest.mark.parametrize("uniform", ["true", "false"])
def test_it_takes_a_uniform_to_relieve_the_guard(tmp_path, uniform):
    assert ("relieve" in at(tmp_path, "screw", uniform=uniform).options) == (uniform == "true")
