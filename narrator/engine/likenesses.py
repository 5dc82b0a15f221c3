"""What recognises a variable or an item after it has been renamed: where and how the scenario changes it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from narrator.engine.changes import Change, MoveItem, SetVariable
from narrator.engine.scenario import Scenario, likeness
from narrator.scenario.expressions import NAME


def _changes(scenario: Scenario) -> Iterator[tuple[str, Change]]:
    """Each with the id of its scene, and of its choice if it is in one."""
    roots = [("", trigger.step) for trigger in scenario.triggers]
    for scene in scenario.scenes.values():
        choices = {choice.step: choice.id for choice in scene.choices}
        roots += [(f"{scene.id}/{choices.get(root, '')}", root) for root in scenario.roots(scene)]
    return ((place, change) for place, root in roots for step in root.walk() for change in step.changes)


@lru_cache(maxsize=16)
def of_variables(scenario: Scenario) -> dict[str, str]:
    uses: dict[str, list[object]] = {
        name: [start] for name, start in scenario.values([*scenario.vars.values()]).items()
    }
    for place, change in _changes(scenario) if uses else ():
        if isinstance(change, SetVariable) and change.name in uses:
            formula = re.sub(NAME, lambda word: "_" if word[0] in uses else word[0], change.value.source)
            uses[change.name].append((place, formula))
    return {name: likeness(*own) for name, own in uses.items()}


@lru_cache(maxsize=16)
def of_items(scenario: Scenario) -> dict[str, str]:
    """An item that has a name of its own is recognised by that."""
    uses: dict[str, list[object]] = {id: [] for id, item in scenario.items.items() if item.name == id}
    for place, change in _changes(scenario) if uses else ():
        if isinstance(change, MoveItem) and change.item in uses:
            uses[change.item].append((place, change.gained))
    return {id: likeness(uses.get(id, item.name) or id) for id, item in scenario.items.items()}
