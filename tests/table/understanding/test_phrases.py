from collections import Counter
from pathlib import Path

import pytest

from tests.table.understanding.scoring import results


@pytest.mark.parametrize(("name", "bare"), [("practice", False), ("held_out", False), ("held_out", True)])
def test_most_meant_moves_are_made_and_few_are_wrong(name, bare):
    tally = Counter(result for result, _ in results(Path(__file__).with_name(f"{name}.txt"), bare=bare))
    lines = tally.total() - tally["stale"]
    meant = tally["made"] + tally["offered"] + tally["missed"] + tally["mistaken"]
    assert tally["stale"] < lines / 10, "the jobs have changed: bring the phrases up to date"
    assert tally["made"] >= (0.7 if bare else 0.8) * meant
    assert tally["made"] + tally["offered"] >= (0.85 if bare else 0.9) * meant
    assert tally["wrong"] + tally["mistaken"] <= lines / 40
