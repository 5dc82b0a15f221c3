"""Variations, calls, hidden choices and emphasis, at the table and in the files that it leaves."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.frontends.text import print_lines
from narrator.games.lines import Line
from narrator.journal import markdown
from narrator.scenario.emphasis import Run, runs, styled
from narrator.storage.transcripts import export, replay, transcript
from tests.players import start

JOB = """\
title: T
rules: bastards
vars: {mood: [calm, angry]}
start: square
scenes:
  square:
    text: 'A {cycle("red", "green", "blue")} lamp, visit {visits(square)}.'
    details: {sky: '{sequence("Dawn", "Noon")}.'}
    choices:
      round: {label: '{sequence("Walk", "Walk *on*")}', goto: square}
      shop: {label: Shop, call: shop, branch: [{text: You come out *poorer* <b>.}]}
      sing: {label: Sing the old song, words: [warble], hidden: true, hint: A tune nags at you., goto: done}
      jig: {label: Dance a jig, hidden: true}
  shop:
    text: Shop.
    choices:
      ask: {label: Ask, set: {mood: angry}, choices: {why: {label: Why, once: true, call: back_room}, bye: {label: B}}}
      out: {label: Out, return: true}
  back_room: {text: Crates., choices: {leave: {label: Leave, return: true}}}
  done: {ending: success}
"""


def test_variations_keep_their_place_through_look_undo_resume_and_replay(tmp_path):
    player = start(tmp_path, JOB)
    assert "Dawn" in player.type("x sky").text
    for line in ("round", "look", "look"):
        assert "A green lamp, visit 2." in player.type(line).text
    assert "A blue lamp, visit 3." in player.play("round; undo; round").text
    assert "1. Walk on" in player.resume().text and "Noon" in player.type("x sky").text
    assert "A red lamp, visit 4." in player.type("round").text
    assert player.state["vars"] == {"mood": "calm"}
    player.leave()
    assert list(replay.replay(player.path).report()) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Crates.", "Barrels."),
        ("[calm, angry]", "[bored, angry, calm]"),
        ("      shop: {label: Shop,", "      peek: {label: Peek, call: shop}\n      shop: {label: Shop,"),
        ("      shop: {label: Shop,", "      browse: {label: Shop,"),
        ("back_room", "store"),
        ("ask:", "enquire:"),
    ],
)
def test_a_save_two_calls_deep_survives_an_edit(tmp_path, old, new):
    player = start(tmp_path, JOB).play("shop; ask; why").edit(old, new).resume()
    assert (player.options, player.state["vars"]) == (["leave"], {"mood": "angry"})
    assert player.play("leave; 1").options == ["bye"]
    assert "You come out poorer" in player.play("bye; out").text


def test_a_save_goes_back_to_before_a_call_that_is_gone(tmp_path):
    player = start(tmp_path, JOB).play("shop; ask; why").edit(", call: back_room", "").resume()
    assert player.state["scene"] == "shop"


def test_a_word_that_is_gone_is_reported(tmp_path):
    player = start(tmp_path, JOB).play("shop; ask; why").edit("angry", "cross").resume()
    assert "'mood' (it was angry)" in player.text


@pytest.mark.parametrize("line", ["sing", "Sing the old song!", "warble"])
def test_a_hidden_choice_is_taken_by_words_and_recorded(tmp_path, line):
    player = start(tmp_path, JOB).play("3; odds; help")
    assert player.options == ["round", "shop"] and "old song" not in f"{player.update}{player.path.read_text()}"
    assert (player.type(line).move, player.resume().state["ending"]) == ("sing", "done")


@pytest.mark.parametrize("line", ["climb the wall", "I climb up the wall"])
@pytest.mark.parametrize(
    "step", ["choices: {%s, wait: {label: W}}", "fight: {foes: [{goons: 2}], choices: {%s}, won: z}"]
)
def test_a_hidden_choice_asks_before_it_spends_a_stash(tmp_path, step, line):
    climb = "climb: {label: Climb the wall, says: [I climb up the wall], hidden: true, needs: rope, goto: z}"
    top = "title: T\nrules: bastards\nitems: {rope: {}}\nstart: a\nscenes:\n  z: {ending: success}"
    job = f"{top}\n  a: {{{step % climb}}}"
    player = start(tmp_path, job).type(line)
    assert "spends a Stash on rope?" in player.text and player.type("no").hero["stash"]
    assert (player.type(line, "yes").state["ending"], player.hero["stash"]) == ("z", False)
    assert start(tmp_path / "roped", job, presets={"rope": "true"}).type(line).state["ending"] == "z"


def test_each_hint_says_more(tmp_path):
    player = start(tmp_path, JOB)
    hints = [player.type("hint").text for _ in range(3)]
    assert "A tune nags" in hints[0] and '"Dance"' in hints[1] and "Sing the old song" in hints[2]
    assert "no hint" in player.play("shop; hint").text


def test_emphasis_is_the_authors_alone_in_every_form(tmp_path, capsys):
    player = start(tmp_path, JOB).play("note *mine*; round; shop; out")
    assert [player.text[start:end] for start, end in player.frame["emphasis"]] == ["poorer", "on"]
    assert player.frame["ask"]["options"][0].items() >= {"label": "Walk on", "emphasis": [(5, 7)]}.items()
    print_lines(player.update.lines)
    assert "You come out *poorer* <b>." in capsys.readouterr().out
    saved = transcript.read(player.path)
    assert all(part in export.as_markdown(saved) for part in ("out *poorer* &lt;b&gt;.", "\\*mine\\*"))
    assert all(part in export.as_html(saved) for part in ("<em>poorer</em> &lt;b&gt;.", "*mine*"))


def test_an_offer_keeps_its_emphasis(tmp_path):
    offer = "    offer: {patron: the *other* twin., pay: '*ten* silver', accept: done, refuse: done}\n    details:"
    player = start(tmp_path, JOB.replace("    details:", offer))
    assert "an offer from the other twin. The pay: ten silver. What" in player.text
    assert [player.text[start:end] for start, end in player.frame["emphasis"]] == ["other", "ten"]


@given(st.sampled_from(list(markdown.DRESS)), st.lists(st.text("a*_\\1.<", min_size=1), min_size=1), st.booleans())
def test_emphasis_is_read_back_from_markdown(kind, parts, first):
    text = styled(Run(part, (at + first) % 2 == 1) for at, part in enumerate(parts))
    [line] = markdown.parse(markdown.render([Line(kind, text)]))
    assert (line.kind, runs(line.text)) == (kind, runs(text))
