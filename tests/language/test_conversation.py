"""Lines at the real table: what they answer, refer to and are heard as."""

import pytest

from narrator.storage.transcripts import replay, transcript
from tests.players import start

INN = """
title: Inn
rules: bastards
start: inn
vars: {water: 3}
show: {Days of water: water}
items: {rope: {name: a rope}}
scenes:
  inn:
    text: An inn. The ferry leaves at dawn from the lower steps.
    details: {dog: Old and deaf., lantern: Dented brass., miller: Floury., red door: Scarlet., blue door: Azure.}
    choices:
      pet: {label: Pet the dog, text: It wags.}
      take: {label: Take the lantern, text: It is yours.}
      red: {label: Open the red door, text: A cupboard.}
      blue: {label: Open the blue door, text: A cellar.}
      up: {label: Climb to the loft, text: Dusty.}
      staple: {label: Prise out the staple, check: {action: [heave, aim], success: inn}}
      attack: {label: Attack the keeper, goto: out}
  out: {text: Out., ending: success}
"""


@pytest.fixture
def inn(tmp_path):
    return start(tmp_path, INN, "Wren")


@pytest.mark.parametrize(
    ("answer", "move"), [("the latter", "blue"), ("the first one", "red"), ("the blue one", "blue"), ("1", "pet")]
)
def test_an_answer_answers_the_question_just_asked(inn, answer, move):
    assert inn.type("open door").frame["ask"]["candidates"] == ("red", "blue")
    assert inn.type(answer).move == move


def test_enter_accepts_a_single_guess_but_not_one_of_two(inn):
    assert inn.type("maybe take the lantern").frame["heard"] == "guess"
    assert inn.type("").move == "take"
    assert inn.type("open door", "").move is None


@pytest.mark.parametrize(("asked", "answer", "text"), [("x", "dog", "Old and deaf."), ("x door", "blue", "Azure.")])
def test_what_to_examine_is_asked_and_then_answered(inn, asked, answer, text):
    assert inn.type(asked).text.startswith("Examine what:")
    assert inn.type(answer).text == text


def test_it_is_the_thing_last_spoken_of(inn):
    assert inn.type("x dog", "attack it").move is None
    assert inn.type("x lantern", "take it").move == "take"
    assert inn.type("pet the dog please", "look at it").text == "Old and deaf."


def test_the_first_of_two_deeds_is_done_and_the_player_is_told(inn):
    assert inn.type("take the lantern, then pet the dog").move == "take"
    assert "One thing at a time" in inn.text


def test_a_second_heros_part_is_not_dropped_in_silence(tmp_path):
    player = start(tmp_path, INN, "Wren,Oda").type("Wren pets the dog and Oda takes the lantern")
    assert player.move == "pet"
    assert "One thing at a time" in player.text


@pytest.mark.parametrize("line", ["climb down", "descend", "shut the red door", "give the lantern"])
def test_opposites_do_not_match(inn, line):
    assert inn.type(line).move is None


@pytest.mark.parametrize("line", ["undo that", "undo my last move please", "no wait, take that back", "can we undo?"])
def test_undo_with_words_round_it_is_undo(inn, line):
    assert inn.type("pet", line).text.startswith("Taken back")
    assert inn.frame["heard"] == "command"


def test_so_it_is_once_the_game_is_over(inn):
    assert inn.type("attack", "undo that").state["ending"] is None


@pytest.mark.parametrize(
    ("line", "text"), [("skip this", "veiled"), ("quit game", "The game is saved"), ("undo the attack", "undo")]
)
def test_other_commands_with_words_round_them_are_no_move(inn, line, text):
    assert inn.type(line).move is None
    assert text in inn.text


