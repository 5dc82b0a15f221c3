"""Attack and guard, in each playstyle and order."""

import pytest

from narrator.games.and_play.play.events import Exposed, Grazed
from tests.driving import and_play, sketch

OGRE, FENCER = "{name: ogre, strikes: 9}", sketch("swordplay", "shield")
DEED = "choices: {shout: {label: Shout}}"


def fight(foes, *party, style="adventure", more="", first=""):
    keys = f"foes: [{foes}], attack_skills: [swordplay], guard_skills: [shield], won: won, lost: lost, {more}"
    return and_play(*party, top=f"playstyle: {style}", go=f"{first}fight: {{{keys}}}").play("go")


def asked(game, script):
    """Who is asked what, at the start and after each reply."""
    now = [(game.kind, game.asked.hero)]
    return now + [(game.play(reply).kind, game.asked.hero) for reply in script.split()]


def test_each_hero_attacks_and_then_each_guards():
    game = fight("{name: rat, count: 2, strikes: 5}", sketch(), sketch())
    expected = [("round", 0), ("attack", 0), ("round", 1), ("attack", 1), ("guard", 0), ("guard", 1), ("round", 0)]
    assert asked(game, "attack 4 attack 4 4 4") == expected and game.state.round == 2


def test_with_the_foes_first_guards_come_before_attacks():
    game = fight(OGRE, more="first: foes")
    assert asked(game, "4 attack 4") == [("guard", 0), ("round", 0), ("attack", 0), ("guard", 0)]


@pytest.mark.parametrize("first", ["heroes", "foes"])
def test_the_surprised_only_guard_in_round_one(first):
    game = fight(OGRE, more=f"surprised: true, first: {first}")
    assert game.kind == "guard" and game.play("4").state.round == 2
    assert game.play("4" * (first == "foes")).kind == "round"


def test_surprise_is_read_for_each_hero():
    game = fight(OGRE, sketch(armoured=True), sketch(), more="surprised: armoured")
    assert asked(game, "attack 4") == [("round", 1), ("attack", 1), ("guard", 0)]


@pytest.mark.parametrize(
    ("style", "own", "targets"),
    [
        ("gritty", sketch(), [6, 5]),
        ("gritty", FENCER, [5, 4]),
        ("adventure", sketch(), [5, 4]),
        ("adventure", FENCER, [4, 3]),
        ("heroic", sketch(), [5, 4]),
        ("heroic", FENCER, [3, 2]),
    ],
)
def test_the_playstyle_shifts_attack_and_guard(style, own, targets):
    game = fight("{name: ogre, strikes: 9, attack: hard}", own, style=style)
    attack = game.play("attack").asked.target
    assert [attack, game.play("2" if attack == 6 else "5").asked.target] == targets


def test_a_fights_advantage_helps_both_rolls_and_is_read_each_time():
    game = fight(OGRE, more="advantage: round == 1")
    assert [game.play(reply).asked.target for reply in ("attack", "4", "4 attack")] == [3, 3, 4]


@pytest.mark.parametrize(
    ("own", "roll", "left"), [(FENCER, "4", 8), (FENCER, "6", 7), (sketch(), "6", 8), (sketch(), "2 keep", 9)]
)
def test_a_hit_costs_one_strike_or_two_and_a_miss_nothing(own, roll, left):
    game = fight(OGRE, own).play(f"attack {roll}")
    assert (game.state.foes[0].first_has, game.hero.strikes) == (left, 3)


def test_a_hero_picks_a_kind_of_foe_and_nothing_spills_over():
    game = fight("{name: ogre}, {name: rat, count: 2}", FENCER).play("attack")
    assert game.options == ["foe-1", "foe-2"]
    assert [foes.alive for foes in game.play("foe-2 6").state.foes] == [1, 1]


def test_the_fight_ends_as_the_last_foe_falls():
    assert fight("{name: rat}", sketch(), sketch()).play("attack 4").scene == "won"


def test_foes_are_dealt_round_the_party():
    foes = "{name: ogre, strikes: 9, guard: hard, harm: {strikes: 2, condition: flat}}, {name: rat, count: 2}"
    game = fight(foes, sketch(), sketch(), more="first: foes")
    assert (game.asked.hero, game.asked.target) == (0, 6)
    assert (game.play("2 keep").asked.hero, game.asked.target) == (1, 4)
    assert game.play("2 keep").each("conditions") == [(("flat", False),), (("hurt", False),)]
    assert game.each("strikes") == [1, 2]


