"""One turn being played and put into words."""

from collections.abc import Collection, Iterable
from itertools import groupby

from narrator.engine import checkpoints, events, play
from narrator.engine.questions import Over, Reply
from narrator.engine.scenario import Job
from narrator.games.lines import Line
from narrator.games.narration import narrate
from narrator.games.teaching import Teaching
from narrator.games.voice import Moment
from narrator.journal.records import Checkpoint
from narrator.journal.timeline import Position, advance

MOST_ROLLS_TOLD = 200  # in a row; more is a loop, and nobody would read it
VEILED = "(This passage is veiled.)"


class Telling:
    """`known` holds the topics already taught, or is None when lessons are off."""

    def __init__(self, job: Job, position: Position, salt: str, known: Collection[str] | None) -> None:
        self.job, self.position, self.salt, self.known = job, position, salt, known
        self.replies: list[Reply] = []
        self.lines: list[Line] = []
        self.taught: list[str] = []
        self._threshold: tuple[int, Position] | None = None

    def take(self, reply: Reply) -> None:
        before = self.position
        self.position, happened = advance(self.job, before, reply)
        self.replies.append(reply)
        self.tell(before, happened)

    def tell(self, before: Position, happened: Iterable[object]) -> None:
        views = play.view(self.job, before.state), play.view(self.job, self.position.state)
        moment = Moment(*views, f"{self.salt}/{len(self.replies)}")
        for event in (*happened, self.position.state.question):
            if isinstance(event, events.Checkpoint):
                self._threshold = len(self.replies), self.position._replace(state=event.state)
            elif self.position.streak <= MOST_ROLLS_TOLD:
                self.lines += narrate(event, moment)
                self._teach(event, moment)

    def _teach(self, happening: object, moment: Moment) -> None:
        if self.known is None:
            return
        teaching = Teaching.of(self.job.game)
        for topic, text in teaching.lessons(happening, moment):
            if topic not in self.known and topic not in self.taught:
                self.taught.append(topic)
                self.lines.append(Line("lesson", text))
        if isinstance(happening, Over) and happening.ending:
            self.lines += teaching.review([*self.known, *self.taught])

    def checkpoint(self) -> Checkpoint | None:
        """Of the last scene that the turn entered."""
        if self._threshold is None:
            return None
        after, position = self._threshold
        state = checkpoints.save(self.job, position.state)
        return Checkpoint(after=after, rolls=position.rolls, rollers=position.rollers, state=state)


def veiled(lines: Iterable[Line], veils: Collection[str]) -> list[Line]:
    """Each run of a veiled scene's prose becomes one line that says so."""
    kept: list[Line] = []
    for hidden, run in groupby(lines, lambda line: line.scene in veils):
        kept += [Line("gm", VEILED)] if hidden else run
    return kept
