"""What can be settled only once every scene is compiled: how calls nest."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from narrator.engine.calls import Call, Return
from narrator.engine.components import components
from narrator.engine.scenario import Calls
from narrator.engine.steps import GoesOn, Scene, Step
from narrator.engine.ways_on import Back, Goto
from narrator.scenario.problems import Problem

MOST_DEPTH = 20


def link_calls(
    scenes: Mapping[str, Scene],
    roots: Callable[[Scene], Iterable[Step]],
    triggers: Iterable[Step],
    problems: list[Problem],
) -> Calls:
    """Reports recursion, and any call to a scene that never returns."""
    ways = {id: _ways(roots(scene)) for id, scene in scenes.items()}
    calls = {id: [way for way in own if isinstance(way, Call) and way.scene in scenes] for id, own in ways.items()}
    in_triggers = _ways(triggers)
    every = [*(call for own in calls.values() for call in own), *(w for w in in_triggers if isinstance(w, Call))]
    returning = _leading_to(Return, ways, ways)
    # `goto: back` undoes a step aside, such as a trigger's, so the call that it interrupted is still under way.
    detours = _leading_to(Back, ways, {id: _ways([scene.step]) for id, scene in scenes.items()})
    depths = _depths(returning, ways, problems)
    for call in every:
        if call.scene in scenes and call.scene not in returning:
            mend = "Give one of its steps 'return: true', or use 'goto'."
            problems.append(Problem(call.line, call.column, f"'{call.scene}' is called, and never returns. {mend}"))
        elif depths.get(call.scene) == MOST_DEPTH:
            problems.append(Problem(call.line, call.column, f"Calls nest over {MOST_DEPTH} deep here. Use 'goto'."))
    # A trigger or a detour can start a chain of calls on top of the one that is under way.
    on_top = [way.scene for way in in_triggers if isinstance(way, Call | Goto)]
    on_top += [call.scene for id in detours - returning for call in calls[id]]
    depth = max((depths.get(call.scene, 0) + 1 for call in every), default=0)
    depth += sum(depths[id] + 1 for id in on_top if id in depths) if every else 0
    within = sum(scenes[id].bit for id in returning | detours)
    return Calls(within, min(depth, MOST_DEPTH))


def _ways(roots: Iterable[Step]) -> list[GoesOn]:
    return [step.go for root in roots for step in root.walk() if step.go]


def _leading_to(kind: type[GoesOn], ways: Mapping[str, list[GoesOn]], gotos: Mapping[str, list[GoesOn]]) -> set[str]:
    """The scenes that have a way of this kind, and those that reach one of them by `gotos`."""
    sources = defaultdict(list)
    for id, own in gotos.items():
        for way in own:
            if isinstance(way, Goto):
                sources[way.scene].append(id)
    holders = [id for id, own in ways.items() if any(isinstance(way, kind) for way in own)]
    return {id for component in components(holders, sources.__getitem__) for id in component}


def _depths(returning: set[str], ways: Mapping[str, list[GoesOn]], problems: list[Problem]) -> dict[str, int]:
    """For each scene that can return, the most calls that can be open at once before it does."""
    onward = {
        id: [way for way in own if isinstance(way, Goto | Call) and way.scene in returning]
        for id, own in ways.items()
        if id in returning
    }
    depths: dict[str, int] = {}
    for cycle in components(onward, lambda id: [way.scene for way in onward[id]]):
        leaving = [(id, way) for id in cycle for way in onward[id]]
        for id, way in leaving:
            if isinstance(way, Call) and way.scene not in depths:
                cause = f"This call is recursive: '{way.scene}' can lead to '{id}' before it returns."
                problems.append(Problem(way.line, way.column, f"{cause} Use 'return' or 'goto' in place of one call."))
        deepest = max((depths[w.scene] + isinstance(w, Call) for _, w in leaving if w.scene in depths), default=0)
        depths |= dict.fromkeys(cycle, deepest)
    return depths
