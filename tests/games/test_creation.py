from random import Random

from hypothesis import given
from hypothesis import strategies as st

from narrator.games import game_named
from narrator.storage import parties

BASTARDS, AND_PLAY = game_named("bastards"), game_named("and-play")


@given(st.integers())
def test_a_rolled_bastard_has_ten_points_and_survives_storing(seed):
    sheet = BASTARDS.creation.rolled("Ada", Random(seed))
    assert sum(sheet.totals.values()) == 10 and sheet.status
    assert parties.from_stored(BASTARDS, [parties.stored(sheet)])[0].totals == sheet.totals


@given(st.integers())
def test_a_rolled_sketch_keeps_a_blank_skill(seed):
    sheet = AND_PLAY.creation.rolled("Ada", Random(seed))
    assert len(sheet.skills) == 3 and sheet.gear and not sheet.armoured


def test_the_offhands_on_offer_follow_the_grip():
    def offhands(primary):
        return set(next(s for s in BASTARDS.creation.steps({"primary": primary}) if s.key == "offhand").picks)

    assert offhands("spear") == {"spear"}
    assert offhands("crossbow") == offhands("longsword") | {"crossbow"}
    assert "crossbow" not in offhands("longsword")


def test_a_new_archetype_takes_the_spare_point_away():
    bard = {"name": "Ada", "archetype": "bard", "spare": "run"}
    assert BASTARDS.creation.amended(bard, {"archetype": "Slayer"}) == {"name": "Ada", "archetype": "slayer"}
    assert BASTARDS.creation.amended(bard, {"archetype": "alchemist"})["spare"] == "run"
