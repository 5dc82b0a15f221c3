"""Steps, from a file's nodes to the engine's parts. It reports every problem that it can and carries on."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cache
from typing import TypeVar, cast

from pydantic import create_model

from narrator.engine.calls import Call, Return
from narrator.engine.change_compiler import ChangeCompiler
from narrator.engine.changes import Change, HeroChanges
from narrator.engine.checks import CheckFields
from narrator.engine.fights import MOST_FOES, TOO_MANY_FOES, FightFields
from narrator.engine.menus import Menu
from narrator.engine.questions import Option, Refused, Unlisted
from narrator.engine.ruleset import Ruleset
from narrator.engine.scenario import Mark
from narrator.engine.steps import FALL_BACK, GoesOn, Guarded, Step
from narrator.engine.ways_on import Back, Branch, DieTable, Goto
from narrator.scenario.characters import plain_signs
from narrator.scenario.expressions import Expression, literal
from narrator.scenario.nodes import Mapping, Node, Placed, Sequence, Text, as_node
from narrator.scenario.problems import Problem
from narrator.scenario.schema import (
    AnswerKeys,
    CheckKeys,
    ChoiceKeys,
    FightKeys,
    GuardedKeys,
    SceneKeys,
    StepKeys,
    too_many_examples,
)
from narrator.scenario.validation import Model, validate

M = TypeVar("M", bound=Model)

WAYS_ON = ("goto", "branch", "table", "check", "fight", "return")
FACES = re.compile(r"([1-6])(?:\s*-\s*([1-6]))?")
# Stands in for a step that did not compile, so that it causes no further complaint.
BROKEN = Step(go=Goto(""))


@cache
def step_model(role: type[M], step_keys: type[StepKeys]) -> type[M]:
    """A game's step with the keys of a role: a scene, a choice, or a step with an `if`."""
    model = create_model(role.__name__.removesuffix("Keys"), __base__=(role, step_keys), __doc__=role.__doc__)
    return cast(type[M], model)


def ways_given(keys: StepKeys) -> list[str]:
    return [way for way in WAYS_ON if (keys.returns if way == "return" else getattr(keys, way) is not None)]


