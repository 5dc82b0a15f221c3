"""A turn: one typed line and the GM's answer, in Markdown, with its record."""

import textwrap
from itertools import chain, repeat
from typing import NamedTuple

from narrator.games.lines import Line
from narrator.journal import markdown
from narrator.journal.records import Record


class Turn(NamedTuple):
    """`margin` is whatever the user has written into the file above it."""

    text: str
    record: Record
    margin: str = ""

    def lines(self) -> list[Line]:
        scenes = chain(*(repeat(scene, count) for scene, count in self.record.told), repeat(None))
        return [
            line._replace(scene=next(scenes)) if line.kind == "story" else line for line in markdown.parse(self.text)
        ]

    def typed(self) -> str:
        return next((line.text for line in markdown.parse(self.text)[:1] if line.kind == "player"), "")

    def speaker(self) -> str | None:
        return next((line.speaker for line in markdown.parse(self.text)[:1] if line.kind == "player"), None)

    def gist(self) -> str:
        """What the players did, in a few words."""
        lines = markdown.parse(self.text)
        first = next((line for line in lines if line.kind == "choice"), lines[0] if lines else Line("gm", "a turn"))
        if first.text.isdigit():  # a bare number says nothing, so name what came of it
            first = next((line for line in lines if line.kind == "dice"), Line("gm", "the last answer"))
        return textwrap.shorten(first.text, 70, placeholder="...")
