"""Nested and hidden choices, calls, words, visits and named foes."""

import pytest

from narrator.engine.events import FightEnded, Said
from narrator.engine.questions import Refused, Stopped
from narrator.scenario.problems import Invalid, Unusable
from tests.driving import and_play, bastards, hero

SHOP = "shop: {choices: {out: {label: O, return: true}, die: {label: D, bruises: 12}, run: {label: R, goto: here}}}"


def refusal(**parts):
    with pytest.raises(Invalid) as invalid:
        bastards(**parts)
    return str(invalid.value)


def said(game):
    return [event.text for event in game.told(Said)]


@pytest.mark.parametrize("rules", [bastards, and_play])
def test_nested_choices_fall_back_to_the_scene_from_any_depth(rules):
    game = rules(go="choices: {a: {label: A, choices: {b: {label: B, once: true}}}, c: {label: C, goto: won}}")
    assert (game.play("go").options, game.scene) == (["a", "c"], "here")
    assert game.play("a").options == ["b"]
    assert game.play("b").options == ["go"]
    assert game.play("go a").options == ["go"]


@pytest.mark.parametrize(
    "way",
    ["", "branch: [{if: false, goto: no}]", "table: {1-6: }", "choices: {b: {label: B, if: false}}", "call: aside"],
)
def test_a_goto_beside_choices_gathers_every_way_that_goes_nowhere(way):
    game = bastards(go=f"choices: {{a: {{label: A, {way}}}}}, goto: won", scenes="aside: {return: true}").play("go a")
    assert (game.play("1") if "table" in way else game).scene == "won"


def test_nested_choices_in_a_trigger_and_in_a_fight():
    ask = "choices: {a: {label: A, wound: 1}}"
    top = "triggers: {t: {if: hours, choices: {b: {label: B}}}}"
    game = bastards(top=top, wait="hours: 1", go=f"fight: {{foes: [{{monster: troll}}], rounds: [{{{ask}}}]}}")
    assert game.play("wait").options == ["b"]
    assert (game.play("b go").options, game.state.round) == (["a"], 1)
    assert (game.play("a").kind, game.state.foes[0].left) == ("round", 5)


def test_a_call_comes_back_to_the_rest_of_its_step_without_running_the_scene_again():
    game = bastards(scene="text: Here.", scenes=SHOP, shop="call: shop", errand="call: shop, goto: won")
    assert (said(game.play("shop out")), game.scene, game.state.calls) == ([], "here", ())
    assert game.play("errand out").scene == "won"


def test_a_goto_out_of_a_call_abandons_it():
    game = bastards(scenes=SHOP, shop="call: shop, goto: won").play("shop run " * 30)
    assert (game.scene, game.state.calls) == ("here", ())


def test_a_call_outlives_a_detour_and_is_not_where_back_goes():
    top = "triggers: {t: {if: visited(shop), goto: aside}}"
    second = "b: {choices: {shop: {label: S, call: shop}, back: {label: B, goto: back}}}"
    scenes = f"{SHOP}\n  aside: {{goto: back}}\n  {second}"
    game = bastards(top=top, scenes=scenes, go="goto: b")
    assert game.play("go shop").scene == "shop"
    assert game.play("out").scene == "b"
    assert game.play("back").scene == "here"


def test_a_triggers_call_comes_back_to_whichever_scene_it_interrupted():
    game = bastards(top="triggers: {t: {if: visited(won), call: shop}}", scenes=SHOP, go="goto: won")
    assert game.play("go out").scene == "won"


def test_a_fight_goes_on_where_it_stood_and_nobody_comes_round():
    fight = "fight: {foes: [{goons: 4}], choices: {talk: {label: T, call: shop}, fall: {label: F, bruises: 12}}}"
    game = bastards(hero(), hero(), hero(), scenes=SHOP, go=fight).play("go fall")
    before = game.state
    assert game.play("talk").state.fight is None
    game.play("out")
    assert (game.state.foes, game.state.round, game.state.heroes) == (before.foes, 1, before.heroes)
    assert (game.kind, game.asked.hero) == ("round", 2)


def test_being_beaten_in_a_fights_call_loses_the_fight():
    game = bastards(scenes=SHOP, go="fight: {foes: [{goons: 2}], rounds: [{call: shop}], lost: lost}")
    assert game.play("go die").scene == "lost"


def test_a_return_with_no_call_is_a_fault():
    assert isinstance(bastards(scenes=SHOP, go="goto: shop").play("go out").asked, Stopped)


