"""The lines of a game that its job had no answer for, or that led where the player did not mean to go."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from narrator.analysis.reports.review_data import Why
from narrator.analysis.review.trail import Stride
from narrator.engine.asking import ASK
from narrator.engine.questions import Move
from narrator.games.lines import Line
from narrator.journal.records import Heard, Record

# Format 1 does not record how a line was taken, so that is told from how the GM's stock reply opens.
FORMAT_1_REPLIES: dict[Why, tuple[str, ...]] = {
    "idea": (
        "A fair idea, but this story has no page for it.",
        "I like the thought, though I have nothing written for it.",
        "That is not something that I can run here.",
        "I cannot find a way to make that happen here.",
    ),
    "unknown": (
        "I did not follow that.",
        "You have lost me there.",
        "I am not sure what you mean to do.",
        "Did you mean '",
    ),
    "unanswered": ("I have no more to tell you about that.", "That is more than I can say.", "The story does not say."),
    "guess": ("Do you mean ",),
}
NOTHING_TO_SEE = ("You learn nothing more.", "There is no more to that than meets the eye.")
UNHEEDED = ("You are heard, and nothing changes.", "That is said, and things stand as they were.")  # to speech
ARGUED = "I will allow it."  # opens the answer to an argument about a ruling, which is no new idea
A_PRICE = ", which spends a Stash on "  # in a question about a hidden choice that was understood
SEVERAL = re.compile(r"\) or \d+ \(")  # in a guess at more than one option
MISSED: dict[Heard, Why] = {"unknown": "unknown", "unanswered": "unanswered", "idea": "idea", "guess": "guess"}


class Miss(NamedTuple):
    """`took` is what an undone line did. `then` is the choice that the player went on to in the same scene."""

    number: int  # of its turn
    why: Why
    took: str | None = None
    then: str | None = None


def why_missed(heard: Heard | None, lines: Sequence[Line]) -> Why | None:
    """For a line that moved nothing."""
    reply = next((line.text for line in lines if line.kind in ("gm", "question")), "")
    if reply.startswith(NOTHING_TO_SEE):
        return "undescribed"
    if reply.startswith(UNHEEDED):
        return "unanswered"
    if heard is None:
        return next((why for why, replies in FORMAT_1_REPLIES.items() if reply.startswith(replies)), None)
    return None if reply.startswith(ARGUED) or A_PRICE in reply else MISSED.get(heard)


def misses(strides: Sequence[Stride]) -> Iterator[Miss]:
    undone, following = set(_undone_at_once(strides)), _following(strides)
    for number, stride in enumerate(strides):
        record, then = stride.record, following[number]
        if not stride.typed or (record.over and record.kind != "move"):
            continue
        if record.kind in ("aside", "story") and (why := why_missed(record.heard, stride.lines)):
            is_taken = why == "guess" and _agrees(strides, number + 1)
            is_undone = is_taken and number + 1 in undone
            if is_undone and any(SEVERAL.search(line.text) for line in stride.lines if line.kind == "question"):
                yield Miss(number, "confirmed", None, following[number + 1])  # the slip was in picking one
            elif is_undone:
                yield Miss(number, "undone", first_move(strides[number + 1].record), following[number + 1])
            else:
                yield Miss(number, "confirmed" if is_taken else why, None, then)
        elif number in undone and not _agrees(strides, number):
            yield Miss(number, "undone", first_move(record), then)


def _agrees(strides: Sequence[Stride], number: int) -> bool:
    """Whether that turn takes up a guess or a ruling that the GM has just put."""
    if not 0 < number < len(strides) or (move := strides[number]).record.kind != "move":
        return False
    before = strides[number - 1]
    asked = next((line.text for line in before.lines if line.kind == "question"), "")
    why = why_missed(before.record.heard, before.lines) if before.record.kind == "aside" else None
    if why == "guess" and (label := next((line.text for line in move.lines[:2] if line.kind == "choice"), None)):
        return f"({label}" in asked
    if why == "guess":  # of one of the game's own options, whose label is not told again
        return f" {move.typed} (" in asked if move.typed.isdecimal() else len(move.typed.split()) == 1
    return why == "idea" and bool(asked) and not isinstance(next(iter(move.record.replies), ""), str)


def _undone_at_once(strides: Sequence[Stride]) -> Iterator[int]:
    """Of several undos in a row, only the first takes back the move just made."""
    has_moved = False
    for stride in strides:
        if has_moved and stride.undoes is not None and strides[stride.undoes].record.kind == "move":
            yield stride.undoes
        has_moved = stride.record.in_timeline or (has_moved and stride.record.kind != "back")


def _following(strides: Sequence[Stride]) -> list[str | None]:
    """For each turn, the choice that the next move took, if that was in the same scene and was not undone."""
    undone = {stride.undoes for stride in strides}
    found: list[str | None] = []
    scene = choice = None
    for number in range(len(strides) - 1, -1, -1):
        stride = strides[number]
        found.append(choice if scene == stride.before.scene else None)
        if stride.record.kind in ("move", "opening") and number not in undone:
            scene, choice = next(iter(stride.chosen), (None, None))
    return found[::-1]


def first_move(record: Record) -> str | None:
    """An option's or a topic's id, or else the kind of move."""
    first = next(iter(record.engine_replies()), None)
    if isinstance(first, Move):
        return first.what if first.verb == ASK else first.verb
    return first if isinstance(first, str) else None


def table_talk(strides: Sequence[Stride]) -> Iterator[int]:
    """The turns that the GM let pass as chatter. An answer to a guess or a ruling is none."""
    for number, stride in enumerate(strides):
        record = stride.record
        if record.kind == "aside" and record.heard == "talk" and not (record.over or why_missed("talk", stride.lines)):
            was_asked = number and strides[number - 1].record.heard in ("guess", "idea")
            yield from [number] if stride.typed and not was_asked else []
