"""Half-Handed Bastards, as the engine sees it."""

from collections.abc import Callable, Collection, Iterable
from operator import attrgetter

from narrator.engine.changes import Change, Effect
from narrator.engine.compiler import Compiler
from narrator.engine.questions import HITS, Ask, Choose, Move, Option, Prospect
from narrator.engine.ruleset import Ruleset
from narrator.engine.steps import GoesOn, Scene, Step
from narrator.games.bastards.heroes.sheet import BastardSheet
from narrator.games.bastards.play import advancement, checks, downtime, exchange, fights, reset, rolls
from narrator.games.bastards.play.kinds import BastardsAsk
from narrator.games.bastards.play.world import Attack, BastardsWorld, Hero, Memory, Settings
from narrator.games.bastards.schema import keys
from narrator.scenario.problems import BadExpression, suggestion
from rules.bastards.heroes import ARCHETYPES, STATUSES


def _anyone_with(trait: str, known: Collection[str]) -> Callable[[str], Callable[[BastardsWorld], int]]:
    def function(name: str) -> Callable[[BastardsWorld], int]:
        if (wanted := name.lower()) not in known:
            raise BadExpression(f"Unknown {trait} '{name}'. {suggestion(name, known)}")
        read = attrgetter(trait)
        return lambda world: wanted in [read(world.job.party[hero]) for hero in world.standing]

    return function


class BastardsRuleset(Ruleset[BastardsWorld, BastardSheet, keys.Scenario, keys.Scene, keys.Step]):
    scenario_keys, scene_keys, step_keys, sheet = keys.Scenario, keys.Scene, keys.Step, BastardSheet
    world, hero, memory = BastardsWorld, Hero, Memory
    edges = (*downtime.EDGES, *reset.EDGES, *advancement.EDGES)
    presets = ("alarms", "bruises")
    sample_ways = ("leap", "speak")
    names = {
        "alarms": BastardsWorld.alarms,
        "bruises": lambda world: max(hero.bruises for hero in world.heroes),
        "hits": lambda world: world.memory.hits,
        "second": lambda world: world.memory.second,
    }
    functions = {
        "status": _anyone_with("status", STATUSES),
        "archetype": _anyone_with("archetype", ARCHETYPES),
    }

    def settings(self, keys: keys.Scenario) -> Settings:
        return Settings(**keys.house_rules.model_dump()) if keys.house_rules else Settings()

    def effects(self, compiler: Compiler, keys: keys.Step) -> Iterable[Effect]:
        actions = {"bruises": BastardsWorld.bruise, "alarms": BastardsWorld.alarm, "boosts": BastardsWorld.replenish}
        amounts = {key: getattr(keys, key) for key in actions}
        return [Effect(key, compiler.expression(amount), actions[key]) for key, amount in amounts.items() if amount]

    def changes(self, compiler: Compiler, keys: keys.Step) -> Iterable[Change]:
        return [compiler.fight_change("drop", keys.drop, BastardsWorld.drop)] if keys.drop else []

    def check(self, compiler: Compiler, keys: keys.Step) -> GoesOn:
        assert keys.check
        return checks.compile_check(compiler, keys.check)

    def fight(self, compiler: Compiler, keys: keys.Step) -> GoesOn:
        assert keys.fight
        return fights.compile_fight(compiler, keys.fight)

    def idea(self, way: str | None, *, harder: bool, sets_up: bool = False) -> checks.BastardsCheck:
        return checks.idea_check(way, harder=harder, sets_up=sets_up)

    def scene_extras(self, compiler: Compiler, keys: keys.Scene) -> downtime.Provisions | None:
        return downtime.compile_provisions(compiler, keys)

    def extra_steps(self, scene: Scene) -> Iterable[Step]:
        return [stash.then] if (stash := downtime.provisions_of(scene).stash) else []

    def asks_in(self, scene: Scene) -> bool:
        return downtime.provisions_of(scene).stash is not None

    def fresh(self, sheet: BastardSheet) -> Hero:
        return Hero()

    def instead_of_options(self, world: BastardsWorld) -> Step | None:
        return downtime.close_spent_stash(world)

    def scene_facts(self, world: BastardsWorld) -> dict[str, bool]:
        return {"stash": world.scene.extras is not None and downtime.open_stash(world) is not None}

    def extra_options(self, world: BastardsWorld) -> Iterable[Option]:
        return downtime.errands(world)

    def move(self, world: BastardsWorld, move: Move) -> Step | None:
        if move.verb == HITS:
            return rolls.take_count(world, move)
        return downtime.MOVES.get(move.verb, super().move)(world, move)

    def payers(self, world: BastardsWorld, option: Option) -> dict[int, Move | None]:
        return downtime.payers(world, option)

    def after_ending(self, world: BastardsWorld) -> Step | None:
        return advancement.wrap_up(world)

    def awards(self, world: BastardsWorld) -> dict[str, list[str]]:
        chosen = zip(world.job.advancing, world.memory.advances, strict=False)
        return {world.job.names[hero]: [action] for hero, action in chosen}

    def prospect(self, world: BastardsWorld, question: Choose, option: Option) -> Prospect | None:
        if option is reset.TALK:
            return reset.PARLAY_CHECK.best_prospect(world, world.standing)
        if (hero := question.hero) is None:
            return None
        if option is fights.RETREAT:
            return fights.RETREAT_CHECK.prospect(world, hero)
        if question.kind in (BastardsAsk.ACTION, BastardsAsk.REACTION):
            check = checks.under_way(world)
            return check.prospect_with(world, hero, check.pool(world, hero, option.id))
        if question.kind is Ask.ROUND and option.id in rolls.STATS:
            pool = exchange.attack_pool(world, Attack(hero, option.id, exchange.NO_FOE))
            return rolls.prospect_of(pool, hero, exchange.terms(world).penalty)
        return None
