"""People and topics, from a file's nodes. Each topic is compiled once, and shared by its person's scenes."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from narrator.engine.compiler import Compiler
from narrator.engine.people import Person, Presence, Tally, Topic
from narrator.engine.questions import Option, Unlisted
from narrator.engine.scenario import Remark
from narrator.engine.steps import Step
from narrator.engine.ways_on import alters_play
from narrator.scenario import schema
from narrator.scenario.expressions import Expression, only_if
from narrator.scenario.nodes import Node, Text
from narrator.scenario.prose import Template
from narrator.scenario.schema import SceneKeys, TopicKeys
from narrator.scenario.validation import validate


class _Written(NamedTuple):
    topic: Topic
    scenes: list[Text]  # to which it is confined, if any


class Cast:
    def __init__(self, compiler: Compiler, people: dict[Text, schema.Person]) -> None:
        self.compiler = compiler
        compiler.check_ids(people)
        compiler.names = {str(id): " ".join((keys.name or id).split()) for id, keys in people.items()}
        self.people: dict[str, Person] = {}
        self._ids = list(people)
        self._conditions = {id: compiler.optional(keys.condition) for id, keys in people.items()}
        self._topics: dict[str, list[_Written]] = {}
        self._placed: set[tuple[str, str]] = set()  # people, with the scenes that they are in
        for id, keys in people.items():
            with compiler.spoken_by(id):
                self._add(id, keys)

    def _add(self, id: Text, keys: schema.Person) -> None:
        compiler = self.compiler
        person = self.people[str(id)] = Person(
            str(id),
            compiler.names[id],
            tuple(map(str, keys.words)),
            Tally(compiler.tally(f"met {id}")),
            compiler.prose(keys.text),
            tuple(map(compiler.template, keys.shrug)),
            tuple(map(compiler.template, keys.unmoved)),
        )
        compiler.check_ids(keys.topics)
        shown = {item: node for item, node in keys.shown.items() if compiler.known(item, compiler.items, "item")}
        self._topics[id] = [*self._written(person, keys.topics), *self._written(person, shown, shown=True)]

    def _written(self, person: Person | None, nodes: dict[Text, Node], *, shown: bool = False) -> Iterator[_Written]:
        compiler = self.compiler
        for id, node in nodes.items():
            if keys := compiler.read(TopicKeys, node):
                if keys.scenes and not person:
                    compiler.report(keys.scenes[0], "A scene's own topic is asked only in that scene. Remove 'in'.")
                compiler.path = (f"{person.id if person else 'gm'}/{'shown/' * shown}{id}",)
                yield _Written(self._topic(person, id, keys, node, shown), keys.scenes)
                compiler.path = ()

    def _topic(self, person: Person | None, id: Text, keys: TopicKeys, node: Node, shown: bool) -> Topic:
        compiler, (path,) = self.compiler, self.compiler.path
        usual = compiler.items[id].name if shown else id.replace("_", " ")
        label = compiler.template(keys.label, label=True) if keys.label else Template((usual,))
        lead = f"Show {person.name} " if person and shown else f"Ask {person.name} about " if person else ""
        condition = compiler.optional(keys.condition)
        if shown:
            has_it = compiler.expression(Text(f"has({json.dumps(id, ensure_ascii=False)})").like(id))
            condition = _both(has_it, condition)
            compiler.used.update(getattr(keys, "set", ()))  # a note that the item was seen need not be read
        step, again = compiler.step(keys, node), compiler.prose(keys.again)
        if again and keys.once:
            compiler.report(id, f"'{id}' is gone once it is asked, so 'again' is never said. Keep one of the two.")
        if again and again.can_fault:
            compiler.report(keys.again or id, "A topic's 'again' cannot hold arithmetic. Keep the sum in a variable.")
        asked, name = Tally(compiler.tally(f"asked {compiler.scene}/{path}")), f"{compiler.scene}/{path}"
        matters = alters_play(step) or any(each.can_fault for each in (*label.expressions(), condition) if each)
        option = Option(
            path,
            Template((lead, *label.pieces)) if person else "",
            tuple(map(str, keys.words)),
            replace(step, changes=(asked, *step.changes)),
            condition=condition,
            once=compiler.mark(name, id, keys.label) if matters and (keys.once or again) else 0,
            line=id.line,
            unlisted=Unlisted.TOPIC,
            says=compiler.examples(keys.says),
        )
        repeat = Step(again, line=again.line) if again else None
        item = str(id) if shown else None
        return Topic(str(id), person, item, label, option, asked, matters, keys.once, keys.hidden, repeat)

    def in_scene(self, keys: SceneKeys) -> tuple[tuple[Presence, ...], tuple[Topic, ...]]:
        """Who is in the scene that is being compiled, and all that can be asked there."""
        compiler = self.compiler
        compiler.check_ids(keys.topics)
        company = tuple(filter(None, map(self._presence, keys.people)))
        topics = [written.topic for written in self._written(None, keys.topics)]
        for person, condition in company:
            own = (topic for topic, scenes in self._topics[person.id] if not scenes or compiler.scene in scenes)
            topics += (_here(topic, condition) for topic in own)
        compiler.unlisted.update(Unlisted.TOPIC for topic in topics if topic.matters)
        return company, tuple(topics)

    def _presence(self, node: Node) -> Presence | None:
        compiler = self.compiler
        keys = None if isinstance(node, Text) else validate(schema.Presence, node, compiler.problems)
        id = node if isinstance(node, Text) else keys.who if keys else None
        if id is None or not compiler.known(id, self.people, "person"):
            return None
        if (id, compiler.scene) in self._placed:
            compiler.report(id, f"'{id}' is in this scene twice. Keep one, and join any conditions with 'or'.")
        self._placed.add((id, compiler.scene))
        condition = _both(self._conditions[id], compiler.optional(keys.condition) if keys else None)
        if condition and condition.can_fault:
            compiler.report(id, f"Whether '{id}' is here cannot hang on arithmetic. Compare the values instead.")
        return Presence(self.people[id], condition)

    def finish(self) -> None:
        """Once every scene is compiled."""
        compiler, placed = self.compiler, {id for id, _ in self._placed}
        for id in self._ids:
            if id not in placed and f"speaker({id})" not in compiler.used:
                message = f"No scene has '{id}'. List them in one's 'people', or remove them."
                compiler.remarks.append(Remark("unused", id.problem(message)))
            for scene in (scene for written in self._topics[id] for scene in written.scenes):
                if compiler.known(scene, compiler.scene_bits, "scene") and (id, scene) not in self._placed:
                    compiler.report(scene, f"'{id}' is not in the scene '{scene}'. Add them to its 'people'.")


def _both(first: Expression | None, second: Expression | None) -> Expression | None:
    return only_if(first, second) if second else first


def _here(topic: Topic, presence: Expression | None) -> Topic:
    return replace(topic, option=replace(topic.option, condition=_both(presence, topic.option.condition)))
