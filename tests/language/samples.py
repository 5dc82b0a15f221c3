"""The labelled lines in lines/, each with the place in a game at which it is typed. All are model-written.

practice.json and held_out.json have lines by a writer who saw only the screen. Nothing is fitted to held_out.json.
In plain.txt, "# JOB SCENE [REPLY...]" sets a scene in a job with no examples, and "OPTION: line | line" gives lines
that mean an option, or with "-" none. table_talk.txt is talk from other games.
"""

import json
import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

from narrator.engine.questions import Choose
from narrator.engine.scenario import Job
from narrator.journal.journal import Journal
from narrator.journal.records import Setup
from narrator.language.hearing import Hearing
from narrator.storage import jobs, parties, party_lookup
from narrator.storage.says import Examples

LINES = Path(__file__).with_name("lines")
FOLDERS = (Path(__file__).with_name("jobs"), Path(__file__).parents[1] / "examples", jobs.JOBS)
WITHHELD = Examples()


class Sample(NamedTuple):
    """`means` is an option's id. For a line that means none, `kinds` has what it may fairly be taken for."""

    job: str
    hearing: Hearing
    typed: str
    means: str | None = None
    kinds: tuple[str, ...] = ("idea", "question", "talk")


@cache
def scenario_named(name):
    return jobs.load(next(path for folder in FOLDERS if (path := folder / f"{name}.yaml").exists()))


@cache
def _party(game, names, size):
    return party_lookup.party_for(game, names, size).sheets


def journal_at(scenario, scene=None, replies=(), *, names=None, size=1, presets=None):
    """A game with real dice, past its briefing. A reply of digits is a throw."""
    sheets = _party(scenario.game, names, size)
    stored = [parties.stored(sheet) for sheet in sheets]
    setup = Setup(rules=scenario.game.name, dice="manual", title=scenario.title, party=stored, seed=1, teach=False)
    journal = Journal(Job(scenario, sheets, at=scene, presets=presets), setup)
    journal.begin()
    for reply in ["begin"] * (journal.state.phase == "briefing") + list(replies):
        _play(journal, tuple(map(int, reply.replace(" ", ""))) if reply[0].isdigit() else reply)
    return journal


def _play(journal, reply):
    replies = iter([reply])
    journal.play("", lambda _: next(replies, None))


def hearing_in(journal, written=None):
    return Hearing(journal.job, journal.state, journal.prompt(), written)


def reach(job, scene, names=None, values=None):
    """A game at a scene's own options, by the first answer to whatever is asked on the way; None if it leads away."""
    presets = {name: str(value).lower() for name, value in (values or {}).items()}
    journal = journal_at(scenario_named(job), scene, names=names, presets=presets)
    for _ in range(8):
        asked = journal.state.question
        if journal.state.scene.id != scene or not journal.prompt() or getattr(asked, "options", None) == ():
            return None
        if isinstance(asked, Choose) and any(option.line and option.step for option in asked.options):
            return journal
        _play(journal, asked.options[0].id if isinstance(asked, Choose) else (1,) * asked.dice)
    return None


@cache
def _points(name):
    points = json.loads((LINES / f"{name}.json").read_text("utf-8"))
    reached = [(point, reach(point["job"], point["scene"], point["hero"], point["set"])) for point in points]
    return [(point, journal) for point, journal in reached if journal]


def blind(name, written=None):
    for point, journal in _points(name):
        hearing = hearing_in(journal, written)
        for line in point["lines"]:
            if "means" not in line or line["means"] in hearing.options:
                yield Sample(point["job"], hearing, line["type"], line.get("means"), (line["kind"],))


def table_talk(name="practice", written=None, seed=0):
    """Each line once, at one of the points."""
    lines = (LINES / "table_talk.txt").read_text("utf-8").splitlines()
    random.Random(seed).shuffle(lines)
    points = _points(name)
    for place, (_, journal) in enumerate(points):
        hearing = hearing_in(journal, written)
        for line in lines[place :: len(points)]:
            kinds = ("talk", *["question"] * ("?" in line), *["idea"] * line.startswith(("I ", "We ")))
            yield Sample(f"talk {len(line) % 3}", hearing, line, None, kinds)


def plain():
    for row in (LINES / "plain.txt").read_text("utf-8").splitlines():
        if row.startswith("#"):
            name, scene, *replies = row[1:].split()
            hearing = hearing_in(journal_at(scenario_named(name), scene, replies))
        elif row:
            means, _, lines = row.partition(": ")
            assert means in ("-", *hearing.options), row
            yield from (Sample(name, hearing, line, None if means == "-" else means) for line in lines.split(" | "))
