"""Floors under the figures in docs/talking.md, on the lines that may be tuned on."""

import pytest

from tests.language import samples
from tests.language.measure import tally


@pytest.mark.parametrize(
    ("lines", "made", "found", "wrong"),
    [
        (lambda: samples.blind("practice"), 0.74, 0.95, 0.008),
        (lambda: samples.blind("practice", samples.WITHHELD), 0.56, 0.84, 0.015),
        (samples.plain, 0.85, 0.95, 0.005),
    ],
    ids=["with examples", "examples withheld", "plain words"],
)
def test_most_meant_moves_are_made_and_few_are_wrong(lines, made, found, wrong):
    counts = tally(lines())
    assert counts["made"] >= made * counts["meant"]
    assert counts["made"] + counts["guessed"] >= found * counts["meant"]
    assert counts["wrong"] <= wrong * counts["lines"]
    assert not counts["grave"]


def test_ideas_questions_and_talk_are_told_apart():
    counts = tally(sample for sample in samples.blind("practice") if not sample.means)
    assert all(counts[f"{kind} told apart"] >= 0.7 * counts[kind] > 0 for kind in ("idea", "question", "talk"))


def test_talk_from_another_table_seldom_moves_this_game():
    counts = tally(samples.table_talk(seed=9))
    assert counts["wrong"] + counts["grave"] <= counts["lines"] / 200
