import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.players import ANSA, LEDGER, PELL, POST, start

FOUR = "Brannoch,Wren,Oda,Sable"
BRAWL = "title: T\nrules: bastards\nstart: a\nscenes:\n  a: {fight: {foes: [{name: thugs, goons: 14}], won: b}}\n"
BRAWL += "  b: {ending: success}\n"


@pytest.mark.parametrize("line", ["3", "haggle", "HAGGLE", " Haggle over the pay. ", "3."])
def test_an_option_by_number_id_or_label(tmp_path, line):
    assert start(tmp_path).type(line).move == "haggle"


@pytest.mark.parametrize("line", ["1 4", "1,4", "14", "1, 4"])
def test_real_dice(tmp_path, line):
    assert "rolls Speak: 1 4, for 1 Hit" in start(tmp_path).type("haggle", line).text


def test_undo_asks_for_real_dice_again(tmp_path):
    player = start(tmp_path).play("haggle; 1 1; undo")
    assert "Taken back: Haggle over the pay" in player.text
    assert player.type("haggle").update.question.dice == 2


def test_undo_names_what_a_bare_number_did(tmp_path):
    assert "Taken back: You now have" in start(tmp_path).type("accept", "1", "undo").text


def test_an_option_wins_over_a_bare_command_and_a_slash_means_the_command(tmp_path):
    job = "title: T\nrules: bastards\nstart: a\nscenes:\n  a: {text: Room., choices: {look: {label: Peep, hours: 1}}}\n"
    player = start(tmp_path, job)
    assert (player.type("/look").state["hours"], "Room." in player.text) == (0, True)
    assert player.type("look").state["hours"] == 1


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("l", "ploughman's hands"),
        ("x cloak", "river mud"),
        ("look at the claok", "river mud"),
        ("ask about the ledger", "Most of it lies"),
        ("examine moon", "cloak, ledger"),
        ("sheet ansa", "Dodge 3 (3 dice)"),
        ("i", "only your own gear"),
        ("odds", "Haggle over the pay: Speak, 2 dice, 75%"),
        ("vars", "pay = 20"),
        ("lore taftn", "Taftan League"),
        ("rules boosts", "Boost"),
        ("help undo", "take back"),
        ("save", "log.md"),
        ("pause", "nobody needs a reason"),
        ("/undp", "Did you mean 'undo'?"),
        ("shet", "Did you mean 'sheet'?"),
        ("oracle likely is she lying?", "Is she lying?"),
        ("stash the ledger", "one of a kind"),
        ("stash that very ledger of hers", "one of a kind"),
        ("stash roep", "stash rope"),
        ("again", "no recent move"),
    ],
)
def test_a_command_answers_and_moves_nothing(tmp_path, line, says):
    player = start(tmp_path)
    state = player.state
    assert says in player.type(line).text
    assert (player.state, player.move) == (state, None)


def test_help_and_completion_cover_every_command(tmp_path):
    player = start(tmp_path).type("?")
    for command in player.context.commands.values():
        assert f"\n{command.name}" in player.text
        assert command.name in player.update.completions
    assert {"accept", "examine cloak"} <= set(player.update.completions)


def test_why_takes_the_last_roll_apart(tmp_path):
    player = start(tmp_path).play("ask; accept; none; ready; swim; 6; keep; dodge; 4 4 5 6; boost; why")
    assert "Dodge is 3 (Run + Leap); plus 1 for being Readied; so 4 dice" in player.text
    assert "Boost added one" in player.text


def test_why_covers_a_whole_round(tmp_path):
    player = start(tmp_path, BRAWL, FOUR, dice="seeded").play("boosts never; all attack; again").resume()
    assert player.type("why").text.count("The dice:") == 8


def test_with_real_dice_a_roll_can_be_left_to_the_gm(tmp_path):
    assert "Ansa rolls Speak" in start(tmp_path).play("haggle; roll for me").text


def test_a_stash_goes_to_the_named_hero_and_may_be_unlisted(tmp_path):
    player = start(tmp_path, party="Wren,Oda").type("stash oda a grapnel")
    assert ([hero["stash"] for hero in player.state["heroes"]], player.state["items"]) == ([True, False], ["rope"])
    assert "Nothing in this job hinges" in player.type("stash a cooking kit").text
    assert player.resume().state["items"] == ["rope", "a cooking kit"]


