"""How a table of several agrees on a move: the vote, and asking before another's Stash is spent."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from narrator.engine import asking, play
from narrator.engine.questions import Choose, Move, Option
from narrator.engine.state import State
from narrator.games.lines import Line
from narrator.games.voice import shown
from narrator.journal.prompts import Offered, Prompt
from narrator.language.plans import Plan
from narrator.language.proposals import Terms
from narrator.scenario.inert import inert
from narrator.session import motions, permissions, rounds
from narrator.session.intents import KEYBOARD, Seat
from narrator.session.response import NO_VOTE, Forbidden, Response
from narrator.session.seated import SeatedContext
from narrator.session.votes import Cast, choices_in, is_the_partys

YES, NO = Offered("yes", "Spend it"), Offered("no", "Keep it")


class Favour(NamedTuple):
    """A plan that waits for the consent of the hero who would pay for it."""

    plan: Plan
    hero: str
    prompt: Prompt


class SharedContext(SeatedContext):
    terms: Terms | None = None  # of the ruling that this line may be answering
    favour: Favour | None = None

    def catch_up(self) -> None:
        """A favour lapses when the game moves."""
        if self._at is not self.journal.position:
            self.favour = None
        super().catch_up()

    def carry_out(self, plan: Plan) -> Response:
        state = self.state
        if not (self.is_shared and isinstance(asked := state.question, Choose)):
            return super().carry_out(plan)
        own = permissions.own_part(self.seat, self.job, state, plan)
        if len(own.first) == 1 and isinstance(move := own.first[0], Move):
            if motion := motions.motion_for(self.view(), move, self.terms):
                return self._vote(Cast(motion.id, own, motion))
            if move.verb == asking.ASK:
                return self._keeping_the_votes(plan)
        wanted = [*(reply for reply in own.first if isinstance(reply, str)), *(o.option for o in own.orders.values())]
        option = next((option for id in wanted for option in asked.replies if option.id == id), None)
        if option and option.id in self.poll.motions:
            return self._vote(Cast(option.id, own))
        if (
            option
            and (is_the_partys(asked) or (option.unlisted and asked.hero is None))
            and (option.step or not self._payers(state, option))
        ):
            return self._vote(Cast(option.id, own))
        if state is not self.journal.state and asked.hero is not None:
            plan, own = (rounds.as_orders(asked, each, self._orders) for each in (plan, own))
        if option and self._payers(state, option):
            return self._paid_for(state, option, own, [self.seat])
        return super().carry_out(plan)

    def _keeping_the_votes(self, plan: Plan) -> Response:
        """Votes outlast a question to somebody, unless the answer changes what there is to choose."""
        before, response, after = self.journal.state, super().carry_out(plan), self.journal.state
        if after.scene is before.scene and choices_in(after) == choices_in(before):
            self._at, self.favour = self.journal.position, None
        return response

    def _vote(self, cast: Cast) -> Response:
        self.favour = None
        if self.seat.host and self.poll.is_tied(self.voters):
            if cast.motion:
                self.poll.cast(self.seat, cast)
            return self.settle(cast.option)
        new = cast.motion if cast.option not in self.poll.motions else None
        self.poll.cast(self.seat, cast)
        if self.poll.awaited(self.voters) or (leader := self.poll.leader()) is None:
            put = [Line("gm", f"This could move you all, so it goes to the vote. {inert(new.label)}")] if new else []
            split = [Line("gm", "The table is split, so the host decides.")] * self.poll.is_tied(self.voters)
            return self.aside([*put, *split])
        if len(self.poll.casts) == 1:
            return self._carried(leader, [])
        backers, voted = len(self.poll.backers(leader)), len(self.poll.casts)
        return self._carried(
            leader, [Line("gm", "Agreed." if backers == voted else f"Carried by {backers} of {voted}.")]
        )

    def settle(self, option: str | None) -> Response:
        if not self.poll.casts:
            raise Forbidden(NO_VOTE)
        if (option := option or self.poll.leader()) is None:
            raise Forbidden("No option leads. Pick the one to take.")
        return self._carried(option, [Line("gm", "The host has settled it.")])

    def _carried(self, id: str, verdict: Sequence[Line]) -> Response:
        """The last vote is one turn, and the move is another, which is no one seat's."""
        motion = self.poll.motions.get(id)
        state = motions.listed_in(self.journal.state, [motion] if motion else [])
        assert isinstance(state.question, Choose)
        if (option := next((option for option in state.question.replies if option.id == id), None)) is None:
            raise Forbidden("That is not on offer.")
        plan, names = Plan([motion.move]) if motion else self.poll.plan_for(id), self.poll.backers(id) or [self.seat]
        backers = [
            seat for backer in names for seat in self.company if seat == backer
        ]  # with the heroes that they hold at present
        self.poll.casts = {}
        if not verdict:
            return self._paid_for(state, option, plan, backers)
        told = self.aside(verdict).lines
        typed, self.typed, self.journal.speaker = self.typed, "", None
        try:
            response = self._paid_for(state, option, plan, backers)
        finally:
            self.typed = typed
        return response._replace(lines=[*told, *response.lines])

    def _payers(self, state: State, option: Option) -> Mapping[int, Move | None]:
        return self.job.game.payers(play.view(self.job, state), option)

    def _paid_for(self, state: State, option: Option, plan: Plan, backers: Sequence[Seat]) -> Response:
        """One of those who chose the option pays for it. If none can, whoever can is asked."""
        payers, names = self._payers(state, option), self.job.names
        if not payers or any(isinstance(reply, Move) and reply.what == option.needs for reply in plan.first):
            return self._for_everyone(plan)
        payer = next((hero for seat in backers for hero in payers if seat.plays(names[hero])), None)
        if payer is None:
            hero, prompt = names[next(iter(payers))], self.prompt()
            assert prompt and isinstance(state.question, Choose)
            label = next((each.label for each in prompt.options if each.id == option.id), None)
            label = label or shown(option.label, play.view(self.job, state))
            cost = self.voice.spends(play.view(self.job, state), state.question, option)
            text = f"{backers[0].name} would like to spend {cost} on this: {label.rstrip('.')}."
            self.favour = Favour(plan, hero, Prompt("choice", f"{text} Does {hero} agree?", (YES, NO), hero))
            return self.say(f"That would spend {cost}, so I have asked {hero}'s player.")
        if move := payers[payer]:
            plan = replace(plan, first=[move, *(plan.first if option.step else ())])
        return self._for_everyone(plan)

    def grant(self, agreed: bool) -> Response:
        assert self.favour
        (plan, hero, _), self.favour = self.favour, None
        return self._for_everyone(plan) if agreed else self.say(f"{hero} would rather not. Choose again.")

    def _for_everyone(self, plan: Plan) -> Response:
        """Plays a plan to which every seat that it touches has agreed."""
        seat, self.seat = self.seat, KEYBOARD
        try:
            return super().carry_out(plan)
        finally:
            self.seat = seat
