"""How much a wrong move would cost."""

from collections.abc import Iterator
from enum import Enum

from narrator.engine import play
from narrator.engine.calls import Call
from narrator.engine.fights import Fight
from narrator.engine.questions import Option
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.engine.steps import Step
from narrator.engine.ways_on import Goto


class Stakes(Enum):
    """The value is the chance that a move needs, to be made without asking."""

    HARMLESS = 0.78
    RISKY = 0.86  # takes the job on, is hidden, or leads to a roll that may end the job or start a fight
    GRAVE = 0.94  # ends the job, starts or flees a fight, or spends a Stash
    REFUSAL = 0.97


def stakes(job: Job, state: State, option: Option) -> Stakes:
    if option.id == "refuse" or (option.id == "leave" and state.phase == "briefing"):
        return Stakes.REFUSAL
    if option.step is None:  # the game's own, or a thing suggested for a Stash
        return Stakes.GRAVE if option.id == "retreat" or option.line else Stakes.HARMLESS
    after, _ = play.answer(job, state, option.id, loud=False)
    spends = option.needs and not play.view(job, state).has(option.needs)
    if spends or after.scene.ending or (after.fight and not state.fight):
        return Stakes.GRAVE
    takes_the_job = option.id == "accept" and state.phase == "offer"
    dangerous = after.trial and any(_dangers(job, option.step))
    return Stakes.RISKY if takes_the_job or dangerous or option.unlisted else Stakes.HARMLESS


def _dangers(job: Job, first: Step) -> Iterator[bool]:
    """For each step that may follow before the players next choose, whether it ends the job or starts a fight."""
    waiting, seen = [first], set()
    while waiting:
        for step in waiting.pop().walk():
            yield isinstance(step.go, Fight)
            if isinstance(step.go, Goto | Call) and step.go.scene not in seen:
                seen.add(step.go.scene)
                scene = job.scenario.scenes[step.go.scene]
                yield bool(scene.ending)
                waiting.append(scene.step)
