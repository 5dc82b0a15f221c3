"""The writing that the model does not reach, and so no game does. Nothing is listed from inside what is listed."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator

from narrator.analysis.proof.findings import Finding
from narrator.analysis.proof.model import Model
from narrator.engine.fights import Fight
from narrator.engine.questions import Option, Unlisted
from narrator.engine.scenario import Scenario
from narrator.engine.steps import Guarded, Step
from narrator.engine.ways_on import Branch, Goto
from narrator.scenario.prose import Prose

MEND = "Let its condition be met, or remove it."
SPARE = "No play takes this way of the branch yet. It loses no writing, and can stay to keep the list whole."


def unreachable(model: Model) -> Iterator[Finding]:
    """A warning for each scene, choice, trigger, case of a branch and step of a fight's rounds."""
    scenario = model.scenario
    for scene in scenario.scenes.values():
        if _reached(model, scene):
            yield from _choices(model, scene.choices, scene.id)
            yield from _inside(model, scenario.roots(scene), scene.id)
        elif scene.line:  # the built-in defeat has none
            message = f"No play reaches the scene '{scene.id}'. Lead to it, or remove it."
            yield Finding("unreachable", scene.line, scene.column, scene.id, message)
    yield from _topics(model)
    yield from _cases(model, scenario.triggers, None, "No play fires this trigger.")
    yield from _inside(model, [trigger.step for trigger in scenario.triggers], None)


def untold(model: Model) -> Iterator[Finding]:
    """A warning for each text part, and each `again`. The model must follow prose."""
    for scene in model.scenario.scenes.values():
        if scene.again and _reached(model, scene) and not _reached(model, scene.again):
            message = f"No play enters '{scene.id}' twice, so 'again' is never told. Lead back to it, or remove this."
            yield Finding("unreachable", scene.again.line, 0, scene.id, message)
    for id, prose in _all_prose(model.scenario):
        for part in (part for part in prose.passages if part.condition) if _reached(model, prose) else ():
            if not _reached(model, part.text):
                yield Finding("unreachable", part.line, 0, id, f"No play tells this text. {MEND}")
            if part.otherwise and not _reached(model, part.otherwise):
                message = "No play tells this 'else', as its condition always holds. Let it fail, or remove this."
                yield Finding("unreachable", part.else_line, 0, id, message)


def _all_prose(scenario: Scenario) -> Iterator[tuple[str | None, Prose]]:
    for id, scene in scenario.scenes.items():
        steps = (step.text for root in scenario.roots(scene) for step in root.walk())
        yield from ((id, prose) for prose in (scene.text, scene.again, *scene.details.values(), *steps) if prose)
    yield from ((None, step.text) for trigger in scenario.triggers for step in trigger.step.walk() if step.text)


def _reached(model: Model, subject: object) -> bool:
    return bool(model.at(model.graph.visits.get(subject, ())))


def _inside(model: Model, roots: Iterable[Step], scene: str | None) -> Iterator[Finding]:
    for go in (step.go for root in roots for step in root.walk() if step.go and _reached(model, step.go)):
        yield from _choices(model, go.options(), scene)
        if isinstance(go, Branch):
            spare = _spare_rows(model, go)
            yield from (Finding("unreachable", case.line, 0, scene, SPARE, likely_meant=True) for case in spare)
            others = [case for case in go.cases if case not in spare]
            yield from _cases(model, others, scene, "No play takes this way of the branch.")
        elif isinstance(go, Fight):
            yield from _cases(model, go.rounds, scene, "No round of this fight runs this step.")


def _spare_rows(model: Model, branch: Branch) -> list[Guarded]:
    """In a list of scenes by one variable's values, the unreached rows that only go to a scene that is reached."""
    used = Counter(_looked_up(case) for case in branch.cases if _reached(model, case))
    return [
        case
        for case in branch.cases
        if not _reached(model, case)
        and (name := _looked_up(case))
        and used[name] > 1
        and isinstance(go := case.step.go, Goto)
        and not (case.step.text or case.step.changes)
        and _reached(model, model.scenario.scenes[go.scene])
    ]


def _looked_up(case: Guarded) -> str | None:
    match case.condition and case.condition.tree:
        case ast.Compare(ast.Name(name), [ast.Eq()], [ast.Constant()]):
            return name
    return None


def _choices(model: Model, choices: Iterable[Option], scene: str | None) -> Iterator[Finding]:
    for choice in (
        choice for choice in choices if choice.unlisted is not Unlisted.TOPIC and not _reached(model, choice)
    ):
        message = f"No play is offered the choice '{choice.id}'. Let its conditions be met, or remove it."
        yield Finding("unreachable", choice.line, 0, scene, message)


def _topics(model: Model) -> Iterator[Finding]:
    """A person's topic is in each of their scenes, and one is enough."""
    scenes = [scene for scene in model.scenario.scenes.values() if _reached(model, scene)]
    topics = [(scene, topic) for scene in scenes for topic in scene.topics if topic.matters]
    asked = {topic.asked for _, topic in topics if _reached(model, topic.option)}
    for scene, topic in topics:
        if topic.asked not in asked:
            message = f"No play can {'show' if topic.item else 'ask about'} '{topic.id}'. {MEND}"
            yield Finding("unreachable", topic.option.line, 0, scene.id, message)


def _cases(model: Model, cases: Iterable[Guarded], scene: str | None, what: str) -> Iterator[Finding]:
    for case in (case for case in cases if case.line and not _reached(model, case)):
        mend = MEND if case.condition else "One before it always holds, so remove this, and that one's 'if'."
        yield Finding("unreachable", case.line, 0, scene, f"{what} {mend}")
