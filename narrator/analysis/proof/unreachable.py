"""The scenes and choices that the model does not reach, and so no game does."""

from collections.abc import Iterator

from narrator.analysis.flow import Entry, Flow
from narrator.analysis.proof.findings import Finding
from narrator.analysis.proof.model import Model
from narrator.engine.questions import Option
from narrator.engine.steps import Scene


def unreachable(model: Model) -> Iterator[Finding]:
    """A warning for each. An unreachable scene's choices are not listed."""
    flow = Flow(model.scenario)

    def missed(subject: Scene | Option) -> bool:
        return not model.at(model.graph.visits.get(subject, ()))

    for scene in model.scenario.scenes.values():
        if not missed(scene):
            choices = [*flow.options(Entry(scene)), *flow.options(scene)]
            yield from (_choice(choice, scene.id) for choice in choices if missed(choice))
        elif scene.line:  # the built-in defeat has none
            message = f"No play reaches the scene '{scene.id}'. Lead to it, or remove it."
            yield Finding("unreachable", scene.line, scene.column, scene.id, message)
    for trigger in model.scenario.triggers:
        yield from (_choice(deed, None) for deed in flow.options(trigger) if missed(deed))


def _choice(choice: Option, scene: str | None) -> Finding:
    message = f"No play is offered the choice '{choice.id}'. Let its conditions be met, or remove it."
    return Finding("unreachable", choice.line, 0, scene, message)
