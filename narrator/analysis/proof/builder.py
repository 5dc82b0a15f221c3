"""The means of drawing a graph: each method takes the points that follow, and gives the point before them."""

import ast
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from narrator.analysis.proof.budget import MOST_POINTS, POINT, Budget, OutOfBudget
from narrator.analysis.proof.graph import Graph, Hazard, Point
from narrator.analysis.proof.terms import Term, term_of
from narrator.engine.fights import Fight
from narrator.engine.scenario import Item, Scenario
from narrator.engine.steps import Scene
from narrator.games.proving import Becomes, Given, Proving
from narrator.script.expressions import Expression
from narrator.script.prose import Prose, Template

SHARED_NAMES = ("party", "hours", "round", "foes_left")
OUT_OF_THE_FIGHT = (Becomes("round", "0"), Becomes("foes_left", "0"))


class Where(NamedTuple):
    """All that decides where a step falls back to."""

    scene: Scene
    lost: bool = False  # after a lost fight; in an ending, that it came of being beaten
    fight: Fight | None = None
    cue: int | None = None  # the fight's next round step, or None once the round is under way


def number(scene: Scene | None) -> int:
    return scene.bit.bit_length() if scene else 0


def held(item: Item) -> str:
    return f"held{item.bit.bit_length()}"


def used(mark: int) -> str:
    return f"used{mark.bit_length()}"


class GraphBuilder:
    def __init__(self, scenario: Scenario, budget: Budget, *, exact: bool) -> None:
        self.scenario, self.budget, self.scene = scenario, budget, scenario.start
        self.party = Proving.of(scenario.game).model(scenario, self.say, exact=exact)
        self.variables = {name: f"var{slot}" for slot, name in enumerate(scenario.vars)}
        self.nowhere = Point(self.scene)
        self.graph = Graph(self.nowhere, dict(self.party.unknowns))
        self.graph.starts |= {name: (value, value) for name, value in self.party.starts.items()}
        for name, value in scenario.vars.items():
            carried = (0, 1) if isinstance(value, bool) else (-inf, inf)
            self.graph.starts[self.variables[name]] = carried if name in scenario.legacy else (int(value), int(value))
        self._aliases: dict[Term, str] = {}
        self._meanings: dict[str, Term] = {}
        self._drawn: dict[Hashable, Point] = {}
        self._pending: list[tuple[Point, Callable[[], Point]]] = []
        self._size = 0
        self.formula, self.term = cache(self._formula), cache(self._term)

    def _formula(self, text: str) -> Term:
        return term_of(ast.parse(text, mode="eval").body, lambda name: self._meanings.get(name, name))

    def _term(self, expression: Expression | None) -> Term:
        """A condition that is left out holds."""
        return term_of(expression.tree, self._named) if expression else 1

    def say(self, expression: Expression) -> str:
        """A name that stands for the expression in formulas."""
        alias = self._aliases.setdefault(term := self.term(expression), f"said{len(self._aliases)}")
        self._meanings[alias] = term
        return alias

    def _named(self, name: str) -> Term:
        function, _, id = name[:-1].partition("(")
        if name in self.variables or name in SHARED_NAMES:
            return self.variables.get(name, name)
        if id and function == "visited":
            return f"seen{number(self.scenario.scenes[id])}"
        is_item = id and function == "has"
        return self.formula(self.party.has(self.scenario.items[id]) if is_item else self.party.reading(name))

    def later(self, key: Hashable, scene: Scene, draw: Callable[[], Point]) -> Point:
        """A part that is drawn once, and not yet: play has cycles, and paths too long to recurse along."""
        if key not in self._drawn:
            self._drawn[key] = Point(scene)
            self._pending.append((self._drawn[key], draw))
        return self._drawn[key]

    def finish(self, start: Point) -> Graph:
        self.graph.start = self.fork(start)  # nothing leads back to it, so it holds only the opening states
        while self._pending:
            point, draw = self._pending.pop()
            self.scene = point.scene
            point.targets.append(draw())
        return self.graph

    def fork(self, *targets: Point, listed: Iterable[list[Point]] = ()) -> Point:
        """`listed` are the graph's lists that the new point joins."""
        self.budget.spend(POINT)
        self._size += 1
        if self._size > MOST_POINTS:
            raise OutOfBudget(f"{MOST_POINTS:,} points of play")
        point = Point(self.scene, list(targets))
        for points in listed:
            points.append(point)
        return point

    def test(self, condition: Term, yes: Point, no: Point | None = None) -> Point:
        if isinstance(condition, int):
            return yes if condition else no or self.nowhere
        (point := self.fork(yes, no or self.nowhere)).test = condition
        return point

    def set(self, name: str, value: Term, then: Point, *, free: bool = False) -> Point:
        point = self.fork(then)
        point.name, point.value, point.free = name, value, free
        return point

    def update(self, updates: Iterable[Becomes | Given], then: Point) -> Point:
        for update in reversed(list(updates)):
            if isinstance(update, Given):
                then = self.test(self.formula(update.condition), then)
            else:
                then = self.set(update.name, self.formula(update.value), then, free=update.free)
        return then

    def stop(self, hazard: Hazard) -> Point:
        return self.fork(listed=[self.graph.hazards[hazard]])

    def guard(self, expression: Expression | None, then: Point, when: Term = 1, term: Term | None = None) -> Point:
        """Play stops here if `when` holds and the expression faults, or `term` does in its place."""
        if not expression or not (term or any(isinstance(node, ast.BinOp) for node in ast.walk(expression.tree))):
            return then
        point = self.fork(self.stop(Hazard("runtime", expression.source.line, expression.source.column)), then)
        self.graph.guards.append((point, term or self.term(expression)))
        return self.test(when, point, then)

    def narrate(self, words: Prose | Template | str | None, then: Point) -> Point:
        for expression, when in reversed(list(self._read_in(words))):
            then = self.guard(expression, then, when)
        return then

    def _read_in(self, words: Prose | Template | str | None) -> Iterator[tuple[Expression | None, Term]]:
        if isinstance(words, Template):
            yield from ((expression, 1) for expression in words.expressions())
        for passage in words.passages if isinstance(words, Prose) else ():
            yield passage.condition, 1
            holds = self.term(passage.condition)
            yield from ((expression, holds) for expression in passage.text.expressions())
            yield from ((expression, ("==", holds, 0)) for expression, _ in self._read_in(passage.otherwise))

    def aside(self, things: Iterable[Expression | Prose | Template | str | None], then: Point) -> Point:
        """Things that may be read here, but need not be, so that play may also go on past a fault in one."""
        end = self.nowhere
        guards = [self.guard(each, end) if isinstance(each, Expression) else self.narrate(each, end) for each in things]
        guards = [guard for guard in guards if guard is not end]
        return self.fork(then, *guards) if guards else then
