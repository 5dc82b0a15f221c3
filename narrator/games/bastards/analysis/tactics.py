"""How the bots play Bastards."""

from collections.abc import Hashable
from contextlib import suppress
from functools import cache, lru_cache
from operator import itemgetter

from narrator.engine.questions import FOE, ROUND, Choose, Move, Option, Refused
from narrator.games.analysis.tactics import FALLEN, Tactics
from narrator.games.bastards.play import downtime, events, exchange, reset, rolls
from narrator.games.bastards.play.checks import shortfall, under_way
from narrator.games.bastards.play.fights import READY, RETREAT
from narrator.games.bastards.play.kinds import BastardsAsk, BastardsRoll
from narrator.games.bastards.play.ploys import PLOYS
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.ploys import Ploy
from rules.bastards import checks, combat

PLENTY = 3  # Boosts: with fewer, a hero saves them for what decides something


class BastardsTactics(Tactics[BastardsWorld]):
    tallies = (
        ("Bruises", events.Bruised, lambda event: max(0, event.change)),
        ("Alarms", events.Alarmed, lambda event: max(0, event.change)),
        ("Boosts spent", events.Boosted, lambda _: 1),
        ("Stashes spent", events.Stashed, lambda _: 1),
        (FALLEN, events.Bruised, lambda event: event.down and event.change > 0),
    )

    def frugal(self, world: BastardsWorld, question: Choose) -> Option | None:
        kind, options, hero, _ = question
        if kind is BastardsAsk.BOOST:
            return rolls.KEEP
        if kind is ROUND and hero is not None:
            return rolls.STATS[_best_attack(world, hero)]
        return options[0] if kind is FOE else reset.TALK if kind is BastardsAsk.PARLAY else None

    def careful(self, world: BastardsWorld, question: Choose) -> Option | None:
        kind, options, hero, _ = question
        if hero is None:
            return self.frugal(world, question)
        if kind is ROUND:
            if RETREAT in options and _about_to_fall(world) and _runs_best(world, hero):
                return RETREAT
            futile = _attacks_are_futile(world) and _gains_by_ready(world, hero)
            return READY if futile else rolls.STATS[_best_attack(world, hero)]
        if options[0] is rolls.BOOST:
            worth = _boosts_check if world.trial else _boosts_defence if world.melee.threats else _boosts_attack
            return rolls.BOOST if worth(world, hero) else rolls.KEEP
        if kind is FOE:
            return next((option for option in options if not _likely_finished(world, option.value)), options[0])
        return self.frugal(world, question)

    def vigour(self, world: BastardsWorld) -> float:
        down_at = world.job.settings.down_at
        return 1 - sum([hero.bruises for hero in world.heroes]) / (down_at * len(world.heroes))

    def turning_points(self, world: BastardsWorld) -> Hashable:
        foes = [(foe.kind, bool(foe.left)) for foe in world.foes]
        worn = [hero.bruises // checks.PENALTIES_PER_DIE for hero in world.heroes]
        return *foes, *worn, _attacks_are_futile(world), _about_to_fall(world)

    def decisive(self, world: BastardsWorld, question: Choose) -> bool:
        """It would finish a foe, save a check or a ploy, or keep a hero on their feet."""
        hero = question.hero
        assert hero is not None
        if world.trial:
            return True
        if world.melee.threats:
            return 0 <= _past_falling(world, hero) < world.boosts_allowed(hero, world.rolling.boosts)
        return bool(world.melee.attacks[world.melee.at].ploy) or _could_finish(world)

    def ploy(self, world: BastardsWorld, question: Choose) -> Move | None:
        """When no attack could drop anyone, hindering spares a whole attack."""
        if world.round > 2 and question.hero is not None and _attacks_are_futile(world):
            with suppress(Refused):
                if self.careful(world, question) is not RETREAT:
                    return PLOYS.terms(world, question.hero, Ploy("hinder")).move
        return None

    def precaution(self, world: BastardsWorld) -> Move | None:
        for hero in world.standing:
            if _gains_by_ready(world, hero):
                return Move("ready", hero=world.job.names[hero])
        return None

    def ways_to_get(self, world: BastardsWorld, item: str) -> list[Move]:
        return [] if world.could_produce(item) is None else [Move(downtime.STASH, item)]

    def appeal(self, world: BastardsWorld, option: Option) -> float:
        reads, standing = world.job.scenario.reads, [world.heroes[hero] for hero in world.standing]
        if option in (downtime.FORAGE, downtime.BARTER):
            lack = 1 - sum([hero.boosts for hero in standing]) / (checks.MOST_BOOSTS * len(standing))
            return lack**2 * (20 if option is downtime.FORAGE and "hours" not in reads else 1)
        if option is downtime.NONE:
            return 1.0 if sum([hero.stash for hero in standing]) > 1 else 4.0
        # An item that only choices need can wait until one of them is on offer.
        return 1.0 if f"has({option.id})" in reads else 0.1


_all_scores, _attack_scores = itemgetter(*checks.ACTIONS), itemgetter(*combat.ATTACKS)


@cache
def _best_of(scores: tuple[int, ...]) -> tuple[str, int]:
    """The attack with the most dice, and its dice. Ties go to the first."""
    return max(zip(combat.ATTACKS, map(checks.pool, scores), strict=True), key=itemgetter(1))


def _best_attack(world: BastardsWorld, hero: int) -> str:
    return _best_of(_attack_scores(world.job.party[hero].totals))[0]


def _attack_dice(world: BastardsWorld, hero: int) -> int:
    return _best_of(_attack_scores(world.job.party[hero].totals))[1]


def _likely_finished(world: BastardsWorld, target: int) -> bool:
    """By those who have already declared. Half of all dice are Hits."""
    dice = [_attack_dice(world, attack.hero) for attack in world.melee.attacks[:-1] if attack.target == target]
    return sum(dice) / 2 >= combat.hits_to_finish(world.foes[target], world.round)


def _attacks_are_futile(world: BastardsWorld) -> bool:
    if (goon_hp := combat.goon_hp(world.round)) <= len(standing := world.standing):
        return False
    most = sum([_attack_dice(world, hero) + world.boosts_allowed(hero, 0) for hero in standing])
    return most < goon_hp and all(foe.is_group for foe in world.foes if foe.left)


def _gains_by_ready(world: BastardsWorld, hero: int) -> bool:
    own = world.heroes[hero]
    return not own.readied and _lacks_a_die(own.bruises, own.alarms, _all_scores(world.job.party[hero].totals))


@lru_cache(maxsize=4096)
def _lacks_a_die(bruises: int, alarms: int, scores: tuple[int, ...]) -> bool:
    pools = (
        checks.reaction_dice(dict(zip(checks.ACTIONS, scores, strict=True)), each, bruises, alarms, False)
        for each in checks.REACTIONS
    )
    return min(pools) < checks.MOST_DICE


def _about_to_fall(world: BastardsWorld) -> bool:
    """Whether a middling round would leave the fight unfinished, and the party with little or nothing in hand."""
    standing = world.standing
    in_hand = (world.job.settings.down_at - 1) * len(standing)
    for hero in standing:
        in_hand -= world.heroes[hero].bruises
    if combat.threat(world.round, most := sum(map(combat.attackers, world.foes))) <= in_hand:
        return False
    hits = sum([_attack_dice(world, hero) / 2 + bool(world.boosts_allowed(hero, 0)) for hero in standing])
    if hits >= sum([combat.hits_to_finish(foe, world.round) for foe in world.foes]):
        return False
    dropped = hits // combat.goon_hp(world.round) if any(foe.is_group and foe.left for foe in world.foes) else 0
    attackers = min(most - dropped, combat.MOST_ATTACKERS * len(standing))
    blocked = sum([exchange.defence(world, hero).dice for hero in standing]) / 2
    return combat.threat(world.round, int(attackers)) - blocked >= in_hand


def _runs_best(world: BastardsWorld, hero: int) -> bool:
    """Of those who have yet to declare."""
    return all(
        world.pool(other, "run").dice <= world.pool(hero, "run").dice for other in world.standing if other > hero
    )


def _boosts_check(world: BastardsWorld, hero: int) -> bool:
    if hits := world.rolling.hits:
        return bool(shortfall(world, hits)) or (hits == 1 and world.heroes[hero].boosts == checks.MOST_BOOSTS)
    return under_way(world).purpose is not BastardsRoll.BARTER


def _could_finish(world: BastardsWorld) -> bool:
    target = world.melee.attacks[world.melee.at].target
    return (
        0
        < combat.hits_to_finish(world.foes[target], world.round) - exchange.pooled(world, target)
        <= exchange.within_reach(world, world.melee.at)
    )


def _boosts_attack(world: BastardsWorld, hero: int) -> bool:
    attack = world.melee.attacks[world.melee.at]
    if attack.ploy:
        return attack.ploy.kind == "parlay" or world.heroes[hero].boosts >= PLENTY
    foe = world.foes[attack.target]
    if world.heroes[hero].boosts >= PLENTY and (not attack.hits or foe.kind == "boss"):
        return True
    if not foe.is_group:
        return _could_finish(world)
    needed = exchange.boosts_to_alter(world, attack.target)
    return needed is not None and needed <= exchange.within_reach(world, world.melee.at)


def _past_falling(world: BastardsWorld, hero: int) -> int:
    """The Bruises that the hero's defence leaves them with, less those at which they go down."""
    injury = combat.injury(world.round, world.melee.threats[0][1], world.rolling.hits)
    return world.heroes[hero].bruises + injury - world.job.settings.down_at


def _boosts_defence(world: BastardsWorld, hero: int) -> bool:
    if (over := _past_falling(world, hero)) >= 0:
        return over < world.boosts_allowed(hero, world.rolling.boosts)
    return world.heroes[hero].boosts >= PLENTY and (over + world.job.settings.down_at) % checks.PENALTIES_PER_DIE == 0


TACTICS = BastardsTactics()
