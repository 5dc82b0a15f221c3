"""A round of combat, and the fifth-round reset."""

import pytest

from narrator.games.bastards.play.events import BossEmerged, FoeFled, HitLanded, Threatened
from tests.driving import bastards, hero

# Strike 4, and a Block of 4 dice however bruised. Then a round in which they Ready and block all that they can.
BRUTE = hero(strike=4, heave=4)
WAIT = "ready 1111 "


def fight(foes, *party, more="", boosts=False):
    """Unless they are wanted, the heroes have no Boosts, and so are asked about none."""
    outcomes = "won: won, fled: fled, parlay: parlay, lost: lost"
    step = f"boosts: {0 if boosts else -4}, everyone: true, fight: {{foes: [{foes}], {outcomes}, {more}}}"
    return bastards(*party or [BRUTE], top="house_rules: {down_at: 40}", go=step).play("go")


def foes(game):
    return [(foe.kind, foe.left) for foe in game.state.foes]


def test_the_books_goon_fight():
    game = fight("{goons: 4}", hero(strike=3, heave=0, run=1, leap=1), boosts=True)
    game.play("strike 125 keep 246 keep")
    assert (foes(game), game.hero.bruises) == ([("goons", 2)], 1)
    game.play("strike 123 keep 356 keep")
    assert (foes(game), game.hero.bruises, game.state.round) == ([("boss", 4)], 2, 3)
    game.play("strike 321 boost")
    assert (game.scene, game.hero.bruises, game.hero.boosts) == ("won", 2, 3)


def test_four_goons_threaten_sixteen_bruises_in_round_four():
    game = fight("{goons: 6}").play(WAIT * 3)
    before = game.hero.bruises
    assert game.play("ready 4444").hero.bruises - before == 16
    assert game.hero.alarms == 0


def test_all_declare_then_all_roll_then_each_may_boost():
    game = fight("{goons: 6}", hero(), hero(aim=3), boosts=True)
    assert game.options == ["strike", "heave", "aim", "ready"]
    order = [(game.play(reply).kind, game.asked.hero) for reply in ("heave", "aim", "16", "166", "keep")]
    assert order == [("round", 1), ("attack", 0), ("attack", 1), ("boost", 0), ("boost", 1)]


def test_hits_on_one_target_pool_and_the_rest_are_lost():
    game = fight("{goons: 6}", BRUTE, BRUTE).play("ready ready 1111 1111 strike strike 1666 1166")
    assert foes(game) == [("goons", 5)]
    assert foes(game.play("1111 1111 strike strike 1666 1666")) == [("goons", 5)]


def test_hits_do_not_carry_from_one_group_to_another():
    game = fight("{goons: 7}").play("strike")
    assert game.options == ["foe-1", "foe-2"]
    assert foes(game.play("foe-2 1111")) == [("goons", 4), ("goons", 0)]
    assert game.play("1111 strike").kind == "attack"


def test_foes_keep_their_numbers():
    assert fight("{goons: 2}, {goons: 2}, {goons: 2}").play("strike foe-1 1111 1111 strike").options == [
        "foe-2",
        "foe-3",
    ]


def test_a_group_wiped_out_at_once_never_shows_its_boss():
    game = fight("{goons: 4}").play("strike 1123")
    assert game.scene == "won" and not game.told(BossEmerged)


def test_a_bosss_wounds_last_and_it_never_flees():
    game = fight("{goons: 5, boss: Crake}").play("strike 1111 1111 strike 1166 1111")
    assert game.state.foes[0].name == "Crake"
    assert foes(game.play(WAIT)) == [("boss", 3)]


def test_a_fight_with_no_foes_is_won():
    assert fight("{goons: 0}").scene == "won"


@pytest.mark.parametrize(("more", "cost"), [("", (0, 1)), ("penalty: bruise", (1, 0))])
def test_an_attack_with_no_hits_costs_a_penalty(more, cost):
    game = fight("{goons: 2}", more=more).play("strike 4456")
    assert (game.hero.bruises, game.hero.alarms) == cost


@pytest.mark.parametrize(("faces", "offered"), [("1666", False), ("1166", True), ("1116", False), ("6666", True)])
def test_an_attack_may_be_boosted_if_that_drops_a_goon_or_saves_a_miss(faces, offered):
    game = fight("{goons: 2}", boosts=True).play(f"{WAIT * 2} strike {faces}")
    assert (game.kind == "boost") == offered


def test_a_later_heros_boost_counts_towards_whether_one_matters():
    game = fight("{goons: 2}", BRUTE, BRUTE, boosts=True).play("ready ready 1111 1111 " * 3)
    assert game.play("strike strike 1666 1666").asked.hero == 0 and game.kind == "boost"
    assert game.play("keep").kind == "defence"


def test_a_boost_on_defence_stops_one_bruise():
    game = fight("{goons: 3}", boosts=True).play("ready 1666 boost")
    assert (game.hero.bruises, game.hero.boosts, game.kind) == (1, 3, "round")


def test_attackers_go_to_the_least_bruised_first():
    game = fight("{goons: 3}", BRUTE, BRUTE).play("ready ready 6666 1111")
    assert [event.attackers for event in game.told(Threatened)] == [2, 1]
    assert [event.attackers for event in game.play("ready ready 1111 1111").told(Threatened)] == [1, 2]


def test_a_hero_who_is_not_attacked_does_not_roll():
    game = fight("{monster: troll}", BRUTE, BRUTE).play("ready ready 1111")
    assert (game.state.round, game.each("readied")) == (2, [False, True])


@pytest.mark.parametrize("scores", [{"run": 3, "strike": 1}, {"run": 1, "strike": 3}])
def test_defence_is_the_better_of_dodge_and_block(scores):
    assert fight("{goons: 2}", {"scores": scores}).play("aim 6").asked.dice == 3


