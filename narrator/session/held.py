"""What the players have said ahead of the question: the party's dice, "nobody" and "keep at it".

None of it is saved. What it answers is recorded as ordinary replies.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from narrator.engine import play
from narrator.engine.questions import Ask, Choose, Move, Reply, Roll, RollKind
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.api import game_for
from narrator.games.lines import Line
from narrator.language.plans import Order, Plan
from narrator.language.throws import Thrown

MOST_ROUNDS = 8  # of keeping at it, in a fight that is going nowhere
KEEP = "keep"


def _turning_points(job: Job, state: State) -> Hashable:
    world = play.view(job, state)
    return state.fight, state.vars, state.items, world.standing, game_for(job).tactics.turning_points(world)


def _place(state: State) -> Hashable:
    return state.scene, state.fight, state.round, state.trial and state.trial.check


@dataclass
class Held:
    _thrown: Thrown = field(default_factory=dict)
    _thrown_for: tuple[Hashable, RollKind] | None = None
    _declining: frozenset[int] = frozenset()  # heroes who keep their rolls, until more dice are asked for
    _repeats: dict[int, Order] = field(default_factory=dict)
    _watched: Hashable = None
    _offered: dict[int, tuple[str, ...]] = field(default_factory=dict)
    _rounds: list[int] = field(default_factory=list)
    _stopped: bool = False

    def remarks(self) -> list[Line]:
        stopped, self._stopped = self._stopped, False
        return [Line("gm", "Things have changed, so I will take fresh orders.")] * stopped

    def throw(self, state: State, thrown: Thrown) -> None:
        asked = state.question
        assert isinstance(asked, Roll)
        earlier = self._thrown if self._thrown_for == (_place(state), asked.purpose) else {}
        self._thrown, self._thrown_for = earlier | thrown, (_place(state), asked.purpose)

    def decline(self, heroes: frozenset[int]) -> None:
        self._declining |= heroes

    def repeat(self, job: Job, state: State, orders: dict[int, Order]) -> None:
        if not self._repeats:
            self._watched, self._offered, self._rounds = _turning_points(job, state), {}, [state.round]
        self._repeats |= orders

    def reply(self, job: Job, state: State, plan: Plan) -> Reply | None:
        """An order that is repeated goes through `plan`, which then answers for its target too."""
        asked = state.question
        if self._thrown_for and self._thrown_for[0] != _place(state):
            self._thrown, self._thrown_for = {}, None
        if state.fight is None:
            self._repeats = {}
        if isinstance(asked, Roll):
            return self._dice(job, state, asked)
        if not isinstance(asked, Choose) or asked.hero is None:
            self._repeats = {}
            return None
        game = game_for(job)
        if asked.kind in game.voice.spendable.values():
            passes = asked.hero in self._repeats and not game.tactics.decisive(play.view(job, state), asked)
            return KEEP if passes or asked.hero in self._declining else None
        self._declining = frozenset()
        if asked.kind is not Ask.ROUND:
            return None
        if asked.hero in self._repeats and self._goes_on(job, state, asked, asked.hero):
            plan.orders[asked.hero] = self._repeats[asked.hero]
            if reply := plan.next(job, state):
                return reply
        is_open = asked.options[1:] or asked.unlisted or any(game.ploys.on_offer(play.view(job, state), asked.hero))
        return None if is_open else asked.options[0].id

    def _dice(self, job: Job, state: State, asked: Roll) -> Reply | None:
        fits = asked.hero is not None and self._thrown_for == (_place(state), asked.purpose)
        reply = self._thrown.pop(job.names[asked.hero or 0], None) if fits else None
        if isinstance(reply, Move) or (reply and len(reply) == asked.dice):
            return reply
        self._declining = frozenset()
        return None

    def _goes_on(self, job: Job, state: State, asked: Choose, hero: int) -> bool:
        offered = tuple(option.id for option in asked.options)
        is_new = state.round != self._rounds[-1]
        self._rounds += [state.round] * is_new
        changed = is_new and (self._watched != _turning_points(job, state) or len(self._rounds) > MOST_ROUNDS)
        if changed or self._offered.setdefault(hero, offered) != offered:
            self._repeats, self._stopped = {}, True
        return bool(self._repeats)
