from collections import Counter
from pathlib import Path

import pytest

from tests.language.scoring import results


@pytest.mark.parametrize(("name", "made", "offered"), [("practice", 0.88, 0.96), ("held_out", 0.8, 0.9)])
def test_most_meant_moves_are_made_and_few_are_wrong(name, made, offered):
    tally = Counter(result for result, _ in results(Path(__file__).with_name(f"{name}.txt")))
    meant = tally["made"] + tally["offered"] + tally["missed"] + tally["mistaken"]
    assert tally["made"] >= made * meant
    assert tally["made"] + tally["offered"] >= offered * meant
    assert tally["wrong"] + tally["mistaken"] <= tally.total() / 70
