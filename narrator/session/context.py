"""What a command or a line of plain words has to work with: the game, the seat and the line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from narrator.engine import play
from narrator.engine.questions import Choose, Refused, Reply, Roll
from narrator.engine.scenario import Job
from narrator.engine.state import State, World
from narrator.games.api import game_for
from narrator.games.lines import Line, listed
from narrator.journal.journal import Journal
from narrator.journal.prompts import Prompt
from narrator.journal.timeline import Position
from narrator.language.advice import advised
from narrator.language.conversation import Conversation
from narrator.language.plans import Order, Plan
from narrator.session import permissions
from narrator.session.commands.command import Misread
from narrator.session.guesses import do_you_mean
from narrator.session.held import Held
from narrator.session.intents import KEYBOARD, Seat
from narrator.session.response import HOST_ONLY, Forbidden, Response
from narrator.storage.transcripts.playthrough import Playthrough

if TYPE_CHECKING:
    from narrator.session.commands.command import Command

GAME_OVER = "The game is over. You can undo, restart, recap, note or quit."
OPENING_WORD = re.compile(
    r"/? ?(\*|\?$|ask about\b|(?:new|next) session\b|keep at it\b|turn order\b|[^\s?!.,:]*)[?!.,:]*\s*(.*)",
    re.IGNORECASE,
)


def _round_of(state: State) -> tuple[object, int]:
    return state.fight and (state.fight.original or state.fight), state.round


class Context:
    shell = True  # the players are at a keyboard, with a command line
    has_gm = False  # at a shared game of free play, the host holds no hero, and calls the rolls

    def __init__(self, playthrough: Playthrough, commands: Mapping[str, Command]) -> None:
        self.playthrough, self.commands = playthrough, commands
        self.game = game_for(self.job)
        self.voice = self.game.voice
        self.seat, self.typed = KEYBOARD, ""
        self.ran: Command | None = None  # by this line
        self.conversations: dict[Seat, Conversation] = {}  # what has just been said to each seat
        self.hints: tuple[Position | None, int] = None, 0  # how many have been given, and where
        self.held = Held()
        self._orders: dict[int, Order] = {}  # given for this round, and waiting for their hero's turn

    @property
    def journal(self) -> Journal:
        return self.playthrough.journal

    @property
    def job(self) -> Job:
        return self.journal.job

    @property
    def conversation(self) -> Conversation:
        return self.conversations.setdefault(self.seat, Conversation())

    def view(self) -> World:
        world: World = play.view(self.job, self.journal.state)
        return world

    @property
    def state(self) -> State:
        """That in which the seat's own question stands. Read a line against this and `prompt`."""
        return self.journal.state

    def prompt(self) -> Prompt | None:
        return self.journal.prompt()

    def order_key(self, kind: str, hero: int | None) -> str:
        """Under which a standing order is kept."""
        return kind

    def command_in(self, typed: str) -> tuple[Command, str] | None:
        """The command that a line opens with, and the words after it."""
        found = OPENING_WORD.fullmatch(typed)
        return (self.commands[found[1].lower()], found[2]) if found and found[1].lower() in self.commands else None

    def run_command(self, typed: str) -> Response | None:
        if (found := self.command_in(typed)) is None:
            return None
        command, words = found
        if words and not command.usage:
            raise Misread(f"I cannot use '{words}': the command '{command.name}' takes no words after it.")
        if command.host_only and not self.seat.host:
            raise Forbidden(HOST_ONLY)
        permissions.require_the_gm(self.seat, self.has_gm and command.gm_calls)
        if command.anonymous:
            self.journal.speaker = None
        response, self.ran = command.run(self, words), command
        return response

    def ask_if_meant(self, guesses: dict[str, Plan], names: Sequence[str]) -> Response:
        """Leaves the guesses open, so that the next line can take one."""
        self.conversation.guesses, self.journal.heard = guesses, "guess"
        return Response(self.journal.jot("aside", self.typed, [do_you_mean(names, shell=self.shell)]), asks=False)

    def carry_out(self, plan: Plan) -> Response:
        """Play a plan, and whatever the standing orders settle after it, as one turn."""
        start = self.journal.state
        if self.journal.prompt() is None:
            raise Refused(GAME_OVER)
        wished, plan = plan, permissions.own_part(self.seat, self.job, start, plan)
        others = [self.job.names[hero] for hero in wished.orders if hero not in plan.orders]
        notes = [
            Line("gm", note) for note in ([f"I leave {listed(others)} to their own players."] if others else plan.notes)
        ]
        plan.orders = self._orders | plan.orders

        def driver(state: State) -> Reply | None:
            if _round_of(state) != _round_of(start):
                plan.orders.clear()
            return plan.next(self.job, state) or self._standing_order(state) or self.held.reply(self.job, state, plan)

        if (first := driver(start)) is None:
            self._orders = plan.orders
            waiting = [*notes, Line("gm", "I have that for when their turn comes.")]
            return self.aside(waiting) if plan.orders else self.say("That cannot be done here.")
        replies = iter([first])
        lines = self.journal.play(self.typed, lambda state: next(replies, None) or driver(state))
        lines += self.held.remarks()
        state = self.journal.state
        self._orders = plan.orders if _round_of(state) == _round_of(start) else {}
        taken = (reply for reply in self.journal.timeline.turns[-1].replies if isinstance(reply, str))
        return Response([*notes, *lines], move=None if isinstance(start.question, Roll) else next(taken, None))

    def _standing_order(self, state: State) -> str | None:
        asked = state.question
        order = self.journal.orders.get(self.order_key(asked.kind, asked.hero)) if isinstance(asked, Choose) else None
        return advised(self.job, state) if order == "auto" else "keep" if order == "never" else None

    def forget_plans(self) -> None:
        self._orders, self.held = {}, Held()

    def aside(self, lines: Iterable[Line]) -> Response:
        """Answer without moving the game."""
        return Response(self.journal.jot("aside", self.typed, lines))

    def say(self, text: str) -> Response:
        return self.aside([Line("gm", text)])
