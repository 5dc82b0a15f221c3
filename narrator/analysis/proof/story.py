"""A scenario's steps and scenes as a graph. It follows `narrator.engine.story`, part for part."""

from collections.abc import Iterable
from functools import partial

from narrator.analysis.proof.builder import OUT_OF_THE_FIGHT, GraphBuilder, Where, held, number, used
from narrator.analysis.proof.fights import Fights
from narrator.analysis.proof.graph import Graph, Hazard, Point
from narrator.analysis.proof.options import Options
from narrator.analysis.proof.terms import negated
from narrator.engine.changes import Change, HeroChanges, MoveItem, PartyChange, PassHours, SetVariable
from narrator.engine.checks import Check
from narrator.engine.fights import Fight
from narrator.engine.steps import Guarded, Scene, Step
from narrator.engine.story import Back, Branch, Goto, Table
from narrator.games.proving import BEATEN, Becomes


class Story:
    def __init__(self, draft: GraphBuilder) -> None:
        self.draft, self.graph, self.party, self.scenario = draft, draft.graph, draft.party, draft.scenario
        self.beaten = draft.formula(BEATEN)
        self.fights, self.options = Fights(self), Options(self)

    def drawn(self) -> Graph:
        draft, scenario = self.draft, self.scenario
        briefed = draft.aside(scenario.show.values() if scenario.warnings else (), self.enter(scenario.start))
        return draft.finish(draft.update(self.party.opening(), briefed))

    def enter(self, scene: Scene, *, lost: bool = False) -> Point:
        return self.draft.later(("enter", scene, lost), scene, partial(self._enter, Where(scene, lost)))

    def _enter(self, where: Where) -> Point:
        draft, scene = self.draft, where.scene
        seen = f"seen{number(scene)}"
        body = draft.set(seen, 1, self.step(scene.step, where))
        first, again = draft.narrate(scene.text, body), draft.narrate(scene.again or scene.text, body)
        told = draft.test(seen, again, first) if scene.again and again is not first else first
        begun = told if scene.ending else draft.update(self.party.new_scene(), told)
        return draft.fork(self._arrive(draft.aside([scene.title], begun)), listed=[self.graph.sights[scene]])

    def _arrive(self, then: Point) -> Point:
        return self.draft.update([*OUT_OF_THE_FIGHT, Becomes("acting", "0")], then)

    def step(self, step: Step, where: Where) -> Point:
        return self.draft.later((step, where), where.scene, partial(self._step, step, where))

    def _step(self, step: Step, where: Where) -> Point:
        draft, then = self.draft, self._go(step, where)
        harms = any(isinstance(change, HeroChanges) for change in step.changes) and not where.scene.ending
        if harms:
            then = draft.test(("and", "stood", self.beaten) if where.lost else self.beaten, self.settle(where), then)
        for change in reversed(step.changes):
            then = self._change(change, then)
        if harms and where.lost:
            then = draft.set("stood", negated(self.beaten), then)
        return draft.narrate(step.text, then)

    def _change(self, change: Change, then: Point) -> Point:
        draft, party = self.draft, self.party
        match change:
            case SetVariable(name, _, value):
                return draft.guard(value, draft.set(draft.variables[name], draft.term(value), then))
            case MoveItem(item, _, gained):
                return draft.set(held(self.scenario.items[item]), int(gained), then)
            case PassHours(amount):
                hours = ("+", "hours", passed := draft.term(amount))
                later = hours if isinstance(passed, int) and passed >= 0 else ("max", 0, hours)
                return draft.guard(amount, draft.set("hours", later, then), term=hours)
            case PartyChange("rest", nights):
                return draft.guard(nights, draft.update(party.rest(draft.say(nights)), then))
            case PartyChange(key, amount):
                return draft.guard(amount, draft.update(self.fights.thinning(key, draft.say(amount)), then))
            case HeroChanges(effects, everyone):
                for effect in reversed(effects):
                    then = draft.guard(effect.amount, draft.update(party.effect(effect), then))
                return draft.update(party.everyone() if everyone else party.actor(), then)
        return draft.update(party.change(change), then)

    def _go(self, step: Step, where: Where) -> Point:
        match step.go:
            case Goto(destination):
                scene = self.scenario.scenes[destination]
                return self.enter(scene, lost=where.lost and scene.ending is not None)
            case Back(line):
                return self._back(line, where.scene)
            case Branch(cases):
                return self.first_of(cases, where, self.settle(where))
            case Table() as table:
                rows = [self.step(row, where) for row in dict.fromkeys(table.rows)]
                return self.draft.fork(*rows, listed=[self.graph.landmarks[where.scene, id(table.roll)]])
            case Check() as check:
                return self._check(check, where)
            case Fight() as fight:
                return self.fights.begin(fight, where.scene)
        return self.settle(where)

    def first_of(self, cases: Iterable[Guarded], where: Where, otherwise: Point) -> Point:
        """A branch, or the triggers."""
        draft = self.draft
        for case in reversed(list(cases)):
            step = self.step(case.step, where)
            taken = draft.set(used(case.mark), 1, step) if case.mark else step
            tried = draft.guard(case.condition, draft.test(draft.term(case.condition), taken, otherwise))
            otherwise = draft.test(used(case.mark), otherwise, tried) if case.mark else tried
        return otherwise

    def _check(self, check: Check, where: Where) -> Point:
        draft, ways = self.draft, []
        for way in self.party.check(check):
            outcome = self.step(way.step, where)
            for condition, other in way.instead:
                outcome = draft.test(draft.formula(condition), self.step(other, where), outcome)
            outcome = draft.aside(way.reads, draft.test(self.beaten, self.settle(where), outcome))
            ways.append(draft.update(way.updates, outcome))
        read = draft.aside([*check.expressions(), *self.scenario.show.values()], draft.nowhere)
        ways += [] if read is draft.nowhere else [draft.update(self.party.anyone(), read)]
        rolled = draft.fork(*ways, listed=[self.graph.landmarks[where.scene, check]])
        if not where.fight and (asks := draft.formula(self.party.asks(check))):
            rolled = draft.test(asks, draft.fork(rolled, listed=[self.graph.questions, self.graph.laps]), rolled)
        return draft.test(self.beaten, self.settle(where), rolled) if where.lost else rolled

    def _back(self, line: int, scene: Scene) -> Point:
        draft = self.draft
        onward = draft.test("back", draft.later("back", scene, self._return), draft.stop(Hazard("runtime", line, 0)))
        return draft.set("back", ("if", ("==", "last", number(scene)), "before", "last"), onward)

    def _return(self) -> Point:
        draft, point = self.draft, self.draft.nowhere
        for scene in self.scenario.scenes.values():
            if scene.choices or self.scenario.game.asks_in(scene):
                point = draft.test(("==", "back", number(scene)), self.settle(Where(scene)), point)
        return self._arrive(draft.update(self.party.new_scene(), point))

    def settle(self, where: Where) -> Point:
        return self.draft.later(where, where.scene, partial(self._settle, where))

    def _settle(self, where: Where) -> Point:
        draft = self.draft
        if where.fight:
            return self.fights.take_stock(where)
        if where.scene.ending:
            end = draft.fork(listed=[self.graph.defeats if where.lost else self.graph.endings])
            return draft.aside(self.scenario.show.values(), end)
        defeat = self.enter(self.scenario.defeat, lost=True)
        return defeat if where.lost else draft.test(self.beaten, defeat, self.options.offer(where))
