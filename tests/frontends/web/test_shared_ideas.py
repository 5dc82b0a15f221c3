"""Ideas, talk, ploys and the party's dice at a table of several."""

import pytest

from narrator.storage.transcripts import replay
from tests.frontends.web.test_shared_play import all_pick, ballots, seated

QUAY = """
title: T
rules: bastards
vars: {bribed_marl: false}
items: {flute: {}}
people:
  marl:
    name: Marl
    topics:
      dog: {text: '"Gone."', give: flute}
      boat: {label: the boat, text: '"Hop in."', goto: far_bank}
      smuggling: {hidden: true, text: '"Follow me."', goto: far_bank}
    shown:
      flute: {text: '"My flute!"', set: {bribed_marl: true}}
start: near_bank
scenes:
  near_bank:
    people: marl
    details: {rope: Tarred.}
    topics:
      tide: {text: It sweeps you off., goto: far_bank}
    obstacle: {goal: get across, success: {goto: far_bank}, failure: {text: Splash.}}
    choices:
      wait: {label: Wait for morning, goto: far_bank}
      brawl: {label: Start a brawl, if: not bribed_marl, fight: {foes: [{name: dockers, goons: 6}], won: far_bank}}
      whistle: {label: Whistle a shanty, hidden: true, goto: far_bank}
  far_bank: {text: You are across., ending: success}
"""
IDEA = "I swing over on the rope"


@pytest.fixture
def pages(tmp_path):
    yield seated(tmp_path, QUAY)
    assert replay.replay(tmp_path / "log.md").same


@pytest.mark.parametrize("aside", ["sheet", "what is the rope like?", "where are we?", "pause", ""])
def test_only_the_page_with_the_card_is_told_that_a_ruling_stands_and_not_what_to_type(pages, aside):
    ana, ben, host = pages
    assert ben.say(IDEA, aside).update["ruling"]
    assert [line["text"] for line in ben.update["footnotes"]] == ["My ruling still stands."]
    assert "still stands" not in "".join([*ana.received, *host.received])


def test_an_idea_that_would_move_the_party_goes_to_the_vote_and_its_own_hero_rolls(pages):
    ana, ben, host = pages
    assert ben.say(IDEA).update["ruling"]["hero"] == "Oda" and ana.update["ruling"] is None
    odds = ben.update["ruling"]["odds"]
    idea = ben.say("yes").question["options"][-1]
    assert (idea["label"], idea["odds"]) == (f"Oda's idea: {IDEA}", odds) and ballots(ana) == {idea["id"]: ["Ben"]}
    assert f"goes to the vote. {idea['label']}" in ana.text
    ben.pick(idea["id"]), ana.say("3"), host.say("let us wait for morning")
    assert [page.update["may_answer"] for page in pages] == [False, True, False]
    assert "You are across." in ben.say(" ".join("1" * ben.question["dice"])).text


def test_in_and_play_an_idea_can_be_backed_where_no_way_on_is_listed(tmp_path):
    job = QUAY.replace("bastards", "and-play").replace("{foes: [{name: dockers, goons: 6}]", "{foes: [{name: dockers}]")
    job = job.replace("morning,", "morning, hidden: true,").replace("a brawl,", "a brawl, hidden: true,")
    ana, ben, host = seated(tmp_path, job, "Marit,Finch,Corin")
    (idea,) = ben.say(IDEA, "yes").options
    all_pick([ana, host], idea)
    assert ana.question["hero"] == "Finch"


def test_an_idea_that_is_outvoted_costs_no_try(pages):
    ana, ben, host = pages
    ben.say(IDEA, "yes"), all_pick([ana, host], "wait")
    assert "You are across." in ben.text and "Oda rolls" not in ana.text


@pytest.mark.parametrize("how", ["its player votes otherwise", "its hero changes hands"])
def test_an_idea_lapses_when(pages, how):
    ana, ben, host = pages
    ana.pick(ben.say(IDEA, "yes").options[-1])
    ben.pick("wait") if "votes" in how else host.send("claim", hero="Oda", seat="Ana")
    assert ana.options == ["wait", "brawl"] and "Ana" not in str(ana.update["vote"])


