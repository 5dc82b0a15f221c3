"""Showing that a real game can go round for ever, which tells a trap from certain defeat."""

from collections.abc import Collection
from functools import cache
from math import isinf
from random import Random

from narrator.engine.events import FightBegan
from narrator.engine.questions import Choose
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.engine.steps import Scene
from narrator.playtest.forgetting import Forgetting
from narrator.playtest.proof.games import Game
from narrator.playtest.proof.model import Model
from narrator.playtest.proof.search import Temper, tempers

WALKS = 9
LONGEST_WALK = 400
REPEATS = 100


class Laps:
    def __init__(self, model: Model, scenes: Collection[Scene]) -> None:
        self.model, self.scenes = model, scenes
        self._dice, self._tempers = Random(0), tempers()
        self._forgetting = cache(Forgetting)

    def start_of_one(self, game: Game) -> Game | None:
        """The game, played on to a scene to which it can then return for ever."""
        walks = (self._walk(game, self._tempers[walk % len(self._tempers)]) for walk in range(WALKS))
        return next(filter(None, walks), None)

    def _walk(self, start: Game, temper: Temper) -> Game | None:
        path, game = list[Game](), start
        met: dict[State, int] = {}
        for step in range(LONGEST_WALK):
            self.model.budget.spend()
            path.append(game)
            if game.at_leisure or any(isinstance(event, FightBegan) for event in game.events):
                since = met.setdefault(self._likeness(game.job, game.state), step)
                if since < step and game.state.scene in self.scenes and self._repeats(game, path[since + 1 :]):
                    return next(path[at] for at in met.values() if path[at].state.scene is game.state.scene)
            replies = self._own_options(game) if game.at_leisure else temper(game)
            if not replies or not (later := game.after(replies[0])):
                break
            game = later
        return None

    def _own_options(self, game: Game) -> list[str]:
        """Foraging or bartering for ever is no trap."""
        asked = game.state.question
        assert isinstance(asked, Choose)
        errands = [errand for _, errand in self.model.party.errands(game.state.scene)]
        ids = [option.id for option in asked.options if option not in errands]
        return self._dice.sample(ids, len(ids))

    def _likeness(self, job: Job, state: State) -> State:
        """A counter that has passed all that it is compared with may go on rising."""
        state = self._forgetting(job)(state)
        values = tuple(map(self._capped, self.model.variables.values(), state.vars))
        heroes = tuple(map(self.model.party.blurred, state.heroes))
        return state._replace(heroes=heroes, vars=values, hours=self._capped("hours", state.hours))

    def _capped(self, name: str, value: int) -> int:
        if not (scale := self.model.sets.scales.get(name)):
            return 0
        low, high = scale.cells[scale.cell(value)]
        return int(low if isinf(high) else high if isinf(low) else value)

    def _repeats(self, start: Game, lap: list[Game]) -> bool:
        """In case such a counter tells on the heroes after all."""
        game: Game | None = start
        for step in lap * REPEATS:
            game = game and game.after(step.reply)
        return game is not None and self._likeness(game.job, game.state) == self._likeness(start.job, start.state)
