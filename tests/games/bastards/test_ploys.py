"""What a hero can do in any fight besides attacking."""

import pytest

from narrator.engine import play
from narrator.engine.questions import Move, Refused
from narrator.games.bastards.play.events import FoeFled, Threatened
from narrator.games.bastards.play.ploys import PLOYS
from narrator.games.ploys import Ploy
from tests.driving import bastards, hero

TROLL = "{monster: troll, hp: 20, cornered: true}"


def fight(foes, *party):
    keys = f"foes: [{foes}], won: won, fled: fled, parlay: parlay, lost: lost"
    return bastards(*party, top="house_rules: {boosts_per_roll: 0}", go=f"fight: {{{keys}}}").play("go")


def trying(game, kind, **more):
    game.answer(Ploy(kind, **more).move(game.job.names[game.asked.hero]))
    return game


def threatened(game):
    return [(event.hero, event.attackers) for event in game.told(Threatened)]


def test_a_ploy_is_rolled_with_the_attacks_and_is_never_a_listed_option():
    game = trying(fight("{goons: 4}", hero(), hero(strike=3)), "taunt")
    assert game.options == ["strike", "heave", "aim", "ready"] and game.asked.hero == 1
    assert (game.play("strike").asked.hero, game.asked.dice) == (0, 2)
    assert (game.play("66").asked.hero, game.asked.dice) == (1, 3)


def test_a_failed_ploy_costs_what_a_miss_does_and_wins_nothing():
    game = trying(fight(TROLL, hero(strike=1, heave=1, run=1, leap=1)), "ground").play("6")
    assert game.hero.alarms == 1 and game.asked.dice == 2


def test_ground_adds_a_die_to_attack_and_defence_from_then_on():
    game = trying(fight(TROLL, hero(strike=1, heave=1, run=1, leap=1)), "ground").play("1")
    assert game.asked.dice == 3
    assert game.play("111").odds("strike") == 0.75 and game.play("strike").asked.dice == 2
    assert game.play("11 111 strike").asked.dice == 2


def test_drawing_moves_a_friends_attackers_up_to_four():
    game = trying(fight("{goons: 6}", hero(), hero()), "draw").play("ready 16 1111 1111")
    assert threatened(game) == [(0, 4), (1, 2)]
    game = trying(fight("{goons: 4}", hero(), hero()), "draw", friend="Bram").play("ready 16 1111")
    assert threatened(game) == [(0, 4)] and game.state.round == 2


def test_a_taunt_adds_one_hit_once_and_brings_the_foe_on_the_taunter():
    game = trying(fight(TROLL, hero(), hero(), hero()).play("strike strike"), "taunt").play("16 16 11")
    assert game.state.foes[0].left == 17 and threatened(game) == [(2, 1)]
    assert game.play("1111 strike strike strike 16 16 16").state.foes[0].left == 14


def test_a_lone_heros_taunt_holds_a_wounded_monster_and_waits_for_the_next_attack():
    game = trying(fight("{monster: troll}").play("strike 16 1111"), "taunt").play("16 1111")
    assert not game.told(FoeFled) and game.play("strike 16").state.foes[0].left == 3
    assert trying(fight("{monster: troll}").play("strike 16 1111"), "taunt").play("66").scene == "fled"


def test_hindering_spares_one_attack_for_one_round():
    game = trying(fight("{goons: 3}"), "hinder").play("11")
    assert threatened(game) == [(0, 2)] and threatened(game.play("1111 ready")) == [(0, 3)]


@pytest.mark.parametrize(
    ("faces", "scene", "alarms"), [("1116", "parlay", 0), ("1166", "here", 0), ("6666", "here", 1)]
)
def test_a_parlay_in_round_two_takes_three_hits(faces, scene, alarms):
    game = trying(fight(TROLL, hero(speak=4)).play("strike 16 1111"), "parlay").play(faces)
    assert (game.scene, game.hero.alarms) == (scene, alarms)


def test_a_parlay_is_called_once_in_a_fight():
    game = trying(fight(TROLL, hero(speak=4)).play("strike 16 1111"), "parlay").play("1666 1111")
    with pytest.raises(Refused, match="already"):
        trying(game, "parlay")


@pytest.mark.parametrize(
    ("foes", "own", "script", "kind", "why"),
    [
        (TROLL, hero(), "", "draw", "nobody else"),
        (TROLL, hero(), "", "hinder", "the last cannot"),
        (TROLL, hero(strike=4), "", "ground", "the most"),
        (TROLL, hero(speak=4), "", "parlay", "until they have been hurt"),
        (TROLL, hero(), "strike 16 1111", "parlay", "more than Ansa can get"),
        ("{swarm: 4}", hero(speak=4), "strike 16 1111", "parlay", "no talking"),
        ("{monster: troll, after_four: flee}", hero(speak=4), "strike 16 1111", "parlay", "no talking"),
    ],
)
def test_a_ploy_that_could_win_nothing_is_refused(foes, own, script, kind, why):
    with pytest.raises(Refused, match=why):
        trying(fight(foes, own).play(script), kind)


@pytest.mark.parametrize("what", ["", "[]", '{"kind": "fly"}', '{"kind": "taunt", "way": "sing"}'])
def test_a_mangled_record_is_refused(what):
    with pytest.raises(Refused):
        fight(TROLL).answer(Move("ploy", what))


def test_a_ploy_is_for_a_fight():
    with pytest.raises(Refused, match="for a fight"):
        bastards(go="goto: end").answer(Ploy("taunt").move("Ansa"))


@pytest.mark.parametrize(
    ("foes", "action", "kind"),
    [("{goons: 3}", "aim", "hinder"), (TROLL, "aim", "ground"), (TROLL, "speak", "taunt"), (TROLL, "run", "ground")],
)
def test_an_idea_comes_to_the_ploy_that_fits_its_action(foes, action, kind):
    game = fight(foes)
    terms = PLOYS.for_idea(play.view(game.job, game.state), 0, action, harder=True)
    assert (terms.ploy.kind, terms.dice, terms.prospect.odds, terms.prospect.stakes) == (kind, 1, 0.5, "an Alarm")
    game.answer(terms.move)
    assert game.asked.dice == 1
