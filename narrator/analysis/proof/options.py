"""A scene's options as a graph: triggers, choices, Stash declarations and errands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from narrator.analysis.proof.builder import Where, number, used
from narrator.analysis.proof.graph import Hazard, Point
from narrator.analysis.proof.terms import Term, joined, negated
from narrator.engine.questions import Option
from narrator.engine.steps import Scene
from narrator.games.proving import Given, Interlude

if TYPE_CHECKING:
    from narrator.analysis.proof.story import Story


class Options:
    def __init__(self, story: Story) -> None:
        self.story, self.draft, self.graph, self.party = story, story.draft, story.graph, story.party

    def offer(self, where: Where) -> Point:
        draft, interlude = self.draft, self.party.interlude(where.scene)
        if interlude is None:
            return self._after_triggers(where, self._choices(where))
        asked = self._interlude(interlude, where)
        if not interlude.mark:
            return asked
        return draft.test(used(interlude.mark), self._after_triggers(where, self._choices(where)), asked)

    def _after_triggers(self, where: Where, then: Point) -> Point:
        here, triggers = number(where.scene), self.story.first_of(self.story.scenario.triggers, where, then)
        return self.draft.set(
            "before", ("if", ("==", "last", here), "before", "last"), self.draft.set("last", here, triggers)
        )

    def _interlude(self, interlude: Interlude, where: Where) -> Point:
        draft, party = self.draft, self.party
        closed = draft.set(used(interlude.mark), 1, self.story.step(interlude.then, where))
        wanted = " or ".join(
            ["0", *(f"({party.can_produce(item)} and not {party.has(item)})" for item in interlude.items)]
        )
        asked = self._ask(where, [draft.fork(closed, listed=[self.graph.laps])])
        return draft.test(draft.formula(wanted), self._after_triggers(where, asked), closed)

    def _choices(self, where: Where) -> Point:
        draft, scene = self.draft, where.scene
        ways = [self.choice(choice, where, listed=[self.graph.laps]) for choice in scene.choices]
        for condition, errand in self.party.errands(scene):
            assert errand.step
            ways.append(draft.test(draft.formula(condition), self.story.step(errand.step, where)))
        any_move = joined("or", [draft.formula(self.party.can_produce()), *map(self.available, scene.choices)])
        ways.append(draft.test(negated(any_move), draft.stop(Hazard("dead-end", scene.line, scene.column, scene))))
        return self.weighed(scene.choices, self._ask(where, ways))

    def _ask(self, where: Where, ways: list[Point]) -> Point:
        draft, party, scene = self.draft, self.party, where.scene
        for item in (*self.story.scenario.items.values(), None):
            if (possible := party.can_produce(item)) != "0":
                ways.append(draft.update([Given(possible), *party.produce(item)], self.story.settle(where)))
        ways.append(self._displayed(scene))
        return draft.fork(*ways, listed=[self.graph.questions, self.graph.landmarks[scene, None]])

    def _displayed(self, scene: Scene) -> Point:
        offer = (scene.offer.patron, scene.offer.pay) if scene.offer else ()
        return self.draft.aside(
            [*offer, *scene.details.values(), *self.story.scenario.show.values()], self.draft.nowhere
        )

    def weighed(self, choices: Iterable[Option], then: Point) -> Point:
        """The choices' conditions are worked out before any is offered."""
        for choice in reversed(list(choices)):
            then = self.draft.guard(choice.condition, then, negated(used(choice.once)) if choice.once else 1)
        return then

    def available(self, choice: Option) -> Term:
        terms = [self.draft.term(choice.condition), *([negated(used(choice.once))] if choice.once else [])]
        if choice.needs:
            item = self.story.scenario.items[choice.needs]
            terms.append(self.draft.formula(f"{self.party.has(item)} or {self.party.can_produce(item)}"))
        return joined("and", terms)

    def choice(self, choice: Option, where: Where, listed: Iterable[list[Point]] = ()) -> Point:
        """A scene's choice, or a fight's deed."""
        draft, party = self.draft, self.party
        assert choice.step
        then = self.story.step(choice.step, where)
        if choice.needs and party.can_produce(item := self.story.scenario.items[choice.needs]) != "0":
            then = draft.test(draft.formula(party.has(item)), then, draft.update(party.produce(item), then))
        if choice.once:
            then = draft.set(used(choice.once), 1, then)
        taken = draft.fork(draft.aside([choice.label], then), listed=[self.graph.sights[choice], *listed])
        return draft.test(self.available(choice), taken)
