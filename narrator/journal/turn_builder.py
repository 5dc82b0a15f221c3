"""One turn being played and put into words."""

from collections.abc import Collection, Iterable

from narrator.engine import checkpoints, events, play
from narrator.engine.events import Event
from narrator.engine.questions import Over, Reply, Roll
from narrator.engine.scenario import Job
from narrator.games.api import game_for
from narrator.games.lines import Line
from narrator.games.voice import Happening, Moment
from narrator.games.voice.teaching import CAN_WAIT
from narrator.journal.records import Checkpoint
from narrator.journal.timeline import Position, advance

MOST_ROLLS_TOLD = 200  # in a row; more is a loop, and nobody would read it
MOST_CHARACTERS_TOLD = 500_000  # in a turn, likewise
LAST_EVENTS_TOLD = 30  # of such a loop, to show how it ended
LESSONS_ENOUGH = 2  # between two decisions
LEFT_OUT = Line("gm", "(This goes on for a long time. I leave some of it out.)")


class TurnBuilder:
    """`known` holds the topics already taught, or is None when lessons are off."""

    def __init__(self, job: Job, position: Position, salt: str, known: Collection[str] | None) -> None:
        self.job, self.position, self.salt, self.known = job, position, salt, known
        self.replies: list[Reply] = []
        self.lines: list[Line] = []
        self.taught: list[str] = []
        self._characters = self._taught_earlier = 0
        self._threshold: tuple[int, Position] | None = None

    def take(self, reply: Reply) -> None:
        before = self.position
        if not isinstance(before.state.question, Roll):
            self._taught_earlier = len(self.taught)
        self.position, happened = advance(self.job, before, reply)
        self.replies.append(reply)
        self.tell(before, happened)

    def tell(self, before: Position, happened: Iterable[Event]) -> None:
        views = play.view(self.job, before.state), play.view(self.job, self.position.state)
        moment = Moment(*views, f"{self.salt}/{len(self.replies)}")
        asked, streak = self.position.state.question, self.position.streak
        still_rolling = streak > 0 and isinstance(asked, Roll)
        told: tuple[Happening, ...] = (*happened, asked)
        voice = game_for(self.job).voice
        for number, event in enumerate(told):
            has_room = streak <= MOST_ROLLS_TOLD and self._characters <= MOST_CHARACTERS_TOLD
            is_last = not still_rolling and number >= len(told) - LAST_EVENTS_TOLD
            if isinstance(event, events.Checkpoint):
                self._threshold = len(self.replies), self.position._replace(state=event.state)
            elif (has_room or is_last) and not isinstance(event, events.LeftOut):
                lines = list(voice.narrate(event, moment))
                self.lines += lines
                self._characters += sum(len(line.text) for line in lines)
                self._teach(event, moment)
            elif self.lines[-1:] != [LEFT_OUT]:
                self.lines.append(LEFT_OUT)

    def _teach(self, happening: Happening, moment: Moment) -> None:
        if self.known is None:
            return
        teaching = game_for(self.job).teaching
        for topic, text in teaching.lessons(happening, moment):
            waits = topic in CAN_WAIT and len(self.taught) - self._taught_earlier >= LESSONS_ENOUGH
            if topic not in self.known and topic not in self.taught and not waits:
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
