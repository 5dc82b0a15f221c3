"""A line typed again at a point of play, to learn how it is taken today. No file is touched."""

from pathlib import Path

from narrator.engine.scenario import Job
from narrator.games.lines import Line
from narrator.journal.journal import Journal
from narrator.journal.records import Record, Setup
from narrator.journal.timeline import Position
from narrator.journal.turns import Turn
from narrator.session import dispatch
from narrator.session.commands.registry import commands_for
from narrator.session.context import Context
from narrator.session.intents import KEYBOARD, Say
from narrator.storage.transcripts.playthrough import Playthrough


class _Unsaved(Playthrough):
    def __init__(self, journal: Journal) -> None:
        self.journal, self.path = journal, Path()

    def reload(self) -> list[Line]:
        return []


def rehear(job: Job, setup: Setup, position: Position, typed: str) -> tuple[Turn | None, str | None]:
    """The turn that comes of it, if any, and the id of whoever was spoken to."""
    journal = Journal(job, setup.model_copy(update={"dice": "manual", "teach": False}))
    journal.timeline.append(Record(kind="opening"), position)
    context = Context(_Unsaved(journal), commands_for(job))
    dispatch.respond(context, KEYBOARD, Say(typed), stale=False)
    return next(iter(journal.turns), None), context.conversation.person
