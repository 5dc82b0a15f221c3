"""What every game's checks share: who rolls, and how a whole party's rolls add up."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypedDict

from narrator.engine.events import PartyRolled
from narrator.engine.phases import CHECK, STORY, Edge
from narrator.engine.questions import Ask, Choose, Option, Prospect
from narrator.engine.state import W, World
from narrator.engine.steps import FALL_BACK, GoesOn, Step
from rules.party import party_succeeds


class CheckFields(TypedDict):
    """The arguments that every `Check` takes."""

    success: Step
    failure: Step
    everyone: bool


class Tries(NamedTuple):
    """An obstacle's marks: that it has been passed, and that each hero has had their try."""

    passed: int
    heroes: tuple[int, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Check(GoesOn, Generic[W]):
    success: Step = FALL_BACK
    failure: Step = FALL_BACK
    everyone: bool = False
    tries: Tries | None = None
    ruled: bool = False  # made for one ruling, so no scenario holds it

    def __call__(self, world: W) -> Step | None:
        if world.beaten:
            return FALL_BACK
        world.fire("roll")
        return self.begin(world)

    def begin(self, world: W) -> Step | None:
        rollers = self.candidates(world)
        world.doer = None
        if self.everyone or len(rollers) == 1:
            world.trial = _trial(self, rollers)
            return _next_roller(world)
        world.trial = _trial(self, ())
        return world.ask(_who(world.job.hero_options, rollers), _volunteered)

    def candidates(self, world: W) -> tuple[int, ...]:
        standing = world.standing
        if tries := self.tries:
            standing = tuple([hero for hero in standing if not world.marks & (tries.passed | tries.heroes[hero])])
        return (world.doer,) if world.doer in standing and not self.everyone else standing

    @abstractmethod
    def roll(self, world: W, hero: int) -> Step | None:
        """Take one hero through the roll, and end by calling `rolled`."""

    @abstractmethod
    def prospect(self, world: W, hero: int) -> Prospect:
        """The hero's best chance, before anything is spent on it."""

    def bearing(self, world: W, hero: int) -> Hashable:
        """Whatever in the hero's own state can change their odds, apart from the check's expressions."""
        return world.heroes[hero]

    def outcome(self, world: W, succeeded: bool, score: int) -> Step:
        return self.success if succeeded else self.failure

    def conclude(self, world: W, succeeded: bool, step: Step) -> Step | None:
        world.fire("resolve")
        return FALL_BACK if world.beaten else step

    def best_prospect(self, world: W, heroes: Iterable[int]) -> Prospect:
        prospects = [self.prospect(world, hero) for hero in heroes]
        if not self.everyone or len(prospects) == 1:
            return max(prospects, key=lambda prospect: prospect.odds)
        spread = [1.0]  # the chance of each number of successes
        for each in prospects:
            spread = [a * (1 - each.odds) + b * each.odds for a, b in zip([*spread, 0], [0, *spread], strict=True)]
        odds = sum(chance for successes, chance in enumerate(spread) if party_succeeds(successes, len(prospects)))
        return Prospect(odds, "everyone rolls", stakes=shared_stakes([each.stakes for each in prospects]))

    def steps(self) -> Iterable[Step]:
        return self.success, self.failure


def shared_stakes(stakes: Iterable[str]) -> str:
    return " or ".join(dict.fromkeys(filter(None, stakes)))


class Trial(NamedTuple):
    """A check under way. `rollers` is empty until someone steps up."""

    check: Check[Any]
    rollers: tuple[int, ...]
    done: int = 0
    successes: int = 0
    score: int = 0  # what the rolls add up to, where the game keeps count


_trial = lru_cache(maxsize=4096)(Trial)


@lru_cache(maxsize=256)
def _who(heroes: tuple[Option, ...], rollers: tuple[int, ...]) -> Choose:
    return Choose(Ask.WHO, tuple([heroes[hero] for hero in rollers]))


def _volunteered(world: World, option: Option) -> Step | None:
    assert world.trial
    world.trial = _trial(world.trial.check, (option.value,))
    return _next_roller(world)


def _next_roller(world: World) -> Step | None:
    assert world.trial
    world.acting = world.trial.rollers[world.trial.done]
    return world.trial.check.roll(world, world.acting)


def rolled(world: World, succeeded: bool, special: Step | None = None, score: int = 0) -> Step | None:
    """One hero's roll is settled. `special` stands in for the plain outcome, unless everyone rolls."""
    assert world.trial
    check, rollers, done, successes, so_far = world.trial
    done, successes, score, world.attempt = done + 1, successes + succeeded, so_far + score, None
    if done < len(rollers):
        world.trial = _trial(check, rollers, done, successes, score)
        return _next_roller(world)
    if check.tries:
        world.marks |= check.tries.heroes[rollers[0]] | check.tries.passed * succeeded
    if world.groundwork and world.is_set_up:
        world.groundwork = world.groundwork._replace(rolls=frozenset())
    world.trial = None
    succeeded = party_succeeds(successes, done)
    if done > 1:
        world.tell(PartyRolled(successes, done, succeeded))
    plain = check.outcome(world, succeeded, score)
    return check.conclude(world, succeeded, special if special and not check.everyone else plain)


EDGES = (Edge(STORY, "roll", CHECK), Edge(CHECK, "resolve", STORY))
