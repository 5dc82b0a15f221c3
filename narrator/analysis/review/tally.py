"""One job's games, added up by scene."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from narrator.analysis.reports.review_data import Note, SceneReview, Why
from narrator.analysis.review.gathering import Copy
from narrator.analysis.review.misses import misses, table_talk
from narrator.analysis.review.trail import Stride, follow
from narrator.engine.scenario import Job, Scenario
from narrator.games.lines import Line
from narrator.journal.records import Setup
from narrator.journal.timeline import Position, standing
from narrator.journal.veils import VEILED, Veils
from narrator.scenario.inert import inert

BREAK_SECONDS = 600  # a longer wait is time away from the game
LINGERING_SECONDS, LINGERING_LINES = 180, 5  # in one scene; the lines are those that moved nothing


@dataclass
class Missed:
    """One line in one scene, however often it was typed. `where` is a point of play at which to try it today."""

    scene: str
    typed: str
    where: tuple[Job, Setup, Position] | None = None
    games: set[int] = field(default_factory=set)
    whys: Counter[Why] = field(default_factory=Counter)
    took: Counter[str] = field(default_factory=Counter)
    then: Counter[str] = field(default_factory=Counter)


class Tally:
    """Traffic is that of each game's longest copy. Lines, notes and undos come from every copy."""

    def __init__(self) -> None:
        self.games = self.finished = self.older = self.veiled = 0
        self.seen, self.endings, self.quits, self.undos, self.lingered = (Counter[str]() for _ in range(5))
        self.ways = Counter[tuple[str, str]]()
        self.choices: dict[str, Counter[str]] = defaultdict(Counter)
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.notes: dict[str, list[Note]] = defaultdict(list)
        self.talk: dict[str, Counter[str]] = defaultdict(Counter)
        self.missed: dict[object, Missed] = {}

    def add(self, copies: Sequence[Copy], job: Job | None) -> None:
        self.games += 1
        veils = Veils(turn.record for copy in copies for turn in copy.turns)
        for copy in copies:
            strides = follow(copy.turns, job)
            if copy is copies[0] and strides:
                self._traffic(strides, can_end=copy.setup.source is not None)
                self._time(strides)
            self._remarks(copy, strides, veils)
            self._misses(copy, strides, veils, job)

    def _traffic(self, strides: Sequence[Stride], *, can_end: bool) -> None:
        self.older += not all(stride.fits for stride in strides)
        self.seen.update({scene: 1 for stride in strides for scene in (*stride.entered, stride.after.scene)})
        for stride in strides:
            self.ways.update(pairwise([stride.before.scene] * (stride.record.kind == "move") + [*stride.entered]))
        kept = [strides[number] for number in standing(stride.record for stride in strides)]
        for scene, choice in dict.fromkeys(chosen for stride in kept for chosen in stride.chosen):
            self.choices[scene][choice] += 1
        endings = {stride.after.scene: 1 for stride in kept if stride.record.over and stride.entered}
        self.endings.update(endings)
        self.finished += bool(endings)
        if can_end and not endings:
            self.quits[strides[-1].after.scene] += 1

    def _time(self, strides: Sequence[Stride]) -> None:
        seconds, idle = defaultdict[str, float](float), Counter[str]()
        for last, stride in pairwise(strides):
            waited = (stride.record.at - last.record.at).total_seconds()
            seconds[stride.before.scene] += waited if 0 < waited <= BREAK_SECONDS else 0
            idle[stride.before.scene] += stride.record.kind in ("aside", "story")
        for scene, spent in seconds.items():
            self.seconds[scene].append(spent)
            self.lingered[scene] += spent >= LINGERING_SECONDS or idle[scene] >= LINGERING_LINES

    def _remarks(self, copy: Copy, strides: Sequence[Stride], veils: Veils) -> None:
        for stride in strides[copy.shared :]:
            if stride.undoes is not None:
                self.undos[strides[stride.undoes].before.scene] += 1
            for line in stride.lines if stride.record.kind == "note" else ():
                if line.kind == "note":
                    text = VEILED if veils.hide(line) else inert(line.text)
                    self.notes[stride.before.scene].append(
                        {"text": text, "by": stride.record.by, "file": str(copy.path)}
                    )
        for stride in (strides[number] for number in table_talk(strides) if number >= copy.shared):
            if not _is_veiled(stride.lines, veils):
                self.talk[stride.before.scene][inert(stride.typed)] += 1

    def _misses(self, copy: Copy, strides: Sequence[Stride], veils: Veils, job: Job | None) -> None:
        for number, why, took, then in misses(strides):
            if number < copy.shared:
                continue
            stride = strides[number]
            if _is_veiled(stride.lines, veils):
                self.veiled += 1
                continue
            scene, typed = stride.before.scene, inert(stride.typed)
            key = scene, typed.casefold().rstrip(".!? "), took if typed.isdecimal() else None
            missed = self.missed.setdefault(key, Missed(scene, typed))
            if job and stride.before.position and not missed.where:
                missed.where = job, copy.setup, stride.before.position
            missed.games.add(self.games)
            missed.whys[why] += 1
            missed.took.update(filter(None, [took]))
            missed.then.update(filter(None, [then]))

    def scenes(self, scenario: Scenario | None, first: Sequence[str]) -> Iterator[tuple[str, SceneReview]]:
        """Those in `first`, and then the others that were played. The bots' figures are left empty."""
        today = scenario.scenes if scenario else {}
        for id in dict.fromkeys(
            [*first, *self.seen, *self.notes, *self.talk, *(each.scene for each in self.missed.values())]
        ):
            offered = [choice.id for choice in today[id].choices] if id in today else []
            taken = self.choices[id]
            yield (
                id,
                {
                    "games": self.endings[id] if id in today and today[id].ending else self.seen[id],
                    "bots": None,
                    "gone": bool(scenario) and id not in today,
                    "ending": today[id].ending if id in today else None,
                    "ended": self.endings[id],
                    "quit": self.quits[id],
                    "undos": self.undos[id],
                    "lingered": self.lingered[id],
                    "seconds": median(self.seconds[id] or [0]),
                    "choices": {name: {"games": taken[name], "bots": None} for name in [*offered, *taken]},
                    "notes": self.notes[id],
                    "talk": dict(self.talk[id].most_common()),
                },
            )


def _is_veiled(lines: Sequence[Line], veils: Veils) -> bool:
    """As in an export, a typed line goes if anything in its answer is veiled."""
    return any(veils.hide(line) or line.text == VEILED for line in lines)
