"""The odds that a player is shown beside an option, found where possible without playing the option out."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from narrator.engine import play, story
from narrator.engine.changes import Change, PassHours, SetVariable
from narrator.engine.checks import Check
from narrator.engine.fights import Fight
from narrator.engine.people import Tally
from narrator.engine.questions import Ask, Choose, Option
from narrator.engine.scenario import Job
from narrator.engine.state import World
from narrator.engine.steps import Step
from narrator.engine.ways_on import Back, Branch, DieTable, Goto
from narrator.scenario.problems import Fault

MOST_REMEMBERED = 50_000
MOST_STEPS = 50

# Takes a World and its `rollers`. Gives the odds of an option's roll, or None if it comes to no roll there.
Forecast = Callable[[World, Sequence[int]], float | None]


class _KnownOdds:
    """One check's odds. A hero's depend only on that hero, and on what the check's expressions come to."""

    __slots__ = ("_known", "_own", "_shared", "check", "reads")

    def __init__(self, job: Job, check: Check) -> None:
        self.check, self._known = check, dict[Hashable, float]()
        varying = [expression for expression in check.expressions() if expression.reads - job.game.fixed_names]
        self.reads = {name for expression in varying for name in expression.reads}
        self._own = [each.value for each in varying if each.reads & job.game.own_names]
        self._shared = [each.value for each in varying if not each.reads & job.game.own_names]

    def best(self, world: World, heroes: Sequence[int]) -> float:
        """As `Check.best_prospect`. Where everyone rolls, `heroes` makes no difference."""
        known, shared, best = self._known, self._shared_inputs(world) if self._shared else None, 0.0
        if (check := self.check).everyone:
            return self._together(world, world.standing, shared)
        for hero in heroes:
            key = hero, check.bearing(world, hero), self._own_inputs(world, hero, shared) if self._own else shared
            if (odds := known.get(key)) is None:
                odds = self._keep(key, check.prospect(_scratch(world), hero).odds)
            if odds > best:
                best = odds
        return best

    def of_reply(self, world: World, option: Option) -> float:
        """For a question that the check itself has asked of the hero who rolls."""
        inputs = self._own_inputs(world, world.acting, self._shared_inputs(world))
        key = option, world.attempt, world.acting, self.check.bearing(world, world.acting), inputs
        odds = self._known.get(key)
        return self._keep(key, _shown(world, option)) if odds is None else odds

    def _together(self, world: World, heroes: Sequence[int], shared: Hashable) -> float:
        bearing = self.check.bearing
        key = frozenset([(hero, bearing(world, hero), self._own_inputs(world, hero, shared)) for hero in heroes])
        odds = self._known.get(key)
        return self._keep(key, self.check.best_prospect(_scratch(world), heroes).odds) if odds is None else odds

    def _shared_inputs(self, world: World) -> Hashable:
        inputs: Hashable = None
        for read in self._shared:
            inputs = inputs, read(world)
        return inputs

    def _own_inputs(self, world: World, hero: int, inputs: Hashable) -> Hashable:
        acting, world.acting = world.acting, hero
        try:
            for read in self._own:
                inputs = inputs, read(world)
        finally:
            world.acting = acting
        return inputs

    def _keep(self, key: Hashable, odds: float) -> float:
        if len(self._known) == MOST_REMEMBERED:
            self._known.clear()
        self._known[key] = odds
        return odds


class Lookahead:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.forecast, self._odds_of = cache(self._forecast_for), cache(lambda check: _KnownOdds(job, check))

    def odds_of_each(self, world: World, question: Choose) -> list[float]:
        """For one of the game's own questions. An option with no roll has 0."""
        if world.trial is None:
            return [_shown(world, option) for option in question.options]
        known = self._odds_of(world.trial.check)
        try:
            if question.kind is Ask.WHO:
                return [known.best(world, (option.value,)) for option in question.options]
            if not known.check.everyone:
                return [known.of_reply(world, option) for option in question.options]
        except Fault:
            pass  # it may be only one option's
        return [_shown(world, option) for option in question.options]

    def _forecast_for(self, option: Option) -> Forecast | None:
        """The quickest way that is right for this option, or None if it never leads straight to a roll."""
        if (step := option.step) is None or not self._may_roll(step):
            return None
        changes: list[Change] = [*step.changes]
        moves = isinstance(step.go, Goto)
        if isinstance(step.go, Goto):
            scene = self.job.scenario.scenes[step.go.scene]
            step, changes = scene.step, [*changes, *scene.arrival, *scene.step.changes]
        if not isinstance(step.go, Check):
            return lambda world, _: self._played_out(world, option)
        known = self._odds_of(step.go)
        as_things_stand = f"has({option.needs})" not in known.reads and _leave_alone(changes, known.reads)
        if not moves:
            as_things_stand &= step.go.tries is None  # at an obstacle, only some may still try
            return known.best if as_things_stand else lambda world, heroes: _after(world, heroes, option, known)
        as_things_stand &= f"visited({scene.id})" not in known.reads

        def in_the_next_scene(world: World, _: Sequence[int]) -> float | None:
            if as_things_stand and not world.fight and len(world.standing) == len(world.heroes):
                return known.best(world, world.standing)
            return self._played_out(world, option)  # leaving ends a fight, and brings heroes round

        return in_the_next_scene

    def _played_out(self, world: World, option: Option) -> float | None:
        ahead = play.roll_ahead(self.job, world.frozen(), option)
        return self._odds_of(ahead.check).best(ahead.world, ahead.rollers) if ahead else None

    def _may_roll(self, first: Step) -> bool:
        """After a text, a roll in another scene does not count, as the option's own deed needed none."""
        waiting = [first]
        for _ in range(MOST_STEPS):
            if not waiting:
                return False
            go = waiting.pop().go
            if isinstance(go, Goto):
                waiting += [] if first.text else [self.job.scenario.scenes[go.scene].step]
            elif isinstance(go, Branch):
                waiting += go.steps()
            elif not (go is None or isinstance(go, Back | DieTable | Fight)):
                return True
        return True


def _scratch(world: World) -> World:
    return play.view(world.job, world.frozen())


def _shown(world: World, option: Option) -> float:
    prospect = play.prospect(world.job, world.frozen(), option)
    return prospect.odds if prospect else 0


def rollers(world: World, question: Choose) -> Sequence[int]:
    """Those who could roll for one of the question's options."""
    doer = world.doer if question.hero is None else question.hero
    return world.standing if doer is None else (doer,)


def _after(world: World, heroes: Sequence[int], option: Option, known: _KnownOdds) -> float | None:
    """The odds once the option's costs are paid and its changes are made."""
    after = _scratch(world)
    if len(heroes) == 1:
        after.acting = after.doer = heroes[0]
    step = story.take(after, option)
    for change in step.changes if step else ():
        change.apply(after)
    return known.best(after, able) if (able := known.check.candidates(after)) else None


def _leave_alone(changes: list[Change], reads: set[str]) -> bool:
    return all(
        isinstance(change, Tally)
        or (isinstance(change, SetVariable) and change.name not in reads)
        or (isinstance(change, PassHours) and "hours" not in reads)
        for change in changes
    )
