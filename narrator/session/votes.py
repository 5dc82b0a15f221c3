"""A vote on one of the party's choices."""

from collections.abc import Collection
from typing import NamedTuple

from narrator.journal.prompts import Prompt
from narrator.language.plans import Plan
from narrator.session.intents import Seat
from narrator.session.update import Ballot, Vote


class Cast(NamedTuple):
    """`plan` may say more than the option does, such as who rolls."""

    option: str
    plan: Plan


class Poll:
    """It closes when every voter has voted and one option leads. Until then a seat may change its vote."""

    def __init__(self, *, unanimous: bool = False) -> None:
        self.casts: dict[Seat, Cast] = {}
        self._unanimous = unanimous

    def backers(self, option: str) -> list[Seat]:
        return [seat for seat, cast in self.casts.items() if cast.option == option]

    def leader(self) -> str | None:
        counts = {cast.option: len(self.backers(cast.option)) for cast in self.casts.values()}
        leaders = [option for option, count in counts.items() if self._unanimous or count == max(counts.values())]
        return leaders[0] if len(leaders) == 1 else None

    def awaited(self, voters: Collection[Seat]) -> list[Seat]:
        return [seat for seat in voters if seat not in self.casts]

    def is_tied(self, voters: Collection[Seat]) -> bool:
        return bool(self.casts) and not self.awaited(voters) and self.leader() is None

    def plan_for(self, option: str) -> Plan:
        """Of the plans cast for the option, the first that says more, such as who rolls."""
        plans = [cast.plan for cast in self.casts.values() if cast.option == option]
        return next((plan for plan in plans if plan.answers or plan.first[1:]), Plan([option]))

    def shown(self, prompt: Prompt, voters: Collection[Seat]) -> Vote | None:
        ballots = (
            Ballot(option.id, option.label, tuple(seat.name for seat in backers))
            for option in prompt.options
            if (backers := self.backers(option.id))
        )
        return Vote(tuple(ballots), self.is_tied(voters)) if self.casts else None
