"""A whole scenario from its file's nodes: names first, then scenes."""

import ast
from dataclasses import replace
from functools import lru_cache, partial

from narrator.engine.changes import SetVariable
from narrator.engine.compiler import BROKEN, Compiler, ways_given
from narrator.engine.declarations import DEFEATED, declare, unused
from narrator.engine.linking import link_calls
from narrator.engine.obstacles import compile_obstacle
from narrator.engine.people_compiler import Cast
from narrator.engine.questions import Option
from narrator.engine.ruleset import Ruleset
from narrator.engine.scenario import Calls, Scenario, likeness, roots, visits_name
from narrator.engine.steps import FALL_BACK, Offer, Scene
from narrator.engine.ways_on import Branch
from narrator.scenario.expressions import Scope, compile_expression, only_if
from narrator.scenario.files import Files
from narrator.scenario.nodes import Mapping, Node, Text
from narrator.scenario.problems import Invalid, Problem
from narrator.scenario.prose import Passage, Prose, Template
from narrator.scenario.schema import ScenarioKeys, SceneKeys, StepKeys
from narrator.scenario.validation import validate

DEFEAT_TEXT = "It ends here, with the work undone. Someone else will tell the story, and not kindly."


def assemble(game: Ruleset, node: Mapping, files: Files, problems: list[Problem]) -> Scenario:
    """Raises `Invalid` with `problems` and all that it finds itself."""
    _stand_in_for_missing_keys(node, problems)
    keys = validate(game.scenario_keys, node, problems)
    if keys is None:
        raise Invalid(files, problems)
    compiler = Compiler(game, problems)
    declare(compiler, keys)
    compiler.foes = foes if isinstance(foes := node.under("foes"), Mapping) else {}
    cast = Cast(compiler, keys.people)
    scenes = {str(id): _scene(compiler, cast, id, scene) for id, scene in keys.scenes.items()}
    compiler.scene = ""
    compiler.check_ids(keys.triggers)
    triggers = tuple(compiler.trigger(id, trigger) for id, trigger in keys.triggers.items())
    cast.finish()
    show_if = compiler.optional(keys.show_if)
    show = {str(label): only_if(show_if, compiler.expression(source, None)) for label, source in keys.show.items()}
    defeat = _defeat(compiler, keys, scenes)
    counted = [id for id in scenes if visits_name(id) in compiler.slots]
    for id in counted:
        scenes[id] = replace(scenes[id], arrival=(_one_more(compiler, scenes[id]),))
    calls = Calls(within=0, depth=0)
    if compiler.has_calls:
        calls = link_calls(scenes, partial(roots, game), [trigger.step for trigger in triggers], problems)
    if keys.start != "?":
        compiler.known(keys.start, keys.scenes, "scene")
    if problems:
        raise Invalid(files, problems)
    return Scenario(
        game=game,
        files=files,
        title=" ".join(keys.title.split()),
        summary=keys.summary,
        author=keys.author,
        tone=keys.tone,
        warnings=tuple(keys.warnings),
        teach=keys.teach,
        settings=game.settings(keys),
        vars=compiler.values,
        words=compiler.scope.words,
        counted=tuple(counted),
        legacy=tuple(map(str, keys.legacy)),
        show=show,
        show_if=show_if,
        items=compiler.items,
        people=cast.people,
        clues=tuple(compiler.clues),
        marks=dict(compiler.marks),
        triggers=triggers,
        scenes=scenes,
        start=scenes[keys.start],
        defeat=scenes[defeat.id],
        reads=frozenset(compiler.reads),
        calls=calls,
        variations=tuple(compiler.variations),
        unlisted=frozenset(compiler.unlisted),
        remarks=(*compiler.remarks, *unused(compiler, keys, scenes.values())),
        improvise=lru_cache(maxsize=64)(compiler.improvise),
    )


