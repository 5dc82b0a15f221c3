from collections import Counter
from itertools import pairwise, product

from narrator.journal.timeline import seeded


def test_seeded_dice_never_change_between_releases():
    assert [seeded(2, number, 4) for number in (0, 1)] == [(6, 6, 2, 3), (5, 1, 6, 4)]


def test_seeded_dice_are_fair_and_independent():
    rolls = [seeded(7, number, 4) for number in range(7201)]
    within_a_roll = Counter((roll[0], roll[3]) for roll in rolls[1:])
    between_rolls = Counter((first[0], second[0]) for first, second in pairwise(rolls))
    for pairs in (within_a_roll, between_rolls):
        chi_squared = sum((pairs[pair] - 200) ** 2 / 200 for pair in product(range(1, 7), repeat=2))
        assert chi_squared < 66.6  # the 99.9th percentile, with 35 degrees of freedom