def test_a_hero_with_no_foe_does_not_guard():
    assert fight(OGRE, sketch(), sketch(), more="first: foes").play("4").kind == "round"


@pytest.mark.parametrize(("style", "strikes"), [("gritty", 2), ("adventure", 3), ("heroic", 3)])
def test_a_close_guard_is_a_graze_with_no_reroll_except_in_gritty(style, strikes):
    game = fight(OGRE, style=style, more="first: foes")
    game.play(str(game.asked.target - 1))
    assert (game.kind, game.hero.strikes, game.hero.edge) == ("round", strikes, 0)


def test_a_graze_brings_no_fate():
    game = fight(OGRE, more="first: foes", first="harm: {strikes: 3}, ").play("4")
    assert game.told(Grazed) and game.hero.fate is None


@pytest.mark.parametrize(("script", "edge"), [("attack 6", 0), ("attack 2 keep", -1), ("attack 4 6", -1)])
def test_edge_in_a_fight(script, edge):
    assert fight(OGRE, FENCER).play(script).hero.edge == edge


def test_gritty_allows_no_reroll_in_a_fight():
    assert fight(OGRE, style="gritty").play("attack 2").kind == "guard"


@pytest.mark.parametrize(
    ("style", "script", "strikes"), [("gritty", "6", 0), ("adventure", "6", 1), ("heroic", "6 6 attack 6", 3)]
)
def test_what_winning_and_hitting_restore(style, script, strikes):
    game = fight("{name: rat}", style=style, first="harm: {strikes: 3}, ").play(f"attack {script}")
    assert (game.scene, game.hero.strikes) == ("won", strikes)


def test_heroic_doubles_foes_strikes_and_restores_at_once():
    game = fight(OGRE, style="heroic", first="harm: {strikes: 2}, ").play("attack 5")
    assert (game.state.foes[0].first_has, game.hero.strikes, game.hero.conditions) == (17, 2, ())


def test_winning_restores_only_those_who_stand():
    game = fight("{name: rat}", sketch(), sketch(), first="harm: {strikes: 3}, everyone: true, ")
    assert game.play("attack 2 attack 5").each("strikes") == [0, 1]


@pytest.mark.parametrize("first", ["heroes", "foes"])
def test_a_hindered_hero_who_guards_makes_no_attack(first):
    game = fight(OGRE, more=f"hindered: true, first: {first}")
    assert game.options == ["attack", "guard"]
    assert asked(game, "guard 4") == [("round", 0), ("guard", 0), ("round", 0)]
    assert (game.state.round, game.hero.strikes, game.state.foes[0].first_has) == (2, 3, 9)


@pytest.mark.parametrize("first", ["heroes", "foes"])
@pytest.mark.parametrize("script", ["attack 5", "retreat 2 keep", "shout"])
def test_a_hindered_hero_who_does_anything_else_is_hit_without_a_roll(script, first):
    game = fight(OGRE, more=f"hindered: true, first: {first}, retreat: retreat, {DEED}").play(script)
    assert game.told(Exposed) and (game.state.round, game.hero.strikes) == (2, 2)


def test_hindrance_can_lift():
    assert fight(OGRE, more="hindered: round == 1").play("guard 4").options == ["attack"]


@pytest.mark.parametrize("style", ["gritty", "adventure", "heroic"])
def test_a_retreat_is_chancy_whatever_the_skill_or_playstyle(style):
    game = fight(OGRE, FENCER, FENCER, style=style, more="retreat: retreat, advantage: true").play("retreat")
    assert game.asked.target == 4 and game.play("4").scene == "retreat"


def test_a_failed_retreat_takes_the_place_of_the_callers_attack_only():
    game = fight(OGRE, sketch(), sketch(), more="retreat: retreat").play("retreat 2 keep")
    assert (game.kind, game.asked.hero, game.hero.strikes) == ("round", 1, 3)


def test_a_blank_skill_declined_is_not_offered_again_in_that_fight():
    game = fight("{name: rat, strikes: 2}", sketch(blanks=2)).play("attack none 4")
    assert asked(game, "4 attack") == [("guard", 0), ("round", 0), ("attack", 0)]
    assert game.play("4 return go attack").kind == "skill"
