"""A roll's outcome classes, against every throw of the dice."""

from collections import Counter
from itertools import product

import pytest

from narrator.games.bastards.play.rolls import outcomes


@pytest.mark.parametrize(("dice", "hits", "seconds"), list(product(range(1, 5), (False, True), (False, True))))
def test_each_class_weighs_what_its_throws_do(dice, hits, seconds):
    def counted(faces):
        low = [face for face in faces if face < 4]
        return len(low) if hits else bool(low), min(low, default=4) if seconds else None

    ways = Counter(map(counted, product(range(1, 7), repeat=dice)))
    classes = outcomes(dice, hits, seconds)
    assert len(classes) == len(ways)
    assert {counted(faces): chance * 6**dice for chance, faces in classes} == pytest.approx(ways)
