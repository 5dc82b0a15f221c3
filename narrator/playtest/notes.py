"""What a playtest notes down from the engine's events."""

from collections import defaultdict
from collections.abc import Callable, Iterable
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

Noted = tuple[tuple[Note, ...], tuple[tuple[Note, int], ...]]


class Notebook:
    def __init__(self, tactics: Tactics) -> None:
        self._tallies: dict[type, list[tuple[str, Callable[[Any], int]]]] = defaultdict(list)
        for label, kind, amount in tactics.tallies:
            self._tallies[kind].append((label, amount))
        self._wanted = {Entered, Returned, Chose, FightBegan, FightEnded, Beaten, *self._tallies}

    def read(self, events: Iterable[Any], scene: Scene) -> Noted:
        """The things that happened, and the tallies with their amounts. `scene` is where the events begin."""
        notes: list[Note] = []
        amounts = []
        for event in events:
            if (kind := type(event)) not in self._wanted:
                continue
            if kind is Entered or kind is Returned:
                notes.append((WAY, scene, event.scene))
                scene = event.scene
                notes += [(SCENE, scene, None)] if kind is Entered else []
            elif kind is Chose:
                notes.append((CHOICE, scene, event.option))
            elif kind is FightBegan:
                notes.append((FIGHT, scene, event.fight))
            elif kind is FightEnded:
                notes.append((OUTCOME, scene, (event.fight, event.outcome)))
                notes += [(FALL, scene, None)] if event.outcome == "lost" else []
            elif kind is Beaten:
                notes += [] if (FALL, scene, None) in notes else [(FALL, scene, None)]
            else:
                amounts += [((TALLY, scene, label), n) for label, amount in self._tallies[kind] if (n := amount(event))]
        return tuple(notes), tuple(amounts)
