"""The user's own heroes, what they have earned, and the endings found so far."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from narrator.engine.game import Game, Sheet
from narrator.games import GAMES, game_named
from narrator.library import parties, store
from narrator.library.places import home
from narrator.script.problems import Unusable


class Member(BaseModel):
    """`awards` is keyed by game, so that recording one twice changes nothing."""

    model_config = ConfigDict(defer_build=True)

    rules: str
    sheet: dict[str, Any]
    awards: dict[str, list[str]] = {}

    @property
    def game(self) -> Game:
        if self.rules not in GAMES:
            raise Unusable(f"The roster has a hero for '{self.rules}', which this Narrator does not know.")
        return game_named(self.rules)

    @property
    def base(self) -> Sheet:
        return parties.from_stored(self.game, [self.sheet])[0]

    @property
    def hero(self) -> Sheet:
        """As they stand today."""
        try:
            return self.base.awarded(gain for gains in self.awards.values() for gain in gains)
        except ValueError:
            raise Unusable(f"The awards of {self.base.name} in {path()} are damaged.") from None


class Roster(store.Stored):
    heroes: dict[str, Member] = {}  # by name, case-folded
    endings: dict[str, list[str]] = {}  # by job

    def enrol(self, game: Game, sheet: Sheet) -> None:
        if sheet.name.casefold() in self.heroes:
            raise Unusable(f"There is already a hero called {sheet.name} on the roster. Pick another name.")
        self.heroes[sheet.name.casefold()] = Member(rules=game.name, sheet=parties.stored(sheet))

    def of(self, game: Game) -> list[Sheet]:
        return [member.hero for member in self.heroes.values() if member.rules == game.name]


def path() -> Path:
    return home() / "roster.json"


def load() -> Roster:
    return store.read(path(), Roster) if path().exists() else Roster()


@contextmanager
def editing() -> Iterator[Roster]:
    with store.locked(path()):
        roster = load()
        yield roster
        store.write(path(), roster)
