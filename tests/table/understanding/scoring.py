"""Seats a party at a scene, and scores files of phrases. As a script, it lists the misses in the files named.

In such a file, "# JOB SCENE [REPLY...]" sets the scene, and each "OPTION: phrase | phrase" gives phrases that mean an
option. The option "-" means that any move would be wrong; to take another option than the one meant is "mistaken".
The phrases are model-written and model-labelled.
"""

import sys
from collections import Counter
from functools import cache
from pathlib import Path

from narrator.engine.scenario import Job
from narrator.journal.journal import Journal
from narrator.journal.records import Setup
from narrator.library import casting, jobs, parties
from narrator.table.table import Table

EXAMPLES = Path(__file__).parents[2] / "examples"


class Unsaved:
    """A session with no file."""

    def __init__(self, journal):
        self.journal = journal

    def save(self):
        return []


@cache
def scenario_named(name):
    example = EXAMPLES / f"{name}.yaml"
    return jobs.load(example if example.exists() else jobs.find(name))


@cache
def _ready_made(game, size):
    return casting.party_for(game, None, size).sheets


def seat(scenario, at=None, lines=(), *, size=1):
    sheets = _ready_made(scenario.game, size)
    stored = [parties.stored(sheet) for sheet in sheets]
    setup = Setup(rules=scenario.game.name, dice="manual", title=scenario.title, party=stored, seed=1, teach=False)
    journal = Journal(Job(scenario, sheets, at=at), setup)
    journal.begin()
    table = Table(Unsaved(journal), lambda *_: [])
    for line in ["begin"] * bool(scenario.warnings and at) + list(lines):
        table.respond(line)
    return table


def results(path, *, bare=False):
    """With `bare`, the scenario's choices are stripped of their `words`."""
    for row in path.read_text("utf-8").splitlines():
        if row.startswith("#"):
            name, at, *lines = row[1:].split()
            scenario = _without_words(name) if bare else scenario_named(name)
        elif row:
            meant, _, phrases = row.partition(": ")
            for typed in phrases.split(" | "):
                table = seat(scenario, at, lines)
                if meant not in ("-", *(option.id for option in table.journal.prompt().options)):
                    yield "stale", f"{name} {at} no longer offers {meant}"
                    continue
                before = table.journal.state
                move = table.respond(typed).move
                if table.journal.state != before:
                    result = "made" if move == meant else "wrong" if meant == "-" else "mistaken"
                else:
                    result = "held" if meant == "-" else "offered" if meant in table.guesses else "missed"
                yield result, f"{name} {at}: {typed!r} means {meant}, got {move or list(table.guesses)}"


@cache
def _without_words(name):
    scenario = scenario_named.__wrapped__(name)
    for scene in scenario.scenes.values():
        for choice in scene.choices:
            object.__setattr__(choice, "words", ())  # compiled steps hold the scene itself, so a copy would not do
    return scenario


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for bare in (False, True):
            found = list(results(Path(name), bare=bare))
            print(*(f"{r}: {what}" for r, what in found if r not in ("made", "held")), sep="\n")
            print(name, "without words" if bare else "as written", dict(Counter(result for result, _ in found)))
