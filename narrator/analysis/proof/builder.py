"""Makes the points of a graph, last first: each method takes the points that follow, and returns a new point."""

import ast
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from narrator.analysis.proof.budget import MOST_POINTS, POINT, Budget, OutOfBudget
from narrator.analysis.proof.graph import Graph, Hazard, Point
from narrator.analysis.proof.terms import Term, negated, term_of
from narrator.engine.fights import Fight
from narrator.engine.scenario import Item, Scenario
from narrator.engine.steps import Scene
from narrator.games.analysis.formulas import Becomes, Given
from narrator.games.api import game_for
from narrator.scenario.expressions import Expression
from narrator.scenario.prose import Either, Prose, Template

SHARED_NAMES = ("party", "hours", "round", "foes_left")
OUT_OF_THE_FIGHT = (Becomes("round", "0"), Becomes("foes_left", "0"))


class Context(NamedTuple):
    """The scene, fight and round step in which a step runs. They decide where it falls back to."""

    scene: Scene
    lost: bool = False  # after a lost fight; in an ending, that it came of being beaten
    fight: Fight | None = None
    cue: int | None = None  # the fight's next round step, or None once the round is under way


def scene_number(scene: Scene | None) -> int:
    """A number from 1 for each scene, and 0 for none."""
    return scene.bit.bit_length() if scene else 0


def item_name(item: Item) -> str:
    """The name that is 1 while the party holds the item."""
    return f"held{item.bit.bit_length()}"


def mark_name(mark: int) -> str:
    """The name that is 1 once the choice or trigger with this mark is used up."""
    return f"used{mark.bit_length()}"


