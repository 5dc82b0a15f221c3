"""How well a line fits each topic that could be asked about."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from narrator.engine.changes import MoveItem
from narrator.engine.people import Topic
from narrator.engine.scenario import Item
from narrator.engine.steps import Step
from narrator.games.voice import shown
from narrator.language.hearing import Hearing
from narrator.language.likeness import index_of
from narrator.language.thesaurus import DEED_SENSES, keys, senses_of
from narrator.language.words import Words, bare, content, slip, split, stem
from narrator.storage import says

# Words that any question may have, whatever it is about.
OF_ASKING = keys(
    "ask enquire inquire question quiz press tell say talk speak chat mention discuss explain describe bring raise "
    "know do have get go happen more anything something much exactly else hear up out hey hi hello excuse friend "
    "wonder curious mean ever round around there so"
)
# What a word of the line counts for, by where the topic has it.
NAMES_IT, IN_EXAMPLES, IN_AN_EXAMPLE, ALIKE, IN_THE_ANSWER = 1.0, 0.8, 0.55, 0.5, 0.35


class Fit(NamedTuple):
    """`score` is from 0 to 1. A line is `exact` if it is an example, or has nothing but the topic's own name."""

    score: float
    strange: float  # the share of the line's words that neither the topic nor the scene has
    exact: bool
    is_an_example: bool
    topic: Topic


def fits(hearing: Hearing, words: Words, topics: Sequence[Topic]) -> tuple[list[Fit], float]:
    """Each topic's fit, the best first; and how like the line is to anything else that might be said here."""
    examples = [_examples(hearing, topic) for topic in topics]
    names = [_names(hearing, topic) for topic in topics]
    groups = [(*own, *(f"what about {name}?" for name in named)) for own, named in zip(examples, names, strict=True)]
    likes = index_of((*groups, _others(hearing, topics))).likeness(words)
    subject, scenery, found = sorted(content(words) - OF_ASKING), hearing.field.story, []
    for topic, own, named, like in zip(topics, examples, names, likes, strict=False):
        name, told = content(split(" ".join(named))), Counter(word for line in own for word in content(split(line)))
        answer = content(split(" ".join(step.text.wording for step in _steps(topic) if step.text)))
        counts = [_count(word, name, told, answer) for word in subject]
        # One telling word makes a fit, though less so the more there is that the topic lacks.
        by_words = (max(counts) + sum(counts) / len(counts)) / 2 if counts else like.nearest
        strays = [word for word, count in zip(subject, counts, strict=True) if not count and word not in scenery]
        strange = len(strays) / (len(subject) or 1)
        is_an_example = bare(words) in {bare(split(line)) for line in own}
        exact = is_an_example or bool(subject and name.issuperset(subject))
        found.append(Fit((by_words + like.nearest) / 2, strange, exact, is_an_example, topic))
    return sorted(found, key=lambda fit: (not fit.exact, -fit.score)), likes[-1].nearest


def _steps(topic: Topic) -> list[Step]:
    return list(topic.option.step.walk()) if topic.option.step else []


def _count(word: str, name: set[str], told: Counter[str], answer: set[str]) -> float:
    if word in name or (len(word) > 4 and any(slip(word, each) in ("swap", "gap") for each in name)):
        return NAMES_IT
    if word in told:
        return IN_EXAMPLES if told[word] > 1 else IN_AN_EXAMPLE
    senses = set(senses_of(word))
    if any(senses.intersection(senses_of(each)) for each in name):
        return ALIKE
    alike = any((senses - DEED_SENSES).intersection(senses_of(each)) for each in told)
    return IN_THE_ANSWER if alike or word in answer else 0


def _names(hearing: Hearing, topic: Topic) -> list[str]:
    item = hearing.job.scenario.items.get(topic.item or "")
    own = [shown(topic.label, hearing.world), topic.id.replace("_", " "), *topic.option.words]
    return [*own, *(item.words if item else ())]


def _examples(hearing: Hearing, topic: Topic) -> tuple[str, ...]:
    written = says.beside(hearing.job.scenario, (topic.person or hearing.state.scene).id)
    return topic.option.says + (() if topic.item else written.topics.get(topic.id, ()))


def _others(hearing: Hearing, topics: Sequence[Topic]) -> tuple[str, ...]:
    """Lines that mean an option, table talk, and questions that a person's author says are no topic."""
    people = dict.fromkeys(topic.person.id for topic in topics if topic.person)
    written = [says.beside(hearing.job.scenario, id) for id in people]
    options = [line for each in hearing.field.candidates for line in (each.label, *each.says, *each.stock)]
    return (*options, *hearing.field.talk, *(line for each in written for line in (*each.questions, *each.talk)))


def item_named(hearing: Hearing, stems: set[str]) -> Item | None:
    """The one that is named most fully. One that the party has comes first."""
    found = []
    for item in hearing.job.scenario.items.values():
        names = [split(name) for name in (item.id.replace("_", " "), item.name, *item.words)]
        heads = {stem(name[-1]) for name in names if name}
        if heads & stems:
            found.append((hearing.world.has(item.id), max(len(content(name) & stems) for name in names), item))
    return max(found, key=lambda each: each[:2])[2] if found else None


def hands_over(topic: Topic) -> bool:
    """Asking about an item shows it, but must not give it away."""
    steps = _steps(topic) if topic.item else ()
    return any(isinstance(change, MoveItem) and not change.gained for step in steps for change in step.changes)
