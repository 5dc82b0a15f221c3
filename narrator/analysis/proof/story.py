"""Builds the graph of a scenario's scenes and steps, mirroring the engine's `story` and `ways_on`."""

from collections.abc import Iterable
from functools import partial

from narrator.analysis.proof.builder import OUT_OF_THE_FIGHT, Context, GraphBuilder, item_name, mark_name, scene_number
from narrator.analysis.proof.calls import KEPT, Calls
from narrator.analysis.proof.fights import Fights
from narrator.analysis.proof.graph import Graph, Hazard, Point
from narrator.analysis.proof.ideas import Ideas
from narrator.analysis.proof.options import Options
from narrator.analysis.proof.terms import negated
from narrator.engine.calls import Call, Return
from narrator.engine.changes import Change, HeroChanges, MoveItem, PartyChange, PassHours, SetVariable
from narrator.engine.checks import Check
from narrator.engine.fights import Fight
from narrator.engine.menus import Menu
from narrator.engine.people import Tally
from narrator.engine.steps import Guarded, Scene, Step
from narrator.engine.ways_on import Back, Branch, DieTable, Goto
from narrator.games.analysis.formulas import BEATEN, Becomes


class Story:
    def __init__(self, builder: GraphBuilder) -> None:
        self.builder, self.graph, self.party, self.scenario = builder, builder.graph, builder.party, builder.scenario
        self.beaten = builder.formula(BEATEN)
        self.fights, self.options, self.calls = Fights(self), Options(self), Calls(self)
        self.ideas = Ideas(self)

    def build(self) -> Graph:
        builder, scenario = self.builder, self.scenario
        briefed = builder.may_read(scenario.show.values() if scenario.warnings else (), self.enter(scenario.start))
        return builder.finish(builder.update(self.party.opening(), briefed))

    def steering(self) -> list[str]:
        """The names without which a model cannot tell where play goes, whatever the story."""
        triggers = [mark_name(trigger.mark) for trigger in self.scenario.triggers]
        return ["party", "down", "stood", "back", *KEPT, *self.calls.names(), *triggers]

    def enter(self, scene: Scene, *, lost: bool = False) -> Point:
        return self.builder.deferred(("enter", scene, lost), scene, partial(self._enter, Context(scene, lost)))

    def _enter(self, context: Context) -> Point:
        builder, scene = self.builder, context.scene
        seen = f"seen{scene_number(scene)}"
        body = builder.set(seen, 1, self.step(scene.step, context))
        first, again = builder.guard_text(scene.text, body), builder.guard_text(scene.again or scene.text, body)
        told = builder.test(seen, again, first) if scene.again and again is not first else first
        begun = builder.may_read([scene.title], told if scene.ending else self._new_scene(scene, told))
        for change in scene.arrival:
            begun = self._change(change, begun)
        return builder.visit(scene, self._arrive(self.calls.arrive(scene, begun), scene))

    def _new_scene(self, scene: Scene, then: Point) -> Point:
        fresh = self.builder.update(self.party.new_scene(), then)
        return self.builder.test(self.calls.under_way(scene), then, fresh)

    def _arrive(self, then: Point, entering: Scene | None = None) -> Point:
        return self.builder.update([*OUT_OF_THE_FIGHT, Becomes("acting", "0"), *self.ideas.afresh(entering)], then)

    def step(self, step: Step, context: Context) -> Point:
        return self.builder.deferred((step, context), context.scene, partial(self._step, step, context))

    def _step(self, step: Step, context: Context) -> Point:
        builder, then = self.builder, self._go(step, context)
        harms = any(isinstance(change, HeroChanges) for change in step.changes) and not context.scene.ending
        if harms:
            then = builder.test(
                ("and", "stood", self.beaten) if context.lost else self.beaten, self.settle(context), then
            )
        for change in reversed(step.changes):
            then = self._change(change, then)
        if harms and context.lost:
            then = builder.set("stood", negated(self.beaten), then)
        return builder.guard_text(step.text, then)

    def _change(self, change: Change, then: Point) -> Point:
        builder, party = self.builder, self.party
        match change:
            case Tally():
                return then
            case SetVariable(name, _, value):
                return builder.guard(value, builder.set(builder.variables[name], builder.term(value), then))
            case MoveItem(item, _, gained):
                return builder.set(item_name(self.scenario.items[item]), int(gained), then)
            case PassHours(amount):
                hours = ("+", "hours", passed := builder.term(amount))
                later = hours if isinstance(passed, int) and passed >= 0 else ("max", 0, hours)
                return builder.guard(amount, builder.set("hours", later, then), term=hours)
            case PartyChange("rest", nights):
                return builder.guard(nights, builder.update(party.rest(builder.alias(nights)), then))
            case PartyChange(key, amount):
                return builder.guard(amount, builder.update(self.fights.foes_lost(key, builder.alias(amount)), then))
            case HeroChanges(effects, everyone):
                for effect in reversed(effects):
                    then = builder.guard(effect.amount, builder.update(party.effect(effect), then))
                return builder.update(party.everyone() if everyone else party.actor(), then)
        return builder.update(party.change(change), then)

    def _go(self, step: Step, context: Context) -> Point:
        match step.go:
            case Goto(destination):
                scene = self.scenario.scenes[destination]
                return self.enter(scene, lost=context.lost and scene.ending is not None)
            case Back(line):
                return self._back(line, context.scene)
            case Branch(cases) as branch:
                return self.builder.visit(branch, self.first_of(cases, context, self.settle(context)))
            case Menu() as menu:
                return self.options.menu(menu, context)
            case Call() as call:
                return self.calls.call(call, context)
            case Return(line):
                return self.calls.leave(context, self.builder.stop(Hazard("runtime", line, 0)))
            case DieTable() as table:
                rows = [self.step(row, context) for row in dict.fromkeys(table.rows)]
                return self.builder.fork(*rows, listed=[self.graph.asked_at[context.scene, id(table.roll)]])
            case Check() as check:
                return self._check(check, context)
            case Fight() as fight:
                return self.builder.visit(fight, self.fights.begin(fight, context.scene))
        return self.settle(context)

    def first_of(self, cases: Iterable[Guarded], context: Context, otherwise: Point) -> Point:
        """Runs the first case whose condition holds, as a branch or the triggers do, or else goes to `otherwise`."""
        builder = self.builder
        for case in reversed(list(cases)):
            step = builder.visit(case, self.step(case.step, context))
            taken = builder.set(mark_name(case.mark), 1, step) if case.mark else step
            tried = builder.guard(case.condition, builder.test(builder.term(case.condition), taken, otherwise))
            otherwise = builder.test(mark_name(case.mark), otherwise, tried) if case.mark else tried
        return otherwise

    def _check(self, check: Check, context: Context) -> Point:
        builder, ways = self.builder, []
        for way in self.party.check(check):
            outcome = self.step(way.step, context)
            for condition, other in way.instead:
                outcome = builder.test(builder.formula(condition), self.step(other, context), outcome)
            outcome = builder.may_read(way.reads, builder.test(self.beaten, self.settle(context), outcome))
            after = self.ideas.after(check, succeeded=way.step is check.success)
            ways.append(builder.update([*way.updates, *after], outcome))
        read = builder.may_read([*check.expressions(), *self.scenario.show.values()], builder.nowhere)
        ways += [] if read is builder.nowhere else [builder.update(self.party.anyone(), read)]
        rolled = builder.fork(*ways, listed=[self.graph.asked_at[context.scene, check]])
        if not context.fight and (asks := builder.formula(self.party.asks(check))):
            rolled = builder.test(
                asks, builder.fork(rolled, listed=[self.graph.questions, self.graph.repeatable]), rolled
            )
        return builder.test(self.beaten, self.settle(context), rolled) if context.lost else rolled

    def _back(self, line: int, scene: Scene) -> Point:
        builder = self.builder
        onward = builder.test(
            "back", builder.deferred("back", scene, self._return), builder.stop(Hazard("runtime", line, 0))
        )
        return builder.set("back", ("if", ("==", "last", scene_number(scene)), "before", "last"), onward)

    def _return(self) -> Point:
        builder, point = self.builder, self.builder.nowhere
        for scene in self.scenario.scenes.values():
            if scene.choices or self.scenario.game.asks_in(scene):
                there = self.settle(Context(scene))
                if self.scenario.calls.depth:
                    there = self.calls.arrive(scene, self._new_scene(scene, there))
                point = builder.test(("==", "back", scene_number(scene)), there, point)
        # Without calls, every scene starts afresh in the same way, so they share the points for it.
        return self._arrive(point if self.scenario.calls.depth else builder.update(self.party.new_scene(), point))

    def settle(self, context: Context) -> Point:
        """Where a step that goes nowhere falls back to: the fight, the ending, defeat or the options."""
        return self.builder.deferred(context, context.scene, partial(self._settle, context))

    def _settle(self, context: Context) -> Point:
        builder = self.builder
        if context.fight:
            return self.fights.take_stock(context)
        if context.scene.ending:
            end = builder.fork(listed=[self.graph.defeats if context.lost else self.graph.endings])
            return builder.may_read(self.scenario.show.values(), end)
        defeat = self.enter(self.scenario.defeat, lost=True)
        beaten = self.calls.leave(context._replace(lost=False), defeat)
        if context.lost and beaten is defeat:
            return defeat
        return builder.test(self.beaten, beaten, defeat if context.lost else self.options.offer(context))
