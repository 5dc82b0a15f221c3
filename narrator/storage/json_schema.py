"""The JSON Schema of scenario files, from the very models that load them."""

from collections.abc import Iterable
from copy import deepcopy

from pydantic import BaseModel, JsonValue
from pydantic.json_schema import JsonSchemaValue, models_json_schema

from narrator.engine.compiler import step_model
from narrator.games.api import Game
from narrator.scenario.json_rules import BLANK, Schema, any_case, any_of, has, keywords, rule, where
from narrator.scenario.schema import INCLUDED_KEYS, AnswerKeys, ChoiceKeys, GuardedKeys, Part, Presence, TopicKeys
from narrator.storage.schema_rules import SHARED, shared, shared_rules

GAP_IN_RULES = "(?: +|[_-])"
IS_WHOLE = any_of([has("title"), has("start")])


def scenario_schema(games: Iterable[Game]) -> Schema:
    """A file's `rules` decides which game's keys apply. One with no `title` or `start` is taken to be included."""
    games = list(games)
    names = keywords([game.name for game in games], GAP_IN_RULES)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Narrator scenario",
        "type": "object",
        "properties": {"rules": {"description": "The game that it is for.", **names}},
        "allOf": [
            {"if": IS_WHOLE, "then": _required("rules")},
            {"if": has("rules"), "else": any_of([IS_WHOLE, *(_ref(game, "Included") for game in games)])},
            where("rules", names),
            *map(_if_named, games),
        ],
        "$defs": SHARED,
        "definitions": {f"{game.name}.{name}": shape for game in games for name, shape in _shapes(game).items()},
    }


def _if_named(game: Game) -> Schema:
    whole_or_part: Schema = {"if": IS_WHOLE, "then": _ref(game, "Scenario"), "else": _ref(game, "Included")}
    return {"if": has("rules", keywords([game.name], GAP_IN_RULES)), "then": whole_or_part}


def _ref(game: Game, name: str) -> Schema:
    return {"$ref": f"#/definitions/{game.name}.{name}"}


def _required(key: str) -> Schema:
    return rule(f"'{key}' is missing here.", has(key))


def _shapes(game: Game) -> Schema:
    roles = (
        step_model(role, game.step_keys) for role in (game.scene_keys, AnswerKeys, ChoiceKeys, GuardedKeys, TopicKeys)
    )
    models: list[type[BaseModel]] = [game.scenario_keys, game.step_keys, Part, Presence, *roles]
    template = str(_ref(game, "{model}")["$ref"])
    _, schema = models_json_schema([(model, "validation") for model in models], ref_template=template)
    own = game.key_rules
    common = shared_rules(own.option_keys)
    shapes = schema["$defs"]
    shapes["Scenario"]["required"].remove("scenes")  # they may all be included
    foes = shapes["Fight"]["properties"]["foes"]
    foe = {"anyOf": [foes["anyOf"][0], {"type": "string"}]}
    foes["anyOf"] = [foe, {"type": "array", "items": foe}]
    top = deepcopy(shapes["Scenario"]["properties"])
    shapes["Included"] = {
        "description": "A file that a job includes.",
        "type": "object",
        "additionalProperties": False,
        "properties": {key: top[key] for key in ("rules", "include", *INCLUDED_KEYS)},
    }
    return {
        name: _model(game, name, shape, [*common.get(name, ()), *own.rules.get(name, ())])
        for name, shape in shapes.items()
    }


def _model(game: Game, name: str, shape: JsonSchemaValue, rules: list[Schema]) -> Schema:
    """Keys are listed in lower case, for an editor to offer, and matched by pattern in any other."""
    keys = {key: _key(game, value) for key, value in shape["properties"].items()}
    others = {f"^(?!{key}$){any_case([key])}$": _ref(game, f"{name}/properties/{key}") for key in keys}
    rules = [*map(_required, shape.pop("required", ())), *rules]
    return {**shape, "properties": keys, "patternProperties": others, **({"allOf": [*rules]} if rules else {})}


def _key(game: Game, shape: JsonSchemaValue) -> Schema:
    notes = {note: shape.pop(note, None) for note in ("title", "description", "default")}
    ways = [way for way in _ways(_value(game, shape)) if way != {"type": "null"}]
    return {note: text for note, text in notes.items() if text is not None} | any_of([*ways, BLANK])


def _ways(shape: JsonSchemaValue) -> list[Schema]:
    return [way for inner in shape["anyOf"] for way in _ways(inner)] if list(shape) == ["anyOf"] else [shape]


def _inner(game: Game, part: JsonValue) -> JsonValue:
    if isinstance(part, list):
        return [_inner(game, item) for item in part]
    return _value(game, part) if isinstance(part, dict) else part


def _value(game: Game, shape: JsonSchemaValue) -> Schema:
    """Turns a raw node's `shape` into a reference, and lets in each spelling that the loader takes."""
    if "shape" in shape:
        return _ref(game, shape["shape"])
    if "enum" in shape:
        return keywords(shape["enum"])
    if shape.get("type") == "string":
        return {"type": ["string", "number", "boolean"]}  # what an editor may make of a bare word
    if shape.get("type") == "boolean":
        return shared("flag")
    if shape.get("type") == "integer":
        return any_of([shape, {"type": "string", "pattern": "^ *[+]?[0-9]+ *$"}])
    return {key: _inner(game, item) for key, item in shape.items()}