class GraphBuilder:
    def __init__(self, scenario: Scenario, budget: Budget, *, exact: bool, prose: bool = False) -> None:
        """With `prose`, the graph also follows which parts of each text are told."""
        self.prose = prose
        self.scenario, self.budget, self.scene = scenario, budget, scenario.start
        self.party = game_for(scenario).party_model(scenario, self.alias, exact=exact)
        self.variables = {name: f"var{slot}" for slot, name in enumerate(scenario.vars)}
        self.marks = {mark_name(mark.bit) for mark in scenario.marks.values()}
        self.nowhere = Point(self.scene)
        self.graph = Graph(self.nowhere, dict(self.party.unknowns))
        self.graph.starts |= {name: (value, value) for name, value in self.party.starts.items()}
        for name, value in scenario.vars.items():
            carried = (0, 1) if isinstance(value, bool) else (-inf, inf)
            self.graph.starts[self.variables[name]] = carried if name in scenario.legacy else (int(value), int(value))
        self._aliases: dict[Term, str] = {}
        self._meanings: dict[str, Term] = {}
        self._deferred: dict[Hashable, Point] = {}
        self._pending: list[tuple[Point, Callable[[], Point]]] = []
        self._size = 0
        self.formula, self.term = cache(self._formula), cache(self._term)

    def _formula(self, text: str) -> Term:
        return term_of(ast.parse(text, mode="eval").body, lambda name: self._meanings.get(name, name))

    def _term(self, expression: Expression | None) -> Term:
        """The expression as a term in the model's names. A missing condition is true."""
        return term_of(expression.tree, self._named) if expression else 1

    def alias(self, expression: Expression) -> str:
        """Returns a name that stands for the expression in a game's formulas."""
        alias = self._aliases.setdefault(term := self.term(expression), f"said{len(self._aliases)}")
        self._meanings[alias] = term
        return alias

    def _named(self, name: str) -> Term:
        function, _, id = name[:-1].partition("(")
        if name in self.variables or name in SHARED_NAMES:
            return self.variables.get(name, name)
        if id and function == "visited":
            return f"seen{scene_number(self.scenario.scenes[id])}"
        is_item = id and function == "has"
        return self.formula(self.party.has(self.scenario.items[id]) if is_item else self.party.reading(name))

    def deferred(self, key: Hashable, scene: Scene, draw: Callable[[], Point]) -> Point:
        """Returns the one point for `key`. `finish` calls `draw` to make what follows it.

        Deferring lets the graph have cycles, and paths too long to recurse along.
        """
        if key not in self._deferred:
            self._deferred[key] = Point(scene)
            self._pending.append((self._deferred[key], draw))
        return self._deferred[key]

    def finish(self, start: Point) -> Graph:
        """Makes every deferred point, and returns the graph, which begins at `start`."""
        self.graph.start = self.fork(start)  # nothing leads back to it, so it holds only the opening states
        while self._pending:
            point, draw = self._pending.pop()
            self.scene = point.scene
            point.targets.append(draw())
        return self.graph

    def fork(self, *targets: Point, listed: Iterable[list[Point]] = ()) -> Point:
        """A point from which play may take any of the targets. It is added to each of the graph's lists in `listed`."""
        self.budget.spend(POINT)
        self._size += 1
        if self._size > MOST_POINTS:
            raise OutOfBudget(f"{MOST_POINTS:,} points of play")
        point = Point(self.scene, list(targets))
        for points in listed:
            points.append(point)
        return point

    def test(self, condition: Term, yes: Point, no: Point | None = None) -> Point:
        """A point that goes to `yes` or `no`. Without `no`, play that fails the condition is dropped."""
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
        """Goes to `then`, but stops play if `when` holds and the expression (or `term`, if given) faults."""
        if not expression or not (term or any(isinstance(node, ast.BinOp) for node in ast.walk(expression.tree))):
            return then
        point = self.fork(self.stop(Hazard("runtime", expression.source.line, expression.source.column)), then)
        self.graph.guards.append((point, term or self.term(expression)))
        return self.test(when, point, then)

    def guard_text(self, words: Prose | Template | str | None, then: Point) -> Point:
        """Guards each expression that showing the text would evaluate."""
        for expression, when in reversed(list(self._read_in(words))):
            then = self.guard(expression, then, when)
        return self._noting_parts(words, then) if self.prose and isinstance(words, Prose) else then

    def visit(self, subject: object, *targets: Point) -> Point:
        """A fork which, if it is reached, shows that play reaches the subject."""
        return self.fork(*targets, listed=[self.graph.visits[subject]])

    def _noting_parts(self, prose: Prose, then: Point) -> Point:
        parts = [part for part in prose.passages if part.condition]
        told = [
            self.test(self.term(part.condition), self.visit(part.text), self.visit(part.otherwise)) for part in parts
        ]
        return self.visit(prose, then, *told)

    def _read_in(
        self, words: Prose | Template | str | None, when: Term = 1
    ) -> Iterator[tuple[Expression | None, Term]]:
        """Each expression that could fault, with the condition under which it is evaluated. A variation has none."""
        for passage in words.passages if isinstance(words, Prose) else ():
            yield from self._read_in_either(passage.condition, passage.text, passage.otherwise, when)
        for piece in words.pieces if isinstance(words, Template) else ():
            if isinstance(piece, Expression):
                yield piece, when
            elif isinstance(piece, Either):
                yield from self._read_in_either(piece.condition, piece.then, piece.otherwise, when)

    def _read_in_either(
        self, condition: Expression | None, then: Template, otherwise: Template | None, when: Term
    ) -> Iterator[tuple[Expression | None, Term]]:
        yield condition, when
        for template, holds in ((then, self.term(condition)), (otherwise, negated(self.term(condition)))):
            yield from self._read_in(template, holds if when == 1 else ("and", when, holds))

    def may_read(self, things: Iterable[Expression | Prose | Template | str | None], then: Point) -> Point:
        """Guards things that may or may not be evaluated here. Play can stop at a fault in one, or go on to `then`."""
        end = self.nowhere
        guards = [
            self.guard(each, end) if isinstance(each, Expression) else self.guard_text(each, end) for each in things
        ]
        guards = [guard for guard in guards if guard is not end]
        return self.fork(then, *guards) if guards else then
