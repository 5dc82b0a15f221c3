"""Example lines: inline, in the file beside a job, and for menus."""

import json

import pytest

from narrator.engine.questions import Unlisted
from narrator.frontends.cli import main
from narrator.journal.prompts import Offered
from narrator.language import deciding
from narrator.language.candidates import Candidate, Field
from narrator.language.lobby import likeliest
from narrator.language.scoring import Scores, score
from narrator.language.stakes import Stakes, stakes
from narrator.language.utterance import read
from narrator.scenario.problems import Invalid
from narrator.storage import jobs, says
from tests.language.samples import journal_at, scenario_named
from tests.players import start

JOB = """
title: Mare
rules: bastards
start: field
scenes:
  field:
    offer: {accept: {goto: out%s}, refuse: out}
    choices:
      mercy: {label: End it, text: Done.%s}
  out: {ending: success}
"""
PLAIN = JOB % ("", "")
LINE = "put the poor beast out of its misery"
BESIDE = f"field:\n  choices:\n    mercy:\n      - {LINE}\n"


def test_without_an_example_an_allusion_is_missed(tmp_path):
    assert start(tmp_path, PLAIN).type(LINE).move is None


@pytest.mark.parametrize(
    ("job", "move"), [(JOB % ("", f", says: {LINE}"), "mercy"), (JOB % (f", says: [{LINE}]", ""), "accept")]
)
def test_examples_may_be_inline(tmp_path, job, move):
    assert start(tmp_path, job).type(LINE).move == move


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_file_beside_a_job_counts_as_soon_as_it_is_saved(tmp_path, encoding):
    player = start(tmp_path, PLAIN).type("xyzzy")
    (tmp_path / "job.says.yaml").write_text(BESIDE, encoding, newline="\r\n")
    assert player.type(LINE).move == "mercy"


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("feild: {choices: {mercy: [x]}}", 1, "Did you mean 'field'?"),
        ("field:\n  choices:\n    mercey: [x]", 3, "Did you mean 'mercy'?"),
        ("field:\n  idea: [x]", 2, "Did you mean 'ideas'?"),
        ("field:\n  talk:\n    - he said: no", 3, "plain text"),
        ("field:\n  talk: [" + "x, " * 51 + "]", 2, "50 examples"),
        ('field:\n  talk: ["open', 2, "never closed"),
        ("- a list", 1, "scenes' ids"),
    ],
)
def test_a_mistake_is_reported_by_check_and_does_not_stop_play(tmp_path, capsys, source, line, message):
    player, file = start(tmp_path, PLAIN), tmp_path / "job.says.yaml"
    file.write_text(source)
    assert player.type("I will do the job").move == "accept"
    assert main(["check", "--json", str(tmp_path / "job.yaml"), str(file)]) == 1
    [finding] = json.loads(capsys.readouterr().out)["findings"]
    assert (finding["file"], finding["line"], finding["code"]) == (str(file), line, "says")
    assert message in finding["message"]


def test_an_overlong_inline_example_is_refused():
    with pytest.raises(Invalid, match="300 characters"):
        jobs.from_text(JOB % ("", f", says: {'x' * 301}"))


@pytest.mark.parametrize("name", [posting.name for posting in jobs.board()])
def test_every_bundled_choice_has_sound_examples(name):
    scenario = scenario_named(name)
    assert says.problems(scenario) == []
    for scene in scenario.scenes.values():
        examples = says.beside(scenario, scene.id).choices
        choices = [choice for choice in scene.choices if choice.unlisted in (None, Unlisted.HIDDEN)]
        assert [choice.id for choice in choices if len(choice.says + examples.get(choice.id, ())) < 8] == []


def test_any_candidates_can_be_scored():
    moon = Candidate.of("moon", "Ask about the moon", ["when is the moon full?", "what happens at full moon?"])
    field = Field([moon, Candidate.of("dog", "Ask about his dog", ["where is your dog?"])])
    scores = score(read('"Is the moon full tonight?"'), field)
    assert next(iter(scores.candidates)) == "moon"
    assert sum([*scores.candidates.values(), *scores.kinds.values()]) == pytest.approx(1)


