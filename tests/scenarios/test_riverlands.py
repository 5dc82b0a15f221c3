"""The Wolf of Sallow Ferry takes three proofs and a confrontation."""

import pytest

from tests.players import start


def at(tmp_path, scene, **presets):
    return start(tmp_path, "riverlands", "Wren", at=scene, presets=presets).type("begin")


@pytest.mark.parametrize(("proofs", "scene"), [("2", "moonrise"), ("3", "reckoning")])
def test_the_moot_hears_nothing_less_than_three_proofs(tmp_path, proofs, scene):
    assert at(tmp_path, "moot", clues=proofs).type("ysolt").state["scene"] == scene


def test_the_missing_dog_is_a_proof_that_counts_once(tmp_path):
    player = at(tmp_path, "ferryhouse").type("Where is your dog?", "Where is your dog?")
    assert player.state["vars"]["clues"] == 1
    assert player.type("leave", "take the sheepdog round the houses").state["vars"]["clues"] == 1


def test_the_miller_breaks_an_alibi_once_his_own_secret_is_out(tmp_path):
    assert at(tmp_path, "cellar").type("ask Lathom what he saw on the river").state["vars"]["clues"] == 1


@pytest.mark.parametrize(("proofs", "scene"), [("1", "ferryhouse"), ("3", "kitchen")])
def test_her_own_finger_shakes_ysolt_and_with_three_proofs_breaks_her(tmp_path, proofs, scene):
    state = at(tmp_path, "ferryhouse", clues=proofs, finger="true").type("show Ysolt the finger").state
    assert (state["scene"], state["vars"]["shaken"]) == (scene, proofs == "1")


def test_strake_takes_the_finger_for_a_pelt(tmp_path):
    state = at(tmp_path, "sunrise", finger="true").type("show Strake the finger").state
    assert (state["scene"], state["vars"]["wolf_spared"], state["vars"]["purse"]) == ("boxed", True, 140)


@pytest.mark.parametrize("line", ["lead the mare round the suspects", "go door to door and ask the neighbours"])
def test_an_hour_in_the_street_can_find_a_proof(tmp_path, line):
    state = at(tmp_path, "village").type(line).state
    assert (state["vars"]["clues"], state["hours"]) == (1, 1)


def test_silver_laid_before_ysolt_is_a_proof_that_counts_once(tmp_path):
    player = at(tmp_path, "ferryhouse", silver="true").type("show Ysolt the silver", "show Ysolt the silver")
    assert player.state["vars"]["clues"] == 1


def test_the_frozen_fist_can_be_thawed(tmp_path):
    assert at(tmp_path, "icehouse").type("thaw his hand with hot water").state["items"] == ["finger"]
