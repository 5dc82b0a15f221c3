"""Options as they stand for one seat."""

from narrator.engine import play
from narrator.engine.questions import Choose
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.journal.prompts import Offered, Prompt
from narrator.scenario.emphasis import edited
from narrator.session.intents import Seat


def with_own_stakes(job: Job, seat: Seat, state: State, prompt: Prompt) -> Prompt:
    """An option that spends a Stash names the hero whose it would be if this seat chose it."""
    if not (isinstance(state.question, Choose) and any(each.stakes for each in prompt.options)):
        return prompt
    world, options = play.view(job, state), []
    for option, offered in zip(state.question.options, prompt.options, strict=True):
        payers = [job.names[hero] for hero in job.game.payers(world, option)]
        own = next(filter(seat.plays, payers), None)
        options.append(_paid_by(offered, payers[0], own) if own else offered)
    return prompt._replace(options=tuple(options))


def _paid_by(offered: Offered, usual: str, own: str) -> Offered:
    """A label names who pays at its end, after any words of the author's."""

    def renamed(text: str) -> str:
        return f"{own}'s".join(text.rsplit(f"{usual}'s", 1))

    return offered._replace(label=edited(offered.label, renamed), stakes=renamed(offered.stakes))
