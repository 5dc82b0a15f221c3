"""Half-Handed Bastards, as the engine sees it."""

from collections.abc import Callable, Collection, Iterable
from typing import ClassVar

from narrator.engine.changes import Change, Effect
from narrator.engine.compiler import Compiler
from narrator.engine.game import Game
from narrator.engine.questions import Choose, Move, Option, Prospect
from narrator.engine.steps import GoesOn, Scene, Step
from narrator.games.bastards import advancement, checks, fights, keys, provisions, reset, rolls
from narrator.games.bastards.sheet import BastardSheet
from narrator.games.bastards.turn import BastardsTurn, Hero, Memory, Settings
from narrator.script.expressions import BadExpression, Reader
from narrator.script.problems import suggestion
from rules.bastards.heroes import ARCHETYPES, STATUSES


def _anyone_with(trait: str, known: Collection[str]) -> Callable[[str], Reader]:
    def function(name: str) -> Reader:
        if (wanted := name.lower()) not in known:
            raise BadExpression(f"Unknown {trait} '{name}'. {suggestion(name, known)}")
        return lambda turn: any(getattr(turn.job.party[hero], trait) == wanted for hero in turn.standing())

    return function


class Bastards(Game):
    name = "bastards"
    title = "Half-Handed Bastards"
    scenario_keys, scene_keys, step_keys, sheet = keys.Scenario, keys.Scene, keys.Step, BastardSheet
    turn, hero, memory = BastardsTurn, Hero, Memory
    edges = (*provisions.EDGES, *reset.EDGES, *advancement.EDGES)
    presets = ("alarms", "bruises")
    names: ClassVar[dict[str, Reader]] = {
        "alarms": BastardsTurn.alarms,
        "bruises": lambda turn: max(hero.bruises for hero in turn.heroes),
        "hits": lambda turn: turn.memory.hits,
        "second": lambda turn: turn.memory.second,
    }
    functions: ClassVar[dict[str, Callable[[str], Reader]]] = {
        "status": _anyone_with("status", STATUSES),
        "archetype": _anyone_with("archetype", ARCHETYPES),
    }

    def settings(self, keys: keys.Scenario) -> Settings:
        return Settings(**keys.house_rules.model_dump()) if keys.house_rules else Settings()

    def effects(self, compiler: Compiler, keys: keys.Step) -> Iterable[Effect]:
        actions = {"bruises": BastardsTurn.bruise, "alarms": BastardsTurn.alarm, "boosts": BastardsTurn.replenish}
        amounts = {key: getattr(keys, key) for key in actions}
        return [Effect(key, compiler.expression(amount), actions[key]) for key, amount in amounts.items() if amount]

    def changes(self, compiler: Compiler, keys: keys.Step) -> Iterable[Change]:
        return [compiler.fight_change("drop", keys.drop, BastardsTurn.drop)] if keys.drop else []

    def check(self, compiler: Compiler, keys: keys.Check) -> GoesOn:
        return checks.compile_check(compiler, keys)

    def fight(self, compiler: Compiler, keys: keys.Fight) -> GoesOn:
        return fights.compile_fight(compiler, keys)

    def scene_extras(self, compiler: Compiler, keys: keys.Scene) -> provisions.Provisions:
        return provisions.compile_provisions(compiler, keys)

    def extra_steps(self, scene: Scene) -> Iterable[Step]:
        return [scene.extras.stash.then] if self.asks_in(scene) else []

    def asks_in(self, scene: Scene) -> bool:
        return bool(scene.extras and scene.extras.stash)

    def fresh(self, sheet: BastardSheet) -> Hero:
        return Hero()

    def instead_of_options(self, turn: BastardsTurn) -> Step | None:
        return provisions.close_spent_stash(turn)

    def scene_facts(self, turn: BastardsTurn) -> dict[str, bool]:
        return {"stash": provisions.open_stash(turn) is not None}

    def extra_options(self, turn: BastardsTurn) -> Iterable[Option]:
        return provisions.errands(turn)

    def move(self, turn: BastardsTurn, move: Move) -> Step | None:
        return provisions.MOVES.get(move.verb, super().move)(turn, move)

    def after_ending(self, turn: BastardsTurn) -> Step | None:
        return advancement.wrap_up(turn)

    def awards(self, turn: BastardsTurn) -> dict[str, list[str]]:
        chosen = zip(turn.job.advancing, turn.memory.advances, strict=False)
        return {turn.job.names[hero]: [action] for hero, action in chosen}

    def prospect(self, turn: BastardsTurn, question: Choose, option: Option) -> Prospect | None:
        if option is reset.TALK:
            return reset.PARLAY_CHECK.best_prospect(turn, turn.standing())
        if (hero := question.hero) is None:
            return None
        if option is fights.RETREAT:
            return fights.RETREAT_CHECK.prospect(turn, hero)
        if question.kind in ("action", "reaction"):
            check = checks.under_way(turn)
            return check.prospect_with(turn, hero, check.pool(turn, hero, option.id))
        if question.kind == "round" and option.id in rolls.STATS:
            return rolls.prospect_of(turn.pool(hero, option.id), hero)
        return None


GAME = Bastards()
