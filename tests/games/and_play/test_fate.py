"""Strikes, healing and fate, through the engine."""

import pytest

from tests.driving import and_play, sketch

MAUL, TRY = "harm: {strikes: 3}", "check: {harm: {}, success: yes}"
FATES = ("fatally wounded", "stunned", "captured", "left for dead")


def test_the_roll_that_takes_the_last_strike_is_not_the_fatal_one():
    game = and_play(go="check: {harm: {strikes: 5}}").play("go 2 keep")
    assert (game.hero.strikes, game.hero.fate) == (0, None)
    assert game.play("go 5").hero.fate is None
    assert game.play("go 2").scene == "defeated"


def test_harm_without_a_roll_brings_no_fate():
    game = and_play(maul=MAUL).play("maul maul")
    assert (game.scene, game.hero.strikes, game.hero.fate) == ("here", 0, None)


def test_a_failed_reroll_bought_with_the_last_strike_brings_fate():
    assert and_play(hurt="harm: {strikes: 2}", go=TRY).play("hurt go 2 reroll 2").hero.fate == "left for dead"


@pytest.mark.parametrize(
    ("style", "script", "fate"),
    [("gritty", "2", "fatally wounded"), ("adventure", "2", "left for dead"), ("heroic", "2 reroll 2", "stunned")],
)
def test_each_playstyle_has_its_fate(style, script, fate):
    game = and_play(top=f"playstyle: {style}", maul=MAUL, go=TRY).play(f"maul go {script}")
    assert (game.hero.fate, game.scene) == (fate, "defeated")


@pytest.mark.parametrize("fate", FATES)
def test_all_but_the_fatally_wounded_come_round_in_the_next_scene(fate):
    game = and_play(sketch(), sketch(), top=f"fate: {fate}", maul=MAUL, go=TRY).play("maul go ansa 2")
    assert game.each("fate") == [fate, None]
    assert game.play("go").asked.hero == 1
    game.play("4")
    assert (game.hero.fate, game.hero.strikes) == (fate if fate == "fatally wounded" else None, 0)


def test_nobody_comes_round_in_an_ending():
    game = and_play(sketch(), sketch(), maul=MAUL, go="check: {failure: end}").play("maul go ansa 2")
    assert (game.scene, game.hero.fate) == ("end", "left for dead")


@pytest.mark.parametrize(("fate", "scene"), list(zip(FATES, ["defeated", "lost", "lost", "lost"], strict=True)))
def test_a_fights_lost_step_does_not_run_for_the_dead(fate, scene):
    game = and_play(top=f"fate: {fate}", go=f"{MAUL}, fight: {{foes: [{{name: rat}}], lost: lost}}")
    assert game.play("go attack 2").scene == scene


@pytest.mark.parametrize(
    ("mend", "strikes"), [("heal: 1", [2, 1]), ("heal: 1, everyone: true", [2, 2]), ("rest: 1", [2, 2])]
)
def test_healing_and_rest_clear_the_oldest_condition(mend, strikes):
    cut, burn = (f"harm: {{condition: {name}}}, everyone: true" for name in ("cut", "burnt"))
    game = and_play(sketch(), sketch(), top="playstyle: gritty", cut=cut, burn=burn, mend=mend).play("cut burn mend")
    assert (game.each("strikes"), game.hero.conditions) == (strikes, (("burnt", False),))


def test_rest_does_not_raise_the_dead():
    game = and_play(sketch(), sketch(), top="playstyle: gritty", maul=MAUL, go=TRY, sleep="rest: 3")
    assert game.play("maul go ansa 2 sleep").each("strikes") == [0, 3]
