"""A game with no file, which is quick to start."""

from types import SimpleNamespace

from narrator.session import dispatch
from narrator.session.commands.registry import commands_for
from narrator.session.context import Context
from narrator.session.intents import KEYBOARD, Say
from tests.language.samples import journal_at


class Unsaved(Context):
    def __init__(self, journal):
        super().__init__(SimpleNamespace(journal=journal), commands_for(journal.job))

    def respond(self, line):
        return dispatch.respond(self, KEYBOARD, Say(line), stale=False)


def seat(scenario, at=None, lines=(), *, size=1):
    table = Unsaved(journal_at(scenario, at, size=size))
    for line in lines:
        table.respond(line)
    return table
