"""One line in, one screen out."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from narrator.engine import play
from narrator.engine.questions import Choose, Refused, Reply, Roll
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.frontends.console import MOST_CHARACTERS, Screen
from narrator.games.commands.verbs import Improvising
from narrator.games.lines import Line, tidy
from narrator.games.voice import Voice
from narrator.journal.journal import Journal
from narrator.language import exact
from narrator.language.advice import advised
from narrator.language.plans import Order, Plan
from narrator.scenario.inert import inert
from narrator.session import plain_words, views
from narrator.session.commands.command import Command, Misread, Response
from narrator.session.commands.registry import commands_for
from narrator.storage.transcripts.playthrough import Playthrough

# A fight's odds come from the playtester, which the table does not import.
FightOdds = Callable[[Job, State, dict[str, Any]], Sequence[Line]]


class Table:
    def __init__(self, playthrough: Playthrough, fight_odds: FightOdds) -> None:
        self.playthrough, self.fight_odds = playthrough, fight_odds
        self.voice, self.improvising = Voice.of(self.job.game), Improvising.of(self.job.game)
        self.commands = commands_for(self.job)
        self.typed = ""
        self.guesses: dict[str, Plan] = {}
        self._orders: dict[int, Order] = {}  # given for this round, and waiting for their hero's turn

    @property
    def journal(self) -> Journal:
        return self.playthrough.journal

    @property
    def job(self) -> Job:
        return self.journal.job

    def view(self) -> Any:
        return play.view(self.job, self.journal.state)

    def screen(self, response: Response) -> Screen:
        world, prompt = self.view(), self.journal.prompt()
        phrases = [option.id for option in prompt.options] if prompt else []
        for command in dict.fromkeys(self.commands.values()):
            phrases += [command.name, *(f"{command.name} {word}" for word in command.completions(self))]
        lines, state = tidy(response.lines), views.as_data(world)
        return Screen(lines, prompt, views.bar(world), state, response.move, (*self.guesses,), phrases, response.clear)

    def respond(self, line: str) -> Response:
        guesses, self.guesses, self.typed = self.guesses, {}, inert(line[:MOST_CHARACTERS])
        if len(line) > MOST_CHARACTERS:
            refusal = Line("notice", f"That line is over {MOST_CHARACTERS:,} characters, so I have left it out.")
            return Response([refusal, *self.journal.asking()])
        if not self.typed:
            return Response(self.journal.asking())
        try:
            response = self._interpret(guesses)
        except Refused as refusal:
            response = self.say(str(refusal))
        return response._replace(lines=[*response.lines, *self.playthrough.save()])

    def _interpret(self, guesses: dict[str, Plan]) -> Response:
        prompt, typed = self.journal.prompt(), self.typed
        if confirmed := plain_words.confirmed(typed, guesses, prompt):
            return self.carry_out(confirmed)
        if prompt and (option := exact.option_named(typed, prompt.options)):
            return self.carry_out(guesses.get(option) or Plan([option]))
        if isinstance(self.journal.state.question, Roll) and (faces := exact.faces(typed)):
            return self.carry_out(Plan([faces]))
        try:
            if response := self.run_command(typed):
                return response
        except Refused as refusal:
            if typed.startswith("/") or not (isinstance(refusal, Misread) or plain_words.may_be_story(self)):
                raise
            return plain_words.respond(self, guesses, str(refusal))
        return plain_words.respond(self, guesses)

    def command_in(self, typed: str) -> tuple[Command, str] | None:
        """The command that a line opens with, and the words after it."""
        found = re.fullmatch(
            r"/? ?(\*|\?$|ask about\b|(?:new|next) session\b|[^\s?!.,:]*)[?!.,:]*\s*(.*)", typed, re.IGNORECASE
        )
        return (self.commands[found[1].lower()], found[2]) if found and found[1].lower() in self.commands else None

    def run_command(self, typed: str) -> Response | None:
        if (found := self.command_in(typed)) is None:
            return None
        command, words = found
        if words and not command.usage:
            raise Misread(f"I cannot use '{words}': the command '{command.name}' takes no words after it.")
        return command.run(self, words)

    def carry_out(self, plan: Plan) -> Response:
        """Play a plan, and whatever the standing orders settle after it, as one turn."""
        start = self.journal.state
        if self.journal.prompt() is None:
            raise Refused(plain_words.GAME_OVER)
        plan.orders = self._orders | plan.orders

        def driver(state: State) -> Reply | None:
            if (state.fight, state.round) != (start.fight, start.round):
                plan.orders.clear()
            return plan.next(self.job, state) or self._standing_order(state)

        if (first := driver(start)) is None:
            self._orders = plan.orders
            return self.say("I have that for when their turn comes." if plan.orders else "That cannot be done here.")
        replies = iter([first])
        lines = self.journal.play(self.typed, lambda state: next(replies, None) or driver(state))
        state = self.journal.state
        self._orders = plan.orders if (state.fight, state.round) == (start.fight, start.round) else {}
        taken = self.journal.timeline.turns[-1].replies
        return Response(lines, None if type(first) is tuple else next((r for r in taken if isinstance(r, str)), None))

    def _standing_order(self, state: State) -> str | None:
        order = self.journal.orders.get(state.question.kind) if isinstance(state.question, Choose) else None
        return advised(self.job, state) if order == "auto" else "keep" if order == "never" else None

    def forget_plans(self) -> None:
        self._orders = {}

    def aside(self, lines: Iterable[Line]) -> Response:
        """Answer without moving the game, and ask the question again."""
        return Response([*self.journal.jot("aside", self.typed, lines), *self.journal.asking()])

    def say(self, text: str) -> Response:
        return self.aside([Line("gm", text)])
