import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.language.candidates import Candidate, Field
from narrator.language.deciding import decide
from narrator.language.meanings import Guess, Request
from narrator.language.plans import BEST, Order, Plan
from narrator.language.profiles import labelled
from narrator.language.understanding import understand
from narrator.language.utterance import read
from narrator.storage import jobs, says
from tests.language.samples import hearing_in, scenario_named
from tests.language.tables import seat
from tests.players import start

LEDGER, POST = "the-toll-ledger", "the-goblin-post"
DOOR = """
title: Door
rules: bastards
start: door
scenes:
  door:
    text: A door.
    choices:
      open: {label: Get the door open, check: {action: [strike, heave, speak], success: out}}
      tracks: {label: Look for tracks, goto: out}
      wait:
        label: Wait
        check: {reaction: dodge, because: No shield stops a falling roof., success: out}
  out: {text: Out., ending: success}
"""


def meaning(table, typed):
    return understand(typed, hearing_in(table.journal))


def at(job, scene, *lines, size=3):
    return seat(scenario_named(job), scene, lines, size=size)


def said(table, typed):
    before = table.journal.state
    text = " ".join(line.text for line in table.respond(typed).lines)
    assert table.journal.state == before
    return text


@pytest.mark.parametrize(
    "frame",
    [
        "don't {}", "I wont {}", "never {}", "I refuse to {}", "should I {}", "{}?", "what if we {}", "maybe {}",
        "if he wakes, {}", "{} later", "I'm afraid to {}", "I used to {}", "{}, just kidding", "we could {}",
    ],
)  # fmt: skip
@pytest.mark.parametrize(
    ("scene", "deed"), [("gate", "scale the wall"), ("gate", "attack"), ("brawl", "shoot"), ("inn", "haggle")]
)
def test_negations_questions_and_musings_never_move(frame, scene, deed):
    table = at(LEDGER, scene)
    assert isinstance(meaning(table, deed), Plan)
    assert not isinstance(meaning(table, frame.format(deed)), Plan)


@pytest.mark.parametrize(
    ("scene", "line"),
    [
        ("inn", "I accept that she's lying"),
        ("gate", "the porter talks in his sleep"),
        ("gate", "I always attack"),
        ("gate", "I climbed it last year"),
        ("brawl", "that hit hard"),
        ("brawl", "shoot, I dropped my dice"),
    ],
)
def test_remarks_and_table_talk_never_move(scene, line):
    assert not isinstance(meaning(at(LEDGER, scene), line), Plan)


@pytest.mark.parametrize(
    ("job", "scene", "line", "option"),
    [
        ("abbey", "alarm", "dive into the hay", "hide"),
        ("abbey", "alarm", "run for it", "bolt"),
        ("abbey", "porch", "pull the bell", "bell"),
        ("marsh", "shrine", "nick the lantern", "lamp"),
        ("mine", "shaft", "climb down the ladder", "ladder"),
    ],
)
def test_a_plain_label_needs_no_words(job, scene, line, option):
    assert meaning(at(job, scene), line).first == [option]


def test_a_guess_is_taken_only_once_it_is_confirmed():
    table = at(LEDGER, "gate", size=1)
    assert "Do you mean 1 (Climb the wall)?" in said(table, "climb the tree")
    assert table.respond("yes").move == "climb"


def test_two_deeds_in_one_line_are_both_offered():
    assert set(meaning(at(LEDGER, "office"), "read it and deliver it").plans) == {"read", "deliver"}


def test_a_name_picks_the_hero_and_the_verb_the_action():
    table = seat(jobs.from_text(DOOR), size=3)
    table.respond("Wren kicks the door")
    assert table.journal.prompt().text.startswith("Wren, roll")
    assert "for Strike" in table.journal.prompt().text


def test_with_no_telling_verb_the_action_is_asked_for():
    assert meaning(seat(jobs.from_text(DOOR), size=3), "Oda opens the door").answers == {"who": "oda"}


def test_a_look_moves_only_where_an_option_is_that_look():
    table = seat(jobs.from_text(DOOR))
    assert not isinstance(meaning(table, "check the door"), Plan)
    assert table.respond("look around for some tracks").move == "tracks"


@pytest.mark.parametrize("lines", [["wait"], ["wait", "6666"]], ids=["at the dice", "at the Boost"])
def test_a_reaction_that_is_not_allowed_is_explained(lines):
    table = seat(jobs.from_text(DOOR), lines=lines[:1])
    for faces in lines[1:]:
        table.respond(faces[: table.journal.prompt().dice])
    assert "No shield stops a falling roof." in said(table, "can I block instead?")


@pytest.mark.parametrize(("scene", "line"), [("gate", "Wren wears the uniform"), ("prepare", "Wren brings the rope")])
def test_the_named_heros_stash_is_spent(scene, line):
    table = at(LEDGER, scene)
    table.respond(line)
    assert [hero.stash for hero in table.journal.state.heroes] == [True, False, True]


@pytest.mark.parametrize(
    ("line", "option"),
    [("Wren does it", "wren"), ("not Wren, Oda", "oda"), ("whoever is best", "brannoch"), ("the last one", "oda")],
)
def test_who_rolls(line, option):
    assert meaning(at(LEDGER, "gate", "climb"), line).first == [option]


@pytest.mark.parametrize(
    ("line", "option"),
    [("sure", "boost"), ("burn one", "boost"), ("don't boost", "keep"), ("I'll take the hit", "keep")],
)
def test_a_boost_is_a_yes_or_a_no(line, option):
    assert meaning(at(LEDGER, "gate", "climb", "6 6", size=1), line).first == [option]


