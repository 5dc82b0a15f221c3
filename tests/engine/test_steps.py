"""Steps, scenes and triggers, as both games share them."""

import pytest

from narrator.engine import play
from narrator.engine.events import Entered, Said
from narrator.engine.questions import Over, Refused, Roll
from tests.driving import bastards, hero, story

VARS = "vars: {a: 1, b: 0, flag: false}"


def said(game):
    return [event.text for event in game.told(Said)]


def test_a_step_says_then_changes_then_goes_on():
    game = bastards(
        top=VARS, scenes="next: {text: 'Now {a}.', goto: end}", go="text: 'Was {a}.', set: {a: 5}, goto: next"
    )
    assert said(game.play("go")) == ["Was 1.", "Now 5."] and game.asked == Over("end")


def test_variables_are_set_top_to_bottom_and_before_other_changes():
    game = bastards(top=VARS, go="bruises: hours, hours: b, set: {a: a + 1, b: a * 2}").play("go")
    assert (game.vars["b"], game.state.hours, game.hero.bruises) == (4, 4, 4)


def test_give_comes_before_take_and_rest_before_harm():
    game = bastards(top="items: {key: {}}", go="take: key, give: key, bruises: 2, rest: 1", use="if: has(key)")
    assert game.play("go").options == ["go"] and game.hero.bruises == 2


def test_a_common_item_cannot_be_taken_away():
    assert (
        "use" in bastards(top="items: {rope: {common: true}}", go="take: rope", use="if: has(rope)").play("go").options
    )


def test_prose_has_conditional_parts_values_and_braces():
    text = "text: ['{hero} has {{{a}}}.', {if: flag, text: Hidden.}, {if: not flag, text: Shown.}]"
    assert " ".join(said(bastards(top=VARS, go=text).play("go"))).split() == ["Ansa", "has", "{1}.", "Shown."]


def test_falling_back_does_not_run_the_scene_again_and_a_goto_does():
    game = bastards(top=VARS, scene="set: {b: b + 1}", wait="text: Hm.", round_trip="goto: here")
    assert game.play("wait").vars["b"] == 1 and not game.told(Entered)
    assert game.play("round_trip").vars["b"] == 2


def test_choices_come_and_go():
    game = bastards(top=VARS, first="once: true, set: {flag: true}", then="if: flag", away="goto: yes")
    assert game.options == ["first", "away"]
    assert game.play("first away return").options == ["then", "away"]


def test_a_scene_is_visited_once_its_text_has_been_said():
    game = bastards(scene="text: [{if: visited(here), text: Again., else: New.}]", go="goto: here")
    assert said(game) == ["New."] and said(game.play("go")) == ["Again."]


@pytest.mark.parametrize(("a", "scene"), [(3, "yes"), (2, "no"), (1, "here")])
def test_a_branch_runs_the_first_that_holds_or_falls_back(a, scene):
    game = bastards(top=f"vars: {{a: {a}}}", go="branch: [{if: a > 2, goto: yes}, {if: a > 1, goto: no}]")
    assert game.play("go").scene == scene


def test_a_table_asks_for_one_die():
    def rolling():
        return bastards(go="table: {1-3: yes, 4: no, 5-6: end}").play("go")

    assert rolling().asked == Roll("table", 1, ((3 / 6, (1,)), (1 / 6, (4,)), (2 / 6, (5,))))
    assert [rolling().play(face).scene for face in "123456"] == ["yes", "yes", "yes", "no", "end", "end"]


def test_an_offer_comes_ahead_of_the_choices():
    game = bastards(scene="offer: {accept: yes, refuse: no}", haggle="text: No.")
    assert (game.kind, game.play("haggle").options) == ("offer", ["accept", "refuse", "haggle"])
    assert game.play("refuse").scene == "no"


def test_content_warnings_come_first_and_the_table_may_leave():
    def warned():
        return bastards(top="warnings: [spiders]", scene="text: Legs.", go="goto: end")

    assert warned().options == ["begin", "leave"] and not said(warned())
    assert said(warned().play("begin")) == ["Legs."]
    assert warned().play("leave").asked == Over(None)


