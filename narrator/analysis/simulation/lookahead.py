"""The odds that a player is shown beside an option, found where possible without playing the option out."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

from narrator.engine import play
from narrator.engine.changes import Change, PassHours, SetVariable
from narrator.engine.checks import Check
from narrator.engine.fights import Fight
from narrator.engine.questions import Ask, Choose, Option
from narrator.engine.scenario import Job
from narrator.engine.state import World
from narrator.engine.steps import Step
from narrator.engine.ways_on import Back, Branch, DieTable, Goto
from narrator.scenario.problems import Fault

MOST_REMEMBERED = 50_000
MOST_STEPS = 50


class _Roll(NamedTuple):
    """A check, what reads each of its expressions, and the odds found so far."""

    check: Check
    readers: list[Callable[[World], int]]
    known: dict[Hashable, float]


class Lookahead:
    def __init__(self, job: Job) -> None:
        self.job = job
        self._plan, self._roll = cache(self._plan_for), cache(self._roll_for)

    def odds(self, world: World, option: Option) -> float | None:
        """Of the roll that the option's step leads straight to, or None if there is none."""
        if (plan := self._plan(option.step)) is False:
            return None
        if plan is True or (option.needs and not world.has(option.needs)):
            prospect = play.prospect(self.job, world.frozen(), option)
            return prospect.odds if prospect else None
        assert isinstance(world.question, Choose)
        doer = world.question.hero if world.fight else world.doer
        try:
            if plan.check.everyone:
                return self._party_odds(world, plan)
            best = 0.0
            for hero in world.standing() if doer is None else (doer,):
                if (odds := plan.known.get(key := _inputs(world, plan, hero))) is None:
                    odds = _keep(plan, key, plan.check.prospect(self._scratch(world), hero).odds)
                best = odds if odds > best else best
        except Fault:
            return None
        return best

    def odds_of_each(self, world: World, question: Choose) -> list[float]:
        """For one of the game's own questions. An option with no roll has 0."""
        if world.trial is None or world.trial.check.everyone:
            return [self._shown(world, option) for option in question.options]
        roll, each = self._roll(world.trial.check), []
        for option in question.options:
            hero = option.value if question.kind is Ask.WHO else world.acting
            try:
                key = option, world.attempt, _inputs(world, roll, hero)
            except Fault:
                each.append(0.0)
                continue
            odds = roll.known.get(key)
            each.append(_keep(roll, key, self._shown(world, option)) if odds is None else odds)
        return each

    def _shown(self, world: World, option: Option) -> float:
        prospect = play.prospect(self.job, world.frozen(), option)
        return prospect.odds if prospect else 0

    def _party_odds(self, world: World, roll: _Roll) -> float:
        heroes = world.standing()
        key = frozenset([_inputs(world, roll, hero) for hero in heroes])
        if (odds := roll.known.get(key)) is None:
            odds = _keep(roll, key, roll.check.best_prospect(self._scratch(world), heroes).odds)
        return odds

    def _scratch(self, world: World) -> World:
        return play.view(self.job, world.frozen())

    def _roll_for(self, check: Check) -> _Roll:
        return _Roll(check, [expression.value for expression in check.expressions() if expression.reads], {})

    def _plan_for(self, step: Step | None) -> _Roll | bool:
        """The roll that the step always leads to unchanged, or else whether it might lead to one."""
        if step is None:
            return False
        if isinstance(check := step.go, Check):
            reads = {name for expression in check.expressions() for name in expression.reads}
            return self._roll(check) if all(_leaves_alone(change, reads) for change in step.changes) else True
        return self._may_roll(step, stays=step.text is not None)

    def _may_roll(self, first: Step, stays: bool) -> bool:
        """With `stays`, a roll in another scene does not count, as the option's own deed needed none."""
        waiting = [first]
        for _ in range(MOST_STEPS):
            if not waiting:
                return False
            go = waiting.pop().go
            if isinstance(go, Goto):
                waiting += [] if stays else [self.job.scenario.scenes[go.scene].step]
            elif isinstance(go, Branch):
                waiting += go.steps()
            elif not (go is None or isinstance(go, Back | DieTable | Fight)):
                return True
        return True


def _inputs(world: World, roll: _Roll, hero: int) -> Hashable:
    """A hero's odds depend only on that hero, and on what the check's expressions come to."""
    inputs: Hashable = hero, world.heroes[hero]
    acting, world.acting = world.acting, hero
    try:
        for read in roll.readers:
            inputs = inputs, read(world)
    finally:
        world.acting = acting
    return inputs


def _keep(roll: _Roll, key: Hashable, odds: float) -> float:
    if len(roll.known) == MOST_REMEMBERED:
        roll.known.clear()
    roll.known[key] = odds
    return odds


def _leaves_alone(change: Change, reads: set[str]) -> bool:
    if isinstance(change, SetVariable):
        return change.name not in reads
    return isinstance(change, PassHours) and "hours" not in reads
