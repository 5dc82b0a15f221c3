"""Reading the notebook and the story: "Who is Marla?", and `find`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from narrator.engine.questions import Refused
from narrator.games.lines import Line, counted
from narrator.games.names import hero_called
from narrator.journal import story
from narrator.journal.entry_names import called
from narrator.journal.notebook import described
from narrator.language.exact import folded
from narrator.scenario.problems import Unusable
from narrator.session.commands.command import Misread
from narrator.session.commands.notebook import page
from narrator.session.context import Context
from narrator.session.response import Response

MOST_FOUND = 12
ASKS_ABOUT = re.compile(
    r"(?:(?:who|what|where)(?: is| are| was| were|['\u2019]?s)|(?:tell|remind) (?:me|us) (?:about|of)|"
    r"what do (?:we|i) know (?:about|of)) (.+?)(?: again)?[?.!]*",
    re.IGNORECASE,
)
ASKS_HOW_MUCH = re.compile(r"how (?:much|many) .*\b(?:have|has|got|left)\??", re.IGNORECASE)
LOOKS_AT = re.compile(r"(?:examine|x|inspect|look(?: at)?|ask about) (.+)", re.IGNORECASE)


def notebook(context: Context, words: str) -> Response:
    if words:
        return _entry(context, words) or find(context, words)
    empty = Line("gm", "The notebook is empty. Fill it with 'npc', 'place', 'thread', 'clock' and 'give'.")
    return context.aside(list(context.journal.notebook.lines()) or [empty])


def _entry(context: Context, name: str) -> Response | None:
    book = context.journal.notebook
    found = called(name, book.of("npc", "place", "clock", "thread"))
    if not found and not hero_called(name, context.job.names):
        found = called(name, book.of("npc", "place"), in_part=True) or called(name, book.of("loot"))
    return context.aside([Line("fact", described(entry)) for entry in found]) if found else None


def answered(context: Context) -> Response | None:
    """A question in plain words that the notebook, the story or the lore can answer. Any other is story."""
    typed, response = context.typed, None
    context.journal.heard = "question"
    if ASKS_HOW_MUCH.fullmatch(typed) and (loot := context.journal.notebook.of("loot")):
        words = {"money", *(word for thing in loot for word in folded(thing.name).split())}
        response = page("loot")(context, "") if folded(typed.split()[2]) in words else None
    elif looked := LOOKS_AT.fullmatch(typed):
        response = _entry(context, looked[1])
    elif asked := ASKS_ABOUT.fullmatch(typed):
        response = _entry(context, asked[1]) or _stranger(context, asked[1])
    context.journal.heard = "question" if response else "move"
    return response and response._replace(private=True)


def _stranger(context: Context, name: str) -> Response | None:
    words = name.removeprefix("the ").split()
    if hero := hero_called(name, context.job.names):
        return context.commands["sheet"].run(context, hero)
    if words[3:] or not all(word[0].isupper() for word in words):
        return None
    from narrator.storage import lore, sparks

    if sparks.load(context.game.name).in_murno and (entry := lore.load().named(name)):
        return context.aside(entry.lines())
    if context.typed.lower().startswith("what"):
        return None
    unknown = f"{name} is not in the notebook. 'npc' or 'place' writes an entry, and 'oracle' makes up an answer."
    return context.aside([Line("gm", unknown), *_latest(list(_in_the_story(context, name)))])


def _matching(lines: Iterable[Line], sought: str) -> Iterator[str]:
    """Lines that have a word which starts with each of those sought."""
    wanted = [re.compile(rf"(?<!\w){re.escape(word)}") for word in re.findall(r"\w+", folded(sought))]
    return (line.text for line in lines if all(word.search(folded(line.text)) for word in wanted))


def _in_the_story(context: Context, sought: str) -> Iterator[str]:
    from narrator.storage import chronicles

    journal, evenings = context.journal, []
    with suppress(Unusable):  # this evening can still be searched
        evenings = [game.transcript for game in chronicles.evenings_before(journal.setup)]
    for earlier in evenings:
        found = _matching(journal.veils.drawn_over(story.told(earlier.turns, opening=False)), sought)
        yield from (f"Evening {earlier.setup.number}: {text}" for text in found)
    yield from _matching(story.told(journal.story, opening=not evenings), sought)


def _latest(found: list[str]) -> list[Line]:
    return [Line("fact", text) for text in found[-MOST_FOUND:]]


def find(context: Context, words: str) -> Response:
    if not re.search(r"\w", words):
        raise Refused("Find what? Give a word, as in 'find ferry'.")
    sought = words.strip('"\u201c\u201d')
    entries = list(_matching((Line("fact", described(entry)) for entry in context.journal.notebook.entries), sought))
    told = list(_in_the_story(context, sought))
    if not (entries or told):
        raise Misread(f"'{sought}' is nowhere in the story or the notebook.")
    lines = []
    for where, found in (("In the notebook", entries), ("In the story", told)):
        cut = f", the last {MOST_FOUND} of {counted(len(found), 'line')}" * (len(found) > MOST_FOUND)
        lines += [Line("gm", f"{where}{cut}:"), *_latest(found)] if found else []
    return context.aside(lines)
