"""What a sensible player would answer, for when the players leave it to the GM."""

from narrator.engine import play
from narrator.engine.questions import Choose
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.api import game_for


def advised(job: Job, state: State) -> str:
    assert isinstance(state.question, Choose)
    option = game_for(job).tactics.careful(play.view(job, state), state.question)
    return (option or state.question.options[0]).id
