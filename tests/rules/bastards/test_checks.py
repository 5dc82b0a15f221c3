from fractions import Fraction
from itertools import product

import pytest

from narrator.games.lines import percent
from rules.bastards import checks

SCORES = {"run": 3, "leap": 3, "strike": 2, "heave": 0, "aim": 1, "speak": 7}


def test_one_two_and_three_are_hits():
    assert [checks.hits([face]) for face in range(1, 7)] == [1, 1, 1, 0, 0, 0]
    assert checks.hits([3, 4, 1, 1]) == 3


@pytest.mark.parametrize(("dice", "printed"), [(1, "50%"), (2, "75%"), (3, "88%"), (4, "94%")])
def test_the_books_odds(dice, printed):
    succeeding = sum(min(faces) <= 3 for faces in product(range(1, 7), repeat=dice))
    assert checks.chance_of_a_hit(dice) == Fraction(succeeding, 6**dice)
    assert percent(float(checks.chance_of_a_hit(dice))) == printed


def test_the_six_actions_and_their_verbs():
    assert [" ".join([action, *verbs]) for action, verbs in checks.VERBS.items()] == [
        "run hustle sprint swim",
        "leap tumble sneak climb",
        "strike tackle stab kick",
        "heave wrestle lift hurl",
        "aim target launch scan",
        "speak barter calm sway",
    ]


def test_a_point_is_a_die_from_one_to_four():
    assert [checks.action_dice(SCORES, action) for action in checks.ACTIONS] == [3, 3, 2, 1, 1, 4]


def test_a_reaction_is_two_actions_added():
    scores = {reaction: checks.reaction_score(SCORES, reaction) for reaction in checks.REACTIONS}
    assert scores == {"dodge": 6, "block": 2, "redirect": 8}


def test_dodge_six_feels_nothing_until_nine_bruises():
    assert [checks.reaction_dice(SCORES, "dodge", bruises, 0, False) for bruises in range(13)] == [4] * 9 + [3] * 3 + [
        2
    ]


@pytest.mark.parametrize(
    ("reaction", "bruises", "alarms", "readied", "dice"),
    [
        ("block", 2, 0, False, 2),
        ("block", 3, 0, False, 1),
        ("block", 0, 9, False, 2),
        ("redirect", 30, 0, False, 4),
        ("redirect", 0, 15, False, 3),
        ("block", 0, 0, True, 3),
        ("block", 11, 0, False, 1),
        ("block", 11, 0, True, 2),
        ("dodge", 0, 0, True, 4),
        ("dodge", 9, 0, True, 4),
    ],
)
def test_reduction_then_the_floor_then_readying_then_the_cap(reaction, bruises, alarms, readied, dice):
    assert checks.reaction_dice(SCORES, reaction, bruises, alarms, readied) == dice


def test_the_usual_penalty():
    alarming = {stat for stat in (*checks.ACTIONS, *checks.REACTIONS) if checks.usual_penalty(stat) == "alarm"}
    assert alarming == {"aim", "speak", "redirect"}
    assert checks.usual_penalty("dodge") == "bruise"


@pytest.mark.parametrize(("faces", "second"), [((3, 1), 1), ((6, 2, 3), 2), ((3,), 3), ((5, 6), 4)])
def test_a_hit_lands_on_the_second_that_it_shows(faces, second):
    assert checks.first_second(faces) == second


def test_boosts_and_bruises_stay_within_bounds():
    assert [checks.boosts_after(2, change) for change in (-5, -1, 1, 5)] == [0, 1, 3, 4]
    assert [checks.bruises_after(5, change, 12) for change in (-9, 6, 16)] == [0, 11, 12]
    assert [checks.bruises_after_rest(7, nights) for nights in (1, 2, 3)] == [4, 1, 0]
