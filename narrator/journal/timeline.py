"""The turns that still stand, and the position after each. It is rebuilt from checkpoints, never by undoing effects."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from narrator.engine import checkpoints, play
from narrator.engine.events import Entered, Event
from narrator.engine.questions import Choose, Faces, Move, Refused, Reply, Roll, Stopped
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.api import game_for
from narrator.games.ploys import PLOY
from narrator.journal import snapshots
from narrator.journal.records import Record

MOST_ROLLS = 10_000
MOST_EVENTS_KEPT = 200
ENDLESS_ROLLS = f"Play has gone {MOST_ROLLS:,} rolls without a decision. Give this loop a way out."


class Position(NamedTuple):
    state: State
    rolls: int = 0  # so far, which is all that the next seeded dice depend on
    streak: int = 0  # rolls since the last decision
    rollers: tuple[int, ...] = ()  # heroes, by how long ago they last rolled a check
    last_roll: tuple[Event, ...] = ()  # the events of the latest rolls, for `why`
    roll_is_old: bool = False  # the next roll starts `last_roll` afresh
    habits: dict[tuple[str, int | None], str] = {}  # each hero's latest answer to each kind of question


def seeded(seed: int, number: int, dice: int) -> Faces:
    """The game's nth roll."""
    value = int.from_bytes(hashlib.sha256(f"{seed}/{number}".encode()).digest())
    return tuple(value // 6**die % 6 + 1 for die in range(dice))


def opening(job: Job, rolls: int = 0) -> tuple[Position, list[Event]]:
    state, events = play.start(job)
    return Position(state, rolls), events


def at_next_line(job: Job, position: Position) -> Position:
    """`why` explains the rolls since the last line that did more than give dice, Boost or reroll."""
    asked = position.state.question
    return (
        position._replace(roll_is_old=True) if isinstance(asked, Choose) and not _mends_roll(job, asked) else position
    )


def _mends_roll(job: Job, asked: Choose) -> bool:
    return asked.kind in game_for(job).voice.spendable.values()


def advance(job: Job, position: Position, reply: Reply) -> tuple[Position, list[Event]]:
    asked = position.state.question
    state, events = play.answer(job, position.state, reply)
    position = (
        _after_roll(position, asked, state, events)
        if isinstance(asked, Roll)
        else _after_decision(job, position, reply, state, events)
    )
    # Habits end with their scene, so that a game is the same whether or not it was resumed from a checkpoint.
    return position._replace(habits={}) if any(isinstance(event, Entered) for event in events) else position, events


def _after_decision(job: Job, position: Position, reply: Reply, state: State, events: list[Event]) -> Position:
    asked, habits, last_roll = position.state.question, position.habits, position.last_roll
    if isinstance(asked, Choose) and isinstance(reply, Move) and reply.verb == PLOY:
        habits = habits | {(asked.kind, asked.hero): PLOY}
    if isinstance(asked, Choose) and isinstance(reply, str):
        habits = habits | {(asked.kind, asked.hero): reply}
        if _mends_roll(job, asked):
            last_roll = (*last_roll, *events)
    return position._replace(state=state, streak=0, habits=habits, last_roll=last_roll)


def _after_roll(position: Position, asked: Roll, state: State, events: list[Event]) -> Position:
    if position.streak >= MOST_ROLLS:
        state = state._replace(question=Stopped("loop", state.scene.line, ENDLESS_ROLLS), then=None)
    rollers = position.rollers
    if position.state.trial and asked.hero is not None:
        rollers = (*(hero for hero in rollers if hero != asked.hero), asked.hero)
    last_roll = (*position.last_roll[-MOST_EVENTS_KEPT:], *events) if not position.roll_is_old else tuple(events)
    return Position(state, position.rolls + 1, position.streak + 1, rollers, last_roll, False, position.habits)


def standing(records: Iterable[Record]) -> list[int]:
    """The numbers of the turns that were never taken back."""
    numbers: list[int] = []
    left_behind: dict[int | None, list[int]] = {}
    for number, record in enumerate(records):
        if record.in_timeline:
            numbers.append(number)
        elif record.restores in left_behind:
            numbers = left_behind[record.restores].copy()
        elif record.kept is not None:
            if record.mended:
                left_behind[number] = numbers.copy()
            del numbers[record.kept :]
    return numbers


class Timeline:
    def __init__(self, job: Job, turns: Sequence[Record] = (), *, same_dice_on_restart: bool = False) -> None:
        self.job, self.turns = job, list(turns)
        self.same_dice_on_restart = same_dice_on_restart
        self._positions: list[Position | None] = [None] * len(turns)
        self.restored: checkpoints.Restored | None = None  # the checkpoint that play was last rebuilt from

    @property
    def position(self) -> Position:
        position = self._positions[-1]
        assert position
        return position

    def append(self, turn: Record, position: Position) -> None:
        self.turns.append(turn)
        self._positions.append(position)

    def open(self, previous: Position | None) -> tuple[Position, list[Event]]:
        return opening(self.job, previous.rolls if previous and not self.same_dice_on_restart else 0)

    def before_last_decision(self) -> int:
        """How many turns an undo keeps."""
        return next((kept for kept in range(len(self.turns) - 1, 0, -1) if self.turns[kept].is_decision), 1)

    def cut(self, kept: int) -> str | None:
        """Keep that many turns, or as many of them as fit today's scenario. Gives the reason if that is fewer."""
        del self.turns[kept:], self._positions[kept:]
        if not self.turns or self._positions[-1]:
            return None
        reasons: list[str] = []
        for start in range(len(self.turns) - 1, -1, -1):
            if fitting := self._play_from(start, reasons):
                self._positions[start:] = fitting
                break
        else:
            self._positions = []
        wanted = len(self.turns)
        del self.turns[len(self._positions) :]
        return " ".join(dict.fromkeys([reasons[0], reasons[-1]])) if len(self.turns) < wanted else None

    def _play_from(self, start: int, reasons: list[str]) -> list[Position]:
        """The positions after `start` and the turns that follow, for as long as they fit."""
        fitting: list[Position] = []
        try:
            if (position := self._anchor(start, reasons)) is None:
                return []
            fitting.append(position)
            for turn in self.turns[start + 1 :]:
                position = self.open(position)[0] if turn.kind == "opening" else at_next_line(self.job, position)
                fitting.append(position := self._replay(position, turn.engine_replies()))
        except Refused as misfit:
            reasons.append(str(misfit))
        return fitting

    def _anchor(self, number: int, reasons: list[str]) -> Position | None:
        turn, self.restored = self.turns[number], None
        if saved := turn.checkpoint:
            try:
                self.restored = checkpoints.restore(self.job, snapshots.at(self.turns, number))
                state, _ = play.enter(self.job, self.restored.state)
                rollers = tuple(hero for hero in saved.rollers if 0 <= hero < len(self.job.party))
                return self._replay(Position(state, saved.rolls, 0, rollers), turn.engine_replies()[saved.after :])
            except Refused as misfit:
                reasons.append(str(misfit))
        self.restored = None
        return self._replay(self.open(None)[0], turn.engine_replies()) if number == 0 else None

    def _replay(self, position: Position, replies: Iterable[Reply]) -> Position:
        for reply in replies:
            try:
                position, _ = advance(self.job, position, reply)
            except Refused as misfit:
                raise Refused(f"In the scene '{position.state.scene.id}': {misfit}") from None
        return position
