"""A game in progress, as a list of turns. It touches no file."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Literal, TypedDict, Unpack

from narrator.engine.questions import Choose, Over, Reply, Roll
from narrator.engine.scenario import Job, likeness
from narrator.engine.state import State
from narrator.games.lines import Line, tidy
from narrator.journal import markdown, prompts
from narrator.journal.notebook import Fold, Notebook, previously
from narrator.journal.prompts import Prompt
from narrator.journal.records import Entry, Heard, Record, Setup, Source, Veil, stored_reply
from narrator.journal.snapshots import shortened
from narrator.journal.timeline import Position, Timeline, at_next_line, seeded, standing
from narrator.journal.turn_builder import TurnBuilder
from narrator.journal.turns import Turn
from narrator.journal.veils import Veils, over_the_screen

# Asked at every question of a turn. With no reply, seeded dice are rolled, or else the turn ends.
Driver = Callable[[State], Reply | None]


class Jotted(TypedDict, total=False):
    """The fields of a Record that a turn which is no move may fill in."""

    veil: Veil | None
    orders: dict[str, str]
    notebook: list[Entry]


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
        self.stand_on(turns)

    def stand_on(self, turns: Sequence[Turn]) -> None:
        """Makes the timeline afresh, from those of the turns that were never taken back."""
        self.standing = [turns[number] for number in standing(turn.record for turn in turns)]
        records = [turn.record for turn in self.standing]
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
        return self.add(typed, said, record, held, asks=True)

    def moved(self, source: Source, name: str) -> None:
        """Notes where the scenario is, once the game is known to go on with it."""
        record = Record(kind="aside", source=source, over=self._is_over_on_file())
        self.add("", [Line("notice", f"The scenario is now {name}.")], record, held=bool(self.provisional))

    def veil(self, typed: str, lines: Iterable[Line]) -> list[Line]:
        scene = None if self.job.scenario.unscripted else self.state.scene.id
        veil = over_the_screen(self.story, self.standing, scene)
        return self.jot("aside", typed, lines, veil=veil)

    def jot(
        self, kind: Literal["story", "note", "aside"], typed: str, lines: Iterable[Line], **facts: Unpack[Jotted]
    ) -> list[Line]:
        """A turn that is no move. Only `story` can be undone."""
        lines = list(lines)
        digest = None if kind == "aside" else likeness(*(line.text for line in lines))
        record = Record(kind=kind, over=self._is_over_on_file(), digest=digest, **facts)
        if record.in_timeline:
            self.timeline.append(record, self.position)
        return self.add(typed, lines, record)

    def _is_over_on_file(self) -> bool:
        return self.turns[-1].record.over if self.provisional else isinstance(self.state.question, Over)

    def keep(self, turn: Turn) -> None:
        """Take over a turn that is no move from another journal, word for word."""
        if turn.record.in_timeline:
            self.timeline.append(turn.record, self.position)
        elif turn.record.restores is not None:
            self.stand_on([*self.turns, turn])
            self.timeline.cut(len(self.timeline.turns))
        elif turn.record.kept is not None:
            self.timeline.cut(turn.record.kept)
        self._enter(turn, held=False)

    def add(
        self, typed: str, lines: Iterable[Line], record: Record, held: bool = False, *, asks: bool = False
    ) -> list[Line]:
        """Writes the turn for a record. If `held` it is provisional, and if it `asks` it ends with the question."""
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
        self.standing += [turn] if turn.record.in_timeline else []
        del self.standing[len(self.timeline.turns) :]

    def _remember(self, record: Record) -> None:
        self.taught |= dict.fromkeys(record.taught)
        self.orders |= record.orders
        self.veils.add(record)
