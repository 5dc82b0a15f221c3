"""And Play, as the engine sees it."""

import re
from collections.abc import Callable, Iterable, Iterator

from narrator.engine.changes import Effect
from narrator.engine.compiler import Compiler
from narrator.engine.questions import Ask, Choose, Move, Option, Prospect
from narrator.engine.ruleset import Ruleset
from narrator.engine.scenario import Item
from narrator.engine.steps import GoesOn, Step
from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.play import calls, checks, fights, rolls, tasks
from narrator.games.and_play.play.fight_compiler import compile_fight
from narrator.games.and_play.play.kinds import AndPlayAsk
from narrator.games.and_play.play.world import AndPlayWorld, Hero, Memory, Settings
from narrator.games.and_play.schema import keys
from narrator.games.calls import FATE
from narrator.scenario.schema import SceneKeys
from rules.and_play import skills
from rules.and_play.playstyles import PLAYSTYLES
from rules.and_play.rolls import LADDER


def _rung(target: int) -> Callable[[AndPlayWorld], int]:
    return lambda _: target


def _anyone_skilled(name: str) -> Callable[[AndPlayWorld], int]:
    return lambda world: any(skills.applying(world.heroes[hero].skills, [name]) for hero in world.standing)


def _bare(name: str) -> str:
    words = [word for word in re.findall(r"[^\W_]+", name.casefold()) if word not in ("a", "an", "the", "some")]
    return f" {' '.join(words)} "


class AndPlayRuleset(Ruleset[AndPlayWorld, Sketch, keys.Scenario, SceneKeys, keys.Step]):
    scenario_keys, scene_keys, step_keys, sheet = keys.Scenario, SceneKeys, keys.Step, Sketch
    world, hero, memory = AndPlayWorld, Hero, Memory
    edges = fights.EDGES
    names = {
        "strikes": lambda world: world.heroes[world.hero].strikes,
        "armoured": lambda world: world.job.party[world.hero].armoured,
        **{name: _rung(target) for name, target in LADDER.items()},
    }
    own_names = frozenset({"strikes", "armoured"})
    fixed_names = Ruleset.fixed_names.union(LADDER)
    functions = {"skill": _anyone_skilled}

    def settings(self, keys: keys.Scenario) -> Settings:
        style = PLAYSTYLES[keys.playstyle]
        return Settings(style, keys.fate or style.fate)

    def effects(self, compiler: Compiler, keys: keys.Step) -> Iterator[Effect]:
        if keys.harm:
            harm = checks.compile_harm(compiler, keys.harm)
            yield Effect("harm", harm.strikes, lambda world, hero, loss: world.harm(hero, loss, harm.condition))
        if keys.heal:
            yield Effect("heal", compiler.expression(keys.heal), AndPlayWorld.restore)

    def check(self, compiler: Compiler, keys: keys.Step) -> GoesOn:
        assert keys.check
        return checks.compile_check(compiler, keys.check)

    def fight(self, compiler: Compiler, keys: keys.Step) -> GoesOn:
        assert keys.fight
        return compile_fight(compiler, keys.fight)

    def idea(self, way: str | None, *, harder: bool, sets_up: bool = False) -> checks.AndPlayCheck:
        return checks.idea_check(way, harder=harder)

    def fresh(self, sheet: Sketch) -> Hero:
        return Hero(tuple(sheet.skills))

    def carries(self, sheet: Sketch, item: Item) -> bool:
        """A coil of rope names the rope, but only its very name names a unique thing."""
        names = [name for name in map(_bare, (item.id, item.name, *item.words)) if name.strip()]
        return any(name == gear if item.unique else name in gear for gear in map(_bare, sheet.gear) for name in names)

    def move(self, world: AndPlayWorld, move: Move) -> Step | None:
        if move.verb == FATE:
            return calls.choose_fate(world, move)
        return rolls.claim(world, move) if move.verb == "claim" else super().move(world, move)

    def after_winning(self, world: AndPlayWorld) -> None:
        for hero in world.standing:
            world.restore(hero, world.style.restores_on_winning)

    def awards(self, world: AndPlayWorld) -> dict[str, list[str]]:
        """A skill is filled for good, whether or not the hero is on the roster."""
        job = world.job
        return {job.names[hero]: list(world.heroes[hero].skills[len(job.party[hero].skills) :]) for hero in job.places}

    def prospect(self, world: AndPlayWorld, question: Choose, option: Option) -> Prospect | None:
        if (hero := question.hero) is None:
            return None
        if question.kind is AndPlayAsk.SKILL:
            filled = () if option is rolls.NONE else (option.id,)
            world.heroes[hero] = world.heroes[hero]._replace(skills=(*world.heroes[hero].skills, *filled))
            return tasks.prospect_of(world, hero, world.rolling.task, world.rolling.outnumbered)
        if option is rolls.REROLL:
            return tasks.prospect_at(world, hero, world.rolling.task, world.target)
        if option is fights.RETREAT:
            return tasks.prospect_of(world, hero, fights.RETREAT_TASK)
        if option is not fights.ATTACK and question.kind is not Ask.FOE:
            return None
        kinds: Iterable[int] = [option.value] if question.kind is Ask.FOE else fights.targets(world)
        prospects = [tasks.prospect_of(world, hero, fights.under_way(world).kinds[kind].attack) for kind in kinds]
        return max(prospects, key=lambda prospect: prospect.odds)
