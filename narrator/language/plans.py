"""What one line asks for. It may answer several of the engine's questions in a row."""

from dataclasses import dataclass, field
from typing import NamedTuple

from narrator.engine import play
from narrator.engine.questions import Choose, Refused, Reply
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.api import game_for
from narrator.games.ploys import PLOY, Ploy
from narrator.language.advice import advised

BEST = "*"


class Order(NamedTuple):
    """A hero's part in a round. `BEST` leaves either to the GM; with no `foe`, the GM asks if there is a choice."""

    option: str = BEST
    foe: str | None = None
    ploy: Ploy | None = None  # in place of an option


@dataclass
class Plan:
    """`first` is played at once, in order. `answers` then settle the questions that follow before the dice, by kind
    (who, action, reaction, foe, skill). `orders`, by hero, hold until the round is over.
    """

    first: list[Reply] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)
    orders: dict[int, Order] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # how the line was taken, to be said before it is played

    @classmethod
    def of_ploy(cls, hero: int, ploy: Ploy) -> "Plan":
        return cls(orders={hero: Order(PLOY, ploy=ploy)})

    def next(self, job: Job, state: State) -> Reply | None:
        asked = state.question
        offered = [option.id for option in asked.options + asked.unlisted] if isinstance(asked, Choose) else []
        if self.first:
            if not isinstance(reply := self.first.pop(0), str) or reply in offered:
                return reply
            self.first.clear()  # something has come up, such as a trigger
            self.answers.clear()
        if isinstance(asked, Choose) and (wish := self.answers.pop(asked.kind, None)):
            # A foe who has fallen since the order was given is replaced; any other wish is asked about.
            return wish if wish in offered else advised(job, state) if asked.kind == "foe" else None
        if isinstance(asked, Choose) and asked.kind == "round" and asked.hero in self.orders:
            return self._carry_out(job, state, asked, self.orders.pop(asked.hero))
        if not (isinstance(asked, Choose) and (state.trial or asked.kind == "foe")):
            self.answers.clear()
        return None

    def _carry_out(self, job: Job, state: State, asked: Choose, order: Order) -> Reply | None:
        if order.ploy and asked.hero is not None:
            try:
                return game_for(job).ploys.terms(play.view(job, state), asked.hero, order.ploy).move
            except Refused:  # an earlier hero has left it nothing to win
                return None
        self.answers = {"foe": order.foe} if order.foe else {}
        if order.option == BEST:
            return best_attack(job, state, asked)
        return order.option if any(option.id == order.option for option in asked.options) else None


def best_attack(job: Job, state: State, asked: Choose) -> str:
    attacks = [option for option in asked.options if option.id in game_for(job).voice.attacks]
    prospects = {option.id: play.prospect(job, state, option) for option in attacks}
    return max(prospects, key=lambda id: prospect.odds if (prospect := prospects[id]) else 0)
