"""Players' own ideas as a graph: tries at an obstacle, and at setting up a roll. Neither is ever a way on."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.analysis.proof.builder import Context, mark_name
from narrator.analysis.proof.graph import Point
from narrator.analysis.proof.terms import joined
from narrator.engine.checks import Check, Tries
from narrator.engine.ideas import check_of, rolls_behind
from narrator.engine.questions import Option, Unlisted
from narrator.engine.scenario import MOST_HEROES
from narrator.engine.state import Groundwork, World
from narrator.engine.steps import Scene, Step
from narrator.games.analysis.formulas import SET_UP_DONE, Becomes, Given, Updates

if TYPE_CHECKING:
    from narrator.analysis.proof.story import Story

SET_UPS = "set_ups"  # tried since the party came to the scene
# Counting set-ups nearly doubles the work. In a job with more rolls than this, only an exact model does so.
MOST_COUNTED = 8
MAYBE_USED = Becomes(SET_UP_DONE, f"between(0, {SET_UP_DONE})")


def _one_more(count: str) -> Updates:
    """Each hero has one try. Who has had theirs is not followed."""
    return [Given(f"{count} < party"), Becomes(count, f"min({MOST_HEROES}, {count} + 1)")]


def _count(tries: Tries) -> str:
    return f"tries{tries.passed.bit_length()}"


class Ideas:
    def __init__(self, story: Story) -> None:
        self.story, self.builder, self.party = story, story.builder, story.party
        self._obstacles: dict[str, Tries] = {}

    def afresh(self, entering: Scene | None = None) -> Updates:
        """On coming to a scene. A set-up may come too, if the scene opens with a roll."""
        opening = (step.go for step in entering.step.walk()) if entering else ()
        kept = MAYBE_USED if self.party.can_be_set_up.intersection(opening) else Becomes(SET_UP_DONE, "0")
        return [Becomes(SET_UPS, "0"), kept] if self.party.can_be_set_up else []

    def after(self, check: Check, *, succeeded: bool) -> Updates:
        if tries := check.tries:
            return [*_one_more(_count(tries)), *[Becomes(mark_name(tries.passed), "1")] * succeeded]
        return [MAYBE_USED] if check in self.party.can_be_set_up else []

    def rationed(self, choice: Option, taken: Point) -> Point:
        """The way to a choice, less any play in which it is an obstacle that nobody may try."""
        if not (choice.unlisted is Unlisted.OBSTACLE and (tries := check_of(choice).tries)):
            return taken
        self._obstacles[_count(tries)] = tries
        return self.builder.update([Given(f"not {mark_name(tries.passed)} and {_count(tries)} < party")], taken)

    def set_ups(self, context: Context) -> list[Point]:
        builder, story = self.builder, self.story
        choices = [choice for choice in context.scene.choices if rolls_behind(story.scenario, choice)]
        if not choices:
            return []
        check = replace(story.scenario.game.idea(None, harder=True, sets_up=True), success=Step())
        failed = story.settle(context)
        done = builder.set(SET_UP_DONE, 1, failed)
        ways = self.party.check(check)
        rolled = builder.fork(*(builder.update(w.updates, done if w.step is check.success else failed) for w in ways))
        on_offer = joined("or", [story.options.available(choice) for choice in choices])
        counted = _one_more(SET_UPS) if self.party.exact or len(self.party.can_be_set_up) <= MOST_COUNTED else []
        return [self._unlisted(builder.test(on_offer, builder.update(counted, rolled)))]

    def _unlisted(self, then: Point) -> Point:
        (point := self.builder.fork(then)).unlisted = True
        return point

    def measure(self, world: World) -> dict[str, int]:
        counts = {name: (world.marks & sum(tries.heroes)).bit_count() for name, tries in self._obstacles.items()}
        tried, rolls = world.groundwork or Groundwork()
        return counts | {SET_UPS: len(tried), SET_UP_DONE: bool(rolls)}
