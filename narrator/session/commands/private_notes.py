"""The host's private notes. Nothing here adds a turn or raises `Refused`, as either would write the line down."""

import re

from narrator.games.lines import Line
from narrator.journal.records import Setup
from narrator.scenario.problems import Unusable
from narrator.session.context import Context
from narrator.session.response import Forbidden, Response
from narrator.storage import private_notes

MOST_NOTES = 500
NAMES = ("secret", "secrets")
DROP = re.compile(r"(?:drop|forget|delete|remove) #?([0-9]{1,9})", re.IGNORECASE)


def secret(context: Context, words: str) -> Response:
    if not context.seat.host:
        raise Forbidden("Private notes are the host's. If those words are story, start the line with a dash.")
    setup = context.journal.setup
    try:
        return _privately(*([_changed(setup, words)] if words else _listed(setup)))
    except (Unusable, OSError) as trouble:
        return _privately(f"{trouble} Your private notes are as they were.")


def intercepted(context: Context) -> Response | None:
    """Such a line is taken before anything else can read it, even with a slip in the command's name."""
    from narrator.language.words import slip

    first = re.sub(r"(?s)^/? ?(\w*).*", r"\1", context.typed.lower())
    if first not in NAMES and not (context.seat.host and any(slip(first, name) for name in NAMES)):
        return None
    context.journal.heard = "command"
    response = context.run_command(context.typed) if first in NAMES else None
    return response or _privately("Did you mean 'secret'? Nobody else has seen that line, and it is not kept.")


def _privately(*texts: str) -> Response:
    return Response([Line("notice", text) for text in texts], asks=False, private=True)


def _listed(setup: Setup) -> list[str]:
    notes = [f"Secret {number}: {note}" for number, note in enumerate(private_notes.load(setup), 1)]
    return notes or ["You have no private notes. Write one as in 'secret Marla is the spy'."]


def _changed(setup: Setup, words: str) -> str:
    with private_notes.editing(setup) as notes:
        if drop := DROP.fullmatch(words):
            if not 1 <= (number := int(drop[1])) <= len(notes):
                return f"There is no secret {number}. 'secrets' lists them."
            return f"Dropped: {notes.pop(number - 1)}"
        if len(notes) >= MOST_NOTES:
            return f"That is not kept: you have {MOST_NOTES} private notes. Make room with 'secret drop NUMBER'."
        notes.append(words)
        return f"Secret {len(notes)} is kept, for you alone. To take it back, say 'secret drop {len(notes)}'."
