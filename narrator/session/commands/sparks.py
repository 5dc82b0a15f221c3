"""Things to build on: names, people, complications, jobs and a job's scenes, tied to the notebook where they can be."""

import random
import re

from narrator.engine.questions import Refused
from narrator.games.lines import Line, capital
from narrator.journal.notebook import sentence
from narrator.journal.records import Entry
from narrator.session.commands.notebook import write
from narrator.session.context import Context
from narrator.session.permissions import require_a_hero
from narrator.session.response import Response
from narrator.storage import sparks
from narrator.storage.sparks import Sparks

NAMES_OFFERED = 3
FROM_THE_NOTEBOOK = 2 / 3  # the chance that a blank is filled from it, if it has anything that fits
RECKONING = (
    "Weigh how the scenes went, and ask: 'oracle likely do we pull it off?', or 'unlikely' if they went badly. "
    "A yes is 'end success', a yes or no with a 'but' is 'end partial', and a no is 'end failure'. "
    "First 'close' the thread, and 'loot' any pay."
)


def dice_for(context: Context, about: str) -> random.Random:
    """Tied to the place in the game, so undoing and asking again gives the same answer."""
    return random.Random(f"{context.journal.setup.seed}/{len(context.journal.timeline.turns)}/{about}")


def told(context: Context, lines: list[Line]) -> Response:
    # In a scripted job, undo is for the story's own decisions.
    require_a_hero(context.seat, context.job)
    return Response(context.journal.jot("story" if context.job.scenario.unscripted else "note", context.typed, lines))


def _tables(context: Context) -> Sparks:
    return sparks.load(context.game.name)


def _names(context: Context, dice: random.Random) -> list[str]:
    """None shares a first name with another, or with anyone known, while the table lasts."""
    tables, known = _tables(context), [*context.job.names, *(npc.name for npc in context.journal.notebook.of("npc"))]
    taken = {word for name in known for word in name.split()}
    firsts = sorted(dice.sample(tables.first_names, len(tables.first_names)), key=taken.__contains__)
    lasts = dice.sample(tables.last_names, len(tables.last_names))
    names = (
        f"{first} {lasts[(at + shift) % len(lasts)]}" for shift in range(len(lasts)) for at, first in enumerate(firsts)
    )
    return [name for name in names if name not in known][:NAMES_OFFERED]


def _filled(context: Context, dice: random.Random, text: str) -> str:
    tables, notebook = _tables(context), context.journal.notebook

    def fill(blank: re.Match[str]) -> str:
        if blank[1] == "group":
            return dice.choice(tables.groups)
        known = notebook.of("npc" if blank[1] == "person" else "place")
        if known and dice.random() < FROM_THE_NOTEBOOK:
            return dice.choice(known).name
        return dice.choice(tables.places if blank[1] == "place" else [f"a {trade}" for trade in tables.trades])

    return re.sub(r"\{(person|place|group)\}", fill, text)


def _tie(context: Context, dice: random.Random) -> list[Line]:
    threads = context.journal.notebook.open_threads()
    return [Line("fact", f"It touches a thread: {sentence(dice.choice(threads).name)}")] if threads else []


def _two_words(context: Context, dice: random.Random) -> str:
    return f"{dice.choice(_tables(context).deeds)}, {dice.choice(_tables(context).themes)}"


def open_answer(context: Context, asking_word: str, question: str) -> Response:
    dice, answers = dice_for(context, question.casefold()), _tables(context).answers
    rows = answers.get(asking_word) if context.job.scenario.unscripted else None  # a job has its own people and places
    answer = f"{sentence(_filled(context, dice, dice.choice(rows)))} " if rows else ""
    return told(context, [Line("gm", f"{capital(question)} {answer}Build on this: {_two_words(context, dice)}.")])


def spark(context: Context, words: str) -> Response:
    return told(context, [Line("dice", f"Build on this: {_two_words(context, dice_for(context, 'spark'))}.")])


