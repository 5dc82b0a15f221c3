"""The odds that matter in a round: whether a foe drops, and the Bruises that come back. Boosts are left out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from narrator.engine.questions import Ask, Choose, Option, Roll
from narrator.games.bastards.play import exchange, fights, rolls
from narrator.games.bastards.play.checks import under_way
from narrator.games.bastards.play.kinds import BastardsRoll
from narrator.games.bastards.play.world import Attack, BastardsWorld
from narrator.games.lines import percent
from narrator.games.voice.fights import Due, Outlook
from rules.bastards import checks, combat, ploys
from rules.bastards.combat import Foe

WORTH_SHOWING = 0.05  # a slimmer chance to finish a Boss or a Monster says less than the HP that it may lose


def _spread(dice: int) -> Iterator[tuple[int, float]]:
    return ((hits, float(checks.chance_of_hits(dice, hits))) for hits in range(dice + 1))


def _fates(world: BastardsWorld, foe: Foe, dice: int, opening: bool) -> Iterator[tuple[Foe, bool, float]]:
    """Each way in which that many dice may leave a foe, with whether it then flees, and the chance."""
    for hits, chance in _spread(dice):
        after = combat.after_hits(foe, hits + ploys.OPENING_HITS * (opening and hits > 0), world.round)
        yield after, combat.monster_flees(foe, hits + world.melee.wounded, exchange.terms(world).cornered), chance


def _bruises(world: BastardsWorld, attackers: int) -> float:
    return sum(
        chance * combat.injury(world.round, share, hits)
        for hero, share in exchange.threats(world, attackers, world.melee.footing)
        for hits, chance in _spread(exchange.defence(world, hero).dice)
    )


class _Forecast(NamedTuple):
    harm: float  # to the party
    drop: float  # the chance that the target loses a head
    loss: float  # the heads or HP that it can expect to lose


def _forecast(world: BastardsWorld, dice: Mapping[int, int], target: int) -> _Forecast:
    """Given the dice that go at each foe."""
    attackers, drop, loss = {0: 1.0}, 0.0, 0.0
    for place, foe in enumerate(world.foes):
        fates = list(_fates(world, foe, dice.get(place, 0), world.melee.footing.opening and place == target))
        if place == target:
            drop = sum(chance for after, _, chance in fates if combat.heads(after) < combat.heads(foe))
            loss = sum(chance * (foe.left - after.left) for after, _, chance in fates)
        before, attackers = attackers, defaultdict(float)
        for so_far, share in before.items():
            for after, flees, chance in fates:
                attackers[so_far + (0 if flees else combat.attackers(after))] += share * chance
    return _Forecast(sum(chance * _bruises(world, count) for count, chance in attackers.items()), drop, loss)


def _joined(world: BastardsWorld, dice: Counter[int], hero: int, target: int) -> Counter[int]:
    """With the later heroes' best attacks, on `target` until it is likely to be finished, and then on the next foe."""
    places = [target, *(place for place, foe in enumerate(world.foes) if foe.left)]
    for ally in world.standing:
        if ally > hero:
            short = (at for at in places if dice[at] / 2 < combat.hits_to_finish(world.foes[at], world.round))
            dice[next(short, target)] += max(_dice(world, ally, action) for action in combat.ATTACKS)
    return dice


def _dice(world: BastardsWorld, hero: int, action: str) -> int:
    return exchange.attack_pool(world, Attack(hero, action, exchange.NO_FOE)).dice


def outlook(world: BastardsWorld, asked: Choose, option: Option) -> Outlook | None:
    """Heroes who have yet to declare are taken to join in, each with their best attack."""
    hero, declared = asked.hero, world.melee.attacks if world.fight else ()
    if hero is None or asked.kind not in (Ask.ROUND, Ask.FOE) or option.step or option is fights.RETREAT:
        return None
    if option is fights.READY:
        world.heroes[hero] = world.heroes[hero]._replace(readied=True)
    action = None if option is fights.READY else declared[-1].action if asked.kind is Ask.FOE else option.id
    dice = Counter[int]()
    for attack in declared:
        dice[attack.target] += _dice(world, attack.hero, attack.action) * (attack.hero != hero)
    own = _dice(world, hero, action) if action else 0
    places = [option.value] if asked.kind is Ask.FOE else [at for at, foe in enumerate(world.foes) if foe.left]
    spreads = {place: _joined(world, dice + Counter({place: own}), hero, place) for place in places}
    (harm, drop, loss), place = min((_forecast(world, spread, place), place) for place, spread in spreads.items())
    back = f"about {harm:.1f} Bruises back" if harm >= 0.05 else "no Bruises likely"
    if not action:
        return Outlook(drop, harm, back)
    if not world.foes[place].is_group:
        gain = f"{percent(drop)} to finish it" if drop >= WORTH_SHOWING else f"about {loss:.1f} HP off"
    elif loss >= 2:
        gain = f"about {loss:.1f} drop"
    else:
        gain = f"{percent(drop)} to drop one" if drop else "cannot drop one"
    pool = exchange.attack_pool(world, Attack(hero, action, place))
    lead = f"{rolls.dice_phrase(own)}{rolls.difference(pool)}{'; with the rest' * (spreads[place].total() > own)}"
    return Outlook(drop, harm, f"{lead}, {gain}, {back}")


def rolls_due(world: BastardsWorld, asked: Roll) -> list[Due]:
    if asked.purpose is BastardsRoll.ATTACK:
        pools = [(each.hero, exchange.attack_pool(world, each)) for each in world.melee.attacks[world.melee.at :]]
    elif asked.purpose is BastardsRoll.DEFENCE:
        pools = [(hero, exchange.defence(world, hero)) for hero, _ in world.melee.threats]
    elif world.trial and asked.hero is not None:
        check, later = under_way(world), world.trial.rollers[world.trial.done + 1 :]
        # A later hero's dice are not known if they have a way to choose, or if a failure may change the bonus.
        known = () if check.stats[1:] or check.bonus else later
        pools = [(asked.hero, world.rolling.pool), *((hero, world.pool(hero, check.stats[0])) for hero in known)]
    else:
        return []
    return [Due(world.job.names[hero], pool.dice, pool.stat.title()) for hero, pool in pools]
