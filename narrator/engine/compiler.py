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

from narrator.engine import changes
from narrator.engine.changes import Change, HeroChanges, MoveItem, PartyChange, PassHours, SetVariable
from narrator.engine.checks import CheckFields
from narrator.engine.fights import MOST_FOES, TOO_MANY_FOES, FightFields
from narrator.engine.questions import Option, Refused
from narrator.engine.ruleset import Ruleset
from narrator.engine.scenario import Item, Mark
from narrator.engine.steps import FALL_BACK, GoesOn, Guarded, Step
from narrator.engine.story import Back, Branch, DieTable, Goto
from narrator.scenario.characters import plain_signs
from narrator.scenario.expressions import BadExpression, Expression, Scope, compile_expression, literal
from narrator.scenario.flags import is_flag
from narrator.scenario.nodes import Node, Placed, Sequence, Text, as_node
from narrator.scenario.problems import Problem, suggestion
from narrator.scenario.prose import Passage, Prose, Template, compile_template
from narrator.scenario.schema import CheckKeys, ChoiceKeys, FightKeys, GuardedKeys, Part, StepKeys
from narrator.scenario.validation import Model, validate

M = TypeVar("M", bound=Model)

WAYS_ON = ("goto", "branch", "table", "check", "fight")
KINDS = ("a flag (true or false)", "a number")
FACES = re.compile(r"([1-6])(?:\s*-\s*([1-6]))?")
# Stands in for a step that did not compile, so that it causes no further complaint.
BROKEN = Step(go=Goto(""))


@cache
def step_model(role: type[M], step_keys: type[StepKeys]) -> type[M]:
    """A game's step with the keys of a role: a scene, a choice, or a step with an `if`."""
    model = create_model(role.__name__.removesuffix("Keys"), __base__=(role, step_keys), __doc__=role.__doc__)
    return cast(type[M], model)


