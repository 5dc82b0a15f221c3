"""Pieces of JSON Schema that read a file as the loader does: in any letter case, with a blank value as none."""

from collections.abc import Iterable
from itertools import combinations

from pydantic import JsonValue

Schema = dict[str, JsonValue]

BLANK: Schema = {"enum": [None, ""]}
EMPTY: Schema = {"enum": [None, "", [], {}]}
NUMBER = " *[-+\u2212]?[0-9]+ *"


def any_case(words: Iterable[str], gap: str = " +") -> str:
    """A pattern for any one of the words. JSON Schema has no flag for letter case."""
    spelt = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else gap if c in " -" else c for c in word) for word in words)
    return f"(?:{'|'.join(spelt)})"


def keywords(words: Iterable[str], gap: str = " +") -> Schema:
    """The `enum` is what an editor offers."""
    words = list(words)
    return {"anyOf": [{"enum": [*words]}, {"type": "string", "pattern": f"^ *{any_case(words, gap)} *$"}]}


def _truth(value: bool, words: str) -> Schema:
    return {"anyOf": [{"enum": [value, int(value)]}, {"type": "string", "pattern": f"^{any_case(words.split())}$"}]}


TRUE, FALSE = _truth(True, "true t yes y on 1"), _truth(False, "false f no n off 0")


def where(key: str, value: Schema) -> Schema:
    """The key, if it is there, has such a value."""
    return {"patternProperties": {f"^{any_case([key])}$": value}}


def has(key: str, value: Schema | None = None) -> Schema:
    """The key is there, with such a value or else with any but a blank."""
    return {"not": where(key, {"not": value} if value else BLANK)}


def has_some(key: str) -> Schema:
    return has(key, {"not": EMPTY})


def rule(message: str, schema: Schema) -> Schema:
    """Editors show an `errorMessage` in place of their own."""
    return schema | {"errorMessage": message}


def never(message: str, *together: Schema) -> Schema:
    return rule(message, {"not": {"type": "object", "allOf": [*together]}})


def any_of(schemas: Iterable[Schema]) -> Schema:
    return {"anyOf": [*schemas]}


AN_ID = rule(
    "An id cannot be blank or a bare number.",
    {"not": any_of([BLANK, {"type": "integer"}, {"type": "string", "pattern": f"^{NUMBER}$"}])},
)


def id_list(key: str) -> Schema:
    """The key, if it is there, holds one id or a list of different ones."""
    return where(key, any_of([BLANK, AN_ID]) | {"items": AN_ID, "uniqueItems": True})


def at_most_one(message: str, schemas: Iterable[Schema]) -> Schema:
    return never(message, any_of({"allOf": [one, other]} for one, other in combinations(schemas, 2)))