def test_a_check_of_ones_own_costs_its_penalty_and_leaves_the_story_where_it_is(tmp_path):
    player = start(tmp_path).play("accept; none; /check scan; yes; 6; keep")
    assert (player.hero["alarms"], player.state["scene"]) == (1, "gate")
    assert player.resume().hero["alarms"] == 1


def test_who_rolls_shows_odds_and_who_has_waited_longest(tmp_path):
    player = start(tmp_path, party="Wren,Oda").play("haggle; wren; 1; accept; none; talk").resume()
    assert "1. Wren [Speak, 1 die, 50%]\n2. Oda, who has waited longest [" in player.text


@pytest.mark.parametrize("order", ["auto", "never"])
def test_with_a_standing_order_a_round_takes_one_line(tmp_path, order):
    player = start(tmp_path, BRAWL, FOUR, dice="seeded").type(f"boosts {order}").resume()
    assert player.type("all attack").state["round"] == 2
    assert player.type("again").state["round"] == 3
    assert (sum(hero["boosts"] for hero in player.state["heroes"]) == 16) == (order == "never")
    assert player.type("undo").state["round"] == 2


def test_orders_hold_across_real_dice_until_the_round_ends(tmp_path):
    player = start(tmp_path, POST, "Marit,Aldith").play("rerolls never; knock; all attack; 2; 2")
    assert "guard against" in player.text
    assert player.play("6; none; 6").options == ["attack", "retreat"]


def test_ready_in_a_fight_is_the_rounds_option(tmp_path):
    assert start(tmp_path).play("accept; none; attack; ready up").move == "ready"


def test_no_move_is_made_after_the_ending(tmp_path):
    assert "The game is over" in start(tmp_path).play("refuse; stash rope").text


def test_shown_values_wait_for_their_condition(tmp_path):
    job = "title: T\nrules: bastards\nshow: {Share: 12 // hours}\nshow_if: hours\nstart: a\nscenes:\n"
    player = start(tmp_path, job + "  a: {choices: {wait: {label: Wait, hours: 3}}}\n")
    assert player.update.situation.status[-1] == "Alarms: 0"
    assert player.type("wait").update.situation.status[-1] == "Share: 4"


def test_again_repeats_the_last_move(tmp_path):
    player = start(tmp_path).play("accept; none; talk; 6 6; keep")
    assert player.type("g").move == "talk"


def test_a_fault_stops_the_game_at_its_line_and_can_be_undone(tmp_path):
    job = "title: T\nrules: bastards\nstart: a\nscenes:\n  a:\n    choices:\n      go: {label: Go, hours: 1 // hours}\n"
    player = start(tmp_path, job).type("go").resume()
    assert (player.options, "job.yaml:7: Division by zero" in player.text) == (None, True)
    assert player.type("undo").options == ["go"]


def test_a_loop_of_rolls_stops_too(tmp_path):
    player = start(tmp_path, "title: T\nrules: bastards\nstart: a\nscenes:\n  a: {table: {1-6: a}}\n", dice="seeded")
    assert "rolls without a decision" in player.text
    assert player.resume().options is None


VOCABULARY = """1 2 3 6 0 -1 all attack stash ready check react fight odds oracle goons troll hard hp strikes harm heal
rest bruise alarm end undo again why x look claim stealth Ansa Pell / * ? , and { } 999999999 ² boosts auto"""
WORDS = st.sampled_from(VOCABULARY.split())


@settings(max_examples=120)
@given(
    st.sampled_from([(LEDGER, ANSA), (POST, PELL), (None, ANSA), (None, PELL)]),
    st.sampled_from(["seeded", "manual"]),
    st.lists(st.lists(WORDS, min_size=1, max_size=4).map(" ".join) | st.text(max_size=8), min_size=5, max_size=25),
)
def test_no_input_breaks_the_table_or_its_save(tmp_path_factory, game, dice, lines):
    player = start(tmp_path_factory.mktemp("game"), *game, dice=dice)
    state = player.type(*lines).state
    assert player.resume().state == state
