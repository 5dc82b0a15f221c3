"""The middle of a round: attacks, Boosts, Hits on the foes, and the foes' answer."""

from dataclasses import dataclass
from functools import lru_cache

from narrator.engine.fights import Fight
from narrator.engine.questions import Faces, Option
from narrator.engine.records import changed
from narrator.engine.steps import Step
from narrator.games.bastards.play import rolls
from narrator.games.bastards.play.events import (
    Assailed,
    Clashed,
    Defended,
    FoeFled,
    FoeStruck,
    HitLanded,
    Missed,
    Pool,
    Threatened,
)
from narrator.games.bastards.play.kinds import BastardsRoll
from narrator.games.bastards.play.world import Attack, Attempt, BastardsWorld, Melee, attempt_with
from narrator.games.manners import Manner
from narrator.games.ploys import LEVEL, Footing, Ploy, PloyTried, friend_of
from rules.bastards import checks, combat, ploys
from rules.bastards.combat import Foe

NO_FOE = -1  # the target of a ploy
_ATTACK, _DEFENCE = BastardsRoll.ATTACK, BastardsRoll.DEFENCE  # slow to read from their class


@dataclass(frozen=True, eq=False, kw_only=True)
class Terms(Fight[BastardsWorld]):
    """What a scenario settles about how its fight is fought."""

    turn_order: bool
    penalty: str
    cornered: bool
    monster_parlays: bool
    manners: tuple[tuple[Manner, Manner], ...]  # for each band, and for its Boss

    def manner(self, foe: Foe) -> Manner:
        return self.manners[foe.band][foe.kind == "boss"]


def terms(world: BastardsWorld) -> Terms:
    assert world.fight
    return world.fight


def begin_attacks(world: BastardsWorld) -> Step | None:
    standing = world.standing  # a deed may have downed someone who had declared
    attacks = tuple([attack for attack in world.melee.attacks if attack.hero in standing])
    world.melee = Melee(0, attacks, (), world.melee.wounded, world.melee.footing)
    return _next_attack(world)


def attack_pool(world: BastardsWorld, attack: Attack) -> Pool:
    if attack.ploy:
        return world.pool(attack.hero, attack.action, -attack.ploy.harder)
    return world.pool(attack.hero, attack.action, ploys.GROUND_DICE if attack.hero in world.melee.footing.ground else 0)


def hits_needed(world: BastardsWorld, ploy: Ploy) -> int:
    return ploys.parlay_hits(world.round) if ploy.kind == "parlay" else 1


def penalty_for(world: BastardsWorld, ploy: Ploy | None) -> str:
    """For no Hits on an attack or a ploy."""
    return "alarm" if ploy and ploy.kind == "parlay" else terms(world).penalty


def _next_attack(world: BastardsWorld) -> Step | None:
    at, attacks, _, _, footing = world.melee
    if at == len(attacks):
        return _next_boost(world, 0)
    attack = attacks[at]
    if attack.ploy or footing.ground:
        dice = attack_pool(world, attack).dice
    else:
        dice = checks.action_dice(world.job.party[attack.hero].totals, attack.action)
    return world.ask(rolls.counted_roll(_ATTACK, dice, attack.hero), _attack_thrown)


def _attack_thrown(world: BastardsWorld, faces: Faces) -> Step | None:
    hero, action, target, _, _, ploy, _ = attack = world.melee.attacks[world.melee.at]
    hits = rolls.throw(world, hero, _ATTACK, attack_pool(world, attack), faces)
    seconds = tuple(sorted(faces)[:hits]) if terms(world).turn_order else ()
    _amend(world, Attack(hero, action, target, hits, 0, ploy, seconds), 1)
    return _next_attack(world)


def _amend(world: BastardsWorld, attack: Attack, onward: int) -> None:
    at, attacks, _, wounded, footing = world.melee
    if attack.ploy and attack.ploy.kind == "taunt" and attack.hits:
        footing = footing._replace(opening=True)  # at once, as it bears on who needs a Boost
    world.melee = Melee(at + onward, (*attacks[:at], attack, *attacks[at + 1 :]), (), wounded, footing)


def _uses_opening(world: BastardsWorld) -> Attack | None:
    return next((attack for attack in world.melee.attacks if attack.hits and not attack.ploy), None)


def pooled(world: BastardsWorld, target: int) -> int:
    hits = 0
    for attack in world.melee.attacks:
        if attack.target == target:
            hits += attack.hits
    if world.melee.footing.opening and (first := _uses_opening(world)) and first.target == target:
        return hits + ploys.OPENING_HITS
    return hits


