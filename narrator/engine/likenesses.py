"""What recognises a scene, a variable or an item after it has been renamed."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from narrator.engine.changes import Change, MoveItem, SetVariable
from narrator.engine.questions import Unlisted
from narrator.engine.scenario import Scenario, likeness
from narrator.engine.steps import Scene
from narrator.scenario.expressions import NAME

MOST_COMPARED = 12  # of a scene's choices


def with_fewer_choices(scene: Scene) -> Iterator[str]:
    """What its likeness may have been before it gained a run of choices, or its hidden ones."""
    written = [each for each in scene.choices[2 * bool(scene.offer) :] if each.unlisted in (None, Unlisted.HIDDEN)]
    ids = [choice.id for choice in written]
    drafts = [ids[:start] + ids[end:] for start, end in combinations(range(min(len(ids), MOST_COMPARED) + 1), 2)]
    drafts.append([choice.id for choice in written if not choice.unlisted])
    return (likeness(*scene.looks, draft) for draft in drafts if any(scene.looks))


def _changes(scenario: Scenario) -> Iterator[tuple[str, Change]]:
    """Each with the id of its scene, and of its choice if it is in one."""
    roots = [("", trigger.step) for trigger in scenario.triggers]
    for scene in scenario.scenes.values():
        choices = {choice.step: choice.id for choice in scene.choices}
        roots += [(f"{scene.id}/{choices.get(root, '')}", root) for root in scenario.roots(scene)]
    return ((place, change) for place, root in roots for step in root.walk() for change in step.changes)


@lru_cache(maxsize=16)
def of_variables(scenario: Scenario) -> dict[str, str]:
    """By where and how the scenario changes each."""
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
