"""A fight's foes, and the heroes' declarations that open each round."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from narrator.engine.compiler import Compiler
from narrator.engine.fights import do_deed
from narrator.engine.questions import FOE, ROUND, Choose, Option
from narrator.engine.steps import Step
from narrator.engine.story import available, choosing
from narrator.games.bastards.play import exchange, rolls
from narrator.games.bastards.play.checks import BastardsCheck
from narrator.games.bastards.play.events import FoesStand, MonsterScaled
from narrator.games.bastards.play.kinds import BastardsRoll
from narrator.games.bastards.play.world import Attack, BastardsWorld, Melee
from narrator.games.bastards.schema import keys
from narrator.games.manners import compile_manner
from narrator.games.names import the, the_group
from narrator.scenario.expressions import Expression
from narrator.scenario.nodes import Text
from narrator.scenario.problems import suggestion
from rules.bastards import combat
from rules.bastards.combat import Foe

READY = Option("ready", "Ready a Reaction")
RETREAT = Option("retreat", "Call a retreat")
ORDERS = (*(rolls.STATS[action] for action in combat.ATTACKS), READY)


class Band(NamedTuple):
    """One entry of `foes`. `size` counts heads, or a Monster's HP."""

    kind: combat.Kind
    name: str
    size: Expression
    boss: str | None = None
    attacks: Expression | None = None
    monster: str = ""  # its kind


@dataclass(frozen=True, eq=False, kw_only=True)
class BastardsFight(exchange.Terms):
    bands: tuple[Band, ...]

    def muster(self, world: BastardsWorld) -> None:
        sizes = [max(0, int(band.size.value(world))) for band in self.bands]
        self.limit(sum(size for size, band in zip(sizes, self.bands, strict=True) if band.kind != "monster"))
        world.foes = tuple(foe for at, band in enumerate(self.bands) for foe in foes_of(world, band, sizes[at], at))
        world.melee = Melee()
        for band, size in zip(self.bands, sizes, strict=True):
            if combat.MONSTERS.get(band.monster, size) != size:
                world.tell(MonsterScaled(band.monster, size))

    def open_round(self, world: BastardsWorld) -> Step | None:
        world.promote()
        if world.loud:
            world.tell(FoesStand(world.foes, world.round))
        return next_declaration(world)

    def ask_again(self, world: BastardsWorld) -> Step | None:
        return next_declaration(world)

    @cached_property
    def orders(self) -> tuple[Option, ...]:
        return (*ORDERS, RETREAT) if "retreat" in self.outcomes else ORDERS

    def expressions(self) -> Iterable[Expression]:
        own = [number for band in self.bands for number in (band.size, band.attacks) if number]
        return [*super().expressions(), *own]


def foes_of(world: BastardsWorld, band: Band, size: int, place: int, earlier: int = 0) -> Iterator[Foe]:
    """Groups are numbered on from the `earlier` ones of that name."""
    if band.attacks:
        yield Foe("monster", size, size, max(0, int(band.attacks.value(world))), band.name, band=place)
        return
    sizes = combat.groups(size)
    for number, heads in enumerate(sizes, earlier + 1):
        name = f"{band.name} (group {number})" if sizes[1:] or earlier else band.name
        boss = band.boss if band.boss and number == 1 else f"the Boss of {the_group(name)}"
        yield Foe(band.kind, heads, heads, 1, name, boss, place)


def compile_fight(compiler: Compiler, fight: keys.Fight) -> BastardsFight:
    bands = tuple(_band(compiler, foe) for foe in fight.foes)
    monster = next((foe for foe in fight.foes if foe.monster), None)
    for other in [foe.monster for foe in fight.foes if foe.monster][1:]:
        compiler.report(other, "A fight can hold only one Monster. Give this one a fight of its own.")
    counts = [band.size for band in bands if band.kind != "monster"]
    return BastardsFight(
        **compiler.fight_fields(fight, [order.id for order in (*ORDERS, RETREAT)], counts),
        bands=bands,
        manners=tuple(
            (compile_manner(compiler, foe.weapon, foe.lines), compile_manner(compiler, foe.weapon, foe.boss_lines))
            for foe in fight.foes
        ),
        turn_order=fight.turn_order,
        penalty=fight.penalty,
        cornered=bool(monster and monster.cornered),
        monster_parlays=not monster or monster.after_four == "parlay",
    )


def _band(compiler: Compiler, foe: keys.Foe) -> Band:
    if foe.goons:
        return Band("goons", str(foe.name or "Goons"), compiler.expression(foe.goons), foe.boss and str(foe.boss))
    if foe.swarm:
        return Band("swarm", str(foe.name or "swarm"), compiler.expression(foe.swarm))
    monster = foe.monster or Text()
    if not foe.hp and monster.lower() not in combat.MONSTERS:
        compiler.report(
            monster, f"The book has no '{monster}', so it needs 'hp'. {suggestion(monster, combat.MONSTERS)}"
        )
    hp = compiler.defaulted(foe.hp, combat.MONSTERS.get(monster.lower(), 1))
    name = str(foe.name or monster_name(monster))
    return Band("monster", name, hp, attacks=compiler.defaulted(foe.attacks, 1), monster=monster.lower())


def monster_name(name: str) -> str:
    """The book's kinds are common nouns, even with a capital."""
    return f"the {name}" if name.lower() in combat.MONSTERS else the(name)


def next_declaration(world: BastardsWorld) -> Step | None:
    fight = world.fight
    assert isinstance(fight, BastardsFight)
    for hero in world.standing:
        if hero >= world.melee.at:
            options = (*fight.orders, *available(world, fight.deeds)) if fight.deeds else fight.orders
            return world.ask(choosing(world, ROUND, options, hero), _declared)
    return exchange.begin_attacks(world)


def _declaring(world: BastardsWorld) -> int:
    assert isinstance(world.question, Choose) and world.question.hero is not None
    return world.question.hero


def _declared(world: BastardsWorld, option: Option) -> Step | None:
    hero, melee = _declaring(world), world.melee
    if option.id in combat.ATTACKS:
        targets = tuple([place for place, foe in enumerate(world.foes) if foe.left])
        attacks = (*melee.attacks, Attack(hero, option.id, targets[0]))
        world.melee = Melee(hero + 1, attacks, (), melee.wounded, melee.footing)
        return world.ask(_target_question(targets, hero), _targeted) if targets[1:] else next_declaration(world)
    world.melee = Melee(hero + 1, melee.attacks, (), melee.wounded, melee.footing)
    if option is RETREAT:
        world.doer, world.melee = hero, Melee(wounded=melee.wounded, footing=melee.footing)
        return RETREAT_CHECK.begin(world)
    if option is READY:
        rolls.ready(world, hero)
        return next_declaration(world)
    return do_deed(world, option, hero, next_declaration)


@cache
def _target_question(targets: tuple[int, ...], hero: int) -> Choose:
    return Choose(FOE, tuple(Option(f"foe-{place + 1}", "", value=place) for place in targets), hero)


def _targeted(world: BastardsWorld, option: Option) -> Step | None:
    at, (*earlier, attack), _, wounded, footing = world.melee
    world.melee = Melee(at, (*earlier, Attack(attack.hero, attack.action, option.value)), (), wounded, footing)
    return next_declaration(world)


class _Retreat(BastardsCheck):
    def conclude(self, world: BastardsWorld, succeeded: bool, step: Step) -> Step | None:
        return world.fire("get_away", retreat=True) if succeeded else exchange.land_hits(world)


RETREAT_CHECK = _Retreat(stats=("run",), purpose=BastardsRoll.RETREAT, penalty="alarm")
