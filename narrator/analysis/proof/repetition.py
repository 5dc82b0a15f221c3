"""Showing that a real game can go round for ever, which tells a trap from certain defeat, and from a loop."""

from collections.abc import Hashable
from functools import cache
from math import isinf
from random import Random

from narrator.analysis.proof.model import Model
from narrator.analysis.proof.positions import Position, step
from narrator.analysis.proof.search import Temper, tempers
from narrator.analysis.reduction import StateReducer
from narrator.engine.events import FightBegan
from narrator.engine.questions import Choose
from narrator.engine.steps import Scene

WALKS = 9
LONGEST_WALK = 400
REPEATS = 100


class Repetition:
    def __init__(self, model: Model, scenes: list[Scene]) -> None:
        self.model, self.scenes = model, scenes
        self._dice, self._tempers = Random(0), tempers()
        self._forgetting = cache(StateReducer)

    def start_of_one(self, game: Position) -> Position | None:
        """The game, played on to a scene to which it can then return for ever."""
        walks = (self._walk(game, self._tempers[walk % len(self._tempers)]) for walk in range(WALKS))
        return next(filter(None, walks), None)

    def fallen_silent(self, game: Position) -> Position | None:
        """The game, played on until it has nothing left to spend and is asked nothing. None if it is asked still."""
        silent, since = game, 0
        for count in range(LONGEST_WALK):
            asked, replies = isinstance(game.state.question, Choose), game.replies()
            if not replies or not (
                later := step(self.model, game, replies[0] if asked else self._dice.choice(replies))
            ):
                break
            if asked:
                silent, since = later, count
            game = later
        return silent if since < LONGEST_WALK // 2 else None

    def _walk(self, start: Position, temper: Temper) -> Position | None:
        path, game = list[Position](), start
        met: dict[Hashable, int] = {}
        for count in range(LONGEST_WALK):
            path.append(game.without_events())
            if _starts_a_lap(game):
                since = met.setdefault(self._likeness(game), count)
                if since < count and game.state.scene in self.scenes and self._repeats(game, path[since + 1 :]):
                    return next(path[at] for at in met.values() if path[at].state.scene is game.state.scene)
            replies = self._own_options(game) if game.at_leisure else temper(game)
            if not replies or not (later := step(self.model, game, replies[0])):
                break
            game = later
        return None

    def _own_options(self, game: Position) -> list[str]:
        """Foraging or bartering for ever is no trap."""
        asked = game.state.question
        assert isinstance(asked, Choose)
        errands = [errand for _, errand in self.model.party.errands(game.state.scene)]
        ids = [option.id for option in asked.options if option not in errands]
        return self._dice.sample(ids, len(ids))

    def _likeness(self, game: Position) -> Hashable:
        """A counter that has passed all that it is compared with may go on rising."""
        state = self._forgetting(game.job)(game.state)
        measured = self.model.measure(game.turn) if self.model.shadows else {}
        shadows = tuple(self._capped(name, measured.get(name, 0)) for name in self.model.shadows)
        values = tuple(map(self._capped, self.model.variables.values(), state.vars))
        return state._replace(vars=values, hours=self._capped("hours", state.hours)), shadows

    def _capped(self, name: str, value: int) -> int:
        if not (scale := self.model.sets.scales.get(name)):
            return 0
        low, high = scale.cells[scale.cell(value)]
        return int(low if isinf(high) else high if isinf(low) else value)

    def _repeats(self, start: Position, lap: list[Position]) -> bool:
        """In case such a counter tells on the heroes after all."""
        game: Position | None = start
        for reply in [position.history.reply for position in lap if position.history] * REPEATS:
            game = game and step(self.model, game, reply)
        return game is not None and self._likeness(game) == self._likeness(start)


def _starts_a_lap(game: Position) -> bool:
    asks = game.at_a_check and isinstance(game.state.question, Choose) and not game.state.fight
    return asks or game.at_leisure or any(isinstance(event, FightBegan) for event in game.events)
