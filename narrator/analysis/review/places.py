"""Where in a scenario's files a choice is written."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from narrator.engine.questions import Option
from narrator.engine.scenario import Scenario
from narrator.scenario.files import Files, line_in_file
from narrator.scenario.nodes import Mapping, Node, Sequence
from narrator.scenario.problems import Unusable
from narrator.scenario.reading import read_file


class Places:
    def __init__(self, scenario: Scenario) -> None:
        self._files = scenario.files

    def of(self, choice: Option) -> list[str] | None:
        """The keys that lead to the `choices` that hold it. An entry of a list is its number, from 1."""
        file, line = self._files.locate(choice.line)
        return self._choices.get((file, line, choice.id))

    @cached_property
    def _choices(self) -> dict[tuple[str, int, str], list[str]]:
        found: dict[tuple[str, int, str], list[str]] = {}
        for file in self._files.names:
            with suppress(Unusable):
                for keys, choices in _choices_in(read_file(Path(file), [], Files()), []):
                    found |= {(file, line_in_file(id.line), str(id)): keys for id in choices}
        return found


def _choices_in(node: Node, keys: list[str]) -> Iterator[tuple[list[str], Mapping]]:
    if isinstance(node, Mapping):
        if keys and keys[-1].lower() == "choices":
            yield keys, node
        for key, inner in node.items():
            yield from _choices_in(inner, [*keys, str(key)])
    elif isinstance(node, Sequence):
        for number, inner in enumerate(node, 1):
            yield from _choices_in(inner, [*keys, str(number)])
