"""A whole scenario from its file's nodes: names first, then scenes."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from narrator.engine.compiler import BROKEN, WAYS_ON, Compiler
from narrator.engine.questions import Option
from narrator.engine.ruleset import Ruleset
from narrator.engine.scenario import Item, Scenario, likeness
from narrator.engine.state import World
from narrator.engine.steps import FALL_BACK, Offer, Scene
from narrator.engine.story import Branch
from narrator.scenario.characters import oddity
from narrator.scenario.expressions import DECLARE_IT, EXTREMES, KEYWORDS, NAME, BadExpression, Reader, literal, only_if
from narrator.scenario.nodes import Mapping, Node, Text
from narrator.scenario.problems import Invalid, Problem, suggestion
from narrator.scenario.prose import Passage, Prose, Template
from narrator.scenario.schema import ScenarioKeys, SceneKeys, StepKeys
from narrator.scenario.validation import validate

DEFEATED = "defeated"
DEFEAT_TEXT = "It ends here, with the work undone. Someone else will tell the story, and not kindly."
NAMES: dict[str, Callable[[World], int]] = {
    "party": lambda world: len(world.heroes),
    "hours": lambda world: world.hours,
    "round": lambda world: world.round,
    "foes_left": lambda world: world.foes_left(),
}


def assemble(game: Ruleset, node: Mapping, file: str, problems: list[Problem]) -> Scenario:
    """Raises `Invalid` with `problems` and all that it finds itself."""
    _stand_in_for_missing_keys(node, problems)
    keys = validate(game.scenario_keys, node, problems)
    if keys is None:
        raise Invalid(file, problems)
    compiler = Compiler(game, problems)
    values = _declare(compiler, keys)
    scenes = {str(id): _scene(compiler, id, scene) for id, scene in keys.scenes.items()}
    compiler.scene = ""
    compiler.check_ids(keys.triggers)
    triggers = tuple(compiler.trigger(id, trigger) for id, trigger in keys.triggers.items())
    show_if = compiler.optional(keys.show_if)
    show = {str(label): only_if(show_if, compiler.expression(source)) for label, source in keys.show.items()}
    defeat = _defeat(compiler, keys, scenes)
    if keys.start != "?":
        compiler.known(keys.start, keys.scenes, "scene")
    if problems:
        raise Invalid(file, problems)
    return Scenario(
        game=game,
        file=file,
        title=" ".join(keys.title.split()),
        summary=keys.summary,
        author=keys.author,
        tone=keys.tone,
        warnings=tuple(keys.warnings),
        teach=keys.teach,
        settings=game.settings(keys),
        vars=values,
        legacy=tuple(map(str, keys.legacy)),
        show=show,
        show_if=show_if,
        items=compiler.items,
        marks=dict(compiler.marks),
        triggers=triggers,
        scenes=scenes,
        start=scenes[keys.start],
        defeat=defeat,
        reads=frozenset(compiler.reads),
        mixed_kinds=tuple(compiler.mixed_kinds),
        improvise=lru_cache(maxsize=64)(compiler.improvise),
    )


def _stand_in_for_missing_keys(node: Mapping, problems: list[Problem]) -> None:
    """So that the scenes are still checked."""
    given = {key.lower(): key for key, value in node.items() if value != ""}
    for key in ("title", "start"):
        if key not in given:
            problems.append(node.problem(f"'{key}' is missing here. Add it."))
            node[Text(key)] = Text("?")


def _mend_for(name: str, keys: ScenarioKeys) -> str:
    if name in keys.items:
        return f"For the item, write has({name})."
    if name in keys.scenes:
        return f"For the scene, write visited({name})."
    return DECLARE_IT


def _declare(compiler: Compiler, keys: ScenarioKeys) -> dict[str, int]:
    """Put all that an expression may read in scope. Gives the variables' starting values."""
    game, scope = compiler.game, compiler.scope
    scope.names |= {**NAMES, **game.names}
    scope.functions |= {
        **game.functions,
        "has": lambda item: _has(compiler, item),
        "visited": lambda scene: _visited(compiler, scene),
    }
    scope.mend = lambda name: _mend_for(name, keys)
    compiler.check_ids(keys.scenes, ("back",))
    compiler.scene_bits = {id: 1 << place for place, id in enumerate(keys.scenes)}
    if keys.defeat is None:
        compiler.scene_bits.setdefault(DEFEATED, 1 << len(keys.scenes))
    compiler.check_ids(keys.items)
    for place, (id, item) in enumerate(keys.items.items()):
        if item.common and item.unique:
            compiler.report(id, f"'{id}' cannot be both common and unique. Keep one.")
        name, words = str(item.name or id), tuple(map(str, item.words))
        compiler.items[str(id)] = Item(str(id), 1 << place, name, words, item.common, item.unique)

    declared = [*keys.vars.items(), *keys.legacy.items()]
    compiler.check_ids([name for name, _ in declared], {*scope.names, *scope.functions, *KEYWORDS, *EXTREMES, "hero"})
    values = {}
    for slot, (name, text) in enumerate(declared):
        if not re.fullmatch(NAME, name):
            compiler.report(name, f"An expression could not name '{name}'. Use letters, digits and underscores.")
        if (value := literal(text)) is None:
            kinds = "a whole number up to a billion, true or false"
            compiler.report(text, f"'{name}' must start as {kinds}.{oddity(text)}")
        values[str(name)] = 0 if value is None else value
        compiler.flags[name] = isinstance(value, bool)
        compiler.slots[name], scope.names[name] = slot, _variable(slot)
    return values


