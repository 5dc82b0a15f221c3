"""People, topics, shown items and clues, at the real table and in both games."""

import pytest

from narrator.analysis.playtest import playtest
from narrator.analysis.proof.prover import prove
from narrator.engine import play
from narrator.engine.scenario import Job
from narrator.journal import markdown
from narrator.scenario.problems import Invalid
from narrator.session.intents import KEYBOARD, Pick
from narrator.storage import jobs, party_lookup, says
from narrator.storage.transcripts import export
from narrator.storage.transcripts.transcript import read
from tests.players import ANSA, PELL, start

HUT = """
title: The Hut
rules: bastards
vars: {knows_dog: false, coin: 0, awake: false}
items:
  collar: {name: a chewed collar, words: [strap], common: true}
  spoon: {common: true}
  crown: {unique: true}
people:
  marl:
    name: Old Marl
    words: [ferryman]
    text: He has one oar and two hats.
    shrug: '"I only row."'
    unmoved: '"That is no fare."'
    topics:
      dog:
        label: his dog
        says: ["where is your dog?", "whose basket is that?"]
        text: |
          "Ran off, and *good* riddance."
          He spits.
        clue: The dog ran off.
        set: {knows_dog: true}
      moon: {label: the full moon, if: knows_dog, text: '"I woke in the reeds."', clue: Marl sleepwalks.}
      alms: {text: '"Have a penny."', add: {coin: 1}, again: '"No more pennies."'}
      hats: {label: his hats, text: '"One is for best."', once: true}
      tide: {label: the tide, in: jetty, text: '"On the turn."', again: '"Still turning."'}
      wolves: {hidden: true, text: '"None here."'}
    shown:
      collar: {text: He sits down on nothing.}
      crown: {text: He kneels.}
  tib:
    name: Tib
    if: awake
    text: She is yawning.
    topics:
      dog: {label: the dog, text: '"He *is* the dog."'}
start: hut
scenes:
  hut:
    text: Old Marl stands by an empty basket.
    people: [marl, tib]
    details: {haystack: It leans.}
    topics:
      depth: {says: ["how deep is the river?"], text: It would close over a horse.}
    choices:
      bargain: {label: Talk him round, says: [persuade the ferryman], goto: jetty}
      fare: {label: Ask Marl about the fare, text: Two pence., set: {awake: true}}
      leave: {label: Take the long road, if: coin < 9, goto: road}
  jetty:
    text: '"Mind the planks."'
    speaker: marl
    clue: The planks are rotten.
    people: [{who: marl, if: coin == 0}]
    choices: {row: {label: Row away, goto: road}}
  road: {ending: success}
"""


@pytest.fixture(params=[("bastards", ANSA), ("and-play", PELL)], ids=["bastards", "and-play"])
def hut(request, tmp_path):
    rules, party = request.param
    player = start(tmp_path, HUT.replace("bastards", rules), party)
    yield player
    player.leave()


def topics(player):
    return [topic["id"] for topic in player.frame["ask"].get("topics", ())]


def mistakes(text):
    with pytest.raises(Invalid) as caught:
        jobs.from_text(text)
    return " ".join(problem.message for problem in caught.value.problems)


def test_topics_are_offered_apart_from_the_options(hut):
    assert hut.options == ["bargain", "fare", "leave"]
    assert topics(hut) == ["marl/dog", "marl/alms", "marl/hats"]
    assert "You can talk to: Old Marl." in hut.text
    assert {"talk to Old Marl", "ask Old Marl about his dog", "examine Old Marl"} <= set(hut.update.completions)


@pytest.mark.parametrize(
    "line",
    [
        "ask Marl about his dog",
        "ask about the dog",
        "Where has your dog got to, ferryman?",
        '"Do you keep a dog?"',
        "I ask him what happened to the dog",
        "tell me about the dog",
        "whose basket is that?",
        "his dog",
        "marl/dog",
    ],
)
def test_a_topic_is_asked_in_many_ways(hut, line):
    assert 'Old Marl: "Ran off' in hut.type(line).text
    assert (hut.frame["heard"], hut.move, hut.state["vars"]["knows_dog"]) == ("question", None, True)


