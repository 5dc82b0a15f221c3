"""A state on a scene's threshold, written by names so that it outlives edits to the scenario."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from narrator.engine import play
from narrator.engine.questions import Refused
from narrator.engine.scenario import Job, Mark
from narrator.engine.state import State
from narrator.engine.steps import Scene


class Saved(BaseModel):
    """`visited` and `marks` map each name to its likeness."""

    model_config = ConfigDict(defer_build=True)

    scene: str
    likeness: str
    heroes: list[dict[str, Any]]
    memory: dict[str, Any] = {}
    vars: dict[str, bool | int] = {}
    items: list[str] = []
    finds: list[str] = []
    hours: int = 0
    visited: dict[str, str] = {}
    marks: dict[str, str] = {}
    last: str | None = None
    before: str | None = None


def save(job: Job, state: State) -> Saved:
    scenario = job.scenario
    return Saved(
        scene=state.scene.id,
        likeness=state.scene.likeness,
        heroes=[hero._asdict() for hero in state.heroes],
        memory=state.memory._asdict(),
        vars=dict(zip(scenario.vars, state.vars, strict=True)),
        items=[item.id for item in scenario.items.values() if state.items & item.bit],
        finds=list(state.finds),
        hours=state.hours,
        visited={id: scene.likeness for id, scene in scenario.scenes.items() if state.visited & scene.bit},
        marks={name: mark.likeness for name, mark in scenario.marks.items() if state.marks & mark.bit},
        last=state.last.id if state.last else None,
        before=state.before.id if state.before else None,
    )


def restore(job: Job, saved: Saved) -> State:
    """New variables take their starting values. Raises `Refused` if the scene is gone."""
    scenario = job.scenario
    renamed = _todays_names({**saved.visited, saved.scene: saved.likeness}, scenario.scenes)
    scenes = {old: scenario.scenes[new] for old, new in renamed.items()}
    if saved.scene not in scenes:
        raise Refused(f"The scene '{saved.scene}' is gone.")
    try:
        heroes = tuple(_adapter(job.game.hero).validate_python(hero) for hero in saved.heroes)
        memory = _adapter(job.game.memory).validate_python(saved.memory)
    except ValidationError:
        heroes = ()
    if len(heroes) != len(job.party):
        raise Refused(f"The checkpoint at '{saved.scene}' is damaged.")
    return play.blank(job)._replace(
        scene=scenes[saved.scene],
        heroes=heroes,
        memory=memory,
        vars=tuple(saved.vars.get(name, start) for name, start in scenario.vars.items()),
        items=sum(item.bit for item in scenario.items.values() if item.id in saved.items),
        finds=tuple(saved.finds),
        hours=saved.hours,
        visited=sum({scenes[old].bit for old in saved.visited if old in scenes}),
        marks=sum({scenario.marks[new].bit for new in _todays_names(saved.marks, scenario.marks).values()}),
        last=scenes.get(saved.last or ""),
        before=scenes.get(saved.before or ""),
    )


def _todays_names(saved: Mapping[str, str], known: Mapping[str, Scene | Mark]) -> dict[str, str]:
    """A name that is gone stands for the one newcomer that looks just like it, if there is one."""
    names = {name: name for name in saved if name in known}
    for name in saved.keys() - names.keys():
        twins = [new for new, thing in known.items() if thing.likeness == saved[name] and new not in saved]
        if len(twins) == 1:
            names[name] = twins[0]
    return names


_adapter: Any = cache(TypeAdapter)
