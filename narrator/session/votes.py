"""A vote on one of the party's choices."""

from collections.abc import Collection
from typing import NamedTuple

from narrator.engine.questions import Ask, Choose, Option, Unlisted
from narrator.engine.state import State
from narrator.journal.prompts import Prompt
from narrator.language.plans import Plan
from narrator.session.intents import Seat
from narrator.session.motions import Motion
from narrator.session.update import Ballot, Vote


class Cast(NamedTuple):
    """`plan` may say more than the option does, such as who rolls. A seat that put a `motion` holds it here."""

    option: str
    plan: Plan
    motion: Motion | None = None

    def is_open_to(self, seat: Seat) -> bool:
        return not (self.motion and self.motion.move.hero) or seat.plays(self.motion.move.hero)


class Poll:
    """It closes when every voter has voted and one option leads. Until then a seat may change its vote."""

    def __init__(self, *, unanimous: bool = False) -> None:
        self.casts: dict[Seat, Cast] = {}
        self._unanimous = unanimous

    @property
    def motions(self) -> dict[str, Motion]:
        return {cast.option: cast.motion for cast in self.casts.values() if cast.motion}

    def cast(self, seat: Seat, cast: Cast) -> None:
        earlier = self.casts.get(seat)
        is_repeated = earlier and earlier.motion and earlier.option == cast.option
        self.replace(self.casts if is_repeated else self.casts | {seat: cast})

    def replace(self, casts: dict[Seat, Cast]) -> None:
        """A motion lapses, with its votes, once whoever put it has stopped backing it."""
        earlier, self.casts = self.motions, casts
        lapsed = earlier.keys() - self.motions.keys()
        self.casts = {seat: cast for seat, cast in casts.items() if cast.option not in lapsed}

    def keep_only(self, seats: Collection[Seat]) -> None:
        """Their votes stand, but for the idea of a hero who has changed hands."""
        casts = {seat: self.casts[seat] for seat in seats if seat in self.casts}
        self.replace({seat: cast for seat, cast in casts.items() if cast.is_open_to(seat)})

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


def choices_in(state: State) -> list[Option]:
    """All that is on offer, listed or not, but for topics."""
    offered = state.question.replies if isinstance(state.question, Choose) else ()
    return [option for option in offered if option.unlisted is not Unlisted.TOPIC]


def is_the_partys(asked: Choose) -> bool:
    """Whether it goes to a vote. Who rolls is for a volunteer to say."""
    return asked.hero is None and asked.kind is not Ask.WHO and len(asked.options) > 1
