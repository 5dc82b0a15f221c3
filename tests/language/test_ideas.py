import pytest

from narrator.language import ideas
from narrator.language.utterance import read
from tests.language import measure

HEROES = ("Wren", "Oda")


def test_most_ideas_are_given_their_action():
    ruled = measure.actions_ruled("practice")
    assert sum(ruled) >= 0.9 * len(ruled)


@pytest.mark.parametrize(
    ("typed", "idle"),
    [
        ("I take a nap", True),
        ("sharpen my sword", True),
        ("I sit on him", False),
        ("I drink him under the table", False),
    ],
)
def test_a_deed_that_cannot_fail_is_told_from_one_that_can(typed, idle):
    assert ideas.is_idle(read(typed)) is idle


@pytest.mark.parametrize(
    ("typed", "agreed"),
    [("yes, roll it", True), ("go for it", True), ("nah", False), ("Oda does it", None), ("no, use Leap", None)],
)
def test_only_a_whole_yes_or_no_settles_a_ruling(typed, agreed):
    assert ideas.agreement(typed, read(typed, HEROES)) is agreed


@pytest.mark.parametrize("typed", ["don't help Oda", "should I help Oda?", "I give Oda the rope", "I help the boy"])
def test_not_every_mention_of_a_friend_is_help(typed):
    assert ideas.helped(read(typed, HEROES)) is None
