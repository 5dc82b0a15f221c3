"""The JSON Schema of scenario files, from the very models that load them."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from narrator.engine.compiler import step_model
from narrator.engine.game import Game
from narrator.script.schema import ChoiceKeys, GuardedKeys, Part


def scenario_schema(games: Iterable[Game]) -> dict[str, Any]:
    """A file's `rules` decides which game's keys apply."""
    games = list(games)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Narrator scenario",
        "type": "object",
        "required": ["rules"],
        "properties": {"rules": {"description": "The game that it is for.", "enum": [game.name for game in games]}},
        "allOf": [
            {
                "if": {"properties": {"rules": {"const": game.name}}, "required": ["rules"]},
                "then": _ref(game, "Scenario"),
            }
            for game in games
        ],
        "definitions": {f"{game.name}.{name}": shape for game in games for name, shape in _shapes(game).items()},
    }


def _ref(game: Game, name: str) -> dict[str, str]:
    return {"$ref": f"#/definitions/{game.name}.{name}"}


def _shapes(game: Game) -> dict[str, Any]:
    roles = (step_model(role, game.step_keys) for role in (game.scene_keys, ChoiceKeys, GuardedKeys))
    models: list[type[BaseModel]] = [game.scenario_keys, game.step_keys, Part, *roles]
    template = _ref(game, "{model}")["$ref"]
    _, schema = models_json_schema([(model, "validation") for model in models], ref_template=template)
    return {name: _finished(shape, game) for name, shape in schema["$defs"].items()}


def _finished(value: Any, game: Game) -> Any:
    """Turn each raw node's `shape` into a reference."""
    if isinstance(value, list):
        return [_finished(item, game) for item in value]
    if not isinstance(value, dict):
        return value
    done = {key: _finished(item, game) for key, item in value.items() if (key, item) != ("default", None)}
    return _ref(game, done.pop("shape")) | done if "shape" in done else done
