"""The open game as a file to keep."""

from narrator.frontends.web.replies import File
from narrator.storage.transcripts import transcript
from narrator.storage.transcripts.playthrough import Playthrough

FOR_ANYONE = ("markdown", "html")
FOR_THE_HOST = (*FOR_ANYONE, "transcript")  # which holds the scenario's variables, and where its file is


def file_of(playthrough: Playthrough, what: str) -> File:
    from narrator.storage.transcripts import export  # brings in Jinja

    found = transcript.read(playthrough.path)
    if what == "transcript":
        return File(name=playthrough.path.name, media_type="text/markdown", text=playthrough.path.read_text("utf-8"))
    if what == "html":
        return File(name="story.html", media_type="text/html", text=export.as_html(found))
    return File(name="story.md", media_type="text/markdown", text=export.as_markdown(found))
