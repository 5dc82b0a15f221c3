"""What a page is sent."""

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel, JsonValue

from narrator.games.lines import Line
from narrator.journal.records import Dice
from narrator.scenario.emphasis import Styled, spans
from narrator.session.update import Update

# The scenario's own names never leave the room. The rest are sent in a form of their own.
LEFT_OUT: dict[type, tuple[str, ...]] = {
    Line: ("scene", "joins"),
    Update: ("backstage", "turn", "lines", "veiled", "refused", "echo"),
}
SCALARS = (str, int, float, type(None))


class You(BaseModel):
    """`plays` holds a host's own heroes, and also those that nobody present has claimed."""

    name: str
    host: bool
    token: str
    plays: list[str]


class SeatView(BaseModel):
    name: str
    host: bool
    present: bool
    heroes: list[str]


class Claimable(BaseModel):
    name: str
    about: str
    seat: str | None


class Invitation(BaseModel):
    """`qr` is the link's QR code, as rows of 1 for dark and 0 for light, with no margin."""

    link: str
    watch: str
    qr: list[str]


class TableLink(BaseModel):
    id: str
    title: str


class Settings(BaseModel):
    dice: Dice
    teach: bool | None
    playstyle: str | None


class View(BaseModel):
    """All that a page shows. `lines` add to the story or, with `reset`, replace it."""

    type: Literal["view"] = "view"
    ack: str | None = None
    refusal: str | None = None
    turn: str
    reset: bool
    lines: list[JsonValue]
    update: JsonValue
    you: You | None
    seats: list[SeatView] = []
    heroes: list[Claimable] = []
    can_make_hero: bool = False
    downloads: list[str] = []
    invitation: Invitation | None = None
    settings: Settings | None = None
    table: str | None = None
    tables: list[TableLink] = []


class File(BaseModel):
    type: Literal["file"] = "file"
    ack: str | None = None
    name: str
    media_type: str
    text: str


class Goodbye(BaseModel):
    """The last message on a connection. The page should not connect again by itself."""

    type: Literal["goodbye"] = "goodbye"
    reason: str


Reply = View | File | Goodbye


def plain(value: object) -> JsonValue:
    """The session's named tuples as JSON objects, field for field, so that a new field reaches the page."""
    if isinstance(value, SCALARS):
        return value
    if fields := getattr(value, "_fields", None):
        assert isinstance(value, tuple)
        left_out = LEFT_OUT.get(type(value), ())
        value = {name: each for name, each in zip(fields, value, strict=True) if name not in left_out}
        if isinstance(words := value.get("label", value.get("text")), Styled):
            value["emphasis"] = spans(words)
    if isinstance(value, tuple | list):
        return [each if isinstance(each, SCALARS) else plain(each) for each in value]
    if isinstance(value, Mapping):
        return {str(key): each if isinstance(each, SCALARS) else plain(each) for key, each in value.items()}
    raise TypeError(f"A page cannot be sent a {type(value).__name__}.")