def boosts_to_alter(world: BastardsWorld, target: int) -> int | None:
    """The fewest Boosts that would make a difference to a target, or None if it is already finished."""
    foe, hits = world.foes[target], pooled(world, target)
    each = combat.hits_per_loss(foe, world.round)
    return None if hits >= combat.hits_to_finish(foe, world.round) else each - hits % each


def _boost_could_matter(world: BastardsWorld, at: int) -> bool:
    attack = world.melee.attacks[at]
    if not (allowed := world.boosts_allowed(attack.hero, attack.boosts)):
        return False
    if attack.ploy:
        return 0 < hits_needed(world, attack.ploy) - attack.hits <= allowed
    if not attack.hits:
        return True
    needed = boosts_to_alter(world, attack.target)
    return needed is not None and (needed == 1 or needed <= within_reach(world, at))


def within_reach(world: BastardsWorld, at: int) -> int:
    """The Boosts that could still go on the target of that attack."""
    attacks = world.melee.attacks[at:]
    return sum([world.boosts_allowed(ally.hero, ally.boosts) for ally in attacks if ally.target == attacks[0].target])


def _next_boost(world: BastardsWorld, start: int) -> Step | None:
    _, attacks, _, wounded, footing = world.melee
    for at in range(start, len(attacks)):
        if _boost_could_matter(world, at):
            world.melee = Melee(at, attacks, (), wounded, footing)
            return world.ask(rolls.boost_question(attacks[at].hero), _attack_boost_decided)
    return land_hits(world)


def _attack_boost_decided(world: BastardsWorld, option: Option) -> Step | None:
    at = world.melee.at
    if option is rolls.KEEP:
        return _next_boost(world, at + 1)
    attack = world.melee.attacks[at]
    hits = rolls.spend_boost(world, attack.hero, attack.hits)
    _amend(world, changed(attack, hits=hits, boosts=attack.boosts + 1), 0)
    return _next_boost(world, at)


def land_hits(world: BastardsWorld) -> Step | None:
    fight, (_, attacks, _, wounded, footing) = terms(world), world.melee
    talked = False
    for attack in attacks:
        if attack.ploy:
            talked |= _settle_ploy(world, attack, attack.ploy) and attack.ploy.kind == "parlay"
        elif not attack.hits:
            world.tell(Missed(attack.hero))
            world.penalise(attack.hero, fight.penalty)
    if fight.turn_order:
        blows = [attack for attack in attacks if not attack.ploy]
        landings = [(second, a.hero) for a in blows for second in (*a.seconds, *[checks.TOO_SLOW] * a.boosts)]
        world.events += [HitLanded(hero, second) for second, hero in sorted(landings)]
    fled, held = False, wounded or world.melee.footing.taunter is not None
    for place, foe in enumerate(world.foes):
        if (hits := pooled(world, place)) and foe.left:
            world.set_foe(place, combat.after_hits(foe, hits, world.round))
            world.tell(FoeStruck(foe, world.foes[place], hits, world.round))
        if world.loud and foe.left and (made := [(a.hero, a.action, a.hits) for a in attacks if a.target == place]):
            world.tell(Clashed(tuple(made), foe, world.foes[place], fight.manner(foe)))
        if not (hits or talked) and combat.monster_flees(foe, held, fight.cornered):
            fled = True
            world.set_foe(place, foe.with_left(0))
            world.tell(FoeFled(foe, at_reset=False))
    if footing.opening and _uses_opening(world):
        world.melee = world.melee._replace(footing=world.melee.footing._replace(opening=False))
    over = not world.foes_left()  # (H) a Monster's Goons fight on without it
    return world.fire("hits_landed", lost=world.beaten, won=over and not fled, fled=over and fled, parlay=talked)


def _settle_ploy(world: BastardsWorld, attack: Attack, ploy: Ploy) -> bool:
    succeeded = attack.hits >= hits_needed(world, ploy)
    world.tell(PloyTried(attack.hero, ploy, succeeded))
    if succeeded or ploy.kind == "parlay":
        footing = world.melee.footing.after(ploy.kind, attack.hero, friend_of(world, ploy))
        world.melee = world.melee._replace(footing=footing)
    if not attack.hits:
        world.penalise(attack.hero, penalty_for(world, ploy))
    return succeeded


def threats(world: BastardsWorld, attackers: int, footing: Footing) -> tuple[tuple[int, int], ...]:
    """Each hero who would be attacked, with their share of that many attackers."""
    standing, quarry = world.standing, world.fight and world.fight.quarry
    if footing is LEVEL and not quarry:
        return _dealt_evenly(attackers, standing, *[world.heroes[hero].bruises for hero in standing])
    order = [-1 if hero == footing.taunter else world.heroes[hero].bruises for hero in standing]
    attackers = ploys.unhindered(attackers, footing.hindered)
    chosen = [len(_set_on(world, hero)) for hero in standing] if quarry else None
    shares = combat.deal_chosen(attackers, chosen, order) if chosen else combat.deal(attackers, order)
    dealt = dict(zip(standing, shares, strict=True))
    return tuple([threat for threat in ploys.drawn_off(dealt, footing.drawn).items() if threat[1]])


