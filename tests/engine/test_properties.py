"""What holds at every step of random play, in both games."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.engine import checkpoints, events, play
from narrator.engine.questions import Choose, Roll, Stopped
from narrator.games import GAMES
from narrator.games.and_play.play.events import Rolled
from narrator.games.bastards.play.events import Checked, FellShort
from rules.and_play.rolls import SUCCESSES
from rules.bastards.combat import ATTACKS
from tests.games.busy import job_for, wander

DECLINES = ("keep", "none")


def random_games(examples):
    return lambda test: pytest.mark.parametrize("rules", GAMES)(
        settings(max_examples=examples)(given(seed=st.integers(0, 10**6))(test))
    )


def bastards_bounds(state):
    assert all(0 <= hero.bruises <= 12 and hero.alarms >= 0 and 0 <= hero.boosts <= 4 for hero in state.heroes)
    assert all(0 <= foe.left <= foe.full for foe in state.foes) and 0 <= state.round <= 4
    assert not isinstance(state.question, Roll) or 1 <= state.question.dice <= 4


def and_play_bounds(state):
    for hero in state.heroes:
        assert 0 <= hero.strikes <= 3 and len(hero.skills) <= 4 and abs(hero.edge) <= 1
        assert not (hero.fate and hero.strikes) and not (hero.strikes == 3 and hero.conditions)
    assert all(foes.alive >= 0 and 0 < foes.first_has <= foes.each_has for foes in state.foes)
    assert getattr(state.question, "target", None) in (None, *range(2, 10))


@random_games(30)
def test_bounds_hold_and_only_the_standing_are_asked(rules, seed):
    job = job_for(rules, seed)
    for _, _, state, _ in wander(job, seed):
        {"bastards": bastards_bounds, "and-play": and_play_bounds}[rules](state)
        asked = state.question
        assert not isinstance(asked, Stopped)
        if getattr(asked, "hero", None) is not None and not state.scene.ending:
            assert asked.hero in play.view(job, state).standing
        if isinstance(asked, Choose):
            assert len({option.id for option in asked.options}) == len(asked.options) > 0


@random_games(20)
def test_an_answer_is_pure_and_the_same_when_quiet(rules, seed):
    job = job_for(rules, seed)
    for before, reply, after, happened in wander(job, seed):
        assert play.answer(job, before, reply) == (after, happened)
        # No rule reads `tellings`, so a quiet answer leaves them as they were.
        assert len({after._replace(tellings=before.tellings), play.answer(job, before, reply, loud=False)[0]}) == 1


@random_games(20)
def test_play_goes_on_alike_from_a_saved_checkpoint(rules, seed):
    job = job_for(rules, seed)
    for _, _, after, happened in wander(job, seed):
        for state in [event.state for event in happened if isinstance(event, events.Checkpoint)]:
            saved = checkpoints.Snapshot.model_validate_json(checkpoints.save(job, state).model_dump_json())
            assert play.enter(job, checkpoints.restore(job, saved).state)[0] == after


def played_out(state):
    """Less the seconds, which are narrated and decide nothing."""
    attacks = getattr(state.melee, "attacks", None)
    return (
        state._replace(melee=state.melee._replace(attacks=tuple(each[:-1] for each in attacks))) if attacks else state
    )


@random_games(4)
def test_a_rolls_classes_lead_where_all_its_throws_do(rules, seed):
    job, seen = job_for(rules, seed), set()
    for state, _, _, _ in wander(job, seed):
        roll = state.question
        if isinstance(roll, Roll) and roll not in seen:
            seen.add(roll)
            throws = [(6**-roll.dice, faces) for faces in product(range(1, 7), repeat=roll.dice)]
            assert spread(job, state, roll.outcomes) == pytest.approx(spread(job, state, throws))


def spread(job, state, throws):
    chances = Counter()
    for chance, faces in throws:
        chances[played_out(play.answer(job, state, faces, loud=False)[0])] += chance
    return chances


def verdict(happened, everyone):
    """Whether the roll that is being followed has succeeded, or None if it is not settled yet."""
    if any(isinstance(event, FellShort) for event in happened):
        return False
    for event in happened:
        if isinstance(event, events.PartyRolled):
            return event.succeeded
        if not everyone and isinstance(event, Checked):
            return event.hits > 0
        if not everyone and isinstance(event, Rolled) and event.result:
            return event.result in SUCCESSES
    return None


def enumerated(job, state, reply, whole):
    """The chance of success of one roll or a `whole` check, with the best hero and way and nothing spent."""
    everyone = whole and state.trial is not None and len(state.trial.rollers) > 1
    state, happened = play.answer(job, state, reply)
    if (settled := verdict(happened, everyone)) is not None:
        return float(settled)
    if isinstance(state.question, Roll):
        return sum(chance * enumerated(job, state, faces, whole) for chance, faces in state.question.outcomes)
    ids = [option.id for option in state.question.options]
    return max(enumerated(job, state, id, whole) for id in [id for id in ids if id in DECLINES] or ids)


def rolled_later(asked, option):
    """Other heroes' rolls may come between these attacks and their own."""
    hindered = "guard" in [each.id for each in asked.options]
    return asked.kind == "round" and (option.id in ATTACKS or (hindered and option.id == "attack"))


@random_games(6)
def test_the_odds_on_show_match_playing_every_roll_out(rules, seed):
    job = job_for(rules, seed)
    for state, _, _, _ in wander(job, seed, most=60):
        asked = state.question
        for option in asked.options if isinstance(asked, Choose) else ():
            if not rolled_later(asked, option) and (prospect := play.prospect(job, state, option)):
                assert prospect.odds == pytest.approx(enumerated(job, state, option.id, whole=bool(option.step)))
