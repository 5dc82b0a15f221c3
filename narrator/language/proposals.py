"""An idea on its way to a roll: what the player proposes, and the GM's terms for it."""

from typing import NamedTuple

from narrator.journal.prompts import Offered
from narrator.language.plans import Plan


class Proposal(NamedTuple):
    """What is left as None is for the GM to settle. Heroes are places in the party."""

    words: str
    hero: int | None = None
    friend: int | None = None  # who is being helped
    way: str | None = None  # an Action, or a skill


class Terms(NamedTuple):
    """A ruling as the player is shown it. `wins` is a clause, and `costs` a list of things."""

    hero: str
    words: str
    action: str | None
    skill: str | None
    dice: int
    target: int | None
    odds: float
    how: str
    uses: str
    wins: str
    costs: str
    ways: tuple[Offered, ...] = ()  # the others that could be argued for; each id is the line


class Pending(NamedTuple):
    """A ruling that waits for a yes, which plays `plan`."""

    proposal: Proposal
    terms: Terms
    plan: Plan
    unaided: bool = False  # the odds are worse for its making use of nothing