def _set_on(world: BastardsWorld, hero: int | None) -> list[Foe]:
    """One for each attack that the GM has aimed at the hero, or with None at nobody."""
    quarry = terms(world).quarry
    return [foe for at, foe in enumerate(world.foes) if quarry.get(at) == hero for _ in range(combat.attackers(foe))]


@lru_cache(maxsize=4096)
def _dealt_evenly(attackers: int, standing: tuple[int, ...], *bruises: int) -> tuple[tuple[int, int], ...]:
    return tuple([threat for threat in zip(standing, combat.deal(attackers, bruises), strict=True) if threat[1]])


def foes_attack(world: BastardsWorld) -> Step | None:
    footing = world.melee.footing
    world.melee = Melee(0, (), threats(world, sum(map(combat.attackers, world.foes)), footing), False, footing)
    return _next_defence(world)


def defence(world: BastardsWorld, hero: int) -> Pool:
    footing = world.melee.footing
    placed = footing is not LEVEL and (hero in footing.ground or hero in dict(footing.drawn))
    return world.pool(hero, world.job.party[hero].defence, ploys.GROUND_DICE if placed else 0)


def _next_defence(world: BastardsWorld) -> Step | None:
    if not world.melee.threats:
        if world.melee.footing is not LEVEL:
            world.melee = Melee(footing=world.melee.footing.lasting())
        return world.fire("round_over", lost=world.beaten, fourth_round=world.round >= combat.LAST_ROUND)
    hero, attackers = world.melee.threats[0]
    if world.loud:
        world.tell(Threatened(hero, attackers, world.round))
    world.attempt = attempt_with(pool := defence(world, hero))
    return world.ask(rolls.counted_roll(_DEFENCE, pool.dice, hero), _defence_thrown)


def _defence_thrown(world: BastardsWorld, faces: Faces) -> Step | None:
    pool = world.rolling.pool
    hits = rolls.throw(world, world.melee.threats[0][0], _DEFENCE, pool, faces)
    return _offer_defence_boost(world, attempt_with(pool, hits))


def _offer_defence_boost(world: BastardsWorld, attempt: Attempt) -> Step | None:
    hero, attackers = world.melee.threats[0]
    if combat.injury(world.round, attackers, attempt.hits) and world.boosts_allowed(hero, attempt.boosts):
        world.attempt = attempt
        return world.ask(rolls.boost_question(hero), _defence_boost_decided)
    return _injure(world, attempt.hits)


def _defence_boost_decided(world: BastardsWorld, option: Option) -> Step | None:
    attempt = world.rolling
    if option is rolls.KEEP:
        return _injure(world, attempt.hits)
    hits = rolls.spend_boost(world, world.melee.threats[0][0], attempt.hits)
    return _offer_defence_boost(world, changed(attempt, hits=hits, boosts=attempt.boosts + 1))


def _injure(world: BastardsWorld, hits: int) -> Step | None:
    hero, attackers = world.melee.threats[0]
    if world.loud:
        world.tell(Defended(hero, attackers, world.round, hits))
    if injury := combat.injury(world.round, attackers, hits):
        world.bruise(hero, injury)
    if world.loud:
        world.tell(_assailed(world, injury))
    world.attempt, world.melee = None, Melee(0, (), world.melee.threats[1:], False, world.melee.footing)
    return _next_defence(world)


def _assailed(world: BastardsWorld, bruises: int) -> Assailed:
    """The rules only count attackers. For the telling, they are handed out in the order of the foes."""
    (hero, attackers), *later = world.melee.threats
    line = [foe for foe in reversed(world.foes) for _ in range(combat.attackers(foe))]
    to_come = sum(share for _, share in later)
    own = line[to_come : to_come + attackers][::-1]
    if terms(world).quarry:
        own = [*_set_on(world, hero), *_set_on(world, None), *own][:attackers]
    speaker = next((terms(world).manner(foe) for foe in own if foe not in line[:to_come]), None)
    standing = world.standing
    more = own[0] in line[to_come + attackers :] and any(other < hero for other in standing)
    reaction, down = world.rolling.pool.stat, hero not in standing
    return Assailed(hero, tuple(own), more, reaction, bruises, down, terms(world).manner(own[0]), speaker)
