"""A game in progress, as a list of turns. It touches no file."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, Literal

from narrator.engine.questions import Choose, Over, Refused, Reply, Roll
from narrator.engine.scenario import Job, likeness
from narrator.engine.state import State
from narrator.games.lines import Line, counted, listed, tidy
from narrator.journal import markdown, prompts
from narrator.journal.notebook import Fold, Notebook, previously
from narrator.journal.prompts import Prompt
from narrator.journal.records import Heard, Record, Setup, Source, stored_reply
from narrator.journal.snapshots import shortened
from narrator.journal.timeline import Position, Timeline, at_next_line, seeded, standing
from narrator.journal.turn_builder import TurnBuilder
from narrator.journal.turns import Turn
from narrator.journal.veils import Veils, over_the_screen

MOST_NAMED = 12

# Asked at every question of a turn. With no reply, seeded dice are rolled, or else the turn ends.
Driver = Callable[[State], Reply | None]


class Journal:
    """Each method that adds a turn gives what the GM says in it, up to the next question. One that raises `Refused`
    has changed nothing.

    When an edit to the scenario changes the game's course, the turns that say so are held in `provisional`. They join
    `turns`, and so the file, only when the players play on from there.
    """

    def __init__(self, job: Job, setup: Setup, turns: Sequence[Turn] = ()) -> None:
        self.job, self.setup, self.turns = job, setup, list(turns)
        job.seed = setup.seed
        self.provisional: list[Turn] = []
        self.speaker: str | None = None  # who types the next turn, at a table of several seats
        self.heard: Heard | None = None  # how the line behind the next turn was taken
        self.taught: dict[str, None] = {}
        self.veils = Veils()
        self.orders: dict[str, str] = {}
        for turn in turns:
            self._remember(turn.record)
        self._prompt: tuple[Position, Prompt | None] | None = None
        self._notebooks = Fold(setup.evening.notebook if setup.evening else ())
        self._stand_on(turns)

    def _stand_on(self, turns: Sequence[Turn]) -> None:
        self._standing = [turns[number] for number in standing(turn.record for turn in turns)]
        records = [turn.record for turn in self._standing]
        self.timeline = Timeline(self.job, records, same_dice_on_restart=self.setup.seed_chosen)

    @property
    def position(self) -> Position:
        return self.timeline.position

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def notebook(self) -> Notebook:
        return self._notebooks.over(self.timeline.turns, self.veils)

    @property
    def has_earned(self) -> bool:
        """Whether the game has come to an ending that counts."""
        asked = self.state.question
        return isinstance(asked, Over) and asked.ending is not None and not (self.setup.rehearsal or self.provisional)

    @property
    def story(self) -> list[Turn]:
        """The turns as the players have seen them."""
        return [*self.turns, *self.provisional]

    def prompt(self) -> Prompt | None:
        if self._prompt is None or self._prompt[0] is not self.position:
            self._prompt = self.position, prompts.prompt(self.job, self.position, self._salt())
        return self._prompt[1]

    def _asking(self) -> list[Line]:
        prompt = self.prompt()
        return prompt.lines() if prompt else prompts.fault_notice(self.job, self.position)

    def _salt(self) -> str:
        return f"{self.setup.seed}/{len(self.timeline.turns)}"

    def begin(self, typed: str = "", driver: Driver = lambda _: None, *, held: bool = False) -> list[Line]:
        """Open the game, or start it again."""
        position, happened = self.timeline.open(self.position if self.timeline.turns else None)
        telling = self._telling(position)
        telling.lines += prompts.briefing(self.job, position, self.setup.title if self.setup.evening else None)
        telling.lines += previously(self.setup.evening, self.job.names) if self.setup.evening else []
        telling.tell(position, happened)
        return self._play("opening", typed, telling, driver, held)

    def play(self, typed: str, driver: Driver, *, held: bool = False) -> list[Line]:
        return self._play("move", typed, self._telling(at_next_line(self.job, self.position)), driver, held)

    def _telling(self, position: Position) -> TurnBuilder:
        return TurnBuilder(self.job, position, self._salt(), self.taught if self.setup.teach else None)

    def _play(
        self, kind: Literal["opening", "move"], typed: str, telling: TurnBuilder, driver: Driver, held: bool
    ) -> list[Line]:
        while isinstance(asked := telling.position.state.question, Choose | Roll):
            reply = driver(telling.position.state)
            if reply is None and isinstance(asked, Roll) and self.setup.dice == "seeded":
                reply = seeded(self.setup.seed, telling.position.rolls, asked.dice)
            if reply is None:
                break
            telling.take(reply)
        said, checkpoint = self.veils.drawn_over(tidy(telling.lines)), telling.checkpoint()
        record = Record(
            kind=kind,
            replies=[stored_reply(reply) for reply in telling.replies],
            taught=telling.taught,
            told=[
                (scene, len(list(run))) for scene, run in groupby(line.scene for line in said if line.kind == "story")
            ],
            over=isinstance(asked, Over),
            checkpoint=shortened(checkpoint, self.timeline.turns) if checkpoint and kind == "move" else checkpoint,
        )
        self.timeline.append(record, telling.position)
        return self._add(typed, said, record, held, asks=True)

    def undo(self, typed: str) -> list[Line]:
        if len(self.timeline.turns) < 2:
            raise Refused("There is nothing to take back yet.")
        wanted = self.timeline.before_last_decision()
        turn = self._standing[wanted]
        undone = "a veiled turn" if any(map(self.veils.hide, turn.lines())) else turn.gist()
        if reason := self.timeline.cut(wanted):
            return self._gone_back(typed, reason, wanted)
        record = Record(kind="back", kept=wanted, over=isinstance(self.state.question, Over))
        return self._add(typed, [Line("gm", f"Taken back: {undone}")], record, bool(self.provisional), asks=True)

    def catch_up(self) -> list[Line]:
        """Work out where the stored turns lead in today's scenario. Says nothing unless the scenario has changed."""
        wanted, last = len(self.timeline.turns), self.timeline.turns[-1:]
        reason = self.timeline.cut(wanted)
        if restored := self._restore(went_back=bool(reason)):
            return restored
        if reason:
            return self._gone_back("", reason, wanted)
        if last and isinstance(self.state.question, Over) and not (last[0].over and self._ends_as_saved()):
            notice = "The scenario has changed, and your moves now end the game here. For that to count, undo and play."
            self._add("", [Line("notice", notice)], Record(kind="back", kept=wanted, mended=True), held=True)
            return [Line("notice", notice), *self._renamings()]
        return [*self._renamings(), *self._carry_on()]

    def _ends_as_saved(self) -> bool:
        restored = self.timeline.restored
        return restored.state.scene is self.state.scene if restored else self.state.question == Over(None)

    def _restore(self, *, went_back: bool) -> list[Line]:
        """Brings back the turns that the last edit left behind, if they fit again and later moves do not."""
        mends = [number for number, turn in enumerate(self.turns) if turn.record.mended]
        if not mends or (mend := self.turns[mends[-1]].record).restores is not None:
            return []
        if len(self.timeline.turns) > (mend.kept or 0) and not went_back:
            return []
        kept = self._standing, self.timeline
        self._stand_on(self.turns[: mends[-1]])
        more = len(self.timeline.turns) - len(kept[1].turns)
        if more <= 0 or self.timeline.cut(len(self.timeline.turns)) or isinstance(self.state.question, Over):
            self._standing, self.timeline = kept
            return []
        notice = Line("notice", "The turns that an edit had left behind fit again, so I have brought them back.")
        said = self._add("", [notice], Record(kind="back", restores=mends[-1], mended=True), held=True)
        return [*said, *self._renamings(), *self._carry_on()]

    def _gone_back(self, typed: str, reason: str, wanted: int) -> list[Line]:
        kept = len(self.timeline.turns)
        where = f"the scene '{self.state.scene.id}'" if kept else "the start"
        notice = (
            f"The scenario has changed. {reason} I have gone back {counted(wanted - kept, 'turn')}, to {where}. "
            "Nothing is lost unless you play on from here."
        )
        said = self._add(typed, [Line("notice", notice)], Record(kind="back", kept=kept, mended=True), held=True)
        return [*said, *self._renamings(), *self._carry_on()]

    def _renamings(self) -> list[Line]:
        _, renamed, dropped = self.timeline.restored or (None, [], [])
        more = [f"{len(dropped) - MOST_NAMED} more"] if dropped[MOST_NAMED:] else []
        gone = f"The scenario has no place any more for {listed([*dropped[:MOST_NAMED], *more], 'or')}."
        return [
            *[Line("notice", f"The scenario has new names, so I have kept {listed(renamed)}.")] * bool(renamed),
            *[Line("notice", f"{gone} If you play on, that is dropped.")] * bool(dropped),
        ]

    def _carry_on(self) -> list[Line]:
        if not self.timeline.turns:
            return self.begin(held=bool(self.turns))
        if isinstance(self.state.question, Roll) and self.setup.dice == "seeded":
            return self.play("", lambda _: None, held=True)
        return []

    def moved(self, source: Source, name: str) -> None:
        """Notes where the scenario is, once the game is known to go on with it."""
        record = Record(kind="aside", source=source, over=self._is_over_on_file())
        self._add("", [Line("notice", f"The scenario is now {name}.")], record, held=bool(self.provisional))

    def veil(self, typed: str, lines: Iterable[Line]) -> list[Line]:
        scene = None if self.job.scenario.unscripted else self.state.scene.id
        veil = over_the_screen(self.story, self._standing, scene)
        return self.jot("aside", typed, lines, veil=veil)

    def jot(
        self, kind: Literal["story", "note", "aside"], typed: str, lines: Iterable[Line], **facts: Any
    ) -> list[Line]:
        """A turn that is no move. Only `story` can be undone."""
        lines = list(lines)
        digest = None if kind == "aside" else likeness(*(line.text for line in lines))
        record = Record(kind=kind, over=self._is_over_on_file(), digest=digest, **facts)
        if record.in_timeline:
            self.timeline.append(record, self.position)
        return self._add(typed, lines, record)

    def _is_over_on_file(self) -> bool:
        return self.turns[-1].record.over if self.provisional else isinstance(self.state.question, Over)

    def keep(self, turn: Turn) -> None:
        """Take over a turn that is no move from another journal, word for word."""
        if turn.record.in_timeline:
            self.timeline.append(turn.record, self.position)
        elif turn.record.restores is not None:
            self._stand_on([*self.turns, turn])
            self.timeline.cut(len(self.timeline.turns))
        elif turn.record.kept is not None:
            self.timeline.cut(turn.record.kept)
        self._enter(turn, held=False)

    def _add(
        self, typed: str, lines: Iterable[Line], record: Record, held: bool = False, *, asks: bool = False
    ) -> list[Line]:
        said = self.veils.drawn_over(tidy(lines))
        if self.speaker and not typed and said and record.kind in ("story", "note"):
            typed = said[0].text  # or nothing would show whose words they are
        asked = tidy([Line("player", typed, speaker=self.speaker)])
        text = markdown.render([*asked, *said, *tidy(self._asking() if asks else ())])
        scene = self.state.scene.id if self.heard == "idea" or (self.heard and record.kind == "aside") else None
        if self.speaker or self.heard:
            record = record.model_copy(update={"by": self.speaker, "heard": self.heard, "scene": scene})
        self._enter(Turn(text, record), held)
        return said

    def _enter(self, turn: Turn, held: bool) -> None:
        if turn.record.in_timeline and not held:
            self.turns += self.provisional
            self.provisional = []
        (self.provisional if held else self.turns).append(turn)
        self._remember(turn.record)
        self._standing += [turn] if turn.record.in_timeline else []
        del self._standing[len(self.timeline.turns) :]

    def _remember(self, record: Record) -> None:
        self.taught |= dict.fromkeys(record.taught)
        self.orders |= record.orders
        self.veils.add(record)
