"""What a game's keys must obey together, for the JSON Schema."""

from collections.abc import Mapping
from typing import ClassVar

from narrator.scenario.json_rules import Schema


class KeyRules:
    rules: ClassVar[Mapping[str, list[Schema]]] = {}  # by the name of the model
    option_keys: ClassVar[tuple[str, ...]] = ()  # a scene's keys that give it a question of the game's own
