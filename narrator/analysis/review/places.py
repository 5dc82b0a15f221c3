"""Where in a scenario's files some choices are written, or would be."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from narrator.engine.fights import Fight
from narrator.engine.questions import Option
from narrator.engine.scenario import Scenario
from narrator.scenario import nodes
from narrator.scenario.files import Files
from narrator.scenario.problems import Unusable
from narrator.scenario.reading import read_file


class Written(NamedTuple):
    """A mapping, and the keys that lead to it. An entry of a list is its number, from 1."""

    keys: list[str]
    mapping: nodes.Mapping


class Places:
    """Each answer is None unless just one place fits."""

    def __init__(self, scenario: Scenario) -> None:
        self._files, self._names = scenario.files, scenario.files.names

    def of_choices(self, offered: Sequence[Option]) -> Written | None:
        wanted = {(choice.id, choice.line) for choice in offered}
        menus = [each for each in self._mappings if each.keys and each.keys[-1].lower() == "choices"]
        return _only([each for each in menus if wanted <= {(id, id.line) for id in each.mapping}])

    def of_fight(self, fight: Fight) -> Written | None:
        """The step that holds it."""
        return _only([each for each in self._mappings if each.mapping.line == fight.line and each.mapping.key("fight")])

    def file_of(self, keys: Sequence[str]) -> str | None:
        """The included file that has the scene, person or trigger with which these keys begin."""
        return self._included.get(tuple(keys[:2])) if self._names[1:] else None

    @cached_property
    def _included(self) -> dict[tuple[str, ...], str]:
        owners = (each for each in self._mappings if len(each.keys) == 2)
        files = {tuple(each.keys): self._files.locate(each.mapping.line).file for each in owners}
        return {keys: file for keys, file in files.items() if file != self._names[0]}

    @cached_property
    def _mappings(self) -> list[Written]:
        found = list[Written]()
        for number, name in enumerate(self._names):
            with suppress(Unusable):  # after the earlier names, its lines are numbered as in the scenario
                found += _mappings_in(read_file(Path(name), [], Files(self._names[:number])), [])
        return found


def _only(places: list[Written]) -> Written | None:
    return places[0] if len(places) == 1 else None


def _mappings_in(node: nodes.Node, keys: list[str]) -> Iterator[Written]:
    if isinstance(node, nodes.Mapping):
        yield Written(keys, node)
        for key, inner in node.items():
            yield from _mappings_in(inner, [*keys, str(key)])
    elif isinstance(node, nodes.Sequence):
        for number, inner in enumerate(node, 1):
            yield from _mappings_in(inner, [*keys, str(number)])
