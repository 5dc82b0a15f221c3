"""What both games' fights share: outcomes, round steps and deeds."""

import pytest

from narrator.engine.events import Said
from tests.driving import and_play, bastards, hero, sketch

TROLL = "foes: [{monster: troll, cornered: true}]"
WAIT = "ready 1111 "


def fight(keys, *party, top=""):
    return bastards(*party, top=top, go=f"fight: {{{keys}}}").play("go")


def test_winning_falls_back_by_default():
    game = fight("foes: [{goons: 2}]").play("strike 11")
    assert (game.kind, game.scene, game.state.round, game.state.foes) == ("scene", "here", 0, ())


@pytest.mark.parametrize(("foe", "last"), [("troll, after_four: flee", ""), ("troll", "parlay 11")])
def test_flight_and_parlay_default_to_winning(foe, last):
    assert fight(f"foes: [{{monster: {foe}}}], won: won").play(WAIT * 4 + last).scene == "won"


@pytest.mark.parametrize(
    ("lost", "scene"),
    [("", "defeated"), ("lost: {text: Ow.}", "defeated"), ("lost: {rest: 1}", "defeated"), ("lost: lost", "lost")],
)
def test_losing_is_defeat_unless_it_leads_somewhere(lost, scene):
    assert fight(f"{TROLL}, {lost}", top="house_rules: {down_at: 1}").play("ready 6666 keep").scene == scene


def test_retreat_is_offered_only_where_it_is_written():
    assert "retreat" not in fight(TROLL).options
    assert "retreat" in fight(f"{TROLL}, retreat: retreat").options


def test_every_round_step_that_holds_runs_each_round():
    game = fight(f"{TROLL}, rounds: [{{text: 'Round {{round}}.'}}, {{if: round == 2, text: '{{foes_left}} left.'}}]")
    assert game.told(Said)[-1].text == "Round 1."
    assert [event.text for event in game.play(WAIT).told(Said)] == ["Round 2.", "1 left."]


def test_a_round_step_may_call_for_a_roll_and_the_fight_goes_on():
    game = fight(f"{TROLL}, rounds: [{{check: {{action: speak}}}}, {{alarms: 2}}]").play("66 keep")
    assert (game.kind, game.state.round, game.hero.alarms) == ("round", 1, 3)


@pytest.mark.parametrize(("step", "scene"), [("goto: yes", "yes"), ("bruises: 12", "lost"), ("wound: 6", "won")])
@pytest.mark.parametrize(("place", "script"), [("rounds: [{%s}]", ""), ("choices: {act: {label: a, %s}}", "act")])
def test_a_round_step_or_a_deed_can_end_the_fight(place, script, step, scene):
    game = fight(f"{TROLL}, won: won, lost: lost, {place % step}").play(script)
    assert (game.scene, game.state.fight, game.state.round) == (scene, None, 0)


def test_a_deed_runs_when_declared_and_its_doer_rolls():
    deed = "choices: {sing: {label: a, once: true, check: {action: speak}}}"
    game = fight(f"{TROLL}, {deed}", hero(), hero(), hero()).play("strike sing")
    assert (game.kind, game.asked.hero) == ("check", 1)
    assert "sing" not in game.play("11").options and game.asked.hero == 2
    assert (game.play("ready").kind, game.asked.hero) == ("attack", 0)


def test_an_and_play_deed_takes_the_place_of_the_attack():
    step = "fight: {foes: [{name: rat}], choices: {sing: {label: a, check: {}}}}"
    game = and_play(sketch(), sketch(), go=step).play("go attack 2 keep sing")
    assert (game.kind, game.asked.hero) == ("check", 1)
    assert game.play("4").kind == "guard"


def test_round_and_foes_left_are_nought_outside_a_fight():
    game = fight("foes: [{goons: 2}], won: {set: {seen: round + foes_left}}", top="vars: {seen: 9}")
    assert game.play("strike 11").vars["seen"] == 0