@pytest.mark.parametrize(
    "line",
    [
        "don't ask about the dog",
        "should we ask him about the dog?",
        "maybe ask about the dog",
        "my dog is barking, one sec",
        "did anyone feed the dog?",
        "I kick the dog",
        "don't show him the collar",
    ],
)
def test_talk_and_ideas_ask_nothing(hut, line):
    hut.type(line)
    assert all(not turn.replies for turn in hut.context.journal.timeline.turns)


@pytest.mark.parametrize(
    ("line", "option"),
    [("talk him round", "bargain"), ("persuade the ferryman", "bargain"), ("ask marl about fare", "fare")],
)
def test_an_options_own_line_takes_the_option(hut, line, option):
    assert hut.type(line).move == option


def test_an_answer_opens_another_topic(hut):
    assert "I only row" in hut.type("ask Marl about the full moon").text
    assert hut.frame["heard"] == "unanswered"
    assert "You could ask Old Marl about the full moon." in hut.type("ask about the dog").text
    assert "reeds" in hut.type("ask Marl about the full moon").text


def test_talking_lists_what_is_worth_asking(hut):
    assert hut.type("talk to him").text == "You could ask Old Marl about his dog, alms or his hats."
    assert "None here" in hut.type("ask Marl about wolves").text
    assert "Already asked: wolves." in hut.type("talk to Marl").text


def test_again_stands_in_for_the_whole_step_and_once_ends_a_topic(hut):
    assert "No more pennies" in hut.play("ask about alms; ask about alms").text
    assert hut.state["vars"]["coin"] == 1
    assert "no more to say" in hut.play("ask about his hats; ask about his hats").text
    assert "marl/hats" not in topics(hut)


def test_a_topic_can_belong_to_one_scene_and_a_person_to_a_condition(hut):
    assert "I only row" in hut.type("ask Marl about the tide").text
    assert "On the turn" in hut.play("bargain; ask about the tide").text
    assert "Still turning" in hut.type("ask about the tide").text
    assert "people" not in hut.play("restart; ask about alms; bargain").frame["ask"]


def test_a_name_or_a_pronoun_picks_who_answers(hut):
    assert hut.type("fare").frame["ask"]["people"] == ("Old Marl", "Tib")
    assert 'Tib: "He is the dog."' in hut.type("ask her about the dog").text
    assert "Tib:" in hut.type("what about the dog?").text
    assert "Old Marl:" in hut.type("Marl, where is the dog?").text
    assert "Tib shrugs." in hut.type("ask Tib about the fare").text


@pytest.mark.parametrize("line", ["x Marl", "look at the ferryman", "who is Marl?", "x him", "who are you?"])
def test_a_person_can_be_examined(hut, line):
    assert hut.type(line).text == "He has one oar and two hats."


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("show Marl the collar", "sits down"),
        ("I hand him the strap", "sits down"),
        ("show spoon", "That is no fare"),
        ("show him the crown", "do not have that"),
    ],
)
def test_an_item_can_be_shown(hut, line, answer):
    assert answer in hut.type(line).text


def test_the_gm_answers_a_scenes_own_topic(hut):
    assert hut.type("how deep is that river, anyway?").text == "It would close over a horse."
    assert hut.frame["heard"] == "question"


def test_clues_and_people_follow_undo_and_outlive_a_resume(hut):
    hut.play("ask about the dog; ask about the dog; ask about the moon; undo; fare; bargain").resume()
    rows = ["The dog ran off. (from Old Marl)", "The planks are rotten. (from Old Marl)"]
    assert hut.type("clues").text.splitlines()[2:] == rows
    assert hut.type("people").text.splitlines()[2:] == ["Old Marl (here)", "Tib"]
    assert [topic["id"] for topic in hut.frame["ask"]["topics"] if topic["asked"]] == ["marl/dog"]


def test_a_saved_asking_still_plays_once_its_topic_changes_something(hut):
    hut.type("ask about wolves").edit("hidden: true,", "hidden: true, add: {coin: 2},").resume()
    assert hut.state["vars"]["coin"] == 2