def test_a_question_that_names_a_hero_matches_its_example():
    asked = "is Wren of any use here?"
    field = Field([Candidate.of("size_up", "Size up the party", [asked])], heroes=["Wren"])
    assert deciding.decide(read(asked, ["Wren"]), field) == deciding.Decision(("size_up",), sure=True)


def test_a_fight_an_ending_and_a_stash_are_grave():
    journal = journal_at(scenario_named("the-toll-ledger"), "gate")
    by_id = {option.id: stakes(journal.job, journal.state, option) for option in journal.state.question.options}
    assert [by_id[id] for id in ("attack", "leave", "disguise")] == [Stakes.GRAVE] * 3


@pytest.mark.parametrize(("at_stake", "sure"), [(Stakes.HARMLESS, True), (Stakes.RISKY, True), (Stakes.GRAVE, False)])
def test_the_same_chance_is_taken_or_asked_about_by_the_stakes(monkeypatch, at_stake, sure):
    monkeypatch.setattr(deciding, "score", lambda *_: Scores({"swim": 0.9}, {"idea": 0.1, "question": 0, "talk": 0}))
    decision = deciding.decide(read("I dive in"), Field([Candidate.of("swim", "Swim the moat")]), lambda _: at_stake)
    assert (decision.ids, decision.sure) == (("swim",), sure)


@pytest.mark.parametrize(
    ("line", "meant"),
    [("let's hunt that werewolf", ("riverlands", True)), ("the prison one", ("wentzmor", True)), ("qwerty", None)],
)
def test_a_job_is_picked_in_the_players_own_words(line, meant):
    assert likeliest(line, [Offered(job.name, f"{job.title}. {job.summary}") for job in jobs.board()]) == meant


def test_a_hidden_choice_is_taken_by_its_examples_and_never_guessed_at(tmp_path):
    player = start(tmp_path, JOB % ("", f", hidden: true, says: {LINE}"))
    assert "mercy" not in player.type(f"maybe {LINE}").update.candidates
    assert "End it" not in player.text
    assert player.type("the third one").move is None
    assert player.type(LINE).move == "mercy"


DEEP = """\
title: T
rules: bastards
start: hut
scenes:
  hut:
    choices:
      shop: {label: Shop, call: shop}
      out: {label: Go home, goto: z}
      whistle: {label: Whistle for the dog, hidden: true, goto: z}
  shop: {choices: {ask: {label: Ask, choices: {price: {label: The price}, age: {label: Its age}}}, bye: {return: true,
    label: Goodbye}}}
  z: {ending: success}
"""
DEEP_SAYS = """\
hut: {choices: {whistle: [two fingers in my mouth]}}
shop: {choices: {ask: [collar the grocer], price: [name your figure]}}
"""


def test_a_file_of_examples_serves_called_nested_and_hidden_choices(tmp_path):
    (tmp_path / "job.says.yaml").write_text(DEEP_SAYS)
    player = start(tmp_path, DEEP).type("shop")
    lines = ("collar the grocer", "name your figure", "bye", "two fingers in my mouth")
    assert [player.type(line).move for line in lines] == ["ask", "price", "bye", "whistle"]
    assert says.problems(player.context.job.scenario) == []


@pytest.mark.parametrize(
    "line", ["the dog", "what are the odds for the dog?", "what can I do?", "should I find a dog?"]
)
def test_a_stab_in_the_dark_neither_takes_nor_names_a_hidden_choice(tmp_path, line):
    player = start(tmp_path, DEEP).type(line)
    assert player.move is None and "Whistle" not in player.text
    assert '"Whistle"' in player.type("give me a hint").text


def test_an_example_that_is_written_as_a_question_is_taken_when_asked(tmp_path):
    job = JOB % ("", f", hidden: true, says: ['will you let her go?', {LINE}]")
    player = start(tmp_path, job)
    assert player.type(f"{LINE}?").move is None
    assert player.type("Will you let her go?").move == "mercy"


def test_an_example_of_talk_is_not_even_guessed_at(tmp_path):
    player = start(tmp_path, PLAIN)
    assert player.type("end it all, I say").update.candidates
    (tmp_path / "job.says.yaml").write_text("field: {talk: ['end it all, I say']}")
    assert player.type("end it all, I say").move is None
    assert not player.update.candidates
