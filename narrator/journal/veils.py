"""What `skip` hides: whole scenes, and single paragraphs wherever they come up again."""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from narrator.games.lines import Line
from narrator.journal.records import Record, Veil
from narrator.journal.turns import Turn

VEILED = "(This passage is veiled.)"
FREE_TURNS_ON_SCREEN = 6  # a line of story and the GM's nod take four rows of a terminal's 24


def fingerprint(text: str) -> str:
    """Figures are left out, so that a passage stays veiled when a count in it changes."""
    return f"{zlib.crc32(re.sub('[0-9]+', '', text).encode(errors='replace')):08x}"


class Veils:
    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.scenes: set[str] = set()
        self.passages: set[str] = set()
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        if record.veil:
            self.scenes.update(record.veil.scenes)
            self.passages.update(record.veil.passages)

    def hide(self, line: Line) -> bool:
        return line.scene in self.scenes or (bool(self.passages) and fingerprint(line.text) in self.passages)

    def drawn_over(self, lines: Iterable[Line]) -> list[Line]:
        """Each run of veiled lines becomes one line that says so."""
        kept: list[Line] = []
        for hidden, run in groupby(lines, self.hide):
            kept += [Line("gm", VEILED)] if hidden else run
        return kept

    def drawn_over_talk(self, lines: Sequence[Line]) -> list[Line]:
        """As `drawn_over`, and a typed line goes too if anything in its answer is veiled."""
        kept: list[Line] = []
        answer_is_veiled = False
        for line in reversed(lines):
            if line.kind != "player":
                kept.append(line)
            elif not answer_is_veiled:  # in free play it may be the story itself, after a dash
                story = Line("story", line.text.removeprefix("-").lstrip())
                kept.append(story if self.hide(story) else line)
            answer_is_veiled = line.kind != "player" and (answer_is_veiled or self.hide(line))
        return self.drawn_over(reversed(kept))


def over_the_screen(turns: Sequence[Turn], standing: Sequence[Turn], scene: str | None) -> Veil:
    """Covers the latest prose that stands, and all that has been shown since. `scene` is None in free play."""
    told = (turn for turn in reversed(standing) if any(_prose(turn)))
    latest = next(told, None)
    start = next((at for at in range(len(turns) - 1, -1, -1) if turns[at] is latest), len(turns))
    if scene is None:
        start = max(0, min(start, len(turns) - FREE_TURNS_ON_SCREEN))
    shown = [*([latest] if latest else []), *turns[start:]]
    # A turn's first prose may be the last words of the scene that it left, whose earlier prose was not objected to.
    entered = [id for turn in shown for id, _ in turn.record.told[1:]]
    return Veil(
        scenes=[id for id in dict.fromkeys([*entered, scene]) if id and scene],
        passages=list(dict.fromkeys(fingerprint(line.text) for turn in shown for line in _prose(turn))),
    )


def _prose(turn: Turn) -> Iterator[Line]:
    """In free play, what the oracle and the hooks make up is story too."""
    kinds = ("story", "gm", "fact") if turn.record.kind == "story" else ("story",)
    return (line for line in turn.lines() if line.kind in kinds)
