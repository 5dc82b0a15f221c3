"""A game at a table of several: who is there, and the question that each seat is asked."""

from collections.abc import Mapping

from narrator.engine import play
from narrator.engine.questions import Ask, Choose, Roll
from narrator.engine.state import State
from narrator.journal import prompts
from narrator.journal.prompts import Prompt
from narrator.journal.timeline import Position
from narrator.session import motions, rounds
from narrator.session.agenda import Agenda
from narrator.session.commands.command import Command
from narrator.session.context import Context
from narrator.session.intents import Seat
from narrator.session.stakes import with_own_stakes
from narrator.session.votes import Poll
from narrator.storage.transcripts.playthrough import Playthrough


class SeatedContext(Context):
    """Until a guest is present with a hero, it is a plain Context."""

    def __init__(self, playthrough: Playthrough, commands: Mapping[str, Command], agenda: Agenda) -> None:
        super().__init__(playthrough, commands)
        self._agenda, self.paused = agenda, False
        self._at: Position | None = None
        self.regrouped()
        self.catch_up()

    def regrouped(self) -> None:
        company = self.company = self._agenda.company
        self.shell = self._agenda.shell
        self.voters = [seat for seat in company if seat.present and any(map(seat.plays, self.job.names))]
        self.is_shared = any(not seat.host for seat in self.voters)
        is_free = self.is_shared and self.job.scenario.unscripted
        self.has_gm = is_free and any(seat.host and not seat.heroes for seat in company)
        self._questions: dict[Seat, tuple[Position, Prompt | None]] = {}
        if self._at:
            self.poll.keep_only([seat for seat in company if seat.host or any(map(seat.plays, self.job.names))])

    def catch_up(self) -> None:
        """A vote lapses when the game moves."""
        self._questions = {}
        if self._at is not (position := self.journal.position):
            asked = position.state.question
            # Nobody is outvoted into a story whose warnings they have declined.
            self._at, self.poll = position, Poll(unanimous=isinstance(asked, Choose) and asked.kind is Ask.BRIEFING)

    def question_for(self, seat: Seat) -> tuple[Position, Prompt | None]:
        """In a fight, that may be one which the engine has yet to reach.

        A hidden choice or a motion is listed while it has a vote, so that the others can back it.
        """
        position, asked = self.journal.position, self.journal.state.question
        put = self.poll.motions
        voted = play.revealed(position.state, {cast.option for cast in self.poll.casts.values()} - put.keys())
        if (voted := motions.listed_in(voted, put.values())) is not position.state:
            prompt = prompts.prompt(self.job, there := position._replace(state=voted), "")
            usual = self.journal.prompt()
            assert prompt and usual
            return there, motions.with_odds(prompt, put.values())._replace(text=usual.text)
        if not (self.is_shared and position.state.fight and isinstance(asked, Choose | Roll)):
            return position, self.journal.prompt()
        if asked.hero is None or seat not in self.voters or seat.plays(self.job.names[asked.hero]):
            return position, self.journal.prompt()
        if seat not in self._questions:
            state = rounds.ahead(self.job, position.state, seat, self._orders)
            there = position._replace(state=state) if state else position
            self._questions[seat] = there, prompts.prompt(self.job, there, "") if state else self.journal.prompt()
        return self._questions[seat]

    @property
    def state(self) -> State:
        return self.question_for(self.seat)[0].state

    def prompt(self) -> Prompt | None:
        return self.prompt_for(self.seat)

    def prompt_for(self, seat: Seat) -> Prompt | None:
        position, prompt = self.question_for(seat)
        return with_own_stakes(self.job, seat, position.state, prompt) if prompt and self.is_shared else prompt

    def order_key(self, kind: str, hero: int | None) -> str:
        return f"{kind} for {self.job.names[hero]}" if self.is_shared and hero is not None else kind
