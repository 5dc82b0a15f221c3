"""What a line can come to, other than a plan."""

from typing import NamedTuple

from narrator.language.plans import Plan


class Guess(NamedTuple):
    """Offered, not taken: the plan behind each option that may have been meant."""

    plans: dict[str, Plan]


class NoMove(NamedTuple):
    """`answer` is the GM's reply. A line that seems to be after a command names it in `command`, as typed.

    A `pointed` answer speaks to this very line, which is therefore neither story nor a mistyped command.
    """

    answer: str
    command: str | None = None
    pointed: bool = False


Meaning = Plan | Guess | NoMove
