"""A player's own idea, as it was ruled: a try at the scene's obstacle, or at setting up a roll that is on offer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from narrator.engine import play
from narrator.engine.changes import Change
from narrator.engine.checks import Check
from narrator.engine.events import IdeaTried, RollSetUp
from narrator.engine.moves import packed, unpacked
from narrator.engine.questions import Choose, Move, Option, Prospect, Refused, Unlisted
from narrator.engine.ruleset import Ruleset
from narrator.engine.scenario import Scenario
from narrator.engine.state import Groundwork, World
from narrator.engine.steps import GoesOn, Scene, Step
from narrator.engine.ways_on import Branch, Goto
from narrator.scenario.expressions import Expression

IDEA = "idea"  # the verb of the move
Aim = Literal["obstacle", "set-up", "ploy", "deed"]  # a deed is free play's, and the table says what it wins


class Ruling(NamedTuple):
    """All that was ruled, so that replay needs no understanding. In a fight, the ploy is a move of its own."""

    aim: Aim
    words: str = ""  # the player's own
    way: str = ""  # an Action, or one of the hero's skills
    uses: str = ""  # a detail, an item, gear, or help for a friend. With nothing, the roll is harder.

    def move(self, hero: str) -> Move:
        return Move(IDEA, packed(self._asdict()), hero)


class Gain(NamedTuple):
    """What a set-up would do for one hero's roll."""

    option: Option
    before: Prospect
    after: Prospect


def _first_checks(step: Step, scenario: Scenario | None = None) -> Iterator[GoesOn]:
    """Those that the step reaches with no question between. With `scenario`, one `goto` is followed."""
    if isinstance(step.go, Check):
        yield step.go
    elif isinstance(step.go, Branch):
        yield from (check for case in step.go.steps() for check in _first_checks(case, scenario))
    elif isinstance(step.go, Goto) and scenario and step.text is None:
        yield from _first_checks(scenario.scenes[step.go.scene].step)


def rolls_behind(scenario: Scenario, choice: Option) -> frozenset[GoesOn]:
    """The checks of a listed choice that an idea can set up."""
    return frozenset(_first_checks(choice.step, scenario) if choice.step and not choice.unlisted else ())


@lru_cache(maxsize=1024)
def rolls_in(scenario: Scenario, scene: Scene) -> frozenset[GoesOn]:
    return frozenset(check for choice in scene.choices for check in rolls_behind(scenario, choice))


def carried_into(scene: Scene) -> Groundwork:
    """A set-up that has come with the party to the scene of its roll."""
    return Groundwork(rolls=frozenset(_first_checks(scene.step)))


def obstacle(world: World) -> Option | None:
    """The scene's obstacle, while anyone may try it."""
    asked = world.question
    offered = asked.replies if isinstance(asked, Choose) else ()
    return next((option for option in offered if option.unlisted is Unlisted.OBSTACLE), None)


def check_of(obstacle: Option) -> Check:
    assert obstacle.step and isinstance(obstacle.step.go, Check)
    return obstacle.step.go


def gains(world: World) -> list[Gain]:
    """One for each roll on offer and each hero who could make it, whether or not a set-up would change the odds."""
    job, state, found = world.job, world.frozen(), []
    rolls, asked = rolls_in(job.scenario, world.scene), world.question
    for option in asked.options if rolls and isinstance(asked, Choose) and play.at_leisure(world) else ():
        if not (rolls_behind(job.scenario, option) and play.prospect(job, state, option)):
            continue
        there, _ = play.answer(job, state, option.id, loud=False)
        if there.trial and (check := there.trial.check) in rolls:
            views = [play.view(job, there._replace(groundwork=each)) for each in (None, Groundwork(rolls=rolls))]
            standing = views[0].standing
            for heroes in [standing] if check.everyone else [[hero] for hero in standing]:
                found.append(Gain(option, *(check.best_prospect(view, heroes) for view in views)))
    return found


def check_for(world: World, hero: int, ruling: Ruling) -> Check:
    """The roll that a ruling calls for. Raises `Refused` if it could win nothing."""
    if not play.at_leisure(world):
        raise Refused("Not just now: first settle what is in front of you.")
    name = world.job.names[hero]
    if ruling.aim == "obstacle":
        if (option := obstacle(world)) is None or hero not in check_of(option).candidates(world):
            raise Refused(f"{name} has no try left here: each hero gets one.")
        return _ruled(world.job.game, ruling.way, not ruling.uses, check_of(option))
    if ruling.aim == "deed":
        if not world.job.scenario.unscripted:
            raise Refused("In a job, a roll must have something to win.")
        return _deed(world.job.game, ruling.way)
    tried, rolls = world.groundwork or Groundwork()
    if rolls:
        raise Refused("The roll is set up already, and more help would add nothing.")
    if hero in tried:
        raise Refused(f"{name} has had a try at setting up a roll here, and each hero gets one.")
    if not any(gain.after.odds > gain.before.odds for gain in gains(world)):
        raise Refused("No roll on offer can be made any easier.")
    return _ruled(world.job.game, ruling.way, not ruling.uses, None)


@lru_cache(maxsize=256)  # a check is compared by identity
def _ruled(game: Ruleset, way: str, harder: bool, written: Check | None) -> Check:
    check = replace(game.idea(way, harder=harder, sets_up=written is None), ruled=True)
    if written is None:
        return replace(check, success=Step(changes=(_SetUp(),)))
    return replace(check, success=written.success, failure=written.failure, tries=written.tries)


@lru_cache(maxsize=256)
def _deed(game: Ruleset, way: str) -> Check:
    return replace(game.idea(way, harder=False), ruled=True)


class _SetUp(Change):
    def apply(self, world: World) -> None:
        assert world.groundwork
        world.groundwork = world.groundwork._replace(rolls=rolls_in(world.job.scenario, world.scene))
        world.tell(RollSetUp(world.hero))

    def expressions(self) -> Iterable[Expression]:
        return ()


def take(world: World, move: Move) -> Step | None:
    ruling = unpacked(Ruling, move, "ruling")
    hero = world.standing_hero(move.hero or world.hero_name)
    world.tell(IdeaTried(hero, ruling.words, ruling.aim))
    if ruling.aim == "ploy":
        return None
    check = check_for(world, hero, ruling)
    if ruling.aim == "set-up":
        world.groundwork = Groundwork((world.groundwork or Groundwork()).tried | {hero})
    world.acting = world.doer = hero
    world.fire("choose")
    return Step(go=check)


def set_ups(world: World) -> list[Move]:
    """For analysis, which knows no words: a try by each hero who has one, in each way that fails differently."""
    if not (rolls_in(world.job.scenario, world.scene) and play.at_leisure(world)):
        return []
    tried, rolls = world.groundwork or Groundwork()
    names = [world.job.names[hero] for hero in world.standing if hero not in tried and not rolls]
    return [Ruling("set-up", way=way).move(name) for name in names for way in world.job.game.sample_ways]