def test_the_host_may_break_a_tie_with_an_idea(pages):
    ana, ben, host = pages
    ana.pick("wait"), ben.say(IDEA, "yes"), host.pick("brawl")
    assert host.say("I swim across with the rope", "yes").question["hero"] == "Tibbs"


def test_nobody_has_an_idea_for_anothers_hero(pages):
    ana, *_ = pages
    assert "Oda's player" in ana.say("Oda swims across with the rope").refusal
    assert "Oda's player" in ana.say(IDEA, "Oda does it").refusal


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("ask Marl about the boat", "Ask Marl about the boat"),
        ("ask Marl about smuggling", "Ask Marl about smuggling"),
        ("what about the tide?", "Ask about tide"),
    ],
)
def test_a_topic_that_would_move_the_party_goes_to_the_vote(pages, line, label):
    ana, ben, host = pages
    ana.say(line)
    assert [ballot["label"] for ballot in ben.update["vote"]["ballots"]] == [label] and "across." not in ben.text
    all_pick([ben, host], *ballots(ben))
    assert "You are across." in ana.text


def test_votes_outlast_a_question_unless_it_changes_the_options(pages):
    ana, ben, _ = pages
    ana.pick("brawl"), ben.say("ask Marl about the dog")
    assert "Gone." in ana.text and ballots(ben) == {"brawl": ["Ana"]}
    ben.say("show Marl the flute")
    assert "My flute!" in ana.text and ana.update["vote"] is None


def test_a_ruling_outlasts_anothers_question_but_not_a_change_to_what_it_rests_on(tmp_path):
    ana, ben, _ = seated(tmp_path, QUAY.replace("      dog:", "      weather: {text: Wet.}\n      dog:"))
    ben.say(IDEA), ana.say("ask Marl about the weather")
    assert "Wet." in ben.text and ben.update["ruling"]
    ana.say("ask Marl about the dog")
    assert ben.update["ruling"] is None


def test_a_host_with_no_hero_may_ask(pages):
    ana, _, host = pages
    host.send("claim", hero="Tibbs", seat="Ana")
    assert not host.say("ask Marl about the dog").refusal and "Gone." in ana.text


def test_a_guest_is_sent_nothing_that_is_hidden(pages, tmp_path):
    ana, _, host = pages
    host.say("secret Marl is a spy", "secrets")
    ana.say("talk to Marl", "help", "look", "recap", "clues", "people", "ask Marl about the dog", IDEA, "yes")
    ana.say("vars", "secrets").send("download", what="markdown")
    sent = "".join(ana.received)
    hidden = ("shanty", "whistle", "smuggling", "tide", "bribed_marl", "_bank", "a spy", str(tmp_path))
    assert [word for word in hidden if word in sent] == []


def test_a_players_own_words_are_not_shown_twice_running(tmp_path):
    ana, ben, _ = seated(tmp_path)
    ana.say("I juggle three apples")
    assert "put it in the story" in ben.text and ben.text.count("three apples") == 1


@pytest.mark.parametrize("line", ["me", "I'll do it", "ok, let me try", "I will."])
def test_a_player_volunteers_in_the_first_person(tmp_path, line):
    ana, ben, _ = pages = seated(tmp_path)
    all_pick(pages, "haggle")
    assert ana.say("not me").question["text"] == "Who rolls?"
    assert ben.say(line).question["hero"] == "Oda"


def test_nobody_gives_anothers_ploy_or_dice(pages):
    ana, ben, host = pages
    all_pick(pages, "brawl")
    assert ana.say("Oda taunt").refusal and not ben.say("gain ground").refusal
    ana.say("keep at it")
    while ben.update["may_answer"] and ben.question["kind"] == "dice":
        ben.say(" ".join("6" * ben.question["dice"])).say("nobody")
    assert host.question["hero"] == "Tibbs" and host.question["kind"] == "choice"
    rolls = host.pick("aim").question["rolls"]
    assert ana.say(" ".join("1" * sum(roll["dice"] for roll in rolls))).refusal
    assert ana.say("Tibbs 1 1 1").refusal and ana.question["rolls"] == rolls
