"""One package a game. Nothing outside a game's package asks which game it is."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from narrator.games.api import Game

    # Callers see a game through the engine's own types. This is where its narrower ones are put aside.
    _SomeGame = Game[Any, Any, Any, Any, Any]


def _bastards() -> "_SomeGame":
    from narrator.games.bastards.definition import BASTARDS

    return BASTARDS


def _and_play() -> "_SomeGame":
    from narrator.games.and_play.definition import AND_PLAY

    return AND_PLAY


# By the name that a file gives under `rules`. The first is the default.
GAMES: Mapping[str, Callable[[], "Game"]] = {"bastards": _bastards, "and-play": _and_play}


def game_named(rules: str) -> "Game":
    return GAMES[rules]()
