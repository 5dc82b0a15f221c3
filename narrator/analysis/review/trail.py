"""Where each turn of a game was typed and where it led, under today's names for the scenes."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from narrator.analysis.review.renames import scenes_today
from narrator.engine import checkpoints, play
from narrator.engine.events import Chose, Entered, Event, IdeaTried
from narrator.engine.obstacles import OBSTACLE
from narrator.engine.questions import Refused, Reply
from narrator.engine.scenario import Job
from narrator.games.lines import Line
from narrator.journal import snapshots
from narrator.journal.records import Record
from narrator.journal.timeline import Position, advance, opening, standing
from narrator.journal.turns import Turn

BRIEFING = "(briefing)"


class Place(NamedTuple):
    """`position` is the nearest that today's scenario comes to it. `saved` is the scene of the latest checkpoint."""

    scene: str = BRIEFING
    position: Position | None = None
    saved: str | None = None


class Stride(NamedTuple):
    """One turn. `chosen` holds scenes, each with a choice's id."""

    record: Record
    lines: list[Line]
    before: Place
    after: Place
    entered: Sequence[str] = ()
    chosen: Sequence[tuple[str, str]] = ()
    fits: bool = True  # today's scenario plays it as it was played
    undoes: int | None = None  # the number of the turn that a player took back

    @property
    def typed(self) -> str:
        return self.lines[0].text if self.lines and self.lines[0].kind == "player" else ""


def follow(turns: Sequence[Turn], job: Job | None) -> list[Stride]:
    return _Trail(job).follow(turns)


class _Trail:
    def __init__(self, job: Job | None) -> None:
        self.job = job
        self.names: dict[str, str] = {}  # of scenes, then and today

    def follow(self, turns: Sequence[Turn]) -> list[Stride]:
        strides: list[Stride] = []
        numbers: list[int] = []  # of the turns that stand
        records: list[Record] = []
        here = Place()
        for turn in turns:
            record = turn.record
            stride = Stride(record, turn.lines(), here, here)
            if record.in_timeline:
                numbers.append(len(strides))
                records.append(record)
                stride = stride if record.kind == "story" else self._moved(stride, records)
            elif record.kind == "back":
                undone = next(iter(numbers[record.kept :]), None) if record.kept and not record.mended else None
                if record.restores is not None:
                    numbers = standing(each.record for each in (*strides, stride))
                    records = [strides[number].record for number in numbers]
                elif record.kept is not None:
                    del numbers[record.kept :], records[record.kept :]
                stride = stride._replace(after=strides[numbers[-1]].after if numbers else Place(), undoes=undone)
            elif record.scene and not here.position:
                stride = stride._replace(before=here._replace(scene=self._today(record.scene)))
            strides.append(stride)
            here = stride.after
        return strides

    def _today(self, scene: str) -> str:
        return self.names.get(scene, scene)

    def _moved(self, stride: Stride, records: Sequence[Record]) -> Stride:
        record, job = stride.record, self.job
        before = Place() if record.kind == "opening" else stride.before
        saved = stride.before.saved
        if checkpoint := record.checkpoint:
            saved = checkpoint.state.scene if checkpoint.state else str(checkpoint.changes.get("scene", saved))
            if job and self._today(saved) not in job.scenario.scenes:
                with suppress(Refused):
                    self.names |= scenes_today(snapshots.at(records, len(records) - 1), job.scenario)
        arrival = [self._today(saved)] if checkpoint and saved else []
        if job and (played := _played(job, before.position, record)):
            position, events = played
            entered = [event.scene.id for event in events if isinstance(event, Entered)]
            if entered[-1:] == arrival:
                chosen = [(event.scene.id, event.option.id) for event in events if isinstance(event, Chose)]
                if any(isinstance(event, IdeaTried) and event.aim == "obstacle" for event in events):
                    chosen.insert(0, (before.scene, OBSTACLE))
                after = Place(position.state.scene.id, position, saved)
                return stride._replace(after=after, entered=entered, chosen=chosen)
        return self._as_recorded(stride, before._replace(saved=saved), arrival, records)

    def _as_recorded(self, stride: Stride, before: Place, arrival: list[str], records: Sequence[Record]) -> Stride:
        """For a turn that cannot be played again, the scenes come from its prose and its checkpoint."""
        told = [self._today(scene) for scene, _ in stride.record.told if scene]
        passed = [scene for scene in dict.fromkeys(told) if scene not in (before.scene, *arrival)]
        scene = [before.scene, *told, *arrival][-1]
        position = before.position if scene == before.scene else None
        if self.job and arrival:
            position = _restored(self.job, records)
        first = next(iter(stride.record.replies), None)
        is_choice = any(line.kind == "choice" for line in stride.lines[:2])
        return stride._replace(
            after=Place(position.state.scene.id if position else scene, position, before.saved),
            entered=[*passed, *arrival] if arrival else [],
            chosen=[(before.scene, first)] if is_choice and isinstance(first, str) else [],
            fits=self.job is None,
        )


def _played(job: Job, position: Position | None, record: Record) -> tuple[Position, list[Event]] | None:
    position, events = opening(job) if record.kind == "opening" else (position, [])
    if position is None:
        return None
    position, is_whole = _as_far_as_fits(job, position, record.engine_replies(), events)
    return (position, events) if is_whole else None


def _as_far_as_fits(
    job: Job, position: Position, replies: Iterable[Reply], events: list[Event]
) -> tuple[Position, bool]:
    for reply in replies:
        try:
            position, happened = advance(job, position, reply)
        except Refused:
            return position, False
        events += happened
    return position, True


def _restored(job: Job, records: Sequence[Record]) -> Position | None:
    """From the last record's checkpoint."""
    record = records[-1]
    assert record.checkpoint
    try:
        state, _ = play.enter(job, checkpoints.restore(job, snapshots.at(records, len(records) - 1)).state)
    except Refused:
        return None
    return _as_far_as_fits(job, Position(state), record.engine_replies()[record.checkpoint.after :], [])[0]