def _stand_in_for_missing_keys(node: Mapping, problems: list[Problem]) -> None:
    """So that the scenes are still checked."""
    given = {key.lower(): key for key, value in node.items() if value != ""}
    for key in ("title", "start"):
        if key not in given:
            problems.append(node.problem(f"'{key}' is missing here. Add it."))
            node[Text(key)] = Text("?")


def _one_more(compiler: Compiler, scene: Scene) -> SetVariable:
    name = visits_name(scene.id)
    scope = Scope({"visits": compiler.scope.names[name]})
    more = compile_expression(Text("visits + 1").at(scene.line, scene.column), scope)
    tree = ast.BinOp(ast.Name(name), ast.Add(), ast.Constant(1))
    return SetVariable(name, compiler.slots[name], replace(more, reads=frozenset([name]), tree=tree))


def _scene(compiler: Compiler, cast: Cast, id: Text, node: Node) -> Scene:
    compiler.scene, compiler.place = str(id), id
    before = len(compiler.problems)
    keys = compiler.read(compiler.game.scene_keys, node)
    if keys is None:
        return Scene(id, 0, BROKEN, ending="failure")
    # A key that was misspelt or pruned would otherwise be reported again, as a scene that goes nowhere.
    whole = len(compiler.problems) == before
    with compiler.spoken_by(getattr(keys, "speaker", None)):
        text, again = compiler.prose(getattr(keys, "text", None)), compiler.prose(keys.again)
    step = compiler.step(keys, node)
    answers, offer = _offer(compiler, keys)
    title = compiler.template(keys.title) if keys.title else None
    choices = compiler.choices(keys.choices, [answer.id for answer in answers])
    looks = keys.title, getattr(keys, "text", None)
    scene = Scene(
        id=str(id),
        bit=compiler.scene_bits[id],
        step=replace(step, line=id.line),
        line=id.line,
        column=id.column,
        title=title,
        text=text,
        again=again,
        choices=(*answers, *choices, *compile_obstacle(compiler, keys)),
        offer=offer,
        details={str(noun): prose for noun, text in keys.details.items() if (prose := compiler.prose(text))},
        ending=keys.ending,
        extras=compiler.game.scene_extras(compiler, keys),
        likeness=likeness(*looks, list(keys.choices)),
        looks=looks,
    )
    standing = (scene.title, *scene.details.values(), *((offer.patron, offer.pay) if offer else ()))
    standing += tuple(choice.hint for choice in scene.choices)
    if variations := tuple(variation for words in standing if words for variation in words.variations()):
        scene = replace(scene, variations=variations)
    has_options = scene.choices or compiler.game.asks_in(scene)
    if scene.ending and (has_options or any(inner.go and not isinstance(inner.go, Branch) for inner in step.walk())):
        compiler.report(id, f"'{id}' is an ending, so it cannot go on or offer options. Split it into two scenes.")
    elif whole and not scene.ending and not has_options and step.falls_back():
        compiler.report(id, f"Play can fall back to '{id}', which has no options. {_mend(keys)}")
    people, topics = cast.in_scene(keys)
    if keys.topics and not scene.choices:
        compiler.report(id, f"'{id}' has no choices, so play never waits there for a question. Move its topics.")
    topics = topics if scene.choices else ()
    unlisted = (topic.option for topic in topics if topic.matters)
    return replace(scene, people=people, topics=topics, choices=(*scene.choices, *unlisted))


def _mend(keys: SceneKeys) -> str:
    assert isinstance(keys, StepKeys)
    way = next(iter(ways_given(keys)), None)
    if way == "branch":
        return "End its branch with a step that has no 'if', and give every step a goto; or add choices."
    return f"Give every outcome of its {way} a goto, or add choices." if way else "Add choices, a goto or an ending."


def _offer(compiler: Compiler, keys: SceneKeys) -> tuple[tuple[Option, ...], Offer | None]:
    if (offer := keys.offer) is None:
        return (), None
    assert offer.accept is not None and offer.refuse is not None  # both keys are required
    answers = (
        compiler.answer("accept", "Take the job", offer.accept),
        compiler.answer("refuse", "Turn it down", offer.refuse),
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
