"""A scenario that goes wrong in play stops the game, with the line at fault."""

import pytest

from narrator.engine import play
from narrator.engine.questions import Refused, Stopped
from tests.driving import and_play, bastards, hero, story

FAULTY = """\
vars: {{n: 0}}
scenes:
  here:
    choices:
      go: {{label: Go, {}}}
"""
LINE = 8  # of the choice, after the title, rules and start


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("set: {n: 1 // n}", "zero"),
        ("bruises: 1 % n", "zero"),
        ("set: {n: (n + 1000000) * 1000000}", "billion"),
        ("check: {action: run, dice: 1 // n}", "zero"),
        ("fight: {foes: [{goons: n + 101}]}", "100 foes"),
        ("goto: back", "nowhere to go"),
    ],
)
def test_a_runtime_fault_names_its_line(step, why):
    game = story("bastards", FAULTY.format(step), [hero()])
    assert game.odds("go") is None
    code, line, message = game.play("go").asked
    assert (code, line) == ("runtime", LINE) and why in message
    with pytest.raises(Refused):
        game.play("go")


def test_a_fault_in_prose_stops_the_game_too():
    game = story("bastards", FAULTY.format("text: 'Each gets {6 // n}.'"), [hero()])
    assert play.answer(game.job, game.state, "go")[0].question[:2] == ("runtime", LINE)


def test_and_play_has_the_same_limit_on_foes():
    asked = and_play(go="fight: {foes: [{name: rat, count: 100}, {name: cat, count: party}]}").play("go").asked
    assert isinstance(asked, Stopped) and "100 foes" in asked.message


def test_a_scene_with_no_option_left_is_a_dead_end():
    assert bastards(go="once: true").play("go").asked.code == "dead-end"


def test_a_scene_is_no_dead_end_while_a_stash_could_open_a_way():
    game = bastards(top="items: {saw: {}}", go="once: true", cut="if: has(saw)").play("go")
    assert game.options == [] and game.play("stash:saw").options == ["cut"]


def test_a_loop_with_no_question_is_stopped():
    game = bastards(scenes="spin: {goto: spin}", go="goto: spin")
    assert play.answer(game.job, game.state, "go", loud=False)[0].question.code == "loop"
