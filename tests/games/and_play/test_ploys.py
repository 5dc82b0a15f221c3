"""Ploys, special abilities, skills that fit, and what a 6 gains."""

import pytest

from narrator.engine import play
from narrator.engine.questions import Refused
from narrator.games.and_play.play.ploys import PLOYS
from tests.driving import and_play, sketch
from tests.games.and_play.test_fights import OGRE, asked, fight
from tests.games.bastards.test_ploys import trying


def test_ground_eases_attacks_and_guards_for_the_fight():
    game = trying(fight(OGRE), "ground")
    assert [game.asked.target, *(game.play(reply).asked.target for reply in ("4", "4 attack", "4"))] == [4, 3, 3, 3]


def test_a_failed_ploy_costs_only_the_attack():
    game = trying(fight(OGRE), "ground").play("2 keep")
    assert (game.kind, game.asked.target, game.hero.strikes) == ("guard", 4, 3)


def test_a_taunt_adds_a_strike_to_one_hit_and_brings_the_foe_on_the_taunter():
    game = trying(fight(OGRE, sketch(), sketch()).play("attack 4"), "taunt").play("4")
    assert (game.kind, game.asked.hero) == ("guard", 1)
    assert game.play("4 attack 4").state.foes[0].first_has == 6
    assert game.play("attack 4").state.foes[0].first_has == 5


def test_drawing_takes_a_friends_foe_as_well_as_ones_own():
    game = trying(fight("{name: rat, count: 2, strikes: 5}", sketch(), sketch()), "draw").play("4 attack 4")
    assert game.asked.target == 5 and asked(game, "5") == [("guard", 0), ("round", 0)]


def test_hindering_spares_a_guard():
    game = trying(fight("{name: rat, count: 2, strikes: 5}", sketch(), sketch()), "hinder").play("4 attack 4")
    assert asked(game, "4") == [("guard", 0), ("round", 0)]


def test_a_hindered_hero_who_tries_a_ploy_does_not_guard():
    assert trying(fight(OGRE, more="hindered: true"), "ground").play("4").hero.strikes == 2


def test_a_parlay_needs_the_authors_leave_and_a_hurt_foe():
    with pytest.raises(Refused, match="will not talk\\."):
        trying(fight(OGRE).play("attack 4 4"), "parlay")
    game = fight(OGRE, sketch("diplomacy"), more="parlay: parlay")
    with pytest.raises(Refused, match="until they have been hurt"):
        trying(game, "parlay")
    assert trying(game.play("attack 4 4"), "parlay").asked.target == 4 and game.play("4").scene == "parlay"


def test_an_idea_is_rolled_at_the_target_that_was_ruled():
    game = fight(OGRE, sketch("persuasion"))
    terms = PLOYS.for_idea(play.view(game.job, game.state), 0, "persuasion", 5)
    game.answer(terms.move)
    assert (terms.ploy.kind, terms.target, terms.prospect.odds, game.asked.target) == ("taunt", 4, 0.5, 4)


def able(ability, *party, others=""):
    return fight(f"{{name: ogre, strikes: 3, abilities: [{ability}]}}{others}", *party)


def test_a_fearsome_foe_is_harder_to_hit_at_first():
    game = able("fearsome")
    assert [game.play(script).asked.target for script in ("attack", "5", "4 attack")] == [5, 4, 4]


def test_a_frenzied_foe_is_harder_to_guard_once_wounded():
    game = able("frenzied")
    assert [game.play(script).asked.target for script in ("attack 2 keep", "4 attack 4")] == [4, 5]


def test_a_protected_foe_cannot_be_attacked_until_it_stands_alone():
    game = able("protected", others=", {name: rat}").play("attack 4")
    assert [foes.alive for foes in game.state.foes] == [1, 0]
    assert game.play("4 attack 4").state.foes[0].first_has == 2


def test_a_foe_regenerates_in_a_round_without_a_hit():
    game = able("regenerates")
    scripts = ("attack 4 4", "attack 2 keep 4", "attack 2 keep 4")
    assert [game.play(script).state.foes[0].first_has for script in scripts] == [2, 3, 3]


def test_a_sweeping_foe_attacks_everyone():
    game = able("sweeps", sketch(), sketch()).play("attack 4 attack 4")
    assert asked(game, "4 4") == [("guard", 0), ("guard", 1), ("round", 0)]


@pytest.mark.parametrize(("edition", "targets"), [(1, [4, 4]), (2, [3, 3])])
@pytest.mark.parametrize(
    ("skills", "listed"),
    [(("archery", "dodging"), ""), (("axes", "shield wall"), "attack_skills: [swordplay], guard_skills: [shield]")],
)
def test_a_fitting_skill_applies_except_in_a_game_begun_before_it_did(skills, listed, edition, targets):
    game = and_play(sketch(*skills), job={"edition": edition}, go=f"fight: {{foes: [{OGRE}], {listed}}}")
    assert [game.play(script).asked.target for script in ("go attack", "4")] == targets


def test_a_claim_holds_for_every_like_roll_of_the_fight():
    game = fight(OGRE)
    assert [game.play(each).asked.target for each in ("claim:juggling attack", "4", "4 attack")] == [3, 4, 3]


@pytest.mark.parametrize(
    ("own", "strikes", "edge", "left"),
    [(sketch(), 3, -1, 2), (sketch("swordplay"), 3, 0, 1), (sketch("swordplay"), 1, -1, 1)],
)
def test_a_six_gains_a_second_strike_or_else_an_edge(own, strikes, edge, left):
    game = fight(f"{{name: rat, count: 2, strikes: {strikes}}}", own).play("attack 6")
    assert (game.hero.edge, game.state.foes[0].first_has) == (edge, left)
