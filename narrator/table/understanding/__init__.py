"""Plain words into moves."""

from typing import NamedTuple

from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.journal.prompts import Prompt
from narrator.table.plans import Plan


class Guess(NamedTuple):
    """Offered, not taken: the plan behind each option that may have been meant."""

    plans: dict[str, Plan]


class NoMove(NamedTuple):
    """`answer` is the GM's reply. A line that seems to be after a command names it in `command`, as typed."""

    answer: str
    command: str | None = None


def understand(typed: str, job: Job, state: State, prompt: Prompt) -> Plan | Guess | NoMove:
    return NoMove("I did not follow that.")
