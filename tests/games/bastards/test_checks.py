"""Checks, penalties, Boosts, Readying and going down, through the engine."""

import pytest

from narrator.engine import play
from narrator.engine.questions import Refused
from narrator.games.bastards.play.events import ReactionCalled
from tests.driving import bastards, hero

OUTCOMES = "success: yes, failure: no"
RUN, DODGE = f"check: {{action: run, {OUTCOMES}}}", "check: {reaction: dodge}"


def test_one_hit_succeeds_at_no_cost():
    game = bastards(go=RUN).play("go 63")
    assert (game.scene, game.hero.bruises, game.hero.alarms, game.hero.boosts) == ("yes", 0, 0, 4)


@pytest.mark.parametrize(
    ("check", "faces", "cost"),
    [
        ("action: leap", "45", (1, 0)),
        ("action: aim", "45", (0, 1)),
        ("reaction: redirect", "4566", (0, 1)),
        ("action: speak, penalty: bruise", "45", (1, 0)),
        ("reaction: block, penalty: alarm", "4566", (0, 1)),
    ],
)
def test_no_hits_fails_and_costs_one_penalty(check, faces, cost):
    game = bastards(go=f"check: {{{check}, {OUTCOMES}}}").play(f"go {faces} keep")
    assert (game.scene, (game.hero.bruises, game.hero.alarms)) == ("no", cost)


def test_the_penalty_comes_before_the_failure_step():
    game = bastards(top="vars: {seen: 0}", go="check: {action: run, failure: {set: {seen: bruises}}}")
    assert game.play("go 44 keep").vars == {"seen": 1}


def test_a_penalty_that_beats_the_party_skips_the_failure_step():
    assert bastards(go=f"bruises: 11, {RUN}").play("go 44 keep").scene == "defeated"


@pytest.mark.parametrize(("score", "bonus", "dice"), [(2, 1, 3), (4, 1, 4), (2, -5, 1), (6, -1, 3), (0, 1, 2)])
def test_a_checks_dice_are_added_after_the_cap(score, bonus, dice):
    assert bastards(hero(run=score), go=f"check: {{action: run, dice: {bonus}}}").play("go").asked.dice == dice


def test_the_player_picks_among_the_actions_allowed():
    assert len(bastards(go="check: {action: any}").play("go").options) == 6
    game = bastards(hero(aim=3), go="check: {action: [run, aim]}").play("go")
    assert game.options == ["run", "aim"]
    assert game.play("aim 444 keep").hero.alarms == 1


def test_a_reaction_may_be_swapped_or_the_gm_says_why_not():
    game = bastards(hero(run=0, leap=1), go="check: {reaction: [block, dodge]}").play("go")
    assert game.options == ["block", "dodge"] and game.play("dodge").asked.dice == 1
    game = bastards(go="check: {reaction: block, because: No room to move.}").play("go")
    assert game.told(ReactionCalled)[0].because == "No room to move." and game.asked.dice == 4


def test_reduction_counts_a_heros_own_bruises_and_alarms():
    game = bastards(hero(), hero(), hurt="bruises: 3, alarms: 6", duck=DODGE, lie="check: {reaction: redirect}")
    assert game.play("hurt duck ansa").asked.dice == 3
    assert game.play("111 lie ansa").asked.dice == 2
    assert game.play("11 lie bram").asked.dice == 4


def test_a_boost_turns_a_failure_into_a_success():
    game = bastards(go=RUN).play("go 44 boost")
    assert (game.scene, game.hero.boosts, game.hero.bruises) == ("yes", 3, 0)


def test_nobody_boosts_with_anothers_boosts():
    game = bastards(hero(), hero(), go=f"boosts: -9, {RUN}").play("go ansa 44")
    assert (game.scene, game.each("boosts")) == ("no", [0, 4])


@pytest.mark.parametrize(("allowed", "script", "hits"), [(0, "", 2), (1, "boost", 3), (2, "boost boost", 4)])
def test_boosts_per_roll_where_hits_are_counted(allowed, script, hits):
    top = f"vars: {{got: 0}}\nhouse_rules: {{boosts_per_roll: {allowed}}}"
    game = bastards(top=top, go="check: {action: run, success: {set: {got: hits}}}").play(f"go 12 {script}")
    assert (game.kind, game.vars["got"]) == ("scene", hits)


@pytest.mark.parametrize(("script", "second"), [("32", 2), ("56 boost", 4)])
def test_second_is_the_lowest_hit_or_else_four(script, second):
    game = bastards(top="vars: {at: 0}", go="check: {action: run, success: {set: {at: second}}}")
    assert game.play(f"go {script}").vars["at"] == second


def test_a_readied_die_waits_for_the_next_reaction_and_does_not_stack():
    game = bastards(hero(run=1, leap=1), act="check: {action: run}", duck=DODGE).play("ready:")
    with pytest.raises(Refused, match="does not stack"):
        game.play("ready:")
    assert game.play("act").asked.dice == 1
    assert game.play("1 duck").asked.dice == 3
    assert game.play("111 duck").asked.dice == 2


