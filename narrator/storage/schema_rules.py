"""The compiler's rules for every game, as far as a JSON Schema can put them. A test holds the two together."""

from collections.abc import Iterable

from narrator.engine.compiler import WAYS_ON
from narrator.engine.declarations import MOST_WORDS
from narrator.scenario.expressions import BILLION, KEYWORDS
from narrator.scenario.json_rules import (
    AN_ID,
    EMPTY,
    FALSE,
    NUMBER,
    TRUE,
    Schema,
    any_case,
    any_of,
    at_most_one,
    has,
    has_some,
    keywords,
    never,
    rule,
    where,
)
from narrator.scenario.schema import INCLUDED_KEYS

FACES = range(1, 7)
SPANS = [(low, high) for low in FACES for high in FACES if low <= high]
STARTING_VALUE = any_of(
    [
        {"type": "boolean"},
        {"type": "integer", "minimum": -BILLION, "maximum": BILLION},
        {"type": "string", "pattern": f"^(?:{NUMBER}|{any_case(['true', 'false'])})$"},
    ]
)
A_WORD: Schema = {"allOf": [AN_ID, {"not": any_of([{"type": "boolean"}, keywords(KEYWORDS)])}]}
WORDS: Schema = {"type": "array", "items": A_WORD, "minItems": 2, "maxItems": MOST_WORDS, "uniqueItems": True}
WAYS = {way: has(way, TRUE if way == "return" else None) for way in WAYS_ON}


def shared(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def shared_rules(option_keys: Iterable[str]) -> dict[str, list[Schema]]:
    """By the name of the model."""
    step, ids = [shared("step")], shared("ids")
    options = [has_some("choices"), *map(has, ("offer", *option_keys))]
    after_choices = any_of(schema for way, schema in WAYS.items() if way not in ("goto", "return"))
    inner = [
        *step,
        where("choices", ids),
        never("Only 'goto' or 'return' can follow a step's choices.", has_some("choices"), after_choices),
    ]
    names = [
        *(where(key, ids) for key in ("scenes", "items", "people", "triggers", "vars", "legacy")),
        where("vars", {"additionalProperties": any_of([STARTING_VALUE, WORDS])}),
        where("legacy", {"additionalProperties": STARTING_VALUE}),
        where("triggers", {"additionalProperties": rule("A trigger needs an 'if'.", has("if"))}),
    ]
    return {
        "Answer": inner,
        "Step": inner,
        "Guarded": inner,
        "Choice": [*inner, never("'hint' needs 'hidden: true'.", has("hint"), {"not": has("hidden", TRUE)})],
        "Topic": [*inner, never("A topic cannot have both 'once' and 'again'.", has("once", TRUE), has("again"))],
        "Person": [where("topics", ids)],
        "Scene": [
            *step,
            where("topics", ids),
            where("choices", ids),
            never("An ending cannot go on or offer options.", has("ending"), any_of([*options, shared("leaves")])),
            never("An obstacle needs a choice.", has("obstacle"), {"not": any_of([has_some("choices"), has("offer")])}),
            rule("Add choices, a goto or an ending.", any_of([*options, *WAYS.values(), has("ending")])),
        ],
        "Fight": [where("choices", ids)],
        "Item": [never("An item cannot be both common and unique.", has("common", TRUE), has("unique", TRUE))],
        "Scenario": [*names, rule("'scenes' is missing here.", any_of([has("scenes"), has_some("include")]))],
        "Included": [*names, rule("Add 'scenes', or a 'title'.", any_of(map(has, ("include", *INCLUDED_KEYS))))],
    }


def _table() -> Schema:
    def has_row(span: tuple[int, int]) -> Schema:
        return {"not": {"propertyNames": {"not": _row(*span)}}}

    once: list[Schema] = [{"oneOf": [has_row(span) for span in SPANS if span[0] <= face <= span[1]]} for face in FACES]
    whole: Schema = {"propertyNames": any_of(_row(*span) for span in SPANS), "allOf": [*once]}
    return {"if": {"type": "object"}, "then": rule("A table has one row for each face from 1 to 6.", whole)}


def _row(low: int, high: int) -> Schema:
    to = f"(?: *[-\u2010-\u2015\u2212] *{high}){'?' * (low == high)}"
    written: Schema = {"type": "string", "pattern": f"^{low}{to}$"}
    return any_of([written, {"const": low}]) if low == high else written


def _leaves() -> Schema:
    """A step that goes on by more than a branch, or that has such a step in its branch."""
    case = any_of([{"not": any_of([EMPTY, {"type": ["object", "array"]}])}, shared("leaves")])
    cases = any_of([case, {"type": "array", "contains": case}])
    ways = (WAYS | {"branch": has("branch", cases)}).values()
    return {"type": "object"} | any_of([*ways, has("call"), has_some("choices")])


SHARED: Schema = {
    "flag": any_of([{"type": "boolean"}, TRUE, FALSE]),
    "ids": {"propertyNames": AN_ID},
    "leaves": _leaves(),
    "step": {"allOf": [at_most_one("A step goes on in one way.", WAYS.values()), where("table", _table())]},
}
