from pathlib import Path
from random import Random

import pytest

from narrator.analysis.reduction import StateReducer
from narrator.engine import play, story
from narrator.engine.questions import Choose, Roll
from narrator.engine.scenario import Job
from narrator.storage import jobs
from narrator.storage.party_lookup import party_for
from tests.analysis import generator

EXAMPLES = Path(__file__).parents[1] / "examples"
FILES = [*jobs.files(), *sorted(EXAMPLES.glob("the-*.yaml"))]


def job_of(scenario, size=1):
    return Job(scenario, party_for(scenario.game, None, size).sheets)


def asked(state):
    question = state.question
    return [option.id for option in question.options] if isinstance(question, Choose) else question


def assert_twins_agree(job, games):
    reduce, dice = StateReducer(job), Random(0)
    for _ in range(games):
        whole = twin = play.start(job, loud=False)[0]
        for _ in range(400):
            twin = reduce(twin)
            assert (asked(twin), twin.scene, play.ending(twin)) == (asked(whole), whole.scene, play.ending(whole))
            if isinstance(whole.question, Roll):
                reply = dice.choice(whole.question.outcomes)[1]
            elif isinstance(whole.question, Choose) and whole.question.options:
                reply = dice.choice(whole.question.options).id
            else:
                break
            whole, twin = (play.answer(job, state, reply, loud=False)[0] for state in (whole, twin))


def after(source, *replies):
    job = job_of(jobs.from_text("title: T\nrules: bastards\nstart: a\n" + source))
    state = play.start(job)[0]
    for reply in replies:
        state = play.answer(job, state, reply)[0]
    return StateReducer(job)(state)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_reduced_state_plays_the_same_game(path):
    assert_twins_agree(job_of(jobs.load(path), 2), 25)


@pytest.mark.parametrize("rules", generator.GAMES)
def test_it_is_the_same_with_calls_and_nested_choices(rules, monkeypatch):
    monkeypatch.setattr(story, "MOST_STEPS", 300)
    for seed in range(15):
        scenario = generator.scenario(seed, rules, rich=True)
        assert_twins_agree(Job(scenario, generator.party(seed, scenario.game, 1 + seed % 2), revealing=True), 3)


def test_interruptions_that_go_back_keep_what_the_old_scene_reads():
    source = """
title: T
rules: bastards
start: a
vars: {key: false, heat: 0}
triggers: {watch: {if: heat >= 2, check: {reaction: redirect, success: cell, failure: yard}}}
scenes:
  a:
    choices:
      key: {label: K, once: true, set: {key: true}}
      stir: {label: S, set: {heat: heat + 1}, alarms: 1}
      out: {label: O, if: key and alarms < 4, goto: end}
  cell: {choices: {wait: {label: W, hours: 1}, back: {label: B, if: hours > 2, goto: back}}}
  yard: {check: {action: run, success: back, failure: cell}}
  end: {ending: success}
"""
    assert_twins_agree(job_of(jobs.from_text(source), 3), 20)


def test_a_flag_is_dropped_once_its_last_reader_is_behind():
    source = """
vars: {key: false}
scenes:
  a: {choices: {find: {label: F, once: true, set: {key: true}}, on: {label: O, goto: b}, use: {label: U, if: key}}}
  b: {choices: {out: {label: O, goto: end}}}
  end: {text: "{key}", ending: success}
"""
    assert after(source, "find").vars == (True,)
    assert after(source, "find", "on").vars == after(source, "on").vars
    assert after(source, "find", "on").marks == 0


@pytest.mark.parametrize(
    ("test", "other", "kept"),
    [
        ("n > 2", "n + 2", 3),
        ("2 <= n", "0", 2),
        ("n >= party + 3", "0", 4),
        ("n >= 2", "n - 1", 6),
        ("n % 2 == 0", "0", 6),
    ],
)
def test_a_counter_is_clamped_only_where_it_can_never_matter_again(test, other, kept):
    source = f"""
vars: {{n: 0}}
scenes:
  a:
    choices:
      up: {{label: U, set: {{n: n + 1}}}}
      other: {{label: D, if: {test}, set: {{n: {other}}}}}
"""
    assert after(source, *["up"] * 6).vars == (kept,)
