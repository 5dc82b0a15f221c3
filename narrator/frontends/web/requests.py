"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from narrator.journal.records import Dice

MOST_BYTES = 16_384  # in a message: room for the longest line in any script
MOST_DICE = 100

Short = Annotated[str, Field(max_length=200)]


class _Request(BaseModel):
    """`id` comes back as `ack`. A request that is sent again with the same id is not acted on again."""

    model_config = ConfigDict(frozen=True, strict=True)

    id: Short | None = None


class Hello(_Request):
    """The first message. `key` and `table` are from the link, and `token` is from an earlier view."""

    type: Literal["hello"]
    key: Short = ""
    table: Short | None = None
    token: Short | None = None


class SayRequest(_Request):
    type: Literal["say"]
    turn: Short
    text: str


class PickRequest(_Request):
    type: Literal["pick"]
    turn: Short
    option: Short


class ThrowRequest(_Request):
    type: Literal["throw"]
    turn: Short
    faces: tuple[Annotated[int, Field(ge=0, le=1000)], ...] = Field(min_length=1, max_length=MOST_DICE)


class SettleRequest(_Request):
    """Closes a vote, for the ballot that is named or else for the one that leads."""

    type: Literal["settle"]
    turn: Short
    ballot: Short | None = None


class LeaveRequest(_Request):
    type: Literal["leave"]
    turn: Short


class Sit(_Request):
    type: Literal["sit"]
    name: Short


class Claim(_Request):
    """The host may name a `seat`, to give the hero to it."""

    type: Literal["claim"]
    hero: Short
    seat: Short | None = None


class Release(_Request):
    type: Literal["release"]
    hero: Short


class MakeHero(_Request):
    type: Literal["make_hero"]


class Remove(_Request):
    """Changes the guests' link, and sends away that seat and every page that has none."""

    type: Literal["remove"]
    seat: Short | None = None


class Configure(_Request):
    """How the next game to begin is played. What is left out is for the job to decide."""

    type: Literal["configure"]
    dice: Dice = "seeded"
    teach: bool | None = None
    playstyle: Literal["gritty", "adventure", "heroic"] | None = None


class Download(_Request):
    type: Literal["download"]
    what: Literal["transcript", "markdown", "html", "sheet"]


Answer = SayRequest | PickRequest | ThrowRequest | SettleRequest | LeaveRequest
Request = Hello | Answer | Sit | Claim | Release | MakeHero | Remove | Configure | Download
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
