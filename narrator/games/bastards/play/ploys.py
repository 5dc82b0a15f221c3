"""Ploys in Bastards. One is declared and rolled along with the round's attacks, and settled as their Hits land."""

from narrator.engine.questions import Refused
from narrator.engine.steps import Step
from narrator.games.bastards.play import exchange, fights, rolls
from narrator.games.bastards.play.world import Attack, BastardsWorld
from narrator.games.lines import counted
from narrator.games.ploys import KINDS, Footing, Ploy, PloyKind, Ploys, PloyTerms, friend_of
from rules.bastards import checks, combat, ploys


class BastardsPloys(Ploys[BastardsWorld]):
    def footing(self, world: BastardsWorld) -> Footing:
        footing = world.melee.footing
        for attack in world.melee.attacks:
            if attack.ploy:
                footing = footing.after(attack.ploy.kind, attack.hero, friend_of(world, attack.ploy))
        return footing

    def beset(self, world: BastardsWorld) -> list[int]:
        threats = exchange.threats(world, sum(map(combat.attackers, world.foes)), self.footing(world))
        return sorted((hero for hero, _ in threats), key=lambda hero: -world.heroes[hero].bruises)

    def kinds_for(self, way: str) -> tuple[PloyKind, ...]:
        own = [kind for kind in KINDS if way in ploys.PLOY_ACTIONS[kind] and kind != "parlay"]
        return (*own, "hinder", "ground", "taunt")

    def weigh(self, world: BastardsWorld, hero: int, ploy: Ploy) -> PloyTerms:
        way = ploy.way or max(ploys.PLOY_ACTIONS[ploy.kind], key=lambda action: world.pool(hero, action).dice)
        if way not in checks.ACTIONS:
            raise Refused(f"There is no Action called '{way}'.")
        ploy = ploy._replace(way=way, target=0)
        pool = exchange.attack_pool(world, Attack(hero, way, exchange.NO_FOE, ploy=ploy))
        wins, need = self._wins(world, hero, ploy), exchange.hits_needed(world, ploy)
        if need > pool.dice + world.boosts_allowed(hero, 0):
            name = world.job.names[hero]
            raise Refused(f"A parlay in round {world.round} takes {need} Hits, which is more than {name} can get.")
        prospect = rolls.prospect_of(pool, hero, exchange.penalty_for(world, ploy), need)
        return PloyTerms(ploy, ploy.move(world.job.names[hero]), prospect, wins, pool.dice)

    def _wins(self, world: BastardsWorld, hero: int, ploy: Ploy) -> str:
        name, die = world.job.names[hero], counted(ploys.GROUND_DICE, "more die", "more dice")
        if ploy.kind == "draw":
            threats = exchange.threats(world, sum(map(combat.attackers, world.foes)), self.footing(world))
            if dict(threats).get(hero) == combat.MOST_ATTACKERS:
                raise Refused(f"No more than {combat.MOST_ATTACKERS} foes can get at {name}, who has that many.")
            return f"the foes on {ploy.friend} go for {name}, who defends with {die}"
        if ploy.kind == "ground":
            best = max(world.pool(hero, action).dice for action in combat.ATTACKS)
            if min(best, exchange.defence(world, hero).dice) == checks.MOST_DICE:
                raise Refused(f"{name} already attacks and defends with {checks.MOST_DICE} dice, which is the most.")
            return f"{die} on {name}'s attacks and defence for the rest of the fight"
        if ploy.kind == "taunt":
            first = f", and they go for {name} first" * bool(world.standing[1:])
            return f"{counted(ploys.OPENING_HITS, 'more Hit')} for the next attack that lands{first}"
        if ploy.kind == "hinder":
            if sum(map(combat.attackers, world.foes)) - self.footing(world).hindered < 2:
                raise Refused("Only one attack is left to come, and the last cannot be hindered.")
            return "one attack fewer comes this round"
        parlays = exchange.terms(world).monster_parlays
        if deaf := next((foe for foe in world.foes if foe.left and not ploys.will_talk(foe, parlays)), None):
            raise Refused(f"There is no talking to {deaf.name}.")
        if not any(map(ploys.bloodied, world.foes)):
            raise Refused("They will not talk until they have been hurt.")
        return "the fight ends in talk"

    def declare(self, world: BastardsWorld, hero: int, ploy: Ploy) -> Step | None:
        attack = Attack(hero, ploy.way, exchange.NO_FOE, ploy=ploy)
        world.melee = world.melee._replace(at=hero + 1, attacks=(*world.melee.attacks, attack))
        return fights.next_declaration(world)


PLOYS = BastardsPloys()