@pytest.mark.parametrize(
    ("line", "heard", "text"),
    [
        ("how much water is left?", "question", "Days of water: 3."),
        ("do we have a rope?", "question", "No, you do not"),
        ("when does the ferry leave?", "question", "at dawn"),
        ("How did you hurt that arm, miller?", "unanswered", "answer"),
        ("I set fire to the curtains", "idea", ""),
        ("this is going badly", "talk", ""),
        ("xyzzy", "unknown", "number"),
        ("sheet", "command", "Wren"),
    ],
)
def test_a_line_that_moves_nothing_is_heard_and_kept_and_brings_no_menu(inn, line, heard, text):
    assert inn.type(line).frame["heard"] == heard
    assert text in inn.text
    assert "1. Pet the dog" not in inn.text
    record = transcript.read(inn.path).turns[-1].record
    assert (record.heard, record.scene) == (heard, "inn")


@pytest.mark.parametrize("line", ["", "look"])
def test_enter_and_look_bring_the_menu_back(inn, line):
    assert "1. Pet the dog" in inn.type(line).text


def test_approving_a_replay_keeps_how_lines_were_heard(inn):
    inn.type("pet").edit("It wags.", "It growls.").leave()
    assert not replay.update(inn.path).same
    assert [turn.record.heard for turn in transcript.read(inn.path).turns] == [None, "move"]


def test_the_labels_own_verb_does_not_pick_the_action(inn):
    assert inn.type("Wren prises out the staple").options == ["heave", "aim"]


def test_a_verb_that_picks_a_worse_action_says_so(inn):
    assert "Heave, which rolls 1 die where Aim would roll 4" in inn.type("Wren yanks the staple").text


def test_a_throw_is_aimed_by_a_hero_who_aims_better(tmp_path):
    assert start(tmp_path, party="Wren", at="brawl").type("throw a knife").move == "aim"


def test_a_rounds_orders_are_echoed(tmp_path):
    player = start(tmp_path, party="Brannoch,Wren,Oda", at="brawl").type("Wren shoots and Oda readies")
    assert "Wren: Aim. Oda: Ready" in player.text


@pytest.mark.parametrize(("line", "move"), [("I won't take the job", "refuse"), ("oh no", None), ("okay", None)])
def test_answers_to_an_offer(tmp_path, line, move):
    assert start(tmp_path, "tutorial", "Wren").type(line).move == move


@pytest.mark.parametrize("line", ["nothing else", "no more", "no need", "leave it", "not now"])
def test_a_no_that_may_only_end_the_questions_does_not_refuse_the_job(tmp_path, line):
    assert start(tmp_path, "tutorial", "Wren").type(line).move is None


@pytest.mark.parametrize("marks", ['""', "\u201c\u201d", "''", ("", "")])
def test_working_for_nothing_is_a_yes(tmp_path, marks):
    player = start(tmp_path, "tutorial", "Wren").type(
        "Keep your money, grandmother. I will bring him home.".join(marks)
    )
    assert (player.move or player.update.candidates[0]) == "accept"


@pytest.mark.parametrize(
    ("answer", "move"), [("yeah, go on", "haggle"), ("right", "haggle"), ("no way", None), ("nah, leave it", None)]
)
def test_a_yes_or_a_no_in_any_words_answers_the_guess_and_not_the_patron(tmp_path, answer, move):
    player = start(tmp_path).type("maybe haggle")
    assert player.update.candidates == ("haggle",)
    assert player.type(answer).move == move


def test_a_hero_who_is_to_go_first_is_not_the_first_option(tmp_path):
    player = start(tmp_path, None, "Marit").play("check hard; none; 2")
    assert player.options == ["reroll", "keep"]
    assert player.type("Marit first").move is None


def test_a_name_alone_answers_an_accusation(tmp_path):
    player = start(tmp_path, "riverlands", "Wren", at="moot").type("begin")
    assert "You could ask" in player.type("Corvane").text
    assert player.type("Lathom").move == "lathom"


def test_a_number_that_a_label_counts_with_is_no_place_in_the_list(tmp_path):
    job = "title: T\nrules: bastards\nstart: a\nscenes: {z: {ending: success}, a: {choices: {%s}}}"
    player = start(tmp_path, job % "geese: {label: Carry all nine geese, goto: z}, go: {label: Go, goto: z}").type(
        "take all nine"
    )
    assert "geese" in (player.move, *player.update.candidates)
