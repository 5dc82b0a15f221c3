"""The open game, or the hero on show, as a file to keep."""

from narrator.frontends.web.replies import File
from narrator.session.flows.game import GameFlow
from narrator.session.response import Forbidden
from narrator.session.stages import Stage
from narrator.session.table import Table
from narrator.storage import party_lookup
from narrator.storage.transcripts import transcript
from narrator.storage.transcripts.transcript import Transcript


def on_offer(table: Table, *, host: bool) -> list[str]:
    """The transcript is the host's alone, as it holds the scenario's variables and where its file is."""
    if table.stage is Stage.GAME:
        return ["markdown", "html", *["transcript"] * host]
    return ["sheet"] if host and table.stage is Stage.MORE and table.agenda.hero else []


def file_of(table: Table, what: str, *, host: bool) -> File:
    # These bring in Jinja.
    from narrator.frontends import hero_sheets
    from narrator.storage.transcripts import export

    if what not in on_offer(table, host=host):
        raise Forbidden("There is no such thing for you to download here.")
    if not isinstance(table.flow, GameFlow):
        page = hero_sheets.as_html(*party_lookup.hero_named(table.agenda.hero or ""))
        return File(name="sheet.html", media_type="text/html", text=page)
    playthrough = table.flow.context.playthrough
    setup, turns = playthrough.journal.setup, playthrough.journal.turns
    if what == "transcript":
        return File(name=playthrough.path.name, media_type="text/markdown", text=transcript.whole(setup, turns))
    if what == "html":
        return File(name="story.html", media_type="text/html", text=export.as_html(Transcript(setup, turns)))
    return File(name="story.md", media_type="text/markdown", text=export.as_markdown(Transcript(setup, turns)))
