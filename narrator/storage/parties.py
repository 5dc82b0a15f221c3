"""Party files, and the ready-made heroes."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import JsonValue

from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import MOST_HEROES
from narrator.games.api import Game
from narrator.scenario.nodes import Node, Text, as_node
from narrator.scenario.problems import Invalid, Problem, Unusable
from narrator.scenario.reading import read_file
from narrator.scenario.schema import Raw
from narrator.scenario.validation import Listed, Model, validate
from narrator.storage.jobs import game_of
from narrator.storage.paths import BUNDLED


class Party(NamedTuple):
    """`rostered` names the heroes who came from the roster, and so keep what they earn."""

    game: Game
    sheets: tuple[Sheet, ...]
    rostered: tuple[str, ...] = ()


class PartyKeys(Model):
    rules: Text
    heroes: Listed[Raw]


def load(path: Path, most: int = MOST_HEROES) -> Party:
    problems: list[Problem] = []
    node = read_file(path, problems)
    game = game_of(node, str(path), problems)
    keys = validate(PartyKeys, node, problems)
    nodes = keys.heroes if keys else []
    if keys and not 1 <= len(nodes) <= most:
        where = nodes[most] if nodes else node
        problems.append(where.problem(f"A party has one to six heroes, and this has {len(nodes)}."))
    sheets = _sheets(game, nodes[:most], problems)
    if problems:
        raise Invalid(str(path), problems)
    return Party(game, sheets)


def _sheets(game: Game, nodes: Iterable[Node], problems: list[Problem]) -> tuple[Sheet, ...]:
    sheets: dict[str, Sheet] = {}
    for node in nodes:
        if (sheet := validate(game.sheet, node, problems)) and sheets.setdefault(
            sheet.name.casefold(), sheet
        ) is not sheet:
            problems.append(node.problem(f"Two heroes are called {sheet.name}. Names must differ in more than case."))
    return tuple(sheets.values())


def stored(sheet: Sheet) -> dict[str, JsonValue]:
    return sheet.model_dump(mode="json", exclude_defaults=True)


def from_stored(game: Game, heroes: Iterable[Mapping[str, object]]) -> tuple[Sheet, ...]:
    problems: list[Problem] = []
    sheets = _sheets(game, map(as_node, heroes), problems)
    if problems:
        raise Unusable(f"A stored hero is damaged: {problems[0].message}")
    return sheets


@cache
def ready_made(game: Game) -> tuple[Sheet, ...]:
    return load(BUNDLED / "heroes" / f"{game.name}.yaml", most=100).sheets