@pytest.mark.parametrize(("line", "option"), [("try again", "reroll"), ("nah", "keep"), ("let it stand", "keep")])
def test_so_is_a_reroll(line, option):
    assert meaning(at(POST, "wall", "creep", "1", size=1), line).first == [option]


@pytest.mark.parametrize(("line", "option"), [("she blocks it with her shield", "block"), ("He dodges", "dodge")])
def test_he_or_she_is_the_hero_who_must_react(tmp_path, line, option):
    job = DOOR.replace("reaction: dodge", "reaction: [dodge, block]")
    assert start(tmp_path, job).type("wait").type(line).move == option


def test_words_at_a_parlay_are_first_guessed_to_be_one():
    stock = says.stock("bastards", "parlay").choices
    options = [Candidate("Parlay", labelled(id, id), stock=stock[id]) for id in ("parlay", "fight")]
    field = Field(options, "parlay", "parlay", "fight", agreed_by_speech=True)
    assert decide(read('"He is not straying, he is going home."'), field).ids[0] == "parlay"
    assert decide(read('"No quarter!"'), field)[:2] == (("fight",), True)


def test_a_line_for_the_story_to_come_spends_no_reroll():
    line = '"Mare! We have your foal! I draw the pin and set it free"'
    assert not hasattr(meaning(at(POST, "wall", "creep", "1", size=1), line), "first")


@pytest.mark.parametrize(
    ("line", "orders"),
    [
        ("attack", {0: Order()}),
        ("attack with my bow", {0: Order("aim")}),
        ("raise my guard", {0: Order("ready")}),
        ("the second one", {0: Order("heave")}),
        ("stab group 2", {0: Order("strike", "foe-2")}),
        ("Wren shoots", {1: Order("aim")}),
        ("let's all attack", dict.fromkeys(range(3), Order(BEST, BEST))),
        ("everyone but Wren attacks", dict.fromkeys((0, 2), Order(BEST, BEST))),
        ("we flee", {0: Order("retreat", BEST)}),
        ("Wren and Oda shoot the first group", dict.fromkeys((1, 2), Order("aim", "foe-1"))),
        (
            "Brannoch stabs the toll men, Wren readies and the rest attack",
            {0: Order("strike", BEST), 1: Order("ready", BEST), 2: Order(BEST, BEST)},
        ),
    ],
)
def test_a_rounds_orders(line, orders):
    assert meaning(at(LEDGER, "brawl"), line).orders == orders


@pytest.mark.parametrize(
    "line", ["Wren dances and Oda stabs", "Wren shoots but Oda doesn't", "Wren shoots, Wren readies", "stab Wren"]
)
def test_one_unclear_order_holds_up_the_whole_line(line):
    assert not isinstance(meaning(at(LEDGER, "brawl"), line), Plan)


def test_an_order_for_a_hero_who_has_declared_is_refused():
    assert "too late this round for Brannoch" in said(at(LEDGER, "brawl", "ready"), "Brannoch shoots")


def test_a_foe_is_picked_by_name_despite_a_slip():
    orders = meaning(at(POST, "yard", size=2), "Marit stabs the goblins, Finch goes for the cheif").orders
    assert orders == {0: Order("attack", "foe-1"), 1: Order("attack", "foe-2")}
    assert meaning(at(POST, "yard", "attack", size=2), "the chief").first == ["foe-2"]


def test_a_round_takes_one_line(tmp_path):
    player = start(tmp_path, party="Brannoch,Wren,Oda", dice="seeded", at="brawl")
    assert player.type("boosts never", "Wren readies, everyone else attacks").state["round"] == 2


@pytest.mark.parametrize(
    ("scene", "line", "answer"),
    [
        ("gate", "who is the porter?", "Sixty, and paid by the hour."),
        ("gate", "I take a look at the wall", "Old mortar"),
        ("gate", "what are my odds?", "The chance of success"),
        ("gate", "I have a rope stashed nearby", "Type 'stash rope'"),
        ("gate", "how do I redirect?", "By the book"),
        ("gate", "recpa", "Did you mean 'recap'?"),
        ("inn", "how much was the pay again?", "20 silver"),
        ("brawl", "how many are left?", "Still against you: toll men"),
    ],
)
def test_a_line_that_is_no_move_gets_a_useful_answer(scene, line, answer):
    assert answer in said(at(LEDGER, scene), line)


def test_in_a_free_fight_other_words_are_story(tmp_path):
    player = start(tmp_path, None).type("fight 4 goons")
    assert "Noted." in player.type("I sing").text
    assert "Still against you" in player.type("how many are left?").text


WORDS = (
    "Wren Oda all the rest and but not no yes if ? , . attack shoot climb wall 2 second take it ask except is I don't "
    "instead of than rather @ ' \u00e9 \u65e5 look a to foe group dodge what stash"
)
PLACES = [(LEDGER, "inn"), (LEDGER, "prepare"), (LEDGER, "gate", "climb"), (LEDGER, "brawl"), (LEDGER, "brawl", "aim")]


@settings(max_examples=300)
@given(st.sampled_from(PLACES), st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join) | st.text())
def test_whatever_is_typed_only_options_on_offer_are_meant(place, typed):
    table = at(*place)
    offered = {option.id for option in table.journal.prompt().options}
    match meaning(table, typed):
        case Plan(first=first, orders=orders):
            assert {reply for reply in first if isinstance(reply, str)} <= offered
            assert {order.option for order in orders.values()} <= offered | {BEST}
            assert first or orders
        case Guess(plans):
            assert plans and plans.keys() <= offered
        case Request(command):
            assert table.command_in(command)
        case no_move:
            assert no_move.reply
