"""What a front end is told as data, beside the words."""

import pytest

from narrator.games.lines import DiceRoll, Line, tidy
from narrator.journal import prompts
from narrator.journal.timeline import Position
from narrator.journal.turn_builder import TurnBuilder
from tests.driving import and_play, bastards, hero, sketch


def rolls(game, *replies):
    turn = TurnBuilder(game.job, Position(game.state), "", None)
    for reply in replies:
        turn.take(reply)
    return [roll for line in tidy(turn.lines) for roll in line.rolls]


def offered(game):
    return {option.id: option for option in prompts.prompt(game.job, Position(game.state), "").options}


def stakes(game):
    return {id: option.stakes for id, option in offered(game).items()}


def test_a_pool_tells_which_faces_are_hits():
    game = bastards(hero(leap=3), jump="check: {action: leap}")
    assert rolls(game, "jump", (3, 4, 1)) == [DiceRoll("Ansa", "Leap", (3, 4, 1), (True, False, True))]


def test_a_second_die_has_its_own_target():
    game = and_play(lift="check: {target: 8}")
    assert rolls(game, "lift", (6,), (4,)) == [
        DiceRoll("Ansa", "check", (6,), (True,), 8),
        DiceRoll("Ansa", "check", (4,), (False,), 5),
    ]


def test_a_die_of_luck_is_nobodys():
    assert rolls(bastards(go="table: {1-6: yes}"), "go", (5,)) == [DiceRoll(None, "luck", (5,), (False,))]


def test_joined_lines_keep_the_rolls_of_both():
    first, second = DiceRoll("Ansa", "Run", (1,), (True,)), DiceRoll("Bram", "Run", (6,), (False,))
    lines = [Line("dice", "One.", rolls=(first,)), Line("dice", "Two.", joins=True, rolls=(second,))]
    assert tidy(lines) == [Line("dice", "One. Two.", rolls=(first, second))]


def test_a_bastards_option_names_its_penalty_and_what_it_spends():
    game = bastards(
        top="items: {rope: {name: a rope}}",
        jump="check: {action: leap}",
        talk="check: {action: speak}",
        loud="check: {action: leap, penalty: alarm}",
        tie="needs: rope",
        swing="needs: rope, check: {action: leap}",
        wait="goto: here",
    )
    assert stakes(game) == {
        "jump": "a Bruise",
        "talk": "an Alarm",
        "loud": "an Alarm",
        "tie": "Ansa's Stash",
        "swing": "Ansa's Stash, and a Bruise on a failure",
        "wait": "",
    }
    assert "Bruise" not in str(offered(game)["jump"])
    assert stakes(game.play("jump 66")) == {"boost": "a Boost", "keep": ""}


@pytest.mark.parametrize("need", ["", ", need: 3"])
def test_a_whole_partys_check_names_each_penalty_once(need):
    game = bastards(hero(run=4), hero(aim=4), hero(run=4), go=f"check: {{action: [run, aim], who: all{need}}}")
    assert stakes(game) == {"go": "a Bruise or an Alarm"}


def test_an_and_play_option_names_its_harm_and_what_it_spends():
    game = and_play(
        sketch(blanks=1),
        safe="check: {skills: [climbing]}",
        risky="check: {harm: {strikes: 2}}",
        faulty="check: {harm: {strikes: 1 // hours}}",
        fall="harm: {strikes: 3}",
    )
    assert stakes(game) == {"safe": "", "risky": "2 Strikes", "faulty": "harm", "fall": ""}
    assert stakes(game.play("safe")) == {"climbing": "a blank skill", "none": ""}
    assert stakes(game.play("none 2")) == {"reroll": "1 Strike", "keep": ""}
    assert stakes(game.play("keep fall"))["risky"] == "being left for dead"
