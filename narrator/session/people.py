"""Talking to the people of a job: what the GM says and does for each thing that a line can come to."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from narrator.engine import asking
from narrator.engine.people import Person, Topic, clues, met, present
from narrator.games.lines import Line, capital, listed, speech
from narrator.games.voice import shown
from narrator.journal.prompts import Prompt
from narrator.journal.records import Heard
from narrator.language.meanings import Meaning, Talk, Unanswered
from narrator.language.plans import Plan
from narrator.language.talking_meanings import Asked, Described, Greeted, Shrugged, Unmoved
from narrator.scenario.emphasis import joined
from narrator.scenario.prose import Template
from narrator.session.context import Context
from narrator.session.response import Response

if TYPE_CHECKING:
    from narrator.language.hearing import Hearing

NOT_NOW = "There is no talking just now: first settle what is in front of you."


def respond(context: Context, hearing: Hearing, meaning: Meaning) -> Response | None:
    """None if the line is for nobody here, and `meaning` stands."""
    if not (hearing.state.scene.people or hearing.state.scene.topics) or hearing.state.fight:
        return None
    from narrator.language.talking import talking  # off the way to the first prompt

    match talking(context.typed, hearing, meaning, _last(context)):
        case Asked(topic):
            return ask(context, topic)
        case Described(person):
            context.journal.heard = "question"
            return describe(context, person)
        case Talk(reply):
            return _aside(context, "talk", [Line("gm", reply)])
        case None:
            return None
        case _ if not asking.can_talk(hearing.world):
            return _aside(context, "unanswered", [Line("gm", NOT_NOW)]) if isinstance(meaning, Unanswered) else None
        case Greeted(person):
            return _greet(context, [person] if person else present(hearing.world))
        case Shrugged(person, spent):
            return _shrug(context, person, spent)
        case Unmoved(person):
            usual = f"{capital(person.name)} looks at it, and makes nothing of it."
            return _aside(context, "unanswered", _one_of(context, person, person.unmoved, usual))
        case _:
            return _aside(context, "unanswered", [Line("gm", "You do not have that to show.")])


def named(context: Context, id: str) -> Response | None:
    """For the id of a topic that the prompt lists."""
    prompt = context.prompt()
    if not (prompt and (listed_topic := next((each for each in prompt.topics if each.id == id), None))):
        return None
    topic = next(each for each in context.state.scene.topics if each.option.id == listed_topic.id)
    context.typed = shown(topic.option.label, context.view())
    return ask(context, topic)


def ask(context: Context, topic: Topic) -> Response:
    """The options are listed again only if the answer has changed them."""
    before, scene = context.prompt(), context.state.scene
    context.journal.heard = "move" if topic.item else "question"
    if topic.person:
        _turn_to(context, topic.person)
    response, after = context.carry_out(Plan([asking.asking(topic)])), context.prompt()
    if not (before and after and context.state.scene is scene and asking.can_talk(context.view())):
        return response
    lines = [*response.lines, *_newly_open(before, after)]
    return response._replace(lines=lines, asks=after.options != before.options or after.people != before.people)


def _newly_open(before: Prompt, after: Prompt) -> list[Line]:
    known = {topic.id for topic in before.topics}
    fresh = [topic for topic in after.topics if topic.id not in known and not topic.asked]
    return [
        Line("fact", f"You could ask {name} about {listed([t.label for t in fresh if t.person == name], 'or')}.")
        for name in dict.fromkeys(topic.person for topic in fresh)
    ]


def _last(context: Context) -> Person | None:
    return context.job.scenario.people.get(context.conversation.person or "")


def _turn_to(context: Context, person: Person) -> None:
    context.conversation.person = person.id


def _aside(context: Context, heard: Heard, lines: Sequence[Line]) -> Response:
    context.journal.heard = heard
    return context.aside(lines)


def _one_of(context: Context, person: Person, ways: Sequence[Template], usual: str) -> list[Line]:
    """One of the lines, picked by what was typed, so that a replay says the same."""
    _turn_to(context, person)
    way = ways[zlib.crc32(context.typed.encode(errors="replace")) % len(ways)] if ways else usual
    return speech(shown(way, context.view()), context.state.scene.id, person.name)


def _shrug(context: Context, person: Person, spent: Topic | None) -> Response:
    if spent and spent.person:
        return _aside(context, "question", [Line("gm", f"{capital(spent.person.name)} has no more to say about that.")])
    lines = _one_of(context, person, person.shrugs, f"{capital(person.name)} shrugs.")
    if fresh := _labels(context, person, asked=False):
        lines.append(Line("fact", f"You could ask about {listed(fresh, 'or')}."))
    return _aside(context, "unanswered", lines)


def _labels(context: Context, person: Person, *, asked: bool) -> list[str]:
    topics = prompt.topics if (prompt := context.prompt()) else ()
    return [topic.label for topic in topics if topic.person == person.name and topic.asked == asked]


def _greet(context: Context, people: Sequence[Person]) -> Response:
    lines = []
    for person in people:
        fresh, asked = (_labels(context, person, asked=asked) for asked in (False, True))
        nothing = f"You can think of nothing {'more ' * bool(asked)}to ask {person.name}, though you may try."
        lines.append(Line("gm", f"You could ask {person.name} about {listed(fresh, 'or')}." if fresh else nothing))
        lines.append(Line("fact", f"Already asked: {', '.join(asked)}." if asked else ""))
    if not people[1:]:
        _turn_to(context, people[0])
    return _aside(context, "question" if context.typed.endswith("?") else "command", lines)


def describe(context: Context, person: Person) -> Response:
    _turn_to(context, person)
    text = shown(person.text, context.view()) or f"You learn nothing new by looking at {person.name}."
    return context.aside(speech(text, context.state.scene.id, person.name))


def examined(context: Context, words: str) -> Response | None:
    """Someone who is here or has been met, if the words are no more than a name for them."""
    world = context.view()
    if not (known := list(dict.fromkeys([*present(world), *met(world)]))):
        return None
    from narrator.language import addressing
    from narrator.language.words import content, split

    said = split(words)
    person = next((each.person for each in addressing.mentions(said, known) if not content(each.rest)), None)
    if said[-1:] in (["him"], ["her"]) and not content(said):
        person = addressing.by_pronoun(said, present(world), _last(context))
    return describe(context, person) if person else None


def list_people(context: Context, words: str) -> Response:
    world = context.view()
    here = present(world)
    rows = [Line("fact", f"{capital(person.name)}{' (here)' * (person in here)}") for person in met(world)]
    return context.aside([Line("gm", "You have met:" if rows else "You have met nobody yet."), *rows])


def list_clues(context: Context, words: str) -> Response:
    rows = [
        Line("fact", joined(clue.text, f" (from {clue.source})" if clue.source else ""))
        for clue in clues(context.view())
    ]
    return context.aside([Line("gm", "You have learned:" if rows else "You have no clues yet."), *rows])
