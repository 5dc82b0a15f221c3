"""The machine's side of a transcript."""

import secrets
from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, JsonValue, PlainSerializer, field_validator

from narrator.engine.checkpoints import Snapshot
from narrator.engine.questions import HITS, Move, Reply

Dice = Literal["seeded", "manual"]
Heard = Literal["move", "guess", "command", "question", "unanswered", "idea", "talk", "unknown"]
EntryKind = Literal["npc", "place", "thread", "clock", "loot"]
LARGEST_CLOCK = 24


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class _Model(BaseModel):
    model_config = ConfigDict(defer_build=True, frozen=True)


class Source(_Model):
    """Where the scenario is: a bundled job's name, or a path both from the transcript's folder and in full."""

    bundled: str | None = None
    relative: str | None = None
    absolute: str | None = None


class Entry(_Model):
    """One entry of free play's notebook, whole. It takes the place of any with its kind, owner and name."""

    kind: EntryKind
    name: str
    notes: tuple[str, ...] = ()
    count: int = Field(0, ge=0)  # of a thing, of a clock's filled segments, or of a thread's scenes played
    size: int = Field(0, ge=0, le=LARGEST_CLOCK)
    owner: str = ""
    closed: bool = False
    gone: bool = False


class Evening(_Model):
    """What a game of free play takes over from the one before it, so that its transcript needs no other."""

    chronicle: str  # the id of the first game
    number: int = Field(ge=2)
    heroes: list[str] = []  # who played then
    previously: list[str] = []
    notebook: list[Entry] = []


class Setup(_Model):
    """All that was settled before the first turn. With no `source`, it is free play."""

    rules: str
    dice: Dice = "seeded"
    seed: int = Field(default_factory=lambda: secrets.randbelow(10**9))
    started: AwareDatetime = Field(default_factory=lambda: now())
    game: str = Field(default_factory=lambda: secrets.token_hex(8))  # so that an award is made once
    title: str
    source: Source | None = None
    party: list[dict[str, JsonValue]] = Field(min_length=1, max_length=6)
    rostered: list[str] = []
    teach: bool = False
    seed_chosen: bool = False
    overrides: dict[str, str] = {}
    at: str | None = None
    presets: dict[str, str] = {}
    rehearsal: bool = False  # earns nothing
    campaign: str | None = None
    interlude: bool = False  # played between a campaign's jobs
    edition: int = 1  # of the house rulings
    evening: Evening | None = None

    @property
    def chronicle(self) -> str:
        return self.evening.chronicle if self.evening else self.game

    @property
    def number(self) -> int:
        """Of the evening, in its chronicle."""
        return self.evening.number if self.evening else 1


class Checkpoint(_Model):
    """`after` counts the turn's replies that came before it.

    It holds either a whole `state`, or `changes`: a merge patch on the checkpoint before it among the turns that stand.
    """

    after: int = Field(ge=0)
    rolls: int
    rollers: tuple[int, ...] = ()
    state: Snapshot | None = None
    changes: dict[str, JsonValue] = {}


class Veil(_Model):
    """Scenes by id, and paragraphs by fingerprint."""

    scenes: list[str] = []
    passages: list[str] = []


class _Move(_Model):
    verb: str
    what: str = ""
    hero: str | None = None


StoredReply = str | tuple[int, ...] | _Move


def _named(reply: StoredReply) -> object:
    return reply.model_dump(exclude_defaults=True) if isinstance(reply, _Move) else reply


class Record(_Model):
    """One turn. The kinds opening, move and story make up the timeline; `back` cuts it to `kept` turns."""

    kind: Literal["opening", "move", "story", "back", "note", "aside"]
    replies: list[Annotated[StoredReply, PlainSerializer(_named)]] = []
    kept: int | None = Field(None, ge=0)
    taught: list[str] = []
    told: list[tuple[str | None, Annotated[int, Field(ge=0, le=10**6)]]] = []  # the scene of each run of prose
    veil: Veil | None = None
    orders: dict[str, str] = {}
    source: Source | None = None
    mended: bool = False  # went back because the scenario had changed
    restores: int | None = Field(None, ge=0)  # the number of such a turn: those that it left behind stand again
    digest: str | None = None  # of the words of a note or story, which tells two copies' turns apart
    by: str | None = None  # the seat that typed it, at a table of several
    heard: Heard | None = None  # how the typed line was taken
    scene: str | None = None  # in which a line that moved nothing was typed
    notebook: list[Entry] = []  # what the turn wrote there
    over: bool = False
    at: AwareDatetime = Field(default_factory=lambda: now())
    checkpoint: Checkpoint | None = None

    @field_validator("veil", mode="before")
    @classmethod
    def _one_scene_in_format_1(cls, veil: object) -> object:
        return {"scenes": [veil]} if isinstance(veil, str) else veil

    @property
    def in_timeline(self) -> bool:
        return self.kind in ("opening", "move", "story")

    @property
    def is_decision(self) -> bool:
        """Real dice that were typed in are not one, nor is what followed from them by a standing order."""
        first = self.replies[0] if self.replies else ()
        return self.kind != "move" or not (
            isinstance(first, tuple) or (isinstance(first, _Move) and first.verb == HITS)
        )

    def engine_replies(self) -> list[Reply]:
        return [Move(r.verb, r.what, r.hero) if isinstance(r, _Move) else r for r in self.replies]


def stored_reply(reply: Reply) -> StoredReply:
    return _Move(**reply._asdict()) if isinstance(reply, Move) else reply
