"""What every game's fights share: rounds, the scenario's interruptions, and outcomes."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from narrator.engine.events import FightBegan, FightEnded, RoundBegan
from narrator.engine.phases import COMBAT_ROUND, STORY, Edge
from narrator.engine.questions import Option
from narrator.engine.state import Turn
from narrator.engine.steps import FALL_BACK, GoesOn, Guarded, Step
from narrator.engine.story import holds, leave_fight, take
from narrator.script.expressions import Expression
from narrator.script.problems import Fault

if TYPE_CHECKING:
    from narrator.engine.state import Stage

MOST_FOES = 100
TOO_MANY_FOES = f"A fight can hold at most {MOST_FOES} foes. Use fewer, or several fights."


@dataclass(frozen=True, eq=False, kw_only=True)
class Fight(GoesOn):
    """`outcomes` has won, fled, parlay and lost, and retreat where it is allowed."""

    outcomes: dict[str, Step]
    rounds: tuple[Guarded, ...]
    deeds: tuple[Option, ...]
    scene: str
    line: int

    def __call__(self, turn: Turn) -> Step | None:
        leave_fight(turn)
        turn.fight = self
        turn.fire("fight")
        self.muster(turn)
        turn.tell(FightBegan(self))
        return take_stock(turn, next_round)

    @abstractmethod
    def muster(self, turn: Any) -> None:
        """Set out fresh foes."""

    @abstractmethod
    def open_round(self, turn: Any) -> Step | None:
        """Play the round, now that the scenario's own steps for it have run."""

    @abstractmethod
    def ask_again(self, turn: Any) -> Step | None:
        """Go back to the hero who was about to declare."""

    def limit(self, foes: int) -> None:
        if foes > MOST_FOES:
            raise Fault(self.line, TOO_MANY_FOES)

    def steps(self) -> Iterable[Step]:
        deeds = [deed.step for deed in self.deeds if deed.step]
        return [*(cue.step for cue in self.rounds), *deeds, *self.outcomes.values()]

    def expressions(self) -> Iterable[Expression]:
        conditions = [cue.condition for cue in self.rounds] + [deed.condition for deed in self.deeds]
        return [condition for condition in conditions if condition]

    def falls_back(self) -> bool:
        return any(step.falls_back() for outcome, step in self.outcomes.items() if outcome != "lost")


def take_stock(turn: Turn, then: Stage) -> Step | None:
    """End the fight if either side is finished, or else go on with `then`."""
    turn.resume = then
    return turn.fire("take_stock", lost=turn.beaten, won=not turn.foes_left())


def next_round(turn: Turn) -> Step | None:
    turn.round, turn.cue = turn.round + 1, 0
    turn.tell(RoundBegan(turn.round))
    return _next_cue(turn)


def _next_cue(turn: Turn) -> Step | None:
    assert turn.fight
    for cue in turn.fight.rounds[turn.cue :]:
        turn.cue += 1
        if holds(cue.condition, turn):
            _interrupt(turn, _next_cue)
            return cue.step
    return turn.fight.open_round(turn)


def do_deed(turn: Turn, deed: Option, hero: int, then: Stage) -> Step | None:
    _interrupt(turn, then)
    turn.acting = turn.doer = hero
    return take(turn, deed)


def break_in(turn: Turn) -> None:
    """For a step made up at the table, while a hero is deciding what to do."""
    assert turn.fight
    _interrupt(turn, turn.fight.ask_again)


def _interrupt(turn: Turn, then: Stage) -> None:
    turn.resume = then
    turn.fire("interrupt")


def _carry_on(turn: Turn) -> Step | None:
    assert turn.resume
    return take_stock(turn, turn.resume)


def _resume(turn: Turn) -> Step | None:
    assert turn.resume
    then, turn.resume = turn.resume, None
    return then(turn)


def finish(turn: Turn, outcome: str) -> Step:
    assert turn.fight
    fight = turn.fight
    turn.tell(FightEnded(fight, outcome))
    leave_fight(turn)
    if outcome == "won":
        turn.job.game.after_winning(turn)
    turn.lost = outcome == "lost"
    return FALL_BACK if turn.past_saving() else fight.outcomes[outcome]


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
