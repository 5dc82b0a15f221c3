"""The Salt Road's ways through that come from asking, and the endings that they open."""

import pytest

from tests.mercenaries import narrator


def played(scene, values, *typing):
    flags = [part for value in values.split() for part in ("--set", value)]
    start = ("play", "the-salt-road", "--party", "Joss", "--seed", "3", "--json", "--at", scene)
    return narrator(*start, *flags, typing=["begin", *typing]).frames()[-1]["state"]


def test_ilse_hands_over_the_irons_that_send_pruett_home():
    assert "irons" in played("wagon", "water=3", "ask Ilse about their irons")["items"]
    state = played("riders", "irons=true carried=2", "show Pruett the irons")
    assert (state["scene"], state["vars"]["carried"]) == ("night", 2)


def test_the_dog_answers_only_to_those_who_asked_sabe():
    assert played("well", "water=3", "ask Sabe about her dog")["vars"]["dog_name"]
    assert played("hulk", "dog_name=true", "call Pudding")["scene"] == "wagon"
    assert played("hulk", "dog_name=false", "call Pudding")["scene"] == "hulk"


@pytest.mark.parametrize(
    ("values", "ending"),
    [("salt=3 raked=true", "own_salt"), ("salt=3", "seven_more"), ("salt=4", "full_barrels")],
)
def test_all_seven_and_all_keld_can_be_saved(values, ending):
    assert played("moor", f"carried=2 {values}", "follow Bishop")["scene"] == ending


def test_cutting_the_straps_saves_bishop_at_the_price_of_a_load():
    state = played("crust", "salt=4", "cut the straps")
    assert (state["scene"], state["vars"]["salt"]) == ("birds", 3)


@pytest.mark.parametrize(("kettle", "tried"), [("true", True), ("false", False)])
def test_only_a_kettle_will_distil_the_brine(kettle, tried):
    after = played("channel", f"kettle={kettle} water=2 spare=2", "distil the brine", "keep the roll")["vars"]
    assert ((after["water"], after["spare"]) in [(3, 2), (2, 1)]) == tried
