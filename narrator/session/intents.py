"""What a front end hands the table: who is acting, and what they want."""

from dataclasses import dataclass

from narrator.engine.questions import Faces

MOST_CHARACTERS = 2000  # in a line


@dataclass(frozen=True)
class Seat:
    """The host plays any hero and steers the table. Anyone else plays only `heroes`, and with none only looks on."""

    name: str
    heroes: frozenset[str] = frozenset()
    host: bool = False

    def plays(self, hero: str) -> bool:
        return self.host or hero in self.heroes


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


Intent = Say | Pick | Throw | Leave


def as_typed(intent: Say | Pick | Throw) -> str:
    match intent:
        case Say(text) | Pick(text):
            return text
        case Throw(faces):
            return " ".join(map(str, faces))
