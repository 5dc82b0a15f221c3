"""What a sensible player would answer, for when the players leave it to the GM."""

from narrator.engine import play
from narrator.engine.questions import Choose
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.analysis.tactics import Tactics


def advised(job: Job, state: State) -> str:
    assert isinstance(state.question, Choose)
    option = Tactics.of(job.game).careful(play.view(job, state), state.question)
    return (option or state.question.options[0]).id
