"""What a playtest notes down from the engine's events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from narrator.engine.events import Beaten, Chose, Entered, Event, FightBegan, FightEnded, LeftOut, Returned
from narrator.engine.fights import Fight
from narrator.engine.questions import Option
from narrator.engine.steps import Scene
from narrator.games.analysis.tactics import Tactics

SCENE: Final = "scene"  # it was entered
WAY: Final = "way"  # play went on to another scene
CHOICE: Final = "choice"
FIGHT: Final = "fight"  # it began
OUTCOME: Final = "outcome"  # a fight ended
FALL: Final = "fall"  # the whole party was beaten
TALLY: Final = "tally"  # something that the game counts, by its label

# Its kind, the scene in which it happened, and a detail. Plain tuples, as bots make and hash a great many.
Note = (
    tuple[Literal["scene", "fall"], Scene, None]
    | tuple[Literal["way"], Scene, Scene]
    | tuple[Literal["choice"], Scene, Option]
    | tuple[Literal["fight"], Scene, Fight]
    | tuple[Literal["outcome"], Scene, tuple[Fight, str]]
    | tuple[Literal["tally"], Scene, str]
)
_RARER = {Returned, FightBegan, FightEnded, Beaten, LeftOut}


@dataclass(eq=False, slots=True)
class Episode:
    """What happened on one edge. Edges that are alike share one object, so episodes are counted by identity."""

    notes: Sequence[Note]
    amounts: Sequence[tuple[Note, int]]
    decisions: int
    seen_bits: int  # a set of bits, for the scenes and choices among the notes
    accepted: bool | None  # the answer to a job offer, if one was given


class Notebook:
    def __init__(self, tactics: Tactics) -> None:
        self._tallies = {
            kind: [(label, amount) for label, other, amount in tactics.tallies if other is kind]
            for _, kind, _ in tactics.tallies
        }
        self._episode = lru_cache(maxsize=20_000)(self.episode)
        self.seen_bits: dict[Note, int] = {}  # the index of each note's bit in `Episode.seen_bits`

    def read(self, events: Iterable[Event], scene: Scene, decisions: int) -> Episode:
        """The episode for these events. `scene` is where they begin, and `decisions` counts the choices made."""
        notes, amounts = list[Note](), list[tuple[Note, int]]()
        self.add(events, scene, notes, amounts)
        return self._episode(tuple(notes), tuple(amounts), decisions)

    def add(self, events: Iterable[Event], scene: Scene, notes: list[Note], amounts: list[tuple[Note, int]]) -> None:
        """Adds to what has happened, and to the amounts that the game counts."""
        tallies = self._tallies
        for event in events:
            if type(event) is Chose:
                notes.append((CHOICE, scene, event.option))
            elif type(event) is Entered:
                notes += (WAY, scene, event.scene), (SCENE, event.scene, None)
                scene = event.scene
            elif (kind := type(event)) in tallies:
                for label, amount_of in tallies[kind]:
                    if amount := amount_of(event):
                        amounts.append(((TALLY, scene, label), amount))
            elif kind not in _RARER:
                continue
            elif type(event) is Returned:
                notes.append((WAY, scene, event.scene))
                scene = event.scene
            elif type(event) is FightBegan:
                notes.append((FIGHT, scene, event.fight))
            elif type(event) is FightEnded:
                notes.append((OUTCOME, scene, (event.fight, event.outcome)))
                notes += [(FALL, scene, None)] if event.outcome == "lost" else []
            elif type(event) is Beaten:
                notes += [] if event.in_a_fight else [(FALL, scene, None)]
            elif type(event) is LeftOut:
                for (where, each), count in (event.counts or {}).items():
                    once = self.read([each], where or scene, 0)
                    notes += once.notes
                    amounts += [(note, count - 1) for note in once.notes]
                    amounts += [(note, amount * count) for note, amount in once.amounts]
                scene = event.scene or scene

    def episode(self, notes: Sequence[Note], amounts: Sequence[tuple[Note, int]], decisions: int) -> Episode:
        seen_bits, accepted, places = 0, None, self.seen_bits
        for note in notes:
            kind, scene, detail = note
            if kind in (SCENE, CHOICE):
                seen_bits |= 1 << places.setdefault(note, len(places))
                if scene.offer and detail in scene.choices[:2]:
                    accepted = detail is scene.choices[0]
        return Episode(notes, amounts, decisions, seen_bits, accepted)
