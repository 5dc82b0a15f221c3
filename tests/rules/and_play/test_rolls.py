from fractions import Fraction
from itertools import product

import pytest

from rules.and_play import rolls, skills


def test_the_ladder():
    assert rolls.LADDER == {"likely": 2, "probable": 3, "chancy": 4, "hard": 5, "exceptional": 6}


def test_a_target_stays_within_two_to_nine():
    assert [rolls.target(4, shift) for shift in (-5, -2, 0, 5, 6)] == [2, 2, 4, 9, 9]


@pytest.mark.parametrize(
    ("target", "skilled", "results"),
    [
        (2, True, "fail success success success success exceptional"),
        (3, False, "fumble close success success success lucky"),
        (4, True, "fail failure close success success exceptional"),
        (6, False, "fumble failure failure failure close lucky"),
    ],
)
def test_what_each_face_means(target, skilled, results):
    assert [rolls.result(face, target, skilled) for face in range(1, 7)] == results.split()


@pytest.mark.parametrize(("target", "sixths"), [(2, 30), (3, 24), (4, 18), (5, 12), (6, 6), (7, 3), (8, 2), (9, 1)])
def test_the_chance_matches_every_throw_of_two_dice(target, sixths):
    results = [
        rolls.second_result(second, target)
        if rolls.earns_second_die(first, target)
        else rolls.result(first, target, True)
        for first, second in product(range(1, 7), repeat=2)
    ]
    assert sum(result in rolls.SUCCESSES for result in results) == sixths
    assert rolls.chance(target) == Fraction(sixths, 36)


@pytest.mark.parametrize(
    ("known", "wanted"),
    [
        ("Stealth", "STEALTH"),
        ("sneaking", "stealth"),
        ("climb", "climbing"),
        ("lock picking", "lockpicking"),
        ("剣", "剣"),
    ],
)
def test_skills_match_by_case_stem_and_synonym(known, wanted):
    assert skills.applying(["cookery", known], ["riding", wanted]) == known


def test_unrelated_skills_do_not_match():
    assert skills.applying(["swimming", "lore"], ["climbing", "lockpicking"]) is None
    assert skills.applying(["swimming"], []) is None


def test_no_word_is_in_two_families():
    for head, words in skills.SYNONYMS.items():
        assert {skills.family(word) for word in words.split()} == {head}