def chain(length):
    """Each scene calls the next twice, so there are 2**length ways to be in the last."""
    rows = [f"c{n}: {{call: c{n + 1}, branch: [{{call: c{n + 1}, return: true}}]}}" for n in range(1, length)]
    return "\n  ".join([*rows, f"c{length}: {{choices: {{out: {{label: O, return: true}}}}}}"])


def test_calls_are_never_written_out():
    game = bastards(scenes=chain(20), go="call: c1").play("go")
    assert (len(game.state.calls), len(game.job.scenario.scenes)) == (20, 30)


@pytest.mark.parametrize(
    ("parts", "says"),
    [
        ({"go": "call: a", "scenes": "a: {call: a, return: true}"}, "recursive"),
        ({"go": "call: a", "scenes": "a: {goto: b}\n  b: {call: c, return: true}\n  c: {goto: a}"}, "recursive"),
        ({"go": "call: c1", "scenes": chain(21)}, "over 20 deep"),
        ({"go": "call: end"}, "never returns"),
        ({"go": "call: shpo", "scenes": SHOP}, "Did you mean 'shop'"),
        ({"go": "return: true, goto: won"}, "goto and return"),
        ({"go": "choices: {a: {label: A}}, check: {action: run}"}, "Only 'goto' or 'return'"),
        ({"go": "goto: a", "scenes": f"a: {{call: shop}}\n  {SHOP}"}, "fall back to 'a'"),
        ({"go": "hint: Psst."}, "hidden: true"),
        ({"go": "set: {mood: angy}", "top": "vars: {mood: [calm, angry]}"}, "Did you mean 'angry'"),
        ({"go": "add: {mood: 1}", "top": "vars: {mood: [calm, angry]}"}, "holds a word"),
        ({"go": "if: mood", "top": "vars: {mood: [calm, angry]}"}, "mood == angry"),
        ({"go": "text: x", "top": "vars: {mood: calm}"}, "[calm, angry]"),
        ({"go": "text: x", "top": "vars: {mood: [calm, Calm]}"}, "twice"),
        ({"go": "if: visits(hree)"}, "Did you mean 'here'"),
        ({"go": "fight: {foes: [rat]}", "top": "foes: {rats: {goons: 2}}"}, "Did you mean 'rats'"),
    ],
)
def test_what_is_refused(parts, says):
    assert says in refusal(**parts)


def test_words_are_set_compared_in_order_and_preset():
    top = "vars: {mood: [calm, a bit cross, angry], was: [calm, a bit cross, angry], calm: 5}"
    choices = {"poke": "set: {was: mood, mood: a bit cross}", "run": "if: mood > calm"}
    game = bastards(top=top, job={"presets": {"mood": "Angry"}}, **choices)
    assert game.play("poke").vars == {"mood": "a bit cross", "was": "angry", "calm": 5}
    assert game.options == ["poke", "run"]
    with pytest.raises(Unusable, match="angry"):
        bastards(top=top, job={"presets": {"mood": "angy"}}, **choices)


def test_visits_counts_entries_and_includes_this_one():
    game = bastards(scene="text: '{visits(here)} {visits(won)}'", go="goto: won", stay="text: '{visits(here)}'")
    assert said(game) == ["1 0"]
    assert said(game.play("stay go return stay")) == ["1", "2 1", "2"]
    assert game.vars == {}


def test_a_hidden_choice_is_a_reply_but_not_an_option():
    deed = "fight: {foes: [{goons: 2}], choices: {trick: {label: T, hidden: true, goto: won}}}"
    game = bastards(go=deed, sing="hidden: true, once: true")
    assert (game.options, [option.id for option in game.asked.unlisted]) == (["go"], ["sing"])
    with pytest.raises(Refused):
        game.play("sing sing")
    assert "trick" not in game.play("go").options
    assert game.play("trick").scene == "won"
    assert bastards(go=deed, sing="hidden: true", job={"revealing": True}).options == ["go", "sing"]


def test_a_named_foe_serves_several_fights():
    game = and_play(top="foes: {rat: {name: rat, count: 2}}", a="fight: {foes: rat}", b="fight: {foes: [rat, rat]}")
    assert [foe.alive for foe in game.play("b").state.foes] == [2, 2]


def test_a_monsters_goons_fight_on_when_it_flees():
    game = bastards(go="fight: {foes: [{monster: troll}, {goons: 2}], rounds: [{if: round == 1, wound: 1}], won: won}")
    while game.play("go" if game.kind == "scene" else "").state.round < 3 and not game.told(FightEnded):
        game.play({"round": "ready", "boost": "keep"}.get(game.kind) or "1" * game.asked.dice)
    assert [foe.left for foe in game.state.foes] == [0, 2]
