"""Seats a party at a scene, and scores files of phrases. As a script, it lists the misses in the files named.

In such a file, "# JOB SCENE [REPLY...]" sets the scene, and each "OPTION: phrase | phrase" gives phrases that mean an
option. The option "-" means that any move would be wrong; to take another option than the one meant is "mistaken".
The phrases are model-written and model-labelled.
"""

import sys
from collections import Counter
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from narrator.engine.scenario import Job
from narrator.journal.journal import Journal
from narrator.journal.records import Setup
from narrator.session import dispatch
from narrator.session.commands.registry import commands_for
from narrator.session.context import Context
from narrator.session.intents import KEYBOARD, Say
from narrator.storage import jobs, parties, party_lookup

EXAMPLES = Path(__file__).parents[1] / "examples"
JOBS = Path(__file__).with_name("jobs")


class Unsaved(Context):
    """A game with no file, which is quick to start."""

    def __init__(self, journal):
        super().__init__(SimpleNamespace(journal=journal), commands_for(journal.job))

    def respond(self, line):
        return dispatch.respond(self, KEYBOARD, Say(line), stale=False)

    @property
    def guessed(self):
        return self.guesses.get(KEYBOARD, {})


@cache
def scenario_named(name):
    example = EXAMPLES / f"{name}.yaml"
    return jobs.load(example if example.exists() else JOBS / f"{name}.yaml")


@cache
def _ready_made(game, size):
    return party_lookup.party_for(game, None, size).sheets


def seat(scenario, at=None, lines=(), *, size=1):
    sheets = _ready_made(scenario.game, size)
    stored = [parties.stored(sheet) for sheet in sheets]
    setup = Setup(rules=scenario.game.name, dice="manual", title=scenario.title, party=stored, seed=1, teach=False)
    journal = Journal(Job(scenario, sheets, at=at), setup)
    journal.begin()
    table = Unsaved(journal)
    for line in lines:
        table.respond(line)
    return table


def results(path):
    for row in path.read_text("utf-8").splitlines():
        if row.startswith("#"):
            name, at, *lines = row[1:].split()
            scenario = scenario_named(name)
        elif row:
            meant, _, phrases = row.partition(": ")
            for typed in phrases.split(" | "):
                table = seat(scenario, at, lines)
                assert meant in ("-", *(option.id for option in table.journal.prompt().options)), row
                before = table.journal.state
                move = table.respond(typed).move
                if table.journal.state != before:
                    result = "made" if move == meant else "wrong" if meant == "-" else "mistaken"
                else:
                    result = "held" if meant == "-" else "offered" if meant in table.guessed else "missed"
                yield result, f"{name} {at}: {typed!r} means {meant}, got {move or list(table.guessed)}"


if __name__ == "__main__":
    for name in sys.argv[1:]:
        found = list(results(Path(name)))
        print(*(f"{result}: {what}" for result, what in found if result not in ("made", "held")), sep="\n")
        print(name, dict(Counter(result for result, _ in found)))
