"""A round of a fight: heroes attack and guard, and foes never roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from narrator.engine.compiler import Compiler
from narrator.engine.fights import Fight, do_deed, next_round, take_stock
from narrator.engine.questions import Ask, Choose, Option
from narrator.engine.steps import Step
from narrator.engine.story import available, choosing
from narrator.games.and_play.play import rolls
from narrator.games.and_play.play.checks import compile_harm, compile_skills, expressions_of
from narrator.games.and_play.play.events import Exposed, FoesStand, Surprised
from narrator.games.and_play.play.rolls import Task
from narrator.games.and_play.play.world import AndPlayWorld, Melee
from narrator.games.and_play.schema import keys
from narrator.scenario.expressions import Expression
from rules.and_play import fights
from rules.and_play.fights import Foes
from rules.and_play.rolls import SUCCESSES, Result

ATTACK = Option("attack", "Attack")
GUARD = Option("guard", "Guard, and make no attack")
RETREAT = Option("retreat", "Call a retreat")


class Kind(NamedTuple):
    name: str
    number: Expression
    strikes: Expression
    attack: Task
    guard: Task


@dataclass(frozen=True, eq=False, kw_only=True)
class AndPlayFight(Fight[AndPlayWorld]):
    kinds: tuple[Kind, ...]
    foes_first: bool
    surprised: Expression | None
    hindered: Expression | None

    @property
    def stages(self) -> tuple[str, ...]:
        """When the foes go first, the hindered must choose before they are struck at."""
        return ("stance", "guard", "attack") if self.foes_first else ("attack", "guard")

    def muster(self, world: AndPlayWorld) -> None:
        counts = [max(0, int(kind.number.value(world))) for kind in self.kinds]
        self.limit(sum(counts))
        strikes = [max(1, int(kind.strikes.value(world))) * world.style.foe_strikes for kind in self.kinds]
        world.foes = tuple(Foes(count, each, each) for count, each in zip(counts, strikes, strict=True))
        world.melee = Melee(tuple(kind.name for kind in self.kinds))

    def open_round(self, world: AndPlayWorld) -> Step | None:
        world.tell(FoesStand(tuple(zip(world.melee.names, world.foes, strict=True)), self.foes_first))
        return _begin_stage(world, 0)

    def ask_again(self, world: AndPlayWorld) -> Step | None:
        world.melee = world.melee._replace(at=world.melee.at - 1)
        return _next_hero(world)

    def expressions(self) -> Iterable[Expression]:
        own = [part for part in (self.surprised, self.hindered) if part]
        for kind in self.kinds:
            own += [kind.number, kind.strikes, *expressions_of(kind.attack), *expressions_of(kind.guard)]
        return [*super().expressions(), *own]


def compile_fight(compiler: Compiler, fight: keys.Fight) -> AndPlayFight:
    advantage = compiler.optional(fight.advantage)
    attack_skills = compile_skills(compiler, fight.attack_skills)
    guard_skills = compile_skills(compiler, fight.guard_skills)
    kinds = []
    for kind, foe in enumerate(fight.foes):
        to_hit, to_guard = compiler.optional(foe.attack), compiler.optional(foe.guard)
        harm = compile_harm(compiler, foe.harm)
        attack = Task(
            purpose="attack", then=_attacked, base=to_hit, skills=attack_skills, advantage=advantage, kind=kind
        )
        guard = Task(
            purpose="guard",
            then=_guarded,
            base=to_guard,
            skills=guard_skills,
            advantage=advantage,
            harm=harm,
            kind=kind,
        )
        numbers = compiler.defaulted(foe.count, 1), compiler.defaulted(foe.strikes, 1)
        kinds.append(Kind(str(foe.name), *numbers, attack, guard))
    return AndPlayFight(
        **compiler.fight_fields(fight, [ATTACK.id, GUARD.id, RETREAT.id], [kind.number for kind in kinds]),
        kinds=tuple(kinds),
        foes_first=fight.first == "foes",
        surprised=compiler.optional(fight.surprised),
        hindered=compiler.optional(fight.hindered),
    )


def under_way(world: AndPlayWorld) -> AndPlayFight:
    assert isinstance(world.fight, AndPlayFight)
    return world.fight


def _begin_stage(world: AndPlayWorld, stage: int) -> Step | None:
    stages, melee = under_way(world).stages, world.melee
    if stage == len(stages):
        world.melee = Melee(melee.names, melee.declined)
        return next_round(world)
    if stages[stage] != "guard":
        world.melee = melee._replace(stage=stage, at=0)
        return _next_hero(world)
    standing = world.standing()
    dealt = zip(standing, fights.deal(world.foes, len(standing)), strict=False)
    world.melee = melee._replace(stage=stage, at=0, threats=tuple((hero, *foe) for hero, foe in dealt))
    return _next_guard(world)


def _next_hero(world: AndPlayWorld) -> Step | None:
    fight, melee = under_way(world), world.melee
    early = fight.stages[melee.stage] == "stance"
    for hero in world.standing():
        if hero < melee.at:
            continue
        world.melee, stance = melee._replace(at=hero + 1), dict(melee.stances).get(hero)
        if world.round == 1 and world.read_for(hero, fight.surprised):
            world.events += [] if early else [Surprised(hero)]
        elif stance == ATTACK.id:
            return _pick_foe(world)
        elif stance is None:
            hindered = early == fight.foes_first and world.read_for(hero, fight.hindered)
            if hindered or not early:
                return world.ask(choosing(world, Ask.ROUND, _orders(world, bool(hindered)), hero), _declared)
    return _begin_stage(world, melee.stage + 1)


def _orders(world: AndPlayWorld, hindered: bool) -> tuple[Option, ...]:
    fight = under_way(world)
    return ATTACK, *[GUARD] * hindered, *[RETREAT] * ("retreat" in fight.outcomes), *available(world, fight.deeds)


def _declared(world: AndPlayWorld, option: Option) -> Step | None:
    assert isinstance(world.question, Choose)
    hero = world.melee.at - 1
    if GUARD in world.question.options:
        world.melee = world.melee._replace(stances=(*world.melee.stances, (hero, option.id)))
    if option is RETREAT:
        return rolls.attempt(world, hero, RETREAT_TASK)
    if option.step:
        return do_deed(world, option, hero, _next_hero)
    waits = option is GUARD or under_way(world).stages[world.melee.stage] == "stance"
    return _next_hero(world) if waits else _pick_foe(world)


def targets(world: AndPlayWorld) -> tuple[int, ...]:
    return tuple([kind for kind, foes in enumerate(world.foes) if foes.alive])


@cache
def _foe_options(kinds: tuple[int, ...]) -> tuple[Option, ...]:
    return tuple(Option(f"foe-{kind + 1}", "", value=kind) for kind in kinds)


def _pick_foe(world: AndPlayWorld) -> Step | None:
    options = _foe_options(targets(world))
    return (
        world.ask(Choose(Ask.FOE, options, world.melee.at - 1), _targeted)
        if options[1:]
        else _targeted(world, options[0])
    )


def _targeted(world: AndPlayWorld, option: Option) -> Step | None:
    return rolls.attempt(world, world.melee.at - 1, under_way(world).kinds[option.value].attack)


def _attacked(world: AndPlayWorld, task: Task, result: Result) -> Step | None:
    if result in SUCCESSES and task.kind is not None:
        world.strike_foe(task.kind, fights.damage(result))
        world.restore(world.acting, world.style.restores_on_hitting)
    return take_stock(world, _next_hero)


def _retreated(world: AndPlayWorld, task: Task, result: Result) -> Step | None:
    return world.fire("get_away", retreat=True) if result in SUCCESSES else take_stock(world, _next_hero)


RETREAT_TASK = Task(purpose="check", then=_retreated, retreat=True)


def _next_guard(world: AndPlayWorld) -> Step | None:
    while world.melee.threats:
        (hero, kind, outnumbered), *later = world.melee.threats
        world.melee = world.melee._replace(threats=tuple(later))
        foe = under_way(world).kinds[kind]
        if dict(world.melee.stances).get(hero, GUARD.id) == GUARD.id:
            return rolls.attempt(world, hero, foe.guard, outnumbered)
        assert foe.guard.harm
        world.tell(Exposed(hero, foe.name))
        world.harm(hero, world.read_for(hero, foe.guard.harm.strikes), foe.guard.harm.condition)
    return _begin_stage(world, world.melee.stage + 1)


def _guarded(world: AndPlayWorld, task: Task, result: Result) -> Step | None:
    return take_stock(world, _next_guard)