def test_the_acting_hero_is_whoever_last_rolled_in_this_scene():
    game = bastards(hero(), hero(), roll="check: {action: run}", hurt="bruises: 1", away="goto: yes")
    assert game.play("hurt").each("bruises") == [1, 0]
    assert game.play("roll bram 11 hurt hurt").each("bruises") == [1, 2]
    assert game.play("away return hurt").each("bruises") == [2, 2]


def test_a_fallen_acting_hero_gives_way_to_the_first_who_stands():
    game = bastards(hero(), hero(), hero(), fall="bruises: 12, alarms: 1", all="alarms: 2, everyone: true")
    assert game.play("fall fall all").each("alarms") == [1, 1, 2]


def test_negative_amounts_stop_at_nought():
    game = bastards(go="bruises: -1, alarms: -1, boosts: -9").play("go")
    assert game.hero[:3] == (0, 0, 0)


@pytest.mark.parametrize(("top", "ending"), [("", "defeated"), ("defeat: end", "end")])
def test_changes_that_beat_the_party_go_to_defeat_and_not_on(top, ending):
    game = bastards(top=top, go="bruises: 12, goto: yes").play("go")
    assert game.asked == Over(ending) and play.ending(game.state) == ending


def test_triggers_are_tested_from_the_top_and_fire_once():
    triggers = "triggers: {late: {if: b > 0, text: Late.}, early: {if: flag, text: Early., set: {b: 1}}}"
    game = bastards(top=f"{VARS}\n{triggers}", go="set: {flag: true}")
    assert said(game.play("go")) == ["Early.", "Late."]
    assert said(game.play("go")) == []


def test_a_trigger_waits_for_options_and_so_never_stops_an_ending_or_a_fight():
    top = "triggers: {caught: {if: alarms > 0, goto: no}}"
    assert bastards(top=top, go="alarms: 1, goto: end").play("go").scene == "end"
    game = bastards(top=top, go="alarms: 1, fight: {foes: [{goons: 2}], rounds: [{text: Ha.}]}").play("go")
    assert game.kind == "round" and game.play("strike 11").scene == "no"


BACK = """
vars: {entries: 0}
triggers: {ambush: {if: visited(cellar), goto: lane}}
scenes:
  here: {set: {entries: entries + 1}, choices: {out: {label: a, goto: lane}, shop: {label: b, goto: shop},
                                               down: {label: c, goto: cellar}}}
  lane: {goto: corner}
  corner: {goto: back}
  shop: {choices: {browse: {label: a}, leave: {label: b, goto: back}}}
  cellar: {choices: {up: {label: a, goto: here}}}
"""


@pytest.mark.parametrize("script", ["out", "shop browse leave", "shop leave shop leave out"])
def test_back_returns_to_the_last_other_options_without_running_their_scene(script):
    game = story("bastards", BACK, [hero()]).play(script)
    assert (game.scene, game.vars["entries"]) == ("here", 1)


def test_back_from_a_trigger_returns_to_the_scene_that_it_interrupted():
    game = story("bastards", BACK, [hero()]).play("down")
    assert [event.scene.id for event in game.told(Entered)] == ["cellar", "lane", "corner"]
    assert game.options == ["up"]


def test_a_job_can_start_elsewhere_with_other_values():
    job = {"at": "yes", "presets": {"a": "7", "key": "true", "hours": "3", "alarms": "2"}}
    game = bastards(top=f"{VARS}\nitems: {{key: {{}}}}", job=job, use="if: has(key)")
    assert (game.scene, game.vars["a"], game.state.hours, game.hero.alarms) == ("yes", 7, 3, 2)
    assert game.play("return").options == ["use"]


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("fly", "not on offer"),
        ("11", "No roll"),
        ("go go", "not on offer"),
        ("go 1", "takes 2 dice"),
        ("go 17", "from 1 to 6"),
        ("go 01", "from 1 to 6"),
        ("dance:", "no such move"),
        ("go 11 go", "over"),
    ],
)
def test_a_reply_that_does_not_fit_is_refused(script, why):
    with pytest.raises(Refused, match=why):
        bastards(go="check: {action: run, success: end}").play(script)


def test_a_trigger_that_goes_straight_back_leaves_for_the_scene_before():
    top = "triggers: {barred: {if: visited(yes), goto: back}}"
    assert bastards(top=top, go="goto: yes").play("go").scene == "here"
