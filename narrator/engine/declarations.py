"""A scenario's names: its scenes, items, variables and foes, and all else that an expression may read."""

import re
from collections.abc import Callable, Collection, Iterator

from narrator.engine.compiler import Compiler
from narrator.engine.scenario import Item, Remark, visits_name
from narrator.engine.state import World
from narrator.engine.steps import Scene
from narrator.scenario.characters import oddity
from narrator.scenario.expressions import DECLARE_IT, EXTREMES, KEYWORDS, NAME, Reader, literal
from narrator.scenario.nodes import Node, Sequence, Text
from narrator.scenario.problems import BadExpression, suggestion
from narrator.scenario.schema import ScenarioKeys
from narrator.scenario.words import Words

DEFEATED = "defeated"
MOST_WORDS = 100
NAMES: dict[str, Callable[[World], int]] = {
    "party": lambda world: len(world.heroes),
    "hours": lambda world: world.hours,
    "round": lambda world: world.round,
    "foes_left": lambda world: world.foes_left(),
}


def declare(compiler: Compiler, keys: ScenarioKeys) -> None:
    game, scope = compiler.game, compiler.scope
    scope.names |= {**NAMES, **game.names}
    scope.functions |= {
        **game.functions,
        "has": lambda item: _has(compiler, item),
        "visited": lambda scene: _visited(compiler, scene),
    }
    scope.counters["visits"] = lambda scene: _visits(compiler, scene)
    scope.mend = lambda name: _mend_for(name, keys, scope.words)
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
    _declare_variables(compiler, keys)


def unused(compiler: Compiler, keys: ScenarioKeys, scenes: Collection[Scene]) -> Iterator[Remark]:
    """Once all is compiled. A `legacy` value is left out, as another job may read it."""
    for name in (name for name in keys.vars if name not in compiler.used):
        yield Remark("unused", name.problem(f"Nothing reads the variable '{name}'. Use it in an 'if', or remove it."))
    for id in (id for id in keys.items if f"has({id})" not in compiler.used):
        if is_prize := _is_prize(compiler, compiler.items[id], scenes):
            mend = f"An ending speaks of it, so use has({id}) there if the party might not have won it."
        else:
            mend = f"Use has({id}) or 'needs', or remove it."
        yield Remark("unused", id.problem(f"Nothing reads the item '{id}'. {mend}"), likely_meant=is_prize)
    for id in (id for id in compiler.foes if f"foe({id})" not in compiler.used):
        yield Remark("unused", id.problem(f"No fight has the foe '{id}'. List it in one's 'foes', or remove it."))


def _is_prize(compiler: Compiler, item: Item, scenes: Collection[Scene]) -> bool:
    """One of a kind, won in play and named at the end: the story uses it, though no rule does."""
    if not (item.unique and item.id in compiler.given):
        return False
    endings = " ".join(scene.text.wording for scene in scenes if scene.ending and scene.text)
    names = "|".join(map(re.escape, (item.id, item.name)))
    return bool(re.search(rf"(?<!\w)({names})(?!\w)", endings, re.I))


def _declare_variables(compiler: Compiler, keys: ScenarioKeys) -> None:
    scope, declared = compiler.scope, [*keys.vars.items(), *keys.legacy.items()]
    compiler.check_ids([name for name, _ in declared], {*scope.names, *scope.functions, *KEYWORDS, *EXTREMES, "hero"})
    for name, start in declared:
        if not re.fullmatch(NAME, name):
            compiler.report(name, f"An expression could not name '{name}'. Use letters, digits and underscores.")
        value = literal(start) if isinstance(start, Text) else None
        if isinstance(start, Sequence) and name not in keys.legacy:
            scope.words[str(name)] = _words(compiler, start)
        elif value is None:
            kinds = "a whole number up to a billion, true or false"
            words = "" if name in keys.legacy else " For words, list them all, as in [calm, angry]."
            odd = oddity(start) if isinstance(start, Text) else ""
            compiler.report(start, f"'{name}' must start as {kinds}.{odd}{words}")
        _add_variable(compiler, str(name), 0 if value is None else value)


def _add_variable(compiler: Compiler, name: str, value: int) -> None:
    slot = compiler.slots[name] = len(compiler.values)
    compiler.values[name], compiler.flags[name] = value, isinstance(value, bool)
    compiler.scope.names[name] = lambda world: world.vars[slot]


def _words(compiler: Compiler, listed: Sequence) -> Words:
    words: dict[str, str] = {}
    if not 2 <= len(listed) <= MOST_WORDS:
        compiler.report(listed, f"A variable holds one of 2 to {MOST_WORDS} words. List them as [calm, angry].")
    for word in listed[:MOST_WORDS]:
        if not _is_word(word):
            compiler.report(word, "A variable's words cannot be blank, numbers, or such words as 'true' and 'not'.")
        elif str(word).casefold() in words:
            compiler.report(word, f"'{word}' is in this list twice. Remove one.")
        else:
            words[str(word).casefold()] = str(word)
    return tuple(words.values())


def _is_word(word: Node) -> bool:
    return isinstance(word, Text) and bool(word.strip()) and literal(word) is None and word.lower() not in KEYWORDS


def _mend_for(name: str, keys: ScenarioKeys, words: dict[str, Words]) -> str:
    if name in keys.items:
        return f"For the item, write has({name})."
    if name in keys.scenes:
        return f"For the scene, write visited({name})."
    holder = next((variable for variable, own in words.items() if name in own), None)
    return f"For the word, write {holder} == {name}." if holder else DECLARE_IT


def _has(compiler: Compiler, item: str) -> Reader:
    if item not in compiler.items:
        raise BadExpression(f"Unknown item '{item}'. {suggestion(item, compiler.items)}")
    bit = compiler.items[item].bit
    return lambda world: (world.items | world.job.always) & bit != 0


def _scene_bit(compiler: Compiler, scene: str) -> int:
    if scene not in compiler.scene_bits:
        raise BadExpression(f"Unknown scene '{scene}'. {suggestion(scene, compiler.scene_bits)}")
    return compiler.scene_bits[scene]


def _visited(compiler: Compiler, scene: str) -> Reader:
    bit = _scene_bit(compiler, scene)
    return lambda world: world.visited & bit != 0


def _visits(compiler: Compiler, scene: str) -> str:
    """A count is an ordinary variable, made on first use."""
    _scene_bit(compiler, scene)
    if (name := visits_name(scene)) not in compiler.slots:
        if compiler.improvising:
            raise BadExpression(f"This scenario does not count its visits to '{scene}'.")
        _add_variable(compiler, name, 0)
    return name
