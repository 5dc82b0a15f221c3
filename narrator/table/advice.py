"""What a sensible player would answer, for when the players leave it to the GM."""

from narrator.engine.questions import Choose
from narrator.engine.scenario import Job
from narrator.engine.state import State


def advised(job: Job, state: State) -> str:
    assert isinstance(state.question, Choose)
    return state.question.options[0].id
