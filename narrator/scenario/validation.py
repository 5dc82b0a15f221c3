"""Nodes into pydantic models, with every mistake reported at its own line."""

import unicodedata
from functools import cache
from typing import Annotated, NamedTuple, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import ErrorDetails, core_schema

from narrator.scenario.characters import oddity
from narrator.scenario.nodes import Mapping, Node, Sequence, Text
from narrator.scenario.problems import Problem, suggestion

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

EXPECTED = {
    "string_type": "plain text. If it is prose with a ': ', braces or brackets, put it in quotes",
    "model_type": "keys with values, such as {key: value}",
    "dict_type": "keys with values, such as {key: value}",
    "list_type": "a list, such as [one, two]",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
}
EXAMPLES = {
    "choices": "{climb: {label: Climb the wall, goto: roof}}, each under an id and not in a list",
    "items": "{key: {name: a brass key}}",
    "set": "{coin: 3}",
    "add": "{coin: -1}",
    "foes": "[{name: guards, ...}]",
}
# What other story formats call our keys.
OTHER_NAMES = {
    **dict.fromkeys(("next", "go", "to", "then", "jump"), "goto"),
    **dict.fromkeys(("when", "condition"), "if"),
    "options": "choices",
    "secret": "hidden",
    "includes": "include",
    "description": "text",
    "end": "ending",
    "variables": "vars",
}


class Model(BaseModel):
    """Keys match in any letter case, and a key with nothing after it counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, node: object, info: ValidationInfo) -> object:
        if not isinstance(node, Mapping):
            return node
        assert info.context is not None
        known = _keys_of(cls)
        kept = {}
        for key, value in node.items():
            if key.lower() not in known:
                meant = OTHER_NAMES.get(key.lower())
                hint = suggestion(meant if meant and meant in known else key, known)
                info.context.append(key.problem(f"Unknown key '{key}'. {hint}"))
            elif key.lower() in kept:
                info.context.append(key.problem(f"'{key}' is given twice, in different letter case. Remove one."))
            elif value != "":
                kept[key.lower()] = value
        return kept


@cache
def _keys_of(model: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def keyword(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def _keyword_if_text(value: object) -> object:
    return keyword(value) if isinstance(value, str) else value


def _one_or_many(schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
    many = handler(schema)
    return {"anyOf": [many["items"], many]}


Listed = Annotated[list[T], BeforeValidator(_listed), GetPydanticSchema(get_pydantic_json_schema=_one_or_many)]
Keyword = Annotated[T, BeforeValidator(_keyword_if_text)]


def validate(model: type[M], node: Node, problems: list[Problem]) -> M | None:
    """Reports what is wrong, then prunes it and tries again, so that the rest is still checked."""
    first = True
    while True:
        try:
            return model.model_validate(node, context=problems)
        except ValidationError as failure:
            errors = [(error, _trail(node, error)) for error in failure.errors(include_url=False)]
        if first:
            problems += [_problem(node, error, trail) for error, trail in errors]
            first = False
        if not all(trail for _, trail in errors):
            return None
        for _, trail in errors:
            parent, key, _ = next(link for link in reversed(trail) if isinstance(link.parent, Mapping))
            assert isinstance(parent, Mapping)
            parent.pop(Text(key), None)


class _Link(NamedTuple):
    parent: Mapping | Sequence
    key: str | int
    child: Node


def _trail(node: Node, error: ErrorDetails) -> list[_Link]:
    """Each container on the way to an error, with the key that leads on."""
    trail: list[_Link] = []
    for part in error["loc"]:
        if isinstance(node, Sequence) and isinstance(part, int):
            trail.append(_Link(node, part, node[part]))
            node = node[part]
        elif isinstance(node, Mapping) and isinstance(part, str):
            key = part if part in node else next((key for key in node if key.lower() == part), None)
            if key is None or (node[Text(key)] == "" and error["type"] == "missing"):
                break
            trail.append(_Link(node, key, node[Text(key)]))
            node = node[Text(key)]
    return trail


def _problem(root: Node, error: ErrorDetails, trail: list[_Link]) -> Problem:
    node = trail[-1].child if trail else root
    keys = [link.key for link in trail if isinstance(link.key, str)]
    name = f"'{keys[-1]}'" if keys else "This"
    if error["type"] == "missing":
        return node.problem(f"'{error['loc'][-1]}' is missing here. Add it.")
    if error["type"] == "literal_error":
        known = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        word = str(error["input"])[:80]
        return node.problem(f"{name} cannot be '{word}'. {suggestion(word, known)}")
    if error["type"] in ("model_type", "dict_type") and (
        under := next((k for k in keys[::-1][:2] if k in EXAMPLES), None)
    ):
        return node.problem(f"{name} should be keys with values. Write '{under}' as {EXAMPLES[under]}.")
    if expected := EXPECTED.get(error["type"]):
        return node.problem(f"{name} should be {expected}.{oddity(node) if isinstance(node, Text) else ''}")
    if error["type"] == "value_error":
        return node.problem(str(error["ctx"]["error"]))
    return node.problem(f"{name} does not fit: {error['msg'].replace('Input', 'it')}.")
