"""Example lines: a job's, from the file beside it, and the stock ones for the games' own questions."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from narrator.engine.scenario import Scenario
from narrator.engine.steps import Scene
from narrator.scenario import nodes
from narrator.scenario.problems import Invalid, Problem, Unusable, suggestion
from narrator.scenario.reading import read_file
from narrator.scenario.schema import MOST_EXAMPLES, MOST_LETTERS, SaysKeys, too_many_examples
from narrator.scenario.validation import validate
from narrator.storage.paths import BUNDLED

SUFFIX = ".says.yaml"
MOST_SUGGESTIONS = 50


class Examples(NamedTuple):
    """Lines that mean each choice, by its id, and lines that mean none."""

    choices: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    ideas: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    talk: tuple[str, ...] = ()
    topics: Mapping[str, tuple[str, ...]] = MappingProxyType({})


def file_beside(job: Path) -> Path:
    return job.parent / f"{job.stem}{SUFFIX}"


def job_beside(path: Path) -> Path:
    """The scenario that a file of examples belongs to. Any other path is left as it is."""
    if not path.name.endswith(SUFFIX):
        return path
    job = path.with_name(f"{path.name.removesuffix(SUFFIX)}.yaml")
    return next((each for each in (job, job.with_suffix(".yml")) if each.exists()), job)


def beside(scenario: Scenario, scene: str) -> Examples:
    """For a scene, or a person. Whatever is wrong in the file is passed over here, and reported by `problems`."""
    return Examples() if scenario.unscripted else _in_file(file_beside(Path(scenario.file)), scene)


@cache
def stock(game: str, kind: str) -> Examples:
    """For a kind of question: those that every game shares, and this game's."""
    shared, own = (built_in(name, kind) for name in ("common", game))
    ids = dict.fromkeys([*shared.choices, *own.choices])
    choices = {id: shared.choices.get(id, ()) + own.choices.get(id, ()) for id in ids}
    return Examples(choices, shared.ideas + own.ideas, shared.questions + own.questions, shared.talk + own.talk)


def built_in(name: str, kind: str) -> Examples:
    return _in_file(BUNDLED / "says" / f"{name}{SUFFIX}", kind)


def problems(scenario: Scenario) -> list[Problem]:
    """The mistakes in the file beside a scenario, if it has one."""
    found: list[Problem] = []
    path = file_beside(Path(scenario.file))
    for id, node in _read(path, found).items() if _version(path) else ():
        if id not in scenario.scenes and id not in scenario.people:
            what, ids = "scene or person" if scenario.people else "scene", [*scenario.scenes, *scenario.people]
            found.append(id.problem(f"Unknown {what} '{id}'. {_hint(id, ids, found)}"))
        elif keys := validate(SaysKeys, node, found) if node != "" else None:
            known = _choices_in(scenario, scenario.scenes[id]) if id in scenario.scenes else []
            for choice in [choice for choice in keys.choices if choice not in known]:
                found.append(choice.problem(f"Unknown choice '{choice}' in '{id}'. {_hint(choice, known, found)}"))
            known = _topics_of(scenario, id) if keys.topics else []
            for topic in [topic for topic in keys.topics if topic not in known]:
                found.append(topic.problem(f"Unknown topic '{topic}' of '{id}'. {_hint(topic, known, found)}"))
            for lines in (*keys.choices.values(), *keys.topics.values(), keys.ideas, keys.questions, keys.talk):
                found += too_many_examples(lines)
    return sorted(set(found))


def _hint(name: str, known: list[str], found: list[Problem]) -> str:
    return suggestion(name, known) if len(found) < MOST_SUGGESTIONS else ""


def _choices_in(scenario: Scenario, scene: Scene) -> list[str]:
    roots = [*scenario.roots(scene), *(trigger.step for trigger in scenario.triggers)]
    inner = [option.id for option in scenario.options_in(roots)]
    stashes = [item for item in scenario.items if scenario.game.asks_in(scene)]
    return [*(choice.id for choice in scene.choices), *inner, *stashes]


def _topics_of(scenario: Scenario, id: str) -> list[str]:
    """A person's, or a scene's own."""
    topics = ((scene, topic) for scene in scenario.scenes.values() for topic in scene.topics if not topic.item)
    return list(dict.fromkeys(topic.id for scene, topic in topics if (topic.person or scene).id == id))


def _version(path: Path) -> tuple[int, int] | None:
    """Changes when the file does, so that a designer's edit counts at once."""
    try:
        return (path.stat().st_mtime_ns, path.stat().st_size) if path.is_file() else None
    except OSError:
        return None


def _in_file(path: Path, scene: str) -> Examples:
    return _examples(path, version, scene) if (version := _version(path)) else Examples()


@lru_cache(maxsize=64)
def _examples(path: Path, version: tuple[int, int], scene: str) -> Examples:
    node = _scenes(path, version).get(nodes.Text(scene))
    if not node or not (keys := validate(SaysKeys, node, [])):
        return Examples()
    choices, topics = ({str(id): _kept(lines) for id, lines in each.items()} for each in (keys.choices, keys.topics))
    return Examples(choices, _kept(keys.ideas), _kept(keys.questions), _kept(keys.talk), topics)


def _kept(lines: list[nodes.Text]) -> tuple[str, ...]:
    return tuple(line[:MOST_LETTERS] for line in lines[:MOST_EXAMPLES] if line)


@lru_cache(maxsize=8)
def _scenes(path: Path, version: tuple[int, int]) -> nodes.Mapping:
    return _read(path, [])


def _read(path: Path, found: list[Problem]) -> nodes.Mapping:
    try:
        node = read_file(path, found)
    except Invalid as invalid:
        found += invalid.problems
    except Unusable as unreadable:
        found.append(Problem(1, 1, str(unreadable)))
    else:
        if isinstance(node, nodes.Mapping):
            return node
        found.append(node.problem("The file should hold scenes' ids, each with its 'choices' under it."))
    return nodes.Mapping()