class Compiler:
    def __init__(self, game: Ruleset, problems: list[Problem]) -> None:
        self.game, self.problems = game, problems
        self.scope = Scope()
        self.slots: dict[str, int] = {}
        self.flags: dict[str, bool] = {}  # whether each variable starts as true or false
        self.mixed_kinds: list[Problem] = []
        self.items: dict[str, Item] = {}
        self.scene_bits: dict[str, int] = {}
        self.marks: dict[str, Mark] = {}
        self.reads: set[str] = set()
        self.scene = ""
        self.place: Placed = Placed()  # the step being compiled
        self.fighting = False

    def report(self, where: Placed, message: str) -> None:
        self.problems.append(where.problem(message))

    def known(self, name: Text, names: Collection[str], what: str) -> bool:
        if name not in names:
            # Suggestions cost a pass over every name, which a file full of mistakes would multiply.
            self.report(name, f"Unknown {what} '{name}'. {suggestion(name, names) if len(self.problems) < 50 else ''}")
        return name in names

    def check_ids(self, ids: Iterable[Text], reserved: Collection[str] = ()) -> None:
        seen: dict[str, Text] = {}
        for id in ids:
            if not id.strip() or (literal(id) is not None and id.lower() not in ("true", "false")):
                self.report(id, f"'{id}' cannot be an id, as a bare number picks an option. Use a word.")
            elif id.lower() in reserved:
                self.report(id, f"'{id}' is the name of something built in here. Rename it.")
            elif (twin := seen.setdefault(id.casefold(), id)) is not id:
                self.report(id, f"'{id}' differs from '{twin}' on line {twin.line} only in letter case. Rename it.")

    def mark(self, name: str, *looks: object) -> int:
        while name in self.marks:
            name += "+"
        self.marks[name] = Mark(1 << len(self.marks), looks)
        return self.marks[name].bit

    # Expressions and prose

    def expression(self, source: Text) -> Expression:
        try:
            expression = compile_expression(source, self.scope)
        except BadExpression as error:
            self.report(source, str(error))
            return compile_expression(Text("0").like(source), self.scope)
        self.reads |= expression.reads
        return expression

    def optional(self, source: Text | None) -> Expression | None:
        return None if source is None else self.expression(source)

    def defaulted(self, source: Text | None, default: object) -> Expression:
        return self.expression(Text(default).like(self.place) if source is None else source)

    def template(self, text: Text) -> Template:
        try:
            return compile_template(text, self.expression)
        except BadExpression as error:
            self.report(text, str(error))
            return Template((text,))

    def prose(self, node: Node | None) -> Prose | None:
        if node is None:
            return None
        passages = []
        for part in node if isinstance(node, Sequence) else [node]:
            if isinstance(part, Text):
                passages.append(Passage(self.template(part)))
            elif isinstance(part, Sequence) or not {"text", "if"} & {key.lower() for key in part}:
                self.report(part, "YAML reads the ': ' or brackets in this prose as structure. Put it in quotes.")
            elif keys := validate(Part, part, self.problems):
                otherwise = self.template(keys.otherwise) if keys.otherwise else None
                passages.append(Passage(self.template(keys.text), self.optional(keys.condition), otherwise))
        return Prose(tuple(passages))

    # Steps

    def read(self, role: type[M], node: Node) -> M | None:
        return validate(step_model(role, self.game.step_keys), node, self.problems)

    def outcome(self, node: Node | None, default: Step = FALL_BACK) -> Step:
        if node is None or node == "":
            return default
        if isinstance(node, Text):
            return Step(go=self.goto(node), line=node.line)
        return self.step(validate(self.game.step_keys, node, self.problems), node)

    def guarded(self, node: Node) -> Guarded:
        if isinstance(node, Text):
            return Guarded(None, self.outcome(node))
        keys = self.read(GuardedKeys, node)
        return Guarded(self.optional(keys.condition) if keys else None, self.step(keys, node))

    def choices(self, nodes: dict[Text, Node], reserved: Collection[str]) -> tuple[Option, ...]:
        self.check_ids(nodes, reserved)
        return tuple(self._choice(id, node) for id, node in nodes.items())

    def _choice(self, id: Text, node: Node) -> Option:
        keys = self.read(ChoiceKeys, node)
        if keys is None:
            return Option(id, id, step=BROKEN)
        return Option(
            str(id),
            self.template(keys.label),
            tuple(map(str, keys.words)),
            self.step(keys, node),
            condition=self.optional(keys.condition),
            once=self.mark(f"{self.scene}/{id}", id, keys.label) if keys.once else 0,
            needs=str(keys.needs) if keys.needs and self.known(keys.needs, self.items, "item") else None,
            line=id.line,
        )

    def step(self, keys: Model | None, node: Node) -> Step:
        if not isinstance(keys, StepKeys):
            return BROKEN
        outer, self.place = self.place, node
        step = Step(self.prose(keys.text), tuple(self._changes(keys)), self._goes_on(keys, node), node.line)
        self.place = outer
        return step

    def improvise(self, source: str) -> Step:
        """A step made up at the table, as JSON. It is compiled on a copy, as many tables may share this compiler."""
        own = copy(self)
        own.problems, own.mixed_kinds, own.reads, own.marks = [], [], set(), dict(self.marks)
        try:
            step = own.outcome(as_node(json.loads(source)))
        except (ValueError, RecursionError):
            raise Refused("That is not a step.") from None
        if own.problems:
            raise Refused(own.problems[0].message)
        return step

    def _variables(self, keys: StepKeys) -> Iterator[SetVariable]:
        for name in (name for name in keys.add if self.flags.get(name)):
            mend = f"Write set: {{{name}: true}}, or start it at a number to count with it."
            self.report(name, f"'{name}' is a flag, true or false, so nothing can be added to it. {mend}")
        sums = {name: Text(f"{name} + ({amount})").like(amount) for name, amount in keys.add.items()}
        for name, source in (*keys.set.items(), *sums.items()):
            if self.known(name, self.slots, "variable"):
                value = self.expression(source)
                if is_flag(value.tree, self.flags) is (not self.flags[name]):
                    starts, given = KINDS if self.flags[name] else KINDS[::-1]
                    message = f"'{name}' starts as {starts}, and this sets it to {given}. Keep it to one kind."
                    self.mixed_kinds.append(name.problem(message))
                yield SetVariable(str(name), self.slots[name], value)

    def _changes(self, keys: StepKeys) -> Iterator[Change]:
        yield from self._variables(keys)
        for items, gained in ((keys.give, True), (keys.take, False)):
            known = [item for item in items if self.known(item, self.items, "item")]
            yield from (MoveItem(str(item), self.items[item].bit, gained) for item in known)
        if keys.hours:
            yield PassHours(self.expression(keys.hours))
        if keys.rest:
            yield PartyChange("rest", self.expression(keys.rest), changes.rest)
        if effects := tuple(self.game.effects(self, keys)):
            yield HeroChanges(effects, keys.everyone)
        if keys.wound:
            yield self.fight_change("wound", keys.wound, self.game.world.wound)
        yield from self.game.changes(self, keys)

    def fight_change(self, key: str, amount: Text, action: changes.PartyAction) -> Change:
        if not self.fighting:
            self.report(amount, f"'{key}' works only in a fight's rounds or choices. Move it there.")
        return PartyChange(key, self.expression(amount), action)

    def _goes_on(self, keys: StepKeys, node: Node) -> GoesOn | None:
        ways: list[GoesOn] = []
        if keys.goto is not None:
            ways.append(self.goto(keys.goto))
        if keys.branch is not None:
            ways.append(Branch(tuple(map(self.guarded, keys.branch))))
        if keys.table is not None:
            ways.append(self._table(keys.table, node))
        if keys.check is not None:
            ways.append(self.game.check(self, keys))
        if keys.fight is not None:
            ways.append(self.game.fight(self, keys))
        if ways[1:]:
            given = " and ".join(way for way in WAYS_ON if getattr(keys, way) is not None)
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
        with self._fighting(False):
            won = self.outcome(keys.won)
            outcomes = {"won": won, "fled": self.outcome(keys.fled, won), "parlay": self.outcome(keys.parlay, won)}
            outcomes["lost"] = self.outcome(keys.lost)
            if keys.retreat is not None:
                outcomes["retreat"] = self.outcome(keys.retreat)
        with self._fighting(True):
            rounds, deeds = tuple(map(self.guarded, keys.rounds)), self.choices(keys.choices, reserved)
        return {"outcomes": outcomes, "rounds": rounds, "deeds": deeds, "scene": self.scene, "line": self.place.line}

    @contextmanager
    def _fighting(self, fighting: bool) -> Iterator[None]:
        outer, self.fighting = self.fighting, fighting
        yield
        self.fighting = outer

    def trigger(self, id: Text, node: Node) -> Guarded:
        before = len(self.problems)
        trigger = self.guarded(node)
        if trigger.condition is None and len(self.problems) == before:
            self.report(id, f"The trigger '{id}' has no 'if'. Say when it fires.")
        source = trigger.condition.source if trigger.condition else None
        return replace(trigger, mark=self.mark(f"triggers/{id}", "trigger", source))