def test_ready_goes_to_the_named_hero_or_the_first_who_can():
    game = bastards(hero(), hero(), hero(), go=DODGE).play("ready::Bram ready:")
    assert game.each("readied") == [True, True, False]
    with pytest.raises(Refused, match="too late"):
        game.play("go ready:")


@pytest.mark.parametrize(
    ("script", "scene", "bruises"),
    [("11 44 keep 44 keep", "no", [0, 1, 1]), ("44 keep 44 boost 11", "yes", [1, 0, 0])],
)
def test_half_the_party_carries_a_check_and_each_who_fails_pays(script, scene, bruises):
    game = bastards(hero(), hero(), hero(), go=f"check: {{action: run, who: all, {OUTCOMES}}}").play(f"go {script}")
    assert (game.scene, game.each("bruises")) == (scene, bruises)


def test_when_everyone_rolls_hits_is_the_sum():
    check = "check: {action: run, who: all, success: {set: {got: hits}}}"
    game = bastards(hero(), hero(), top="vars: {got: 0}", go=check)
    assert game.play("go 12 keep 16 boost").vars["got"] == 4
    assert game.play("go 16 keep 66 keep").vars["got"] == 1


def test_a_downed_hero_does_nothing_until_the_next_scene():
    game = bastards(hero(), hero(), fall="bruises: 20", go=RUN).play("fall go")
    assert game.each("bruises") == [12, 0] and (game.kind, game.asked.hero) == ("check", 1)
    assert game.play("11").each("bruises") == [9, 0]


def test_nobody_comes_round_in_an_ending():
    assert bastards(hero(), hero(), go="bruises: 12, goto: end").play("go").each("bruises") == [12, 0]


def test_down_at_is_a_house_rule():
    game = bastards(top="house_rules: {down_at: 2}", go="bruises: 1").play("go")
    assert game.scene == "here" and game.play("go").scene == "defeated"


def test_rest_sheds_everyones_bruises_and_nothing_else():
    game = bastards(hero(), hero(), hurt="bruises: 7, alarms: 1, boosts: -1, everyone: true", sleep="rest: 2")
    game.play("hurt sleep")
    assert (game.each("bruises"), game.each("alarms"), game.each("boosts")) == ([1, 1], [1, 1], [3, 3])
    assert game.state.hours == 0


def test_expressions_read_the_party():
    reading = "set: {a: alarms, b: bruises, n: party, noble: status(noble), bard: archetype(bard)}"
    game = bastards(
        hero() | {"status": "noble"},
        hero() | {"archetype": "bard"},
        top="vars: {a: 0, b: 0, n: 0, noble: false, bard: false}",
        both="alarms: 2, bruises: 1, everyone: true",
        fall="bruises: 11",
        read=reading,
    )
    assert game.play("both read").vars == {"a": 4, "b": 1, "n": 2, "noble": True, "bard": True}
    assert game.play("fall read").vars == {"a": 4, "b": 12, "n": 2, "noble": False, "bard": True}


HARD = "check: {action: heave, need: 2, success: yes, short: fled, failure: no}"


@pytest.mark.parametrize(
    ("script", "scene", "bruises"),
    [("11", "yes", 0), ("16 boost", "yes", 0), ("16 keep", "fled", 0), ("66 boost", "fled", 0), ("66 keep", "no", 1)],
)
def test_a_hard_task_needs_its_hits_and_falling_short_has_no_penalty(script, scene, bruises):
    game = bastards(go=HARD)
    assert game.odds("go") == 0.25
    assert (game.play(f"go {script}").scene, game.hero.bruises) == (scene, bruises)


@pytest.mark.parametrize(("short", "shown"), [("short: fled,", " (50% for fewer)"), ("", "")])
def test_a_roll_that_can_only_fall_short_shows_its_chance_of_that(short, shown):
    game = bastards(go=f"check: {{action: heave, need: 2, dice: -1, {short} success: yes, failure: no}}")
    prospect = play.prospect(game.job, game.state, game.asked.options[0])
    assert prospect.odds == 0 and prospect.how.endswith(f"needs 2 Hits{shown}")


def test_a_party_adds_up_its_hits_and_the_last_to_roll_may_make_them_good():
    game = bastards(hero(), hero(), go="check: {action: heave, who: all, need: 3, success: yes, failure: no}")
    assert game.odds("go") == 5 / 16
    assert game.play("go 16 16 keep").scene == "no"
    assert game.play("return go 16 16 boost").scene == "yes"


def test_a_triggers_roll_is_not_the_odds_of_the_option_before_it():
    assert bastards(top="triggers: {flood: {if: hours, check: {action: run}}}", go="hours: 1").odds("go") is None


def test_another_scenes_roll_gives_the_odds_only_if_the_option_does_nothing_but_go_there():
    ledge = "ledge: {check: {action: leap, success: yes, failure: no}}"
    game = bastards(scenes=ledge, go="goto: ledge", stroll="text: You get in., goto: ledge")
    assert (game.odds("go"), game.odds("stroll")) == (0.75, None)
