"""A topic or an idea that could take the whole party out of the scene, and so is put to the vote as an option is."""

import json
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from narrator.engine import asking, ideas
from narrator.engine.checks import Check
from narrator.engine.menus import Menu
from narrator.engine.questions import Choose, Move, Option, Reply
from narrator.engine.state import State, World
from narrator.engine.steps import FALL_BACK, Step
from narrator.engine.ways_on import Branch, DieTable
from narrator.games.voice import shown
from narrator.journal.prompts import Prompt
from narrator.language.proposals import Terms


class Motion(NamedTuple):
    """`move` is played if it is carried. An idea has `terms`."""

    id: str
    label: str
    move: Move
    terms: Terms | None = None


def motion_for(world: World, reply: Reply, terms: Terms | None) -> Motion | None:
    """None if the reply leaves the party where it is."""
    if not isinstance(reply, Move):
        return None
    if reply.verb == asking.ASK:
        topic = next((each for each in asking.open_topics(world) if each.option.id == reply.what), None)
        if topic and not topic.is_spent(world) and _leads_away(topic.option.step):
            label = shown(topic.option.label, world) or f"Ask about {shown(topic.label, world)}"
            return Motion(topic.option.id, label, reply)
    elif reply.verb == ideas.IDEA and (obstacle := ideas.obstacle(world)) and _leads_away(obstacle.step):
        ruling = ideas.Ruling(**json.loads(reply.what))
        if ruling.aim == "obstacle":
            id = f"idea-{zlib.crc32(ascii(reply).encode()):08x}"
            return Motion(id, f"{reply.hero}'s idea: {ruling.words}", reply, terms)
    return None


def _leads_away(step: Step | None) -> bool:
    """Choices inside a step have a vote of their own."""
    if step is None or step.go is None:
        return False
    if isinstance(step.go, Menu):
        return _leads_away(step.go.otherwise)
    return not isinstance(step.go, Branch | Check | DieTable) or any(map(_leads_away, step.go.steps()))


def listed_in(state: State, motions: Iterable[Motion]) -> State:
    """The same point of play, with an option to stand for each motion."""
    options = tuple(Option(motion.id, motion.label, step=FALL_BACK) for motion in motions)
    if not (options and isinstance(asked := state.question, Choose)):
        return state
    return state._replace(question=asked._replace(options=asked.options + options))


def with_odds(prompt: Prompt, motions: Iterable[Motion]) -> Prompt:
    ruled = {motion.id: motion.terms for motion in motions}
    options = (
        each._replace(odds=terms.odds, how=terms.how, stakes=terms.costs) if (terms := ruled.get(each.id)) else each
        for each in prompt.options
    )
    return prompt._replace(options=tuple(options))