def test_a_topic_can_be_picked(hut):
    update = hut.table.handle(KEYBOARD, hut.update.turn, Pick("marl/alms"))
    assert [line.speaker for line in update.lines if line.kind == "story"] == ["Old Marl"]


def test_speech_keeps_its_speaker_in_the_transcript_and_its_exports(hut):
    hut.type("ask about the dog")
    spoken = [line for line in hut.update.lines if line.kind == "story"]
    assert [line.speaker for line in spoken] == ["Old Marl", None]
    assert markdown.parse(markdown.render(spoken)) == [line._replace(scene=None) for line in spoken]
    transcript = read(hut.path)
    assert '**Old Marl**: "Ran off, and *good* riddance."' in export.as_markdown(transcript)
    assert "<b>Old Marl:</b> &#34;Ran off" in export.as_html(transcript)


def test_people_may_be_included_and_their_examples_kept_beside_the_job(tmp_path):
    top, _, rest = HUT.partition("people:\n  marl")
    cast, _, scenes = rest.partition("start:")
    (tmp_path / "cast.yaml").write_text(f"people:\n  marl{cast}")
    (tmp_path / "job.says.yaml").write_text("marl: {topics: {hats: ['why two bonnets?'], cats: [x]}}")
    player = start(tmp_path, f"{top}include: cast.yaml\nstart:{scenes}")
    assert "for best" in player.type("Marl, why the bonnets?").text
    assert "Unknown topic 'cats'" in says.problems(player.context.job.scenario)[0].message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[marl, tib]", "[marl, tab]", "Unknown person 'tab'"),
        ("[marl, tib]", "[marl, marl]", "in this scene twice"),
        ("in: jetty", "in: road", "not in the scene 'road'"),
        ("once: true}", "once: true, again: No.}", "'again' is never said"),
        ("clue: The dog ran off.", "clue: 'It cost {coin}.'", "cannot hold braces"),
        ("if: awake", "if: 1 // coin", "arithmetic"),
        ("      crown: {text", "      clown: {text", "Unknown item 'clown'"),
        ("speaker: marl", "speaker: mark", "Unknown person 'mark'"),
        ("road: {ending", "road: {topics: {a: {text: B.}}, ending", "never waits there"),
    ],
)
def test_mistakes_are_named(old, new, message):
    assert message in mistakes(HUT.replace(old, new))


def test_a_topic_that_only_speaks_is_no_part_of_the_question():
    job = Job(jobs.from_text(HUT), party_lookup.party_named(ANSA).sheets)
    assert [option.id for option in play.start(job)[0].question.unlisted] == ["marl/dog", "marl/alms"]


def test_check_follows_a_topic_but_never_counts_it_as_a_way_on():
    assert prove(jobs.from_text(HUT)).findings == []
    stuck = HUT.replace("row: {label", "row: {if: not knows_dog, label").replace("in: jetty,", "in: jetty, goto: road,")
    assert [(each.code, each.scene) for each in prove(jobs.from_text(stuck)).findings] == [("dead-end", "jetty")]


def test_only_a_shown_step_may_set_what_nothing_reads():
    job = HUT.replace("coin: 0,", "coin: 0, seen: false, told: false,").replace("He kneels.", "Oh., set: {seen: true}")
    (remark,) = jobs.from_text(
        job.replace("hidden: true,", "set: {told: true},").replace("  spoon: {common: true}\n", "")
    ).remarks
    assert "'told'" in remark.problem.message


def test_check_names_a_topic_that_no_play_can_ask():
    (finding,) = prove(jobs.from_text(HUT.replace("alms: {", "alms: {if: coin > 0, "))).findings
    assert "ask about 'alms'" in finding.message


def test_bots_ask_only_when_told_to():
    scenario = jobs.from_text(HUT.replace("add: {coin: 1}", "goto: rich") + "  rich: {ending: partial}\n")
    party = party_lookup.party_named(ANSA).sheets
    ends = [
        playtest(Job(scenario, party, revealing=each), "random", runs=60).report["endings"] for each in (False, True)
    ]
    assert [bool(each.get("rich")) for each in ends] == [False, True]
