"""The middle of a round: attacks, Boosts, Hits on the foes, and the foes' answer."""

from dataclasses import dataclass

from narrator.engine.fights import Fight
from narrator.engine.questions import Faces, Option
from narrator.engine.steps import Step
from narrator.games.bastards.play import rolls
from narrator.games.bastards.play.events import Defended, FoeFled, FoeStruck, HitLanded, Missed, Pool, Threatened
from narrator.games.bastards.play.kinds import BastardsRoll
from narrator.games.bastards.play.world import Attack, Attempt, BastardsWorld, Melee
from rules.bastards import checks, combat


@dataclass(frozen=True, eq=False, kw_only=True)
class Terms(Fight[BastardsWorld]):
    """What a scenario settles about how its fight is fought."""

    turn_order: bool
    penalty: str
    cornered: bool
    monster_parlays: bool


def terms(world: BastardsWorld) -> Terms:
    assert isinstance(world.fight, Terms)
    return world.fight


def begin_attacks(world: BastardsWorld) -> Step | None:
    standing = world.standing()  # a deed may have downed someone who had declared
    attacks = tuple([attack for attack in world.melee.attacks if attack.hero in standing])
    world.melee = Melee(0, attacks, (), world.melee.wounded)
    return _next_attack(world)


def _next_attack(world: BastardsWorld) -> Step | None:
    at, attacks, _, _ = world.melee
    if at == len(attacks):
        return _next_boost(world, 0)
    hero, action = attacks[at][:2]
    dice = checks.action_dice(world.job.party[hero].totals, action)
    return world.ask(rolls.counted_roll(BastardsRoll.ATTACK, dice, hero), _attack_thrown)


def _attack_thrown(world: BastardsWorld, faces: Faces) -> Step | None:
    hero, action, target = world.melee.attacks[world.melee.at][:3]
    hits = rolls.throw(world, hero, BastardsRoll.ATTACK, world.pool(hero, action), faces)
    seconds = tuple(sorted(faces)[:hits]) if terms(world).turn_order else ()
    _amend(world, Attack(hero, action, target, hits, 0, seconds), 1)
    return _next_attack(world)


def _amend(world: BastardsWorld, attack: Attack, onward: int) -> None:
    at, attacks, _, wounded = world.melee
    world.melee = Melee(at + onward, (*attacks[:at], attack, *attacks[at + 1 :]), (), wounded)


def pooled(world: BastardsWorld, target: int) -> int:
    return sum([attack.hits for attack in world.melee.attacks if attack.target == target])


def boosts_to_alter(world: BastardsWorld, target: int) -> int | None:
    """The fewest Boosts that would make a difference to a target, or None if it is already finished."""
    foe, hits = world.foes[target], pooled(world, target)
    each = combat.hits_per_loss(foe, world.round)
    return None if hits >= combat.hits_to_finish(foe, world.round) else each - hits % each


def _boost_could_matter(world: BastardsWorld, at: int) -> bool:
    attack, *later = world.melee.attacks[at:]
    if not world.boosts_allowed(attack.hero, attack.boosts):
        return False
    if not attack.hits:
        return True
    needed = boosts_to_alter(world, attack.target)
    allies = [ally for ally in (attack, *later) if ally.target == attack.target]
    return needed is not None and needed <= sum([world.boosts_allowed(ally.hero, ally.boosts) for ally in allies])


def _next_boost(world: BastardsWorld, start: int) -> Step | None:
    _, attacks, _, wounded = world.melee
    for at in range(start, len(attacks)):
        if _boost_could_matter(world, at):
            world.melee = Melee(at, attacks, (), wounded)
            return world.ask(rolls.boost_question(attacks[at].hero), _attack_boost_decided)
    return land_hits(world)


def _attack_boost_decided(world: BastardsWorld, option: Option) -> Step | None:
    at = world.melee.at
    if option is rolls.KEEP:
        return _next_boost(world, at + 1)
    attack = world.melee.attacks[at]
    hits = rolls.spend_boost(world, attack.hero, attack.hits)
    _amend(world, attack._replace(hits=hits, boosts=attack.boosts + 1), 0)
    return _next_boost(world, at)


def land_hits(world: BastardsWorld) -> Step | None:
    fight, (_, attacks, _, wounded) = terms(world), world.melee
    for attack in attacks:
        if not attack.hits:
            world.tell(Missed(attack.hero))
            world.penalise(attack.hero, fight.penalty)
    if fight.turn_order:
        landings = [(second, a.hero) for a in attacks for second in (*a.seconds, *[checks.TOO_SLOW] * a.boosts)]
        world.events += [HitLanded(hero, second) for second, hero in sorted(landings)]
    fled = False
    for place, foe in enumerate(world.foes):
        if (hits := pooled(world, place)) and foe.left:
            world.set_foe(place, combat.after_hits(foe, hits, world.round))
            world.tell(FoeStruck(foe, world.foes[place], hits, world.round))
        elif combat.monster_flees(foe, hits + wounded, fight.cornered):
            fled = True
            world.set_foe(place, foe.with_left(0))
            world.tell(FoeFled(foe, at_reset=False))
    over = not world.foes_left()  # (H) a Monster's Goons fight on without it
    return world.fire("hits_landed", lost=world.beaten, won=over and not fled, fled=over and fled)


def foes_attack(world: BastardsWorld) -> Step | None:
    standing = world.standing()
    shares = combat.deal(sum(map(combat.attackers, world.foes)), [world.heroes[hero].bruises for hero in standing])
    world.melee = Melee(0, (), tuple([threat for threat in zip(standing, shares, strict=True) if threat[1]]))
    return _next_defence(world)


def defence(world: BastardsWorld, hero: int) -> Pool:
    """The better of Dodge and Block, which Bruises wear down alike."""
    scores = world.job.party[hero].totals
    dodges = checks.reaction_score(scores, "dodge") > checks.reaction_score(scores, "block")
    return world.pool(hero, "dodge" if dodges else "block")


def _next_defence(world: BastardsWorld) -> Step | None:
    if not world.melee.threats:
        return world.fire("round_over", lost=world.beaten, fourth_round=world.round >= combat.LAST_ROUND)
    hero, attackers = world.melee.threats[0]
    world.tell(Threatened(hero, attackers, world.round))
    world.attempt = Attempt(pool := defence(world, hero))
    return world.ask(rolls.counted_roll(BastardsRoll.DEFENCE, pool.dice, hero), _defence_thrown)


def _defence_thrown(world: BastardsWorld, faces: Faces) -> Step | None:
    pool = world.rolling.pool
    return _offer_defence_boost(
        world, Attempt(pool, rolls.throw(world, world.melee.threats[0][0], BastardsRoll.DEFENCE, pool, faces))
    )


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
    return _offer_defence_boost(world, attempt._replace(hits=hits, boosts=attempt.boosts + 1))


def _injure(world: BastardsWorld, hits: int) -> Step | None:
    hero, attackers = world.melee.threats[0]
    world.tell(Defended(hero, attackers, world.round, hits))
    world.bruise(hero, combat.injury(world.round, attackers, hits))
    world.attempt, world.melee = None, Melee(0, (), world.melee.threats[1:])
    return _next_defence(world)
