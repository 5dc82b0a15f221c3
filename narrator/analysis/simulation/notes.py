"""What a playtest notes down from the engine's events."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from narrator.engine.events import Beaten, Chose, Entered, FightBegan, FightEnded, Returned
from narrator.engine.steps import Scene
from narrator.games.tactics import Tactics

# A note is its kind, the scene in which it happened, and the detail named here.
Note = tuple[str, Scene, Any]
SCENE = "scene"  # None
WAY = "way"  # the scene that play went on to
CHOICE = "choice"  # the Option
FIGHT = "fight"  # the Fight
OUTCOME = "outcome"  # the Fight and its outcome
FALL = "fall"  # None: the whole party is beaten
TALLY = "tally"  # the game's name for what is counted


@dataclass(eq=False, slots=True)
class Episode:
    """What happened on one edge. Edges share these, as there are few, which makes them quick to count."""

    notes: tuple[Note, ...]
    amounts: tuple[tuple[Note, int], ...]
    decisions: int
    sights: int  # a set of bits, for the scenes and choices among the notes
    accepted: bool | None  # the answer to a job offer, if one was given


class Notebook:
    def __init__(self, tactics: Tactics) -> None:
        self._tallies: dict[type, list[tuple[str, Callable[[Any], int]]]] = defaultdict(list)
        for label, kind, amount in tactics.tallies:
            self._tallies[kind].append((label, amount))
        self._wanted = {Entered, Returned, Chose, FightBegan, FightEnded, Beaten, *self._tallies}
        self._episode = lru_cache(maxsize=20_000)(self._new_episode)
        self.sights: dict[Note, int] = {}  # the place of each one's bit

    def read(self, events: Iterable[Any], scene: Scene, decisions: int) -> Episode:
        """`scene` is where the events begin."""
        notes: list[Note] = []
        amounts: list[tuple[Note, int]] = []
        for event in events:
            if (kind := type(event)) not in self._wanted:
                continue
            if kind is Chose:
                notes.append((CHOICE, scene, event.option))
            elif kind is Entered or kind is Returned:
                notes.append((WAY, scene, event.scene))
                scene = event.scene
                notes += [(SCENE, scene, None)] if kind is Entered else []
            elif kind is FightBegan:
                notes.append((FIGHT, scene, event.fight))
            elif kind is FightEnded:
                notes.append((OUTCOME, scene, (event.fight, event.outcome)))
                notes += [(FALL, scene, None)] if event.outcome == "lost" else []
            elif kind is Beaten:
                notes += [] if (FALL, scene, None) in notes else [(FALL, scene, None)]
            else:
                for label, amount_of in self._tallies[kind]:
                    amounts += [((TALLY, scene, label), amount)] if (amount := amount_of(event)) else []
        return self._episode(tuple(notes), tuple(amounts), decisions)

    def _new_episode(self, notes: tuple[Note, ...], amounts: tuple[tuple[Note, int], ...], decisions: int) -> Episode:
        sights, accepted = 0, None
        for note in notes:
            kind, scene, what = note
            if kind in (SCENE, CHOICE):
                sights |= 1 << self.sights.setdefault(note, len(self.sights))
            if kind == CHOICE and scene.offer and what in scene.choices[:2]:
                accepted = what is scene.choices[0]
        return Episode(notes, amounts, decisions, sights, accepted)
