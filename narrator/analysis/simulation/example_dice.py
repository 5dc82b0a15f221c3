"""Varied dice for the transcripts of bots' games."""

from collections.abc import Iterable, Iterator
from random import Random

from narrator.engine import play
from narrator.engine.questions import Reply, Roll
from narrator.engine.scenario import Job

MOST_THROWS = 60


def with_lifelike_dice(job: Job, replies: Iterable[Reply]) -> Iterator[Reply]:
    """Bots roll one stock throw for each class of outcome. This swaps each for a real one that plays the same."""
    dice = Random(0)
    state, _ = play.start(job, loud=False)
    for reply in replies:
        after, _ = play.answer(job, state, reply, loud=False)
        if isinstance(roll := state.question, Roll):
            throws = (tuple(dice.choices(range(1, 7), k=roll.dice)) for _ in range(MOST_THROWS))
            reply = next((faces for faces in throws if play.answer(job, state, faces, loud=False)[0] == after), reply)
        yield reply
        state = after
