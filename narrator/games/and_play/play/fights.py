"""A round of a fight: heroes attack and guard, and foes never roll."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from narrator.engine.fights import Fight, do_deed, ends, next_round, take_stock
from narrator.engine.phases import COMBAT_ROUND
from narrator.engine.questions import FOE, ROUND, Choose, Option
from narrator.engine.records import changed
from narrator.engine.steps import Step
from narrator.engine.story import available, choosing
from narrator.games.and_play.play import rolls, tasks
from narrator.games.and_play.play.checks import expressions_of
from narrator.games.and_play.play.events import (
    AbilityShown,
    Assailed,
    Clashed,
    Exposed,
    FoesStand,
    Outcome,
    Regenerated,
    Surprised,
)
from narrator.games.and_play.play.tasks import Task
from narrator.games.and_play.play.world import AndPlayWorld, Melee
from narrator.games.manners import Manner
from narrator.games.ploys import LEVEL, Footing
from narrator.scenario.expressions import Expression
from rules.and_play import fights, playstyles, ploys
from rules.and_play.fights import Ability, Foes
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
    abilities: frozenset[Ability]
    manner: Manner


@dataclass(frozen=True, eq=False, kw_only=True)
class AndPlayFight(Fight[AndPlayWorld]):
    kinds: tuple[Kind, ...]
    foes_first: bool
    parlays: bool
    surprised: Expression | None
    hindered: Expression | None
    swaps: bool = False  # the guide has the other side go first from the next round

    @cached_property
    def stages(self) -> tuple[str, ...]:
        """When the foes go first, the hindered must choose before they are struck at."""
        return ("stance", "guard", "attack") if self.foes_first else ("attack", "guard")

    @cached_property
    def abilities(self) -> frozenset[Ability]:
        return frozenset(ability for kind in self.kinds for ability in kind.abilities)

    def muster(self, world: AndPlayWorld) -> None:
        counts = [max(0, int(kind.number.value(world))) for kind in self.kinds]
        self.limit(sum(counts))
        strikes = [max(1, int(kind.strikes.value(world))) * world.style.foe_strikes for kind in self.kinds]
        world.foes = tuple(Foes(count, each, each) for count, each in zip(counts, strikes, strict=True))
        world.melee = Melee(tuple(kind.name for kind in self.kinds))

    def open_round(self, world: AndPlayWorld) -> Step | None:
        if self.swaps:
            world.fight = swapped = replace(self, foes_first=not self.foes_first, swaps=False)
            return swapped.open_round(world)
        if world.loud:
            world.tell(FoesStand(tuple(zip(world.melee.names, world.foes, strict=True)), self.foes_first))
        if self.abilities and world.round == 1:
            present = [kind for kind, foes in zip(self.kinds, world.foes, strict=True) if foes.alive]
            world.events += [AbilityShown(kind.name, each) for kind in present for each in sorted(kind.abilities)]
        return _begin_stage(world, 0)

    def ask_again(self, world: AndPlayWorld) -> Step | None:
        world.melee = changed(world.melee, at=world.melee.at - 1)
        return next_hero(world)

    def expressions(self) -> Iterable[Expression]:
        own = [part for part in (self.surprised, self.hindered) if part]
        for kind in self.kinds:
            own += [kind.number, kind.strikes, *expressions_of(kind.attack), *expressions_of(kind.guard)]
        return [*super().expressions(), *own]


def under_way(world: AndPlayWorld) -> AndPlayFight:
    assert world.fight
    return world.fight


def _begin_stage(world: AndPlayWorld, stage: int) -> Step | None:
    fight, melee = under_way(world), world.melee
    if stage == len(fight.stages):
        if "regenerates" in fight.abilities:
            _regenerate(world)
        world.melee = _between_rounds(melee)
        return next_round(world)
    if fight.stages[stage] != "guard":
        world.melee = _moved_on(melee, stage, 0)
        return next_hero(world)
    world.melee = _under_attack(melee, stage, threats(world, world.foes, melee.footing))
    return _next_guard(world)


@lru_cache(maxsize=4096)
def _moved_on(melee: Melee, stage: int, at: int) -> Melee:
    return melee._replace(stage=stage, at=at)


@lru_cache(maxsize=4096)
def _under_attack(melee: Melee, stage: int, dealt: tuple[tuple[int, int, bool], ...]) -> Melee:
    return melee._replace(stage=stage, at=0, threats=dealt, footing=melee.footing.lasting())


@lru_cache(maxsize=4096)
def _between_rounds(melee: Melee) -> Melee:
    return Melee(melee.names, melee.declined, melee.footing, melee.claims, melee.bloodied)


def _regenerate(world: AndPlayWorld) -> None:
    foes = list(world.foes)
    for place, kind in enumerate(under_way(world).kinds):
        mends = "regenerates" in kind.abilities and place not in world.melee.struck
        if mends and (mended := fights.regenerated(foes[place])) != foes[place]:
            foes[place] = mended
            world.tell(Regenerated(kind.name, mended.first_has))
    world.foes = tuple(foes)


def threats(world: AndPlayWorld, foes: Sequence[Foes], footing: Footing) -> tuple[tuple[int, int, bool], ...]:
    """Each hero whom those foes would attack, with the kind of foe and whether the hero is outnumbered."""
    standing, fight = world.standing, under_way(world)
    if footing is LEVEL and "sweeps" not in fight.abilities and not fight.quarry:
        return _dealt_evenly(tuple(foes), *standing)
    order = sorted(standing, key=lambda hero: hero != footing.taunter)
    if fight.quarry:
        dealt = fights.deal_chosen(foes, order, fight.quarry, footing.hindered)
    else:
        dealt = dict(zip(order, fights.deal(foes, len(order), footing.hindered), strict=False))
    for place, kind in enumerate(fight.kinds):
        if "sweeps" in kind.abilities and foes[place].alive:
            dealt = dict.fromkeys(standing, (place, False)) | dealt
    for hero, friend in footing.drawn:
        if friend in dealt and hero in standing:
            drawn = dealt.pop(friend)
            dealt[hero] = (dealt[hero][0], True) if hero in dealt else drawn
    return tuple([(hero, *foe) for hero, foe in sorted(dealt.items())])


@lru_cache(maxsize=4096)
def _dealt_evenly(foes: tuple[Foes, ...], *standing: int) -> tuple[tuple[int, int, bool], ...]:
    return tuple([(hero, *foe) for hero, foe in zip(standing, fights.deal(foes, len(standing)), strict=False)])


def next_hero(world: AndPlayWorld) -> Step | None:
    fight, melee = under_way(world), world.melee
    early, first = fight.stages[melee.stage] == "stance", melee.at
    for hero in world.standing:
        if hero < first:
            continue
        world.melee = _moved_on(melee, melee.stage, hero + 1)
        stance = dict(melee.stances).get(hero) if melee.stances else None
        if fight.surprised and world.round == 1 and world.read_for(hero, fight.surprised):
            world.events += [] if early else [Surprised(hero)]
        elif stance is None:
            hindered = fight.hindered and early == fight.foes_first and world.read_for(hero, fight.hindered)
            if hindered or not early:
                orders = [ATTACK, GUARD] if hindered else [ATTACK]
                orders += [RETREAT] if "retreat" in fight.outcomes else ()
                return world.ask(choosing(world, ROUND, orders + available(world, fight.deeds), hero), _declared)
        elif stance == ATTACK.id:
            return _pick_foe(world, fight, hero)
    return _begin_stage(world, melee.stage + 1)


def _declared(world: AndPlayWorld, option: Option) -> Step | None:
    assert isinstance(world.question, Choose)
    hero = world.melee.at - 1
    if GUARD in world.question.options:
        world.melee = changed(world.melee, stances=(*world.melee.stances, (hero, option.id)))
    if option is RETREAT:
        return rolls.attempt(world, hero, RETREAT_TASK)
    if option.step:
        return do_deed(world, option, hero, next_hero)
    fight = under_way(world)
    waits = option is GUARD or fight.stages[world.melee.stage] == "stance"
    return next_hero(world) if waits else _pick_foe(world, fight, hero)


def targets(world: AndPlayWorld) -> tuple[int, ...]:
    alive, fight = tuple([kind for kind, foes in enumerate(world.foes) if foes.alive]), under_way(world)
    if "protected" not in fight.abilities:
        return alive
    return tuple([kind for kind in alive if "protected" not in fight.kinds[kind].abilities]) or alive


@cache
def _foe_options(kinds: tuple[int, ...]) -> tuple[Option, ...]:
    return tuple(Option(f"foe-{kind + 1}", "", value=kind) for kind in kinds)


def _pick_foe(world: AndPlayWorld, fight: AndPlayFight, hero: int) -> Step | None:
    if len(world.foes) == 1:
        return rolls.attempt(world, hero, fight.kinds[0].attack)
    options = _foe_options(targets(world))
    return world.ask(Choose(FOE, options, hero), _targeted) if options[1:] else _targeted(world, options[0])


def _targeted(world: AndPlayWorld, option: Option) -> Step | None:
    return rolls.attempt(world, world.melee.at - 1, under_way(world).kinds[option.value].attack)


def attacked(world: AndPlayWorld, task: Task, result: Result) -> Step | None:
    assert task.kind is not None
    hero, before, footing = world.acting, world.foes[task.kind], world.melee.footing
    if result in SUCCESSES:
        if footing.opening:
            world.melee = changed(world.melee, footing=changed(footing, opening=False))
        world.strike_foe(task.kind, fights.damage(result) + ploys.OPENING_STRIKES * footing.opening)
        if gain := world.job.settings.style.restores_on_hitting:
            world.restore(hero, gain)
    if world.loud:
        kind, skill = under_way(world).kinds[task.kind], tasks.skill_for(world, hero, task)
        world.tell(Clashed(hero, skill, kind.name, before, world.foes[task.kind], kind.manner))
    return take_stock(world, next_hero)


def _retreated(world: AndPlayWorld, task: Task, result: Result) -> Step | None:
    return world.fire("get_away", retreat=True) if result in SUCCESSES else take_stock(world, next_hero)


RETREAT_TASK = Task(purpose="check", then=_retreated, retreat=True)


def _next_guard(world: AndPlayWorld) -> Step | None:
    while world.melee.threats:
        hero, kind, outnumbered = world.melee.threats[0]
        world.melee = changed(world.melee, threats=world.melee.threats[1:])
        foe = under_way(world).kinds[kind]
        if not world.melee.stances or dict(world.melee.stances).get(hero, GUARD.id) == GUARD.id:
            return rolls.attempt(world, hero, foe.guard, outnumbered)
        assert foe.guard.harm
        world.tell(Exposed(hero, foe.name))
        world.harm(hero, world.read_for(hero, foe.guard.harm.strikes), foe.guard.harm.condition)
    return _begin_stage(world, world.melee.stage + 1)


def guarded(world: AndPlayWorld, task: Task, result: Result) -> Step | None:
    if world.loud and task.kind is not None:
        kind, grazed = under_way(world).kinds[task.kind], playstyles.is_graze(world.style, task.purpose, result)
        speaks = all(later != task.kind for _, later, _ in world.melee.threats)
        outcome: Outcome = "turned" if result in SUCCESSES else "grazed" if grazed else "landed"
        world.tell(Assailed(world.acting, kind.name, outcome, kind.manner, speaks))
    return take_stock(world, _next_guard)


EDGES = (ends(COMBAT_ROUND, "talk_over", "parlay"),)
