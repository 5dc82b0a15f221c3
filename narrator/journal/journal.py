"""A game in progress, as a list of turns. It touches no file."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, Literal

from narrator.engine.questions import Choose, Over, Refused, Reply, Roll
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.lines import Line, counted, tidy
from narrator.journal import markdown, prompts
from narrator.journal.prompts import Prompt
from narrator.journal.records import Record, Setup, stored_reply
from narrator.journal.telling import Telling, veiled
from narrator.journal.timeline import Position, Timeline, at_next_line, seeded, standing
from narrator.journal.transcript import Entry

# Asked at every question of a turn. With no reply, seeded dice are rolled, or else the turn ends.
Driver = Callable[[State], Reply | None]


class Journal:
    """Each method that adds a turn gives what the GM says in it. One that raises `Refused` has changed nothing."""

    def __init__(self, job: Job, setup: Setup, entries: Sequence[Entry] = ()) -> None:
        self.job, self.setup, self.entries = job, setup, list(entries)
        self.taught: dict[str, None] = {}
        self.veils: set[str] = set()
        self.orders: dict[str, str] = {}
        for entry in entries:
            self._remember(entry.record)
        self._prompt: tuple[Position, Prompt | None] | None = None
        self._standing = [entries[number] for number in standing(entry.record for entry in entries)]
        turns = [entry.record for entry in self._standing]
        self.timeline = Timeline(job, turns, same_dice_on_restart=setup.seed_chosen)

    @property
    def position(self) -> Position:
        return self.timeline.position

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def has_earned(self) -> bool:
        """Whether the game has come to an ending that counts."""
        asked = self.state.question
        return isinstance(asked, Over) and asked.ending is not None and not self.setup.rehearsal

    def prompt(self) -> Prompt | None:
        if self._prompt is None or self._prompt[0] is not self.position:
            self._prompt = self.position, prompts.prompt(self.job, self.position, self._salt())
        return self._prompt[1]

    def asking(self) -> list[Line]:
        prompt = self.prompt()
        return prompt.lines() if prompt else prompts.fault_notice(self.job, self.position)

    def _salt(self) -> str:
        return f"{self.setup.seed}/{len(self.timeline.turns)}"

    def begin(self, typed: str = "", driver: Driver = lambda _: None) -> list[Line]:
        """Open the game, or start it again."""
        position, happened = self.timeline.open(self.position if self.timeline.turns else None)
        telling = self._telling(position)
        telling.lines += prompts.briefing(self.job, position)
        telling.tell(position, happened)
        return self._play("opening", typed, telling, driver)

    def play(self, typed: str, driver: Driver) -> list[Line]:
        return self._play("move", typed, self._telling(at_next_line(self.job, self.position)), driver)

    def _telling(self, position: Position) -> Telling:
        return Telling(self.job, position, self._salt(), self.taught if self.setup.teach else None)

    def _play(self, kind: Literal["opening", "move"], typed: str, telling: Telling, driver: Driver) -> list[Line]:
        while isinstance(asked := telling.position.state.question, Choose | Roll):
            reply = driver(telling.position.state)
            if reply is None and isinstance(asked, Roll) and self.setup.dice == "seeded":
                reply = seeded(self.setup.seed, telling.position.rolls, asked.dice)
            if reply is None:
                break
            telling.take(reply)
        said = veiled(tidy(telling.lines), self.veils)
        record = Record(
            kind=kind,
            replies=[stored_reply(reply) for reply in telling.replies],
            taught=telling.taught,
            told=[
                (scene, len(list(run))) for scene, run in groupby(line.scene for line in said if line.kind == "story")
            ],
            over=isinstance(asked, Over),
            checkpoint=telling.checkpoint(),
        )
        self.timeline.append(record, telling.position)
        return self._add(typed, [*said, *self.asking()], record)

    def undo(self, typed: str) -> list[Line]:
        if len(self.timeline.turns) < 2:
            raise Refused("There is nothing to take back yet.")
        wanted = self.timeline.before_last_decision()
        undone = self._standing[wanted].gist()
        if reason := self.timeline.cut(wanted):
            return self._gone_back(typed, reason, wanted)
        record = Record(kind="back", kept=wanted, over=isinstance(self.state.question, Over))
        return self._add(typed, [Line("gm", f"Taken back: {undone}"), *self.asking()], record)

    def catch_up(self, typed: str = "") -> list[Line]:
        """Work out where the stored turns lead in today's scenario. Says nothing unless it has had to change course."""
        wanted = len(self.timeline.turns)
        if reason := self.timeline.cut(wanted):
            return self._gone_back(typed, reason, wanted)
        return self._carry_on()

    def _gone_back(self, typed: str, reason: str, wanted: int) -> list[Line]:
        kept = len(self.timeline.turns)
        where = f"the scene '{self.state.scene.id}'" if kept else "the start"
        notice = f"The scenario has changed. {reason} I have gone back {counted(wanted - kept, 'turn')}, to {where}."
        said = self._add(typed, [Line("notice", notice)], Record(kind="back", kept=kept, mended=True))
        return [*said, *(self._carry_on() or self.asking())]

    def _carry_on(self) -> list[Line]:
        if not self.timeline.turns:
            return self.begin()
        if isinstance(self.state.question, Roll) and self.setup.dice == "seeded":
            return self.play("", lambda _: None)
        return []

    def jot(
        self, kind: Literal["story", "note", "aside"], typed: str, lines: Iterable[Line], **facts: Any
    ) -> list[Line]:
        """A turn that is no move. Only `story` can be undone."""
        record = Record(kind=kind, over=isinstance(self.state.question, Over), **facts)
        if record.in_timeline:
            self.timeline.append(record, self.position)
        return self._add(typed, lines, record)

    def keep(self, entry: Entry) -> None:
        """Take over a turn that is no move from another journal, word for word."""
        if entry.record.in_timeline:
            self.timeline.append(entry.record, self.position)
        elif entry.record.kept is not None:
            self.timeline.cut(entry.record.kept)
        self._enter(entry)

    def _add(self, typed: str, lines: Iterable[Line], record: Record) -> list[Line]:
        said = veiled(tidy(lines), self.veils)
        self._enter(Entry(markdown.render([*tidy([Line("player", typed)]), *said]), record))
        return said

    def _enter(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._remember(entry.record)
        self._standing += [entry] if entry.record.in_timeline else []
        del self._standing[len(self.timeline.turns) :]

    def _remember(self, record: Record) -> None:
        self.taught |= dict.fromkeys(record.taught)
        self.orders |= record.orders
        self.veils |= {record.veil} if record.veil else set()