class Compiler(ChangeCompiler):
    def __init__(self, game: Ruleset, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.game = game
        self.foes: dict[Text, Node] = {}
        self.unlisted: set[Unlisted] = set()
        self.scene_bits: dict[str, int] = {}
        self.marks: dict[str, Mark] = {}
        self.path: tuple[str, ...] = ()  # the ids of the choices round the step being compiled
        self.onward = FALL_BACK  # what follows a step that goes nowhere: the `goto` beside the choices round it
        self.has_calls = False

    def mark(self, name: str, *looks: object) -> int:
        while name in self.marks:
            name += "+"
        self.marks[name] = Mark(1 << len(self.marks), looks)
        return self.marks[name].bit

    # Steps

    def read(self, role: type[M], node: Node) -> M | None:
        return validate(step_model(role, self.game.step_keys), self._with_named_foes(node), self.problems)

    def _with_named_foes(self, step: Node) -> Node:
        """Writes out, in place, each foe that the step's fight gives by its id."""
        fight = step.under("fight") if isinstance(step, Mapping) else None
        if isinstance(fight, Mapping) and (key := fight.key("foes")):
            listed = foes if isinstance(foes := fight[key], Sequence) else [foes]
            self.used.update(f"foe({foe})" for foe in listed if isinstance(foe, Text))
            known = [foe for foe in listed if not isinstance(foe, Text) or self.known(foe, self.foes, "foe")]
            fight[key] = Sequence(self.foes[foe] if isinstance(foe, Text) else foe for foe in known).like(foes)
        return step

    def outcome(self, node: Node | None, default: Step | None = None) -> Step:
        if node is None or node == "":
            return default or self.onward
        if isinstance(node, Text):
            return Step(go=self.goto(node), line=node.line)
        return self.step(validate(self.game.step_keys, self._with_named_foes(node), self.problems), node)

    def guarded(self, node: Node) -> Guarded:
        if isinstance(node, Text):
            return Guarded(None, self.outcome(node), line=node.line)
        keys = self.read(GuardedKeys, node)
        return Guarded(self.optional(keys.condition) if keys else None, self.step(keys, node), line=node.line)

    def choices(
        self, nodes: dict[Text, Node], reserved: Collection[str], *, nested: bool = False
    ) -> tuple[Option, ...]:
        self.check_ids(nodes, reserved)
        return tuple(self._choice(id, node, (*self.path, id) if nested else (id,)) for id, node in nodes.items())

    def _choice(self, id: Text, node: Node, path: tuple[str, ...]) -> Option:
        keys = self.read(ChoiceKeys, node)
        if keys is None:
            return Option(id, id, step=BROKEN)
        outer, self.path = self.path, path
        label, step = self.template(keys.label, label=True), self.step(keys, node)
        self.path = outer
        if keys.hint and not keys.hidden:
            self.report(keys.hint, "'hint' points to a hidden choice. Add 'hidden: true', or remove it.")
        self.unlisted.update([Unlisted.HIDDEN] if keys.hidden else [])
        self.used.update([f"has({keys.needs})"] if keys.needs else [])
        return Option(
            str(id),
            label,
            tuple(map(str, keys.words)),
            step,
            condition=self.optional(keys.condition),
            once=self.mark("/".join((self.scene, *path)), id, keys.label) if keys.once else 0,
            needs=str(keys.needs) if keys.needs and self.known(keys.needs, self.items, "item") else None,
            line=id.line,
            unlisted=Unlisted.HIDDEN if keys.hidden else None,
            hint=self.template(keys.hint) if keys.hint else None,
            says=self.examples(keys.says),
        )

    def answer(self, id: str, label: str, node: Node) -> Option:
        """One of an offer's two."""
        if isinstance(node, Text):
            return Option(id, label, step=self.outcome(node), line=node.line)
        keys = self.read(AnswerKeys, node)
        return Option(
            id, label, step=self.step(keys, node), line=node.line, says=self.examples(keys.says if keys else [])
        )

    def examples(self, lines: list[Text]) -> tuple[str, ...]:
        self.problems += too_many_examples(lines)
        return tuple(map(str, lines))

    def step(self, keys: Model | None, node: Node) -> Step:
        if not isinstance(keys, StepKeys):
            return BROKEN
        outer, self.place = self.place, node
        self.used.update([f"speaker({keys.speaker})"] if keys.speaker else [])
        with self.spoken_by(keys.speaker):
            text = None if isinstance(keys, SceneKeys) else self.prose(keys.text)  # a scene says its own
            step = Step(text, tuple(self._changes(keys)), self._goes_on(keys, node), node.line)
        self.place = outer
        return step

    def improvise(self, source: str) -> Step:
        """A step made up at the table, as JSON. It is compiled on a copy, as many tables may share this compiler."""
        own = copy(self)
        own.problems, own.remarks, own.marks = [], [], dict(self.marks)
        own.reads, own.used, own.unlisted, own.improvising = set(), set(), set(), True
        try:
            step = own.outcome(as_node(json.loads(source)))
        except (ValueError, RecursionError):
            raise Refused("That is not a step.") from None
        if own.problems:
            raise Refused(own.problems[0].message)
        return step

    def _changes(self, keys: StepKeys) -> Iterator[Change]:
        yield from self.common_changes(keys, "/".join((self.scene, *self.path)))
        if effects := tuple(self.game.effects(self, keys)):
            yield HeroChanges(effects, keys.everyone)
        if keys.wound:
            yield self.fight_change("wound", keys.wound, self.game.world.wound)
        yield from self.game.changes(self, keys)

    def _goes_on(self, keys: StepKeys, node: Node) -> GoesOn | None:
        """The step's call, its choices and its way on, each followed by the next."""
        go = self._way_on(keys, node)
        if keys.choices and not isinstance(keys, SceneKeys):
            if go and not isinstance(go, Goto | Back | Return):
                self.report(node, "Only 'goto' or 'return' can follow a step's choices. Put the rest inside them.")
            with self._within(fighting=self.fighting, onward=Step(go=go) if go else self.onward):
                go = Menu(self.choices(keys.choices, (), nested=True), self.onward)
        go = go or self.onward.go
        if keys.call is None or not self.known(keys.call, self.scene_bits, "scene"):
            return go
        if self.improvising:
            self.report(keys.call, "Only a scenario's own steps can call a scene.")
            return go
        self.has_calls = True
        name = self.unique("/".join((self.scene, *self.path, f"call {keys.call}")))
        return Call(str(keys.call), Step(go=go), name, keys.call.line, keys.call.column)

    def _way_on(self, keys: StepKeys, node: Node) -> GoesOn | None:
        ways: list[GoesOn] = []
        if keys.goto is not None:
            ways.append(self.goto(keys.goto))
        if keys.branch is not None:
            otherwise = [Guarded(None, self.onward)] if self.onward.go else []
            ways.append(Branch((*map(self.guarded, keys.branch), *otherwise)))
        if keys.table is not None:
            ways.append(self._table(keys.table, node))
        if keys.check is not None:
            ways.append(self.game.check(self, keys))
        if keys.fight is not None:
            ways.append(self.game.fight(self, keys))
        if keys.returns:
            ways.append(Return(node.line))
        if ways[1:]:
            given = " and ".join(ways_given(keys))
            self.report(node, f"A step goes on in one way, and this has {given}. Put one inside the other.")
        return ways[0] if ways else None

    def goto(self, scene: Text) -> GoesOn:
        if scene.lower() == "back":
            return Back(scene.line)
        self.known(scene, self.scene_bits, "scene")
        return Goto(str(scene))

    def _table(self, nodes: dict[Text, Node | None], where: Placed) -> DieTable:
        rows: dict[int, Step] = {}
        for key, node in nodes.items():
            step, span = self.outcome(node), FACES.fullmatch(plain_signs(key).strip())
            faces = range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0)
            if not faces:
                self.report(key, f"'{key}' is not a face or a range of one d6. Write it as 4, or as 1-3.")
            elif twice := rows.keys() & faces:
                self.report(key, f"Face {min(twice)} is in this table twice. Give each face one row.")
            rows |= dict.fromkeys(faces, step)
        if missing := [str(face) for face in range(1, 7) if face not in rows]:
            self.report(next(iter(nodes), where), f"This table has no row for {', '.join(missing)}. Cover 1 to 6.")
        return DieTable(tuple(rows.get(face, BROKEN) for face in range(1, 7)))

    # For the games' own checks and fights

    def check_fields(self, keys: CheckKeys) -> CheckFields:
        return {
            "success": self.outcome(keys.success),
            "failure": self.outcome(keys.failure),
            "everyone": keys.who == "all",
        }

    def fight_fields(self, keys: FightKeys, reserved: Collection[str], counts: Iterable[Expression]) -> FightFields:
        """`counts` give the numbers of foes."""
        fixed = [count for count in counts if literal(count.source) is not None]
        if sum(max(0, count.value(None)) for count in fixed) > MOST_FOES:
            self.report(fixed[-1].source, TOO_MANY_FOES)
        with self._within(fighting=False, onward=self.onward):
            won = self.outcome(keys.won)
            outcomes = {"won": won, "fled": self.outcome(keys.fled, won), "parlay": self.outcome(keys.parlay, won)}
            with self._within(fighting=False):
                outcomes["lost"] = self.outcome(keys.lost)
            if keys.retreat is not None:
                outcomes["retreat"] = self.outcome(keys.retreat)
        with self._within(fighting=True):
            rounds, deeds = tuple(map(self.guarded, keys.rounds)), self.choices(keys.choices, reserved)
        return {"outcomes": outcomes, "rounds": rounds, "deeds": deeds, "scene": self.scene, "line": self.place.line}

    @contextmanager
    def _within(self, *, fighting: bool, onward: Step = FALL_BACK) -> Iterator[None]:
        outer, self.fighting, self.onward = (self.fighting, self.onward), fighting, onward
        yield
        self.fighting, self.onward = outer

    def trigger(self, id: Text, node: Node) -> Guarded:
        before = len(self.problems)
        trigger = self.guarded(node)
        if trigger.condition is None and len(self.problems) == before:
            self.report(id, f"The trigger '{id}' has no 'if'. Say when it fires.")
        source = trigger.condition.source if trigger.condition else None
        return replace(trigger, mark=self.mark(f"triggers/{id}", "trigger", source), line=id.line)