def _variable(slot: int) -> Reader:
    return lambda world: world.vars[slot]


def _has(compiler: Compiler, item: str) -> Reader:
    if item not in compiler.items:
        raise BadExpression(f"Unknown item '{item}'. {suggestion(item, compiler.items)}")
    return lambda world: world.has(item)


def _visited(compiler: Compiler, scene: str) -> Reader:
    if scene not in compiler.scene_bits:
        raise BadExpression(f"Unknown scene '{scene}'. {suggestion(scene, compiler.scene_bits)}")
    bit = compiler.scene_bits[scene]
    return lambda world: world.visited & bit != 0


def _scene(compiler: Compiler, id: Text, node: Node) -> Scene:
    compiler.scene, compiler.place = str(id), id
    before = len(compiler.problems)
    keys = compiler.read(compiler.game.scene_keys, node)
    if keys is None:
        return Scene(id, 0, BROKEN, ending="failure")
    # A key that was misspelt or pruned would otherwise be reported again, as a scene that goes nowhere.
    whole = len(compiler.problems) == before
    step = compiler.step(keys, node)
    answers, offer = _offer(compiler, keys)
    scene = Scene(
        id=str(id),
        bit=compiler.scene_bits[id],
        step=replace(step, text=None, line=id.line),
        line=id.line,
        column=id.column,
        title=compiler.template(keys.title) if keys.title else None,
        text=step.text,
        again=compiler.prose(keys.again),
        choices=(*answers, *compiler.choices(keys.choices, [answer.id for answer in answers])),
        offer=offer,
        details={str(noun): prose for noun, text in keys.details.items() if (prose := compiler.prose(text))},
        ending=keys.ending,
        extras=compiler.game.scene_extras(compiler, keys),
        likeness=likeness(keys.title, getattr(keys, "text", None), list(keys.choices)),
    )
    has_options = scene.choices or compiler.game.asks_in(scene)
    if scene.ending and (has_options or any(inner.go and not isinstance(inner.go, Branch) for inner in step.walk())):
        compiler.report(id, f"'{id}' is an ending, so it cannot go on or offer options. Split it into two scenes.")
    elif whole and not scene.ending and not has_options and step.falls_back():
        compiler.report(id, f"Play can fall back to '{id}', which has no options. {_mend(keys)}")
    return scene


def _mend(keys: SceneKeys) -> str:
    assert isinstance(keys, StepKeys)
    way = next((way for way in WAYS_ON if getattr(keys, way) is not None), None)
    if way == "branch":
        return "End its branch with a step that has no 'if', and give every step a goto; or add choices."
    return f"Give every outcome of its {way} a goto, or add choices." if way else "Add choices, a goto or an ending."


def _offer(compiler: Compiler, keys: SceneKeys) -> tuple[tuple[Option, ...], Offer | None]:
    if (offer := keys.offer) is None:
        return (), None
    assert offer.accept is not None and offer.refuse is not None  # both keys are required
    answers = (
        Option("accept", "Take the job", step=compiler.outcome(offer.accept), line=offer.accept.line),
        Option("refuse", "Turn it down", step=compiler.outcome(offer.refuse), line=offer.refuse.line),
    )
    patron, pay = (compiler.template(text) if text else None for text in (offer.patron, offer.pay))
    return answers, Offer(patron, pay)


def _defeat(compiler: Compiler, keys: ScenarioKeys, scenes: dict[str, Scene]) -> Scene:
    text = Prose((Passage(Template((DEFEAT_TEXT,))),))
    built_in = Scene(DEFEATED, 1 << len(keys.scenes), FALL_BACK, text=text, ending="failure", likeness=DEFEATED)
    if keys.defeat is None:
        name = next((id for id in keys.scenes if id == DEFEATED), Text(DEFEATED))
        scenes.setdefault(DEFEATED, built_in)
    elif not compiler.known(name := keys.defeat, scenes, "scene"):
        return built_in
    if not scenes[name].ending:
        compiler.report(name, f"A beaten party goes to '{name}', so it must be an ending. Give it an 'ending'.")
    return scenes[name]
