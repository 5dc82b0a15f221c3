"""A state on entering a scene, written by names so that it outlives edits to the scenario."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, JsonValue, TypeAdapter, ValidationError, field_validator
from pydantic_core import to_jsonable_python

from narrator.engine import ideas, play
from narrator.engine.calls import Call
from narrator.engine.fights import Fight
from narrator.engine.likenesses import of_items, of_variables
from narrator.engine.questions import Refused
from narrator.engine.scenario import Job, Scenario, visits_name
from narrator.engine.state import Caller, Fields, State
from narrator.engine.steps import Scene, Step
from narrator.scenario.expressions import spelled
from narrator.scenario.words import place_of


class SavedCaller(BaseModel):
    """A call that is under way: its name, the scene that it called, and where play stood."""

    model_config = ConfigDict(defer_build=True)

    call: str
    called: str
    scene: str
    last: str | None = None
    before: str | None = None
    acting: int = 0


class Snapshot(BaseModel):
    """`visited`, `marks`, `var_likenesses` and `item_likenesses` map names to what recognises them once renamed."""

    model_config = ConfigDict(defer_build=True)

    scene: str
    likeness: str
    heroes: list[dict[str, JsonValue]]
    memory: dict[str, JsonValue] = {}
    vars: dict[str, bool | int | str] = {}
    items: dict[str, bool] = {}
    finds: list[str] = []
    hours: int = 0
    visited: dict[str, str] = {}
    marks: dict[str, str] = {}
    last: str | None = None
    before: str | None = None
    var_likenesses: dict[str, str] = {}
    item_likenesses: dict[str, str] = {}
    visits: dict[str, int] = {}
    calls: list[SavedCaller] = []
    tellings: dict[str, int] = {}
    set_up: bool = False  # the scene opens with a roll that an idea has made easier

    @field_validator("items", mode="before")
    @classmethod
    def _listed_in_format_1(cls, items: object) -> object:
        return dict.fromkeys(map(str, items), True) if isinstance(items, list) else items

    @property
    def scenes(self) -> dict[str, str]:
        return {**self.visited, self.scene: self.likeness}


class Restored(NamedTuple):
    """`renamed` and `dropped` describe, for the players, what the scenario no longer has under the saved name."""

    state: State
    renamed: list[str]
    dropped: list[str]


def save(job: Job, state: State) -> Snapshot:
    scenario = job.scenario
    slots = dict(zip(scenario.vars, state.vars, strict=True))
    return Snapshot(
        scene=state.scene.id,
        likeness=state.scene.likeness,
        heroes=[to_jsonable_python(hero._asdict()) for hero in state.heroes],
        memory=to_jsonable_python({name: kept for name, kept in state.memory._asdict().items() if kept is not None}),
        vars=scenario.values(state.vars),
        items={item.id: True for item in scenario.items.values() if state.items & item.bit},
        finds=list(state.finds),
        hours=state.hours,
        visited={id: scene.likeness for id, scene in scenario.scenes.items() if state.visited & scene.bit},
        marks={name: mark.likeness for name, mark in scenario.marks.items() if state.marks & mark.bit},
        last=_id(state.last),
        before=_id(state.before),
        var_likenesses=of_variables(scenario),
        item_likenesses=of_items(scenario),
        visits={id: slots[visits_name(id)] for id in scenario.counted if slots[visits_name(id)]},
        calls=list(map(_saved_caller, state.calls)),
        tellings={name: count for name, count in zip(scenario.variations, state.tellings, strict=False) if count},
        set_up=state.groundwork is not None,
    )


def _id(scene: Scene | None) -> str | None:
    return scene.id if scene else None


def _saved_caller(caller: Caller) -> SavedCaller:
    call, scene, last, before = caller.call, caller.scene.id, _id(caller.last), _id(caller.before)
    return SavedCaller(call=call.name, called=call.scene, scene=scene, last=last, before=before, acting=caller.acting)


def _caller_today(saved: SavedCaller, job: Job, scenes: Mapping[str, Scene]) -> Caller:
    """A call that has moved is recognised as the only one from the same scene to the same scene."""
    scenario, scene, called = job.scenario, scenes.get(saved.scene), scenes.get(saved.called)
    roots = [*(scenario.roots(scene) if scene else ()), *(trigger.step for trigger in scenario.triggers)]
    calls = [step.go for root in roots for step in root.walk() if isinstance(step.go, Call)]
    in_fights = {inner.go for root in roots for step in root.walk() for inner in _fighting_steps(step)}
    fitting = [call for call in calls if called and call.scene == called.id and call not in in_fights]
    fitting = [call for call in fitting if call.name == saved.call] or fitting
    if not scene or len(fitting) != 1:
        raise Refused(f"The call from '{saved.scene}' to '{saved.called}' is gone.")
    last, before = scenes.get(saved.last or ""), scenes.get(saved.before or "")
    return Caller(fitting[0], scene, last, before, saved.acting if 0 <= saved.acting < len(job.party) else 0)


def _fighting_steps(step: Step) -> list[Step]:
    """Those that run while the step's fight is under way."""
    if not isinstance(fight := step.go, Fight):
        return []
    own = [*(cue.step for cue in fight.rounds), *(deed.step for deed in fight.deeds if deed.step)]
    return [inner for root in own for inner in root.walk()]


