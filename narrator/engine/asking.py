"""The move that asks about a topic or shows an item. It is recorded alike whether or not the topic changes anything."""

from dataclasses import replace

from narrator.engine.people import Topic, present
from narrator.engine.phases import OFFER, SCENE
from narrator.engine.questions import Choose, Move, Refused
from narrator.engine.state import World
from narrator.engine.steps import Step
from narrator.engine.story import holds, take

ASK = "ask"


def can_talk(world: World) -> bool:
    return isinstance(world.question, Choose) and world.phase in (SCENE, OFFER)


def open_topics(world: World) -> list[Topic]:
    """Those that would get an answer."""
    topics = world.scene.topics if can_talk(world) else ()
    return [topic for topic in topics if _is_open(world, topic)]


def _is_open(world: World, topic: Topic) -> bool:
    if not topic.is_spent(world):
        return holds(topic.option.condition, world)
    has_it = topic.item is None or world.has(topic.item)
    return topic.again is not None and has_it and topic.person in (None, *present(world))


def asking(topic: Topic) -> Move:
    return Move(ASK, topic.option.id)


def ask(world: World, move: Move) -> Step | None:
    topic = next((topic for topic in open_topics(world) if topic.option.id == move.what), None)
    if topic is None:
        raise Refused(f"'{move.what}' cannot be asked here.")
    world.fire("choose")
    return take(world, replace(topic.option, step=topic.again) if topic.is_spent(world) else topic.option)
