"""What a front end hands the table: who is acting, and what they want."""

from collections.abc import Collection
from dataclasses import dataclass, field

from narrator.engine.questions import Faces

MOST_CHARACTERS = 2000  # in a line


@dataclass(frozen=True)
class Seat:
    """A guest plays only `heroes`, and with none only looks on. The host steers the table, and also plays any hero
    who is not `spoken_for` by someone present. A seat is the same seat whatever it holds.
    """

    name: str
    heroes: Collection[str] = field(default=(), compare=False)
    host: bool = False
    spoken_for: Collection[str] = field(default=(), compare=False)
    present: bool = field(default=True, compare=False)

    def plays(self, hero: str) -> bool:
        return hero in self.heroes or (self.host and hero not in self.spoken_for)


KEYBOARD = Seat("", host=True)  # everyone, at one keyboard


@dataclass(frozen=True)
class Say:
    """A typed line."""

    text: str


@dataclass(frozen=True)
class Pick:
    """An option, by its id."""

    option: str


@dataclass(frozen=True)
class Throw:
    """Real dice."""

    faces: Faces


@dataclass(frozen=True)
class Leave:
    """The end of input, which does what `quit` does."""


@dataclass(frozen=True)
class Settle:
    """The host closes a vote: for that option, or else for the one that leads."""

    option: str | None = None


Intent = Say | Pick | Throw | Settle | Leave


def as_typed(intent: Say | Pick | Throw) -> str:
    match intent:
        case Say(text) | Pick(text):
            return text
        case Throw(faces):
            return " ".join(map(str, faces))
