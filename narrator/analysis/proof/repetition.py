"""Plays a real game on, to tell whether it is in a trap, in a loop or only on its way to defeat."""

from collections.abc import Hashable
from functools import cache
from math import isinf
from random import Random

from narrator.analysis.proof.model import Model
from narrator.analysis.proof.positions import Position, step
from narrator.analysis.proof.search import ReplyOrder, reply_orders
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
        self._dice, self._reply_orders = Random(0), reply_orders()
        self._reducer = cache(StateReducer)

    def find_trap(self, game: Position) -> Position | None:
        """Plays on to a position in `scenes` that the players can return to for ever. None if no such is found."""
        walks = (self._walk(game, self._reply_orders[walk % len(self._reply_orders)]) for walk in range(WALKS))
        return next(filter(None, walks), None)

    def play_until_silent(self, game: Position) -> Position | None:
        """Plays on, spending whatever is offered, to just after the last question. None if the questions go on."""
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

    def _walk(self, start: Position, reply_order: ReplyOrder) -> Position | None:
        """One try of `find_trap`, which plays until a position repeats."""
        path, game = list[Position](), start
        met: dict[Hashable, int] = {}
        for count in range(LONGEST_WALK):
            path.append(game.without_events())
            if _is_repeatable(game):
                since = met.setdefault(self._signature(game), count)
                if since < count and game.state.scene in self.scenes and self._repeats(game, path[since + 1 :]):
                    return next(path[at] for at in met.values() if path[at].state.scene is game.state.scene)
            replies = self._own_options(game) if game.at_leisure or game.at_a_menu else reply_order(game)
            if not replies or not (later := step(self.model, game, replies[0])):
                break
            game = later
        return None

    def _own_options(self, game: Position) -> list[str]:
        """The ids of the scene's options, shuffled, without errands: foraging or bartering for ever is no trap."""
        asked = game.state.question
        assert isinstance(asked, Choose)
        errands = [errand for _, errand in self.model.party.errands(game.state.scene)]
        ids = [option.id for option in asked.options if option not in errands]
        return self._dice.sample(ids, len(ids))

    def _signature(self, game: Position) -> Hashable:
        """Equal for positions that play alike. Counters are capped beyond the values that they are compared with."""
        state = self._reducer(game.job)(game.state)
        measured = self.model.measure(game.world) if self.model.derived else {}
        derived = tuple(self._capped(name, measured.get(name, 0)) for name in self.model.derived)
        values = tuple(map(self._capped, self.model.variables.values(), state.vars))
        return state._replace(vars=values, hours=self._capped("hours", state.hours)), derived

    def _capped(self, name: str, value: int) -> int:
        if not (scale := self.model.scales.get(name)):
            return 0
        low, high = scale.cells[scale.cell(value)]
        return int(low if isinf(high) else high if isinf(low) else value)

    def _repeats(self, start: Position, lap: list[Position]) -> bool:
        """Whether the replies of `lap`, given `REPEATS` times over, lead back to the signature of `start`.

        A capped counter may still have an effect, such as wearing a hero down.
        """
        game: Position | None = start
        for reply in [position.history.reply for position in lap if position.history] * REPEATS:
            game = game and step(self.model, game, reply)
        return game is not None and self._signature(game) == self._signature(start)


def _is_repeatable(game: Position) -> bool:
    """Whether the game is at one of the points that `Graph.repeatable` lists."""
    asks = game.at_a_check and isinstance(game.state.question, Choose) and not game.state.fight
    return asks or game.at_leisure or game.at_a_menu or any(isinstance(event, FightBegan) for event in game.events)