def test_readying_in_a_fight_adds_a_die_to_the_defence():
    assert fight("{goons: 2}", {"scores": {"run": 2}}).play("ready").asked.dice == 3


def test_a_monster_has_its_hp_and_attacks():
    game = fight("{monster: vampire, attacks: party + 2}").play("strike 1166")
    assert foes(game) == [("monster", 6)] and game.told(Threatened)[0].attackers == 3
    assert foes(fight("{monster: kelpie, hp: 3 * party}")) == [("monster", 3)]


@pytest.mark.parametrize(
    ("monster", "first", "scene"),
    [("troll", "1666", "fled"), ("troll", "6666", "here"), ("troll, cornered: true", "1666", "here")],
)
def test_a_wounded_monster_flees_from_a_round_with_no_hits(monster, first, scene):
    assert fight(f"{{monster: {monster}}}").play(f"strike {first} 1111 strike 6666").scene == scene


def test_a_monster_that_got_away_starts_afresh():
    assert foes(fight("{monster: troll}").play("strike 1116 1111 ready return go")) == [("monster", 6)]


@pytest.mark.parametrize("foe", ["{goons: 2}", "{monster: troll, after_four: flee}"])
def test_these_flee_after_round_four(foe):
    game = fight(foe).play(WAIT * 3)
    assert game.scene == "here" and game.play(WAIT).scene == "fled"


def test_a_goon_left_alone_in_round_four_is_a_boss_and_parlays():
    game = fight("{goons: 2}, {goons: 3}").play(f"{WAIT * 3} strike foe-1 1111 1111")
    assert (game.options, foes(game)) == (["parlay", "fight"], [("boss", 2), ("goons", 0)])
    assert game.play("parlay 16").scene == "parlay"


@pytest.mark.parametrize(("answer", "alarms"), [("parlay 66", 1), ("fight", 0)])
@pytest.mark.parametrize(("foe", "hp"), [("{goons: 5}", 5), ("{monster: golem, cornered: true}", 12)])
def test_a_failed_or_declined_parlay_restarts_at_full_hp(foe, hp, answer, alarms):
    game = fight(foe).play(f"strike 1111 1111 strike 1666 1111 {WAIT * 2}")
    assert game.state.foes[0].left < hp
    game.play(answer)
    assert (game.state.round, game.state.foes[0].left, game.hero.alarms) == (1, hp, alarms)


def test_a_swarm_has_no_boss():
    game = fight("{swarm: 5}").play("strike 1111 1111")
    assert foes(game) == [("swarm", 1)] and game.play("strike 1166").scene == "won"


def test_a_swarm_restarts_the_count_while_goons_flee_and_a_boss_keeps_its_wounds():
    game = fight("{swarm: 2}, {goons: 2}, {goons: 4}").play("strike foe-3 1116 1111 strike foe-3 1666 1111")
    game.play(WAIT * 2)
    assert (game.kind, game.state.round, len(game.told(FoeFled))) == ("round", 1, 1)
    assert foes(game) == [("swarm", 2), ("goons", 0), ("boss", 3)]


def test_a_retreat_ends_declarations_and_the_caller_rolls_run():
    game = fight("{goons: 6}", BRUTE, hero(run=3), BRUTE, more="retreat: retreat").play("strike retreat")
    assert (game.kind, game.asked.hero, game.asked.dice) == ("retreat", 1, 3)
    assert game.play("166").scene == "retreat"


def test_a_failed_retreat_is_an_alarm_and_nobody_attacks():
    game = fight("{goons: 6}", BRUTE, BRUTE, more="retreat: retreat").play("strike retreat 66")
    assert (game.kind, game.each("alarms"), foes(game)) == ("defence", [0, 1], [("goons", 6)])
    assert fight("{monster: troll}", more="retreat: retreat").play("strike 1666 1111 retreat 66").scene == "fled"


def test_hits_land_second_by_second_and_a_boost_last():
    game = fight("{goons: 6}", hero(), hero(), more="turn_order: true", boosts=True)
    game.play("strike strike 36 21 boost keep")
    assert game.told(HitLanded) == [HitLanded(1, 1), HitLanded(1, 2), HitLanded(0, 3), HitLanded(0, 4)]


def test_a_downed_hero_neither_declares_nor_is_attacked():
    game = fight("{goons: 3}", BRUTE, BRUTE, more="rounds: [{if: round == 1, bruises: 40}]")
    assert game.asked.hero == 1 and game.play("ready").told(Threatened) == [Threatened(1, 3, 1)]


def test_a_beaten_party_loses_and_comes_round():
    game = fight("{goons: 4}", more="rounds: [{bruises: 36}]").play("ready 66")
    assert (game.scene, game.hero.bruises) == ("lost", 37)


def test_a_scenario_can_thin_goons_and_wound_a_monster():
    assert foes(fight("{goons: 4}", more="rounds: [{drop: 9}]")) == [("boss", 4)]
    game = fight("{monster: troll}", more="choices: {beam: {label: Beam, wound: 2}}").play("beam")
    assert (game.kind, foes(game)) == ("defence", [("monster", 4)])


def test_a_round_step_wounds_the_boss_in_the_round_that_it_shows_itself():
    game = fight("{goons: 5}", more="rounds: [{if: round == 2, wound: 2}]").play("strike 1111 1111")
    assert foes(game) == [("boss", 3)] and len(game.told(BossEmerged)) == 1


def test_each_attack_shows_the_odds_of_its_own_pool():
    game = fight("{goons: 2}", hero(strike=3, heave=0, aim=9))
    assert [game.odds(order) for order in game.options] == [7 / 8, 1 / 2, 15 / 16, None]
