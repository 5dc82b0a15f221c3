"""The shape of a review of testers' transcripts, as `--json` prints it."""

from typing import Literal, TypedDict

from narrator.analysis.reports.data import Traffic
from narrator.journal.records import Heard

Why = Literal["unknown", "unanswered", "undescribed", "idea", "guess", "confirmed", "undone"]
# `as` is the id of the option or topic that the line takes, and `person` that of whoever it is put to.
Today = TypedDict("Today", {"heard": Heard | Why, "as": str | None, "person": str | None})


class Paste(TypedDict):
    what: str
    under: list[str]  # the keys that lead to its place in the scenario
    yaml: str
    file: str | None  # if its place is in an included one


class Unheard(TypedDict):
    job: int  # its place in `jobs`
    scene: str
    typed: str
    count: int
    games: int
    why: Why
    took: str | None  # if it was undone
    then: str | None  # the choice that was most often taken next
    understood: bool | None  # by today's scenario; None if the line cannot be tried there
    today: Today | None
    paste: Paste | None


class Note(TypedDict):
    text: str
    by: str | None
    file: str


class Taken(TypedDict):
    games: int  # of the testers'
    bots: float | None  # a share of theirs


class SceneReview(Taken):
    gone: bool  # from today's scenario
    ending: str | None
    ended: int
    quit: int
    undos: int
    lingered: int
    seconds: float  # the median for a game
    choices: dict[str, Taken]
    notes: list[Note]
    talk: dict[str, int]  # the lines that were taken as table talk, with their counts


class JobReview(TypedDict):
    title: str
    file: str | None
    not_found: str | None  # why there is no file
    free_play: bool
    games: int
    finished: int
    older_draft: int  # games with a move that today's scenario plays differently
    veiled: int  # lines left out
    bots: str | None  # how they played
    scenes: dict[str, SceneReview]
    ways: list[Traffic]


class Damaged(TypedDict):
    file: str
    reason: str


class SetAside(TypedDict):
    copies: list[str]
    diverged: list[str]
    torn: list[str]
    damaged: list[Damaged]
    strays: list[str]


class Review(TypedDict):
    games: int
    unheard: list[Unheard]
    jobs: list[JobReview]
    files: SetAside
    unmatched: str | None  # the scenario that was given, if no game is of it
