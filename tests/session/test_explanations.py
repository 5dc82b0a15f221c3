"""The GM says when a move can do nothing, and why a number is not the book's or the sheet's."""

import pytest

from tests.players import start

HERO = "rules: bastards\nheroes: [{name: Ansa, scores: {run: 4, leap: 1, strike: 2, heave: 2, aim: 2, speak: %d}}]\n"


@pytest.fixture
def ansa(tmp_path):
    def sit(speak=0, **setup):
        (tmp_path / "ansa.yaml").write_text(HERO % speak, "utf-8")
        return start(tmp_path, None, str(tmp_path / "ansa.yaml"), **setup)

    return sit


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("ready", "Dodge and Block already have 4 dice, so it adds nothing there"),
        ("fight troll", "Ready a Reaction (no gain: Dodge already has 4 dice)"),
        ("fight troll; ready", "adds nothing: Dodge already has 4 dice"),
        ("bruise 6; fight troll", "Ready a Reaction ["),
        ("forage", "Nobody gains a Boost"),
        ("rest", "Nobody has anything that rest would mend"),
        ("new session", "nothing changes"),
        ("check speak", "1 die for Speak (score 0, never under 1)"),
        ("check speak or aim", "[1 die (score 0, never under 1), 50%]"),
        ("check leap +1; 1 1", "rolls Leap (score 1, +1 for the situation): 1 1"),
        ("check leap", "1 die for Leap."),
        ("react dodge -1", "3 dice for Dodge (score 5, never over 4, -1 for the situation)"),
        ("bruise 9; ready; react dodge", "3 dice for Dodge (score 5, -3 for Bruises, +1 Readied)"),
        ("fight golem hp 48", "The book's Golem has 12 HP. For this fight it is scaled to 48."),
        ("fight albretz hp 2", "The book's Ghost has 4 HP"),
    ],
)
def test_what_the_gm_explains(ansa, script, says):
    assert says in ansa().play(script).text


@pytest.mark.parametrize("foe", ["golem", "golem hp 12", "wyrm hp 9"])
def test_only_a_changed_book_monster_is_called_scaled(ansa, foe):
    assert "scaled" not in ansa().type(f"fight {foe}").text


def test_readying_with_every_reaction_full(ansa):
    assert "adds nothing: Dodge, Block and Redirect already have 4 dice" in ansa(speak=2).type("ready").text


def test_an_advance_that_buys_no_die(ansa):
    player = ansa(rostered=["Ansa"]).type("end")
    assert "Speak, from 0 to 1 (still 1 die)" in player.text
    assert "Run, from 4 to 5 (still 4 dice)" in player.text
    assert "Leap, from 1 to 2\n" in player.text
    assert "rises to 1 (still 1 die)" in player.type("speak").text
