"""What every game's fights share: rounds, the scenario's interruptions, and outcomes."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Generic, TypedDict

from narrator.engine.events import FightBegan, FightEnded, RoundBegan
from narrator.engine.phases import COMBAT_ROUND, STORY, Edge
from narrator.engine.questions import Option
from narrator.engine.state import W, World
from narrator.engine.steps import FALL_BACK, GoesOn, Guarded, Step
from narrator.engine.story import leave_fight, take
from narrator.engine.ways_on import alters_play
from narrator.scenario.expressions import Expression
from narrator.scenario.problems import Fault

if TYPE_CHECKING:
    from narrator.engine.state import Stage

MOST_FOES = 100
TOO_MANY_FOES = f"A fight can hold at most {MOST_FOES} foes. Use fewer, or several fights."


class FightFields(TypedDict):
    """The arguments that every `Fight` takes."""

    outcomes: dict[str, Step]
    rounds: tuple[Guarded, ...]
    deeds: tuple[Option, ...]
    scene: str
    line: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Fight(GoesOn, Generic[W]):
    """`outcomes` has won, fled, parlay and lost, and retreat where it is allowed."""

    outcomes: dict[str, Step]
    rounds: tuple[Guarded, ...]
    deeds: tuple[Option, ...]
    scene: str
    line: int
    quarry: Mapping[int, int] = field(default_factory=dict)  # the hero whom a GM has each foe go for
    original: Fight | None = None  # of a copy that a GM's call has amended

    def __call__(self, world: W) -> Step | None:
        leave_fight(world)
        world.fight = self
        world.fire("fight")
        self.muster(world)
        world.tell(FightBegan(self))
        return take_stock(world, next_round)

    @abstractmethod
    def muster(self, world: W) -> None:
        """Set out fresh foes."""

    @abstractmethod
    def open_round(self, world: W) -> Step | None:
        """Play the round, now that the scenario's own steps for it have run."""

    @abstractmethod
    def ask_again(self, world: W) -> Step | None:
        """Go back to the hero who was about to declare."""

    @cached_property
    def cues_that_matter(self) -> list[tuple[int, Guarded]]:
        """The `rounds` steps that a quiet game cannot skip, counted from 1."""
        return [
            (number, cue)
            for number, cue in enumerate(self.rounds, 1)
            if alters_play(cue.step) or (cue.condition and cue.condition.can_fault)
        ]

    def limit(self, foes: int) -> None:
        if foes > MOST_FOES:
            raise Fault(self.line, TOO_MANY_FOES)

    def options(self) -> Iterable[Option]:
        return self.deeds

    def steps(self) -> Iterable[Step]:
        deeds = [deed.step for deed in self.deeds if deed.step]
        return [*(cue.step for cue in self.rounds), *deeds, *self.outcomes.values()]

    def expressions(self) -> Iterable[Expression]:
        conditions = [cue.condition for cue in self.rounds] + [deed.condition for deed in self.deeds]
        return [condition for condition in conditions if condition]

    def falls_back(self) -> bool:
        return any(step.falls_back() for outcome, step in self.outcomes.items() if outcome != "lost")


def take_stock(world: World, then: Stage) -> Step | None:
    """End the fight if either side is finished, or else go on with `then`."""
    lost, won = world.beaten, not world.foes_left()
    if not (lost or won or world.loud):
        world.resume = None
        return then(world)  # the phase stays as it is, and a quiet game tells of no edge
    world.resume = then
    return world.fire("take_stock", lost=lost, won=won)


def next_round(world: World) -> Step | None:
    world.round, world.cue = world.round + 1, 0
    if world.loud:
        world.tell(RoundBegan(world.round))
    return _next_cue(world)


def _next_cue(world: World) -> Step | None:
    fight = world.fight
    assert fight
    for number, cue in enumerate(fight.rounds, 1) if world.loud else fight.cues_that_matter:
        if number > world.cue and (cue.condition is None or cue.condition.value(world)):
            world.cue = number
            _interrupt(world, _next_cue)
            return cue.step
    world.cue = len(fight.rounds)
    return fight.open_round(world)


def do_deed(world: World, deed: Option, hero: int, then: Stage) -> Step | None:
    _interrupt(world, then)
    world.acting = world.doer = hero
    return take(world, deed)


def break_in(world: World) -> None:
    """For a step made up at the table, while a hero is deciding what to do."""
    assert world.fight
    _interrupt(world, world.fight.ask_again)


def _interrupt(world: World, then: Stage) -> None:
    world.resume = then
    world.fire("interrupt")


def _carry_on(world: World) -> Step | None:
    assert world.resume
    return take_stock(world, world.resume)


def _resume(world: World) -> Step | None:
    assert world.resume
    then, world.resume = world.resume, None
    return then(world)


def finish(world: World, outcome: str) -> Step:
    assert world.fight
    fight = world.fight
    world.tell(FightEnded(fight, outcome))
    leave_fight(world)
    if outcome == "won":
        world.job.game.after_winning(world)
    world.lost = outcome == "lost"
    return FALL_BACK if world.past_saving() else fight.outcomes[outcome]


def ends(source: str, trigger: str, outcome: str) -> Edge:
    """The edge that ends a fight when the fact of the outcome's name holds."""
    return Edge(source, trigger, STORY, outcome, partial(finish, outcome=outcome))


EDGES = (
    Edge(STORY, "fight", COMBAT_ROUND),
    Edge(COMBAT_ROUND, "interrupt", STORY),
    Edge(STORY, "settle", COMBAT_ROUND, "fighting", _carry_on),
    ends(COMBAT_ROUND, "take_stock", "lost"),
    ends(COMBAT_ROUND, "take_stock", "won"),
    Edge(COMBAT_ROUND, "take_stock", COMBAT_ROUND, None, _resume),
    ends(COMBAT_ROUND, "get_away", "retreat"),
)
