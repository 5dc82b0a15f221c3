"""A record carried in a Move, as JSON."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from narrator.engine.questions import Move, Refused

T = TypeVar("T")


def packed(fields: Mapping[str, object]) -> str:
    """Without the fields that are blank."""
    return json.dumps({name: value for name, value in fields.items() if value}, ensure_ascii=False)


def unpacked(kind: type[T], move: Move, noun: str) -> T:
    """Raises `Refused`, naming the `noun`, if the move holds no such record."""
    try:
        record: T = _adapter(kind).validate_json(move.what)
    except ValidationError:
        raise Refused(f"I know of no such {noun} as {move.what[:60]}.") from None
    return record


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
