"""One package a game. Nothing outside a game's package asks which game it is."""

from importlib import import_module
from typing import Any, ClassVar, Self

from narrator.engine.game import Game

GAMES = {
    "bastards": "narrator.games.bastards",
    "and-play": "narrator.games.and_play",
}
MODULES = {
    "voice": "voice.wording",
    "teaching": "voice.lessons",
    "reference": "voice.reference",
    "improvising": "commands.verbs",
    "proving": "analysis.formulas",
    "tactics": "analysis.tactics",
    "relevance": "analysis.reduction",
    "creation": "heroes.creation",
    "key_rules": "schema.key_rules",
    "lexicon": "lexicon",
    "game": "play.ruleset",
}


def game_named(rules: str) -> Game:
    game: Game = _exported(rules, "game")
    return game


class Part:
    """Something more that each game supplies, imported only when it is needed.

    A subclass names a `module`. Each game's file for it holds the part under that name in capitals.
    """

    module: ClassVar[str]

    @classmethod
    def of(cls, game: Game) -> Self:
        part: Self = _exported(game.name, cls.module)
        return part


def _exported(rules: str, module: str) -> Any:
    return getattr(import_module(f"{GAMES[rules]}.{MODULES[module]}"), module.upper())
