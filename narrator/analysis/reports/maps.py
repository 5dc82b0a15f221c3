"""A scenario's scenes and the ways between them, and the same as a Mermaid diagram."""

import re
from collections import defaultdict
from collections.abc import Iterable

from narrator.analysis.flow import Entry, Flow, destinations
from narrator.engine.calls import Call, Return
from narrator.engine.scenario import Scenario
from narrator.engine.steps import Scene, Step
from narrator.scenario.inert import inert

STYLES = {
    "success": "fill:#d3efd9,stroke:#2f7d46,color:#111",
    "partial": "fill:#fbeec2,stroke:#a37a08,color:#111",
    "failure": "fill:#f8d7d3,stroke:#b03a2e,color:#111",
    "refused": "fill:#e3e4e8,stroke:#6b7080,color:#111",
}
# Anything that Mermaid or its Markdown could read as more than words. It obeys "direction TB" even in quotes.
NOT_WORDS = re.compile(r"[^\w ,?'-]|(?<![^\W_])_|_(?![^\W_])|^[-\d]|(?<=direction) ")


def links(scenario: Scenario) -> dict[tuple[str, str], list[str]]:
    """From one scene's id to another's, with the ids of the choices that go that way."""
    found: dict[tuple[str, str], list[str]] = defaultdict(list)
    for scene in scenario.scenes.values():
        choice_of = {choice.step: [choice.id] for choice in scene.choices}
        for root in scenario.roots(scene):
            for destination in destinations(root.walk()):
                found[scene.id, destination] += choice_of.get(root, [])
    return dict(found)


def mermaid(scenario: Scenario) -> str:
    flow, nodes = Flow(scenario), {id: f"s{number}" for number, id in enumerate(scenario.scenes, 1)}
    lines = [f"start(( )) --> {nodes[scenario.start.id]}"]
    lines += [nodes[id] + _box(scene, scenario) for id, scene in scenario.scenes.items()]
    called = {id: _calls(scenario, id) for id in scenario.scenes}
    for (source, target), choices in links(scenario).items():
        label = f'|"{_words(", ".join(choices))}"|' if choices else ""
        arrow = "<-->" if target in called[source] else "-->"
        lines.append(f"{nodes[source]} {arrow}{label} {nodes[target]}")
    backs = [
        nodes[id] for id, scene in scenario.scenes.items() if flow.goes_back(scene) or flow.goes_back(Entry(scene))
    ]
    lines += [f'{node} -.-> {node}_back>"back"]' for node in backs]
    returns = [nodes[id] for id, scene in scenario.scenes.items() if _returns(scenario, scene)]
    lines += [f'{node} -.-> {node}_return>"return"]' for node in returns]
    for number, trigger in enumerate(scenario.triggers, 1):
        assert trigger.condition
        lines += _trigger(f"t{number}", trigger.condition.source, flow.steps[trigger], nodes)
    lines += [f"classDef {kind} {style}" for kind, style in STYLES.items()]
    return "\n  ".join(["flowchart TD", *lines])


def _calls(scenario: Scenario, source: str) -> set[str]:
    steps = (step for root in scenario.roots(scenario.scenes[source]) for step in root.walk())
    return {step.go.scene for step in steps if isinstance(step.go, Call)}


def _returns(scenario: Scenario, scene: Scene) -> bool:
    return any(isinstance(step.go, Return) for root in scenario.roots(scene) for step in root.walk())


def _box(scene: Scene, scenario: Scenario) -> str:
    name = _words(scene.id) + ("<br>if beaten" if scene is scenario.defeat else "")
    return f'(["{name}"]):::{scene.ending}' if scene.ending else f'["{name}"]'


def _trigger(node: str, condition: str, steps: Iterable[Step], nodes: dict[str, str]) -> list[str]:
    arrows = [f"{node} -.-> {nodes[id]}" for id in destinations(steps)]
    return [f'{node}{{{{"when {_words(condition)}"}}}}', *arrows] if arrows else []


def _words(text: str) -> str:
    return NOT_WORDS.sub(lambda match: f"#{ord(match[0])};", inert(text))