def name(context: Context, words: str) -> Response:
    return told(context, [Line("dice", f"Names: {', '.join(_names(context, dice_for(context, 'name')))}.")])


def person(context: Context, words: str) -> Response:
    dice, tables = dice_for(context, "person"), _tables(context)
    about = f"A {dice.choice(tables.trades)} who {dice.choice(tables.manners)}, and wants {dice.choice(tables.wishes)}."
    entry = Entry(kind="npc", name=_names(context, dice)[0], notes=(_filled(context, dice, about),))
    lines = [Line("gm", f"New under People: {entry.name}."), Line("fact", entry.notes[0]), *_tie(context, dice)]
    return write(context, lines, entry)


def complication(context: Context, words: str) -> Response:
    dice = dice_for(context, "complication")
    what = sentence(_filled(context, dice, dice.choice(_tables(context).complications)))
    return told(context, [Line("gm", f"A complication. {what}"), *_tie(context, dice)])


def hook(context: Context, words: str) -> Response:
    """The job becomes a thread. One that was rolled on the turn before is dropped for it."""
    dice, tables = dice_for(context, "hook"), _tables(context)
    known = {thread.name for thread in context.journal.notebook.of("thread")}
    jobs = {f"{capital(job[1])}, for {job[0]}": job for job in tables.jobs}
    title = dice.choice([title for title in jobs if title not in known] or list(jobs))
    patron, _, target, place = jobs[title]
    notes = (
        f"Target: {target}.",
        f"Place: {place}.",
        f"Pay: {dice.choice(tables.pay)}.",
        f"Catch: {dice.choice(tables.catches)}",
    )
    last = context.journal.timeline.turns[-1].notebook
    passed_over = [
        each.model_copy(update={"gone": True})
        for each in last
        if _is_a_job(each) and not each.count and not each.notes[len(notes) :]
    ]
    lines = [
        Line("beat", "A job"),
        *(Line("fact", row) for row in (title, f"Patron: {patron}.", *notes)),
    ]
    job = Entry(kind="thread", name=title, notes=notes, size=len(tables.scenes))
    hint = Line("fact", "It is among the threads. Say 'scene' to set out, or 'hook' for another in its place.")
    return write(context, lines, *passed_over, job)._replace(footnotes=[hint])


def _is_a_job(entry: Entry) -> bool:
    return entry.kind == "thread" and entry.size > 0 and not entry.closed


def scene(context: Context, words: str) -> Response:
    """The next stage of the latest job or, with none open, of the latest thread."""
    if context.journal.state.fight:
        raise Refused("Settle the fight first, or call it off with 'end fight'.")
    threads, stages = context.journal.notebook.open_threads(), _tables(context).scenes
    if not threads:
        raise Refused("A scene needs something to be about. Say 'hook' for a job, or open a 'thread' of your own.")
    job = ([thread for thread in threads if _is_a_job(thread)] or threads)[-1]
    if job.count >= len(stages):
        return context.aside([Line("beat", "The reckoning"), Line("fact", job.name), Line("gm", RECKONING)])
    dice, (title, obstacles) = dice_for(context, "scene"), stages[job.count]
    obstacle, command = dice.choice(obstacles)
    # The job's own target, place and catch each come up in turn.
    due = {0: "Place", len(stages) - 2: "Catch", len(stages) - 1: "Target"}.get(job.count)
    lines = [
        Line("beat", f"Scene {job.count + 1} of {len(stages)}: {title}"),
        *(Line("fact", note) for note in job.notes if note.startswith(f"{due}: ")),
        Line("gm", sentence(_filled(context, dice, obstacle))),
    ]
    hint = Line("fact", f"Try '{command}', or a way of your own. If it fails, say 'complication'. Then 'scene'.")
    job = job.model_copy(update={"count": job.count + 1, "size": len(stages)})
    return write(context, lines, job)._replace(footnotes=[hint])
