"""Targets, results, edge, skills and rerolls, through the engine."""

import pytest

from narrator.engine import play
from narrator.engine.questions import Refused
from tests.driving import and_play, sketch

GRITTY, HEROIC = "playstyle: gritty", "playstyle: heroic"
SNEAK = "check: {skills: [stealth]}"
RESULTS = ("success", "failure", "exceptional", "lucky", "close", "fumble")
ROOMS = "\n  ".join(f"{result}: {{ending: success}}" for result in RESULTS)
EVERY_STEP = ", ".join(f"{result}: {result}" for result in RESULTS)


@pytest.mark.parametrize(
    ("own", "step", "target"),
    [
        (sketch(), "check: {}", 4),
        (sketch("Sneaking"), SNEAK, 3),
        (sketch(), "check: {advantage: true}", 3),
        (sketch("stealth"), "check: {skills: [stealth], advantage: true}", 2),
        (sketch("stealth", "climbing"), "check: {target: hard, skills: [stealth, climbing]}", 4),
        (sketch("stealth"), "check: {target: likely, skills: [stealth], advantage: true}", 2),
        (sketch(), "harm: {}, branch: [{harm: {condition: cold}, check: {}}]", 5),
        (sketch(armoured=True), "harm: {}, check: {}", 4),
        (sketch(armoured=True), "check: {target: exceptional if armoured else chancy}", 6),
        (sketch(), "check: {target: 20}", 9),
    ],
)
def test_how_a_target_comes_about(own, step, target):
    assert and_play(own, go=step).play("go").asked.target == target


@pytest.mark.parametrize(
    ("skills", "steps"),
    [
        (["stealth"], "failure close success success success exceptional"),
        ([], "fumble failure close success success lucky"),
    ],
)
def test_each_face_runs_its_step(skills, steps):
    def game():
        return and_play(sketch(*skills), top=GRITTY, scenes=ROOMS, go=f"check: {{skills: [stealth], {EVERY_STEP}}}")

    assert [game().play(f"go {face}").scene for face in range(1, 7)] == steps.split()


@pytest.mark.parametrize(("face", "scene"), [(1, "no"), (3, "no"), (6, "yes")])
def test_a_special_step_left_out_is_the_plain_one(face, scene):
    assert and_play(top=GRITTY, go="check: {success: yes, failure: no}").play(f"go {face}").scene == scene


@pytest.mark.parametrize(
    ("script", "scene"), [("5", "failure"), ("6 1", "failure"), ("6 4", "failure"), ("6 6", "success")]
)
def test_above_six_a_six_earns_a_second_die_with_a_plain_result(script, scene):
    game = and_play(top=GRITTY, scenes=ROOMS, go=f"check: {{target: 8, {EVERY_STEP}}}").play(f"go {script}")
    assert (game.scene, game.hero.edge) == (scene, 0)


@pytest.mark.parametrize(
    ("top", "first", "target"),
    [
        ("", "plain 1 keep", 5),
        ("", "skilled 1 keep", 4),
        ("", "skilled 6", 3),
        ("", "plain 6", 3),
        ("", "plain 3 keep", 3),
        (HEROIC, "plain 3 keep", 3),
        (GRITTY, "plain 3", 4),
        ("", "skilled 6 plain 4", 4),
        ("", "skilled 6 plain 1 keep", 5),
        ("", "plain 1 reroll 4", 4),
    ],
)
def test_edge_shifts_the_next_roll_only(top, first, target):
    game = and_play(sketch("stealth"), top=top, plain="check: {}", skilled=SNEAK)
    assert game.play(f"{first} plain").asked.target == target


def test_edge_is_a_heros_own():
    assert and_play(sketch(), sketch(), go="check: {}").play("go ansa 1 keep go bram").asked.target == 4


def test_a_reroll_costs_a_strike_brings_no_condition_and_stands():
    game = and_play(go="check: {success: yes, failure: no}").play("go 1 reroll")
    assert (game.asked.target, game.hero.strikes, game.hero.conditions) == (4, 2, ())
    assert game.play("2").scene == "no"


@pytest.mark.parametrize(("step", "kind"), [("check: {}", "scene"), ("check: {crucial: true}", "reroll")])
def test_gritty_rerolls_only_what_is_crucial(step, kind):
    assert and_play(top=GRITTY, go=step).play("go 2").kind == kind


def test_in_heroic_each_heros_first_reroll_in_a_scene_is_free():
    game = and_play(sketch(), sketch(), top=HEROIC, go="check: {}", on="goto: yes")
    assert game.play("go ansa 2 reroll 4 go bram 2 reroll 4").each("strikes") == [3, 3]
    assert game.play("go ansa 2 reroll 4").each("strikes") == [2, 3]
    assert game.play("on return go ansa 2 reroll 4").each("strikes") == [2, 3]


def test_a_blank_skill_is_filled_for_good():
    game = and_play(sketch(blanks=1), job={"advancing": ["Ansa"]}, go=SNEAK, swim="check: {skills: [swimming]}")
    assert game.play("go").options == ["stealth", "none"]
    assert game.play("stealth").asked.target == 3
    assert game.play("4 swim").kind == "check"
    assert game.job.game.awards(play.view(game.job, game.state)) == {"Ansa": ["stealth"]}


def test_a_blank_is_offered_again_unless_another_skill_helps():
    assert and_play(sketch(blanks=1), go=SNEAK).play("go none 4 go").kind == "skill"
    assert and_play(sketch("hiding", blanks=2), go=SNEAK).play("go").kind == "check"


def test_a_claimed_skill_applies_to_that_heros_next_roll():
    game = and_play(sketch(), sketch("riding"), go="check: {}").play("claim:horses")
    assert game.play("go ansa").asked.target == 4
    assert game.play("4 go bram").asked.target == 3
    assert game.play("4 go bram").asked.target == 4
    with pytest.raises(Refused, match="Nobody has"):
        game.play("4 claim:magic")


@pytest.mark.parametrize(
    ("faces", "scene", "strikes"), [("6 6 1", "success", [3, 3, 2]), ("6 3 1", "failure", [3, 2, 2])]
)
def test_a_party_check_has_plain_results_and_harms_each_who_fails(faces, scene, strikes):
    check = f"check: {{who: all, harm: {{}}, {EVERY_STEP}}}"
    game = and_play(sketch(), sketch(), sketch(), top=GRITTY, scenes=ROOMS, go=check).play(f"go {faces}")
    assert (game.scene, game.each("strikes")) == (scene, strikes)


def test_a_checks_expressions_read_the_hero_about_to_roll():
    game = and_play(sketch(), sketch(armoured=True), go="check: {who: all, target: hard if armoured else probable}")
    assert [game.play(reply).asked.target for reply in ("go", "4")] == [3, 5]


@pytest.mark.parametrize("face", [1, 2, 3])
def test_harm_falls_whichever_failure_step_runs(face):
    check = f"check: {{harm: {{strikes: 2, condition: winded}}, {EVERY_STEP}}}"
    game = and_play(top=GRITTY, scenes=ROOMS, go=check).play(f"go {face}")
    assert (game.hero.strikes, game.hero.conditions) == (1, (("winded", False),))


def test_the_party_has_what_its_gear_names_and_what_its_heroes_know():
    game = and_play(
        sketch(),
        sketch("sneaking", gear=["a coil of rope"]),
        top="items: {rope: {}, lamp: {}}",
        tie="needs: rope",
        light="needs: lamp",
        creep="if: skill(stealth)",
        cast="if: skill(magic)",
    )
    assert game.options == ["tie", "creep"]
