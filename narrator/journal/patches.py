"""JSON merge patches (RFC 7386), in which most checkpoints are stored."""

from pydantic import JsonValue

Fields = dict[str, JsonValue]


def between(old: Fields, new: Fields) -> Fields:
    patch: Fields = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        was = old.get(key)
        if isinstance(was, dict) and isinstance(value, dict):
            patch |= {key: inner} if (inner := between(was, value)) else {}
        elif was != value or type(was) is not type(value):
            patch[key] = value
    return patch


def apply(fields: Fields, patch: Fields) -> None:
    """Changes `fields` in place, and shares no mapping with the patch."""
    for key, value in patch.items():
        if value is None:
            fields.pop(key, None)
        elif isinstance(value, dict):
            if not isinstance(inner := fields.get(key), dict):
                inner = fields[key] = {}
            apply(inner, value)
        else:
            fields[key] = value
