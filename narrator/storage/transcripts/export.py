"""The story as it finally went, as clean Markdown or as one page of HTML."""

from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from narrator.journal import markdown, story
from narrator.scenario.emphasis import runs
from narrator.storage.transcripts.transcript import Transcript


def as_markdown(transcript: Transcript) -> str:
    return markdown.render(story.for_export(transcript.setup, transcript.turns)) + "\n"


def as_html(transcript: Transcript) -> str:
    lines = [line for line in story.for_export(transcript.setup, transcript.turns) if line.kind != "title"]
    by_kind = groupby(lines, lambda line: line.kind)
    groups = [(kind, [(line.speaker, runs(line.text)) for line in run]) for kind, run in by_kind]
    environment = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True)
    setup = transcript.setup
    return environment.get_template("story.html").render(
        title=setup.title, date=f"{setup.started:%d %B %Y}", groups=groups
    )