def _value_today(scenario: Scenario, name: str, saved: int | str) -> int | None:
    """None if the variable can no longer hold it."""
    if isinstance(saved, str):
        return place_of(saved, scenario.words.get(name, ()))
    return None if name in scenario.words else saved


def restore(job: Job, saved: Snapshot) -> Restored:
    """New variables take their starting values. Raises `Refused` if the scene is gone."""
    scenario = job.scenario
    scenes = {old: scenario.scenes[new] for old, new in scenes_today(saved, scenario).items()}
    if saved.scene not in scenes:
        raise Refused(f"The scene '{saved.scene}' is gone.")
    try:
        heroes = tuple(_adapter(job.game.hero).validate_python(hero) for hero in saved.heroes)
        memory = _adapter(job.game.memory).validate_python(saved.memory)
    except ValidationError:
        heroes = ()
    if len(heroes) != len(job.party):
        raise Refused(f"The checkpoint at '{saved.scene}' is damaged.")
    variables = _todays_names(dict.fromkeys(saved.vars, "") | saved.var_likenesses, of_variables(scenario))
    items = _todays_names(dict.fromkeys(saved.items, "") | saved.item_likenesses, of_items(scenario))
    marks = _marks_today(saved.marks, scenario)
    today = {old: _value_today(scenario, variables[old], was) for old, was in saved.vars.items() if old in variables}
    variables = {old: variables[old] for old, value in today.items() if value is not None}
    values = {variables[old]: value for old, value in today.items() if value is not None}
    values |= {visits_name(scenes[old].id): saved.visits.get(old, 1) for old in saved.visited if old in scenes}
    callers = tuple(_caller_today(caller, job, scenes) for caller in saved.calls)
    state = play.blank(job)._replace(
        scene=scenes[saved.scene],
        heroes=heroes,
        memory=memory,
        vars=tuple(values.get(name, start) for name, start in scenario.vars.items()),
        items=sum({scenario.items[items[old]].bit for old in saved.items if old in items}),
        finds=tuple(saved.finds),
        hours=saved.hours,
        visited=sum({scenes[old].bit for old in saved.visited if old in scenes}),
        marks=sum({scenario.marks[new].bit for new in marks.values()}),
        last=scenes.get(saved.last or ""),
        before=scenes.get(saved.before or ""),
        calls=callers[max(0, len(callers) - scenario.calls.depth) :],
        tellings=tuple(saved.tellings.get(name, 0) for name in scenario.variations) if saved.tellings else (),
        groundwork=ideas.carried_into(scenes[saved.scene]) if saved.set_up else None,
    )
    # A match by use is less sure than one by prose, so the players are told of it.
    renamed = [f"'{old}' as '{variables[old]}'" for old in saved.vars if variables.get(old, old) != old]
    renamed += [f"'{old}' as '{items[old]}'" for old in saved.items if items.get(old, old) != old]
    dropped = [
        *(f"the variable '{old}' (it was {spelled(saved.vars[old])})" for old in saved.vars if old not in variables),
        *(f"the item '{old}'" for old in saved.items if old not in items),
        *(f"your use of '{old}'" for old in saved.marks if old not in marks),
        *(f"your visit to '{old}'" for old in saved.visited if old not in scenes),
    ]
    return Restored(state, renamed, dropped)


def scenes_today(saved: Snapshot, scenario: Scenario) -> dict[str, str]:
    """Today's id for each scene of the snapshot that the scenario still has."""
    return _todays_names(saved.scenes, {id: scene.likeness for id, scene in scenario.scenes.items()})


def _todays_names(saved: Mapping[str, str], today: Mapping[str, str]) -> dict[str, str]:
    """Both map names to likenesses. A name that is gone stands for a new one if only these two share a likeness."""
    names = {name: name for name in saved if name in today}
    if len(names) < len(saved):
        gone, new = _only_bearers(saved, today), _only_bearers(today, saved)
        names |= {old: new[likeness] for likeness, old in gone.items() if likeness in new}
    return names


def _only_bearers(these: Mapping[str, str], those: Mapping[str, str]) -> dict[str, str]:
    """By likeness, the name in `these` and not in `those` that alone has it."""
    bearers: dict[str, list[str]] = {}
    for name in these.keys() - those.keys():
        bearers.setdefault(these[name], []).append(name)
    return {likeness: names[0] for likeness, names in bearers.items() if len(names) == 1}


def _marks_today(saved: Mapping[str, str], scenario: Scenario) -> dict[str, str]:
    """A choice is also recognised under a new id, by its label."""
    names = _todays_names(saved, {name: mark.likeness for name, mark in scenario.marks.items()})
    for old in saved.keys() - names.keys():
        id = old.rpartition("/")[2].rstrip("+")
        fresh = (name for name in scenario.marks if name not in saved and name not in names.values())
        twins = [name for name in fresh if scenario.marks[name].likeness_as(id) == saved[old]]
        names |= {old: twins[0]} if len(twins) == 1 else {}
    return names


@cache
def _adapter(kind: type[Fields]) -> TypeAdapter[Fields]:
    return TypeAdapter(kind)
