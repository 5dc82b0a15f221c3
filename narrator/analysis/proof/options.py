"""A scene's options as a graph: triggers, choices, Stash declarations and errands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from narrator.analysis.proof.builder import Context, mark_name, scene_number
from narrator.analysis.proof.graph import Hazard, Point
from narrator.analysis.proof.terms import Term, joined, negated
from narrator.engine.menus import Menu
from narrator.engine.questions import Option
from narrator.engine.steps import Scene
from narrator.games.analysis.formulas import Given, Interlude

if TYPE_CHECKING:
    from narrator.analysis.proof.story import Story


class Options:
    def __init__(self, story: Story) -> None:
        self.story, self.builder, self.graph, self.party = story, story.builder, story.graph, story.party

    def offer(self, context: Context) -> Point:
        """Where play falls back to in a scene: its Stash question if that is due, or else its triggers and choices."""
        builder, interlude = self.builder, self.party.interlude(context.scene)
        if interlude is None:
            return self._after_triggers(context, self._choices(context))
        asked = self._interlude(interlude, context)
        if not interlude.mark:
            return asked
        return builder.test(mark_name(interlude.mark), self._after_triggers(context, self._choices(context)), asked)

    def _after_triggers(self, context: Context, then: Point) -> Point:
        here, triggers = scene_number(context.scene), self.story.first_of(self.story.scenario.triggers, context, then)
        return self.builder.set(
            "before", ("if", ("==", "last", here), "before", "last"), self.builder.set("last", here, triggers)
        )

    def _interlude(self, interlude: Interlude, context: Context) -> Point:
        builder, party = self.builder, self.party
        closed = builder.set(mark_name(interlude.mark), 1, self.story.step(interlude.then, context))
        wanted = " or ".join(
            ["0", *(f"({party.can_produce(item)} and not {party.has(item)})" for item in interlude.items)]
        )
        asked = self._ask(context, [builder.fork(closed, listed=[self.graph.repeatable])])
        return builder.test(builder.formula(wanted), self._after_triggers(context, asked), closed)

    def _choices(self, context: Context) -> Point:
        builder, scene = self.builder, context.scene
        ways = [self.choice(choice, context, listed=[self.graph.repeatable]) for choice in scene.choices]
        ways = [self.story.ideas.rationed(*each) for each in zip(scene.choices, ways, strict=True)]
        for condition, errand in self.party.errands(scene):
            assert errand.step
            ways.append(builder.test(builder.formula(condition), self.story.step(errand.step, context)))
        any_move = joined("or", [builder.formula(self.party.can_produce()), self._any_listed(scene.choices)])
        ways.append(builder.test(negated(any_move), builder.stop(Hazard("dead-end", scene.line, scene.column, scene))))
        return self.guard_conditions(scene.choices, self._ask(context, ways))

    def _any_listed(self, choices: Iterable[Option]) -> Term:
        return joined("or", [self.available(choice) for choice in choices if not choice.unlisted] or [0])

    def menu(self, menu: Menu, context: Context) -> Point:
        builder, graph = self.builder, self.graph
        ways = [self.choice(choice, context, listed=[graph.repeatable]) for choice in menu.choices]
        places = [graph.asked_at[context.scene, choice] for choice in menu.choices]
        places += [graph.last_words] if context.lost else []
        asked = builder.fork(*ways, self._displayed(context.scene), listed=[graph.questions, *places])
        offered = builder.test(self._any_listed(menu.choices), asked, self.story.step(menu.otherwise, context))
        return builder.visit(menu, self.guard_conditions(menu.choices, offered))

    def _ask(self, context: Context, ways: list[Point]) -> Point:
        builder, party, scene = self.builder, self.party, context.scene
        for item in (*self.story.scenario.items.values(), None):
            if (possible := party.can_produce(item)) != "0":
                ways.append(builder.update([Given(possible), *party.produce(item)], self.story.settle(context)))
        ways += [*self.story.ideas.set_ups(context), self._displayed(scene)]
        return builder.fork(*ways, listed=[self.graph.questions, self.graph.asked_at[scene, None]])

    def _displayed(self, scene: Scene) -> Point:
        offer = (scene.offer.patron, scene.offer.pay) if scene.offer else ()
        return self.builder.may_read(
            [*offer, *scene.details.values(), *self.story.scenario.show.values()], self.builder.nowhere
        )

    def guard_conditions(self, choices: Iterable[Option], then: Point) -> Point:
        """Guards the choices' conditions, all of which are evaluated before any choice is offered."""
        for choice in reversed(list(choices)):
            then = self.builder.guard(choice.condition, then, negated(mark_name(choice.once)) if choice.once else 1)
        return then

    def available(self, choice: Option) -> Term:
        """The condition under which the choice is offered."""
        terms = [self.builder.term(choice.condition), *([negated(mark_name(choice.once))] if choice.once else [])]
        if choice.needs:
            item = self.story.scenario.items[choice.needs]
            terms.append(self.builder.formula(f"{self.party.has(item)} or {self.party.can_produce(item)}"))
        return joined("and", terms)

    def choice(self, choice: Option, context: Context, listed: Iterable[list[Point]] = ()) -> Point:
        """The point at which a choice or a fight's deed is taken, if it is available."""
        builder, party = self.builder, self.party
        assert choice.step
        then = self.story.step(choice.step, context)
        if choice.needs and party.can_produce(item := self.story.scenario.items[choice.needs]) != "0":
            then = builder.test(builder.formula(party.has(item)), then, builder.update(party.produce(item), then))
        if choice.once:
            then = builder.set(mark_name(choice.once), 1, then)
        taken = builder.fork(
            builder.may_read([choice.label, choice.hint], then), listed=[self.graph.visits[choice], *listed]
        )
        taken.unlisted = choice.unlisted is not None
        return builder.test(self.available(choice), taken)
