"""Heroes in play: their Bruises, Alarms, Boosts and Stash."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.events import CameRound
from narrator.engine.records import changed
from narrator.engine.scenario import Job
from narrator.engine.state import World
from narrator.games.bastards.heroes.sheet import BastardSheet
from narrator.games.bastards.play.events import Alarmed, BoostsChanged, BossEmerged, Bruised, FoeThinned, Pool, Stashed
from narrator.games.ploys import LEVEL, Footing, Ploy
from rules.bastards import checks, combat
from rules.bastards.combat import Foe

if TYPE_CHECKING:
    from narrator.games.bastards.play.exchange import Terms


class Hero(NamedTuple):
    bruises: int = 0
    alarms: int = 0
    boosts: int = checks.MOST_BOOSTS
    readied: bool = False
    stash: bool = True


_alarms = attrgetter("alarms")


class Memory(NamedTuple):
    """`hits` and `second` are the last check's, kept only if the scenario reads them."""

    hits: int = 0
    second: int = checks.TOO_SLOW
    advances: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    down_at: int = checks.DOWN_AT
    boosts_per_roll: int = checks.BOOSTS_PER_ROLL


class Attempt(NamedTuple):
    pool: Pool
    hits: int = 0
    second: int = checks.TOO_SLOW
    boosts: int = 0


attempt_with = lru_cache(maxsize=4096)(Attempt)


class Attack(NamedTuple):
    """Or a ploy, which has no target. `seconds` is kept only where turn order is narrated."""

    hero: int
    action: str
    target: int
    hits: int = 0
    boosts: int = 0
    ploy: Ploy | None = None
    seconds: tuple[int, ...] = ()


class Melee(NamedTuple):
    """The round so far. `at` counts through the heroes as they declare, then through `attacks` twice."""

    at: int = 0
    attacks: tuple[Attack, ...] = ()
    threats: tuple[tuple[int, int], ...] = ()  # hero, attackers
    wounded: bool = False  # by the scenario, which keeps a Monster from fleeing as a Hit does
    footing: Footing = LEVEL


@lru_cache(maxsize=1024)
def _action_pool(stat: str, score: int, bonus: int) -> Pool:
    return Pool(stat, checks.pool(checks.action_dice({stat: score}, stat) + bonus), score, bonus=bonus)


@lru_cache(maxsize=4096)
def _reaction_pool(stat: str, first: int, second: int, bonus: int, bruises: int, alarms: int, readied: bool) -> Pool:
    scores = dict(zip(checks.REACTIONS[stat], (first, second), strict=True))
    dice = checks.pool(checks.reaction_dice(scores, stat, bruises, alarms, readied) + bonus)
    score, reduction = checks.reaction_score(scores, stat), checks.reduction(stat, bruises, alarms)
    return Pool(stat, dice, score, reduction, readied, bonus)


class BastardsWorld(World):
    job: Job[BastardSheet, Settings]
    attempt: Attempt | None
    heroes: list[Hero]
    memory: Memory
    foes: tuple[Foe, ...]
    fight: "Terms | None"
    melee: Melee  # read only in a fight

    @property
    def rolling(self) -> Attempt:
        """The roll under way, where there must be one."""
        assert self.attempt
        return self.attempt

    def who_stands(self) -> tuple[int, ...]:
        down_at = self.job.settings.down_at
        for hero in self.heroes:
            if hero.bruises >= down_at:
                return tuple([place for place, hero in enumerate(self.heroes) if hero.bruises < down_at])
        return self.job.places

    def foe_names(self) -> Sequence[str]:
        return [foe.name for foe in self.foes]

    def foes_left(self) -> int:
        left = 0
        for foe in self.foes:
            left += combat.heads(foe)
        return left

    def alarms(self) -> int:
        return sum(map(_alarms, self.heroes))

    def pool(self, hero: int, stat: str, bonus: int = 0) -> Pool:
        scores = self.job.party[hero].totals
        if stat not in checks.REACTIONS:
            return _action_pool(stat, scores[stat], bonus)
        own, (first, second) = self.heroes[hero], checks.REACTIONS[stat]
        return _reaction_pool(stat, scores[first], scores[second], bonus, own.bruises, own.alarms, own.readied)

    def bruise(self, hero: int, change: int) -> None:
        was, down_at = self.heroes[hero], self.job.settings.down_at
        total = checks.bruises_after(was.bruises, change, down_at)
        if total != was.bruises:
            self.heroes[hero] = changed(was, bruises=total)
            self.tell(Bruised(hero, total - was.bruises, total, total >= down_at))
            if total >= down_at or was.bruises >= down_at:
                self.count_heads()

    def alarm(self, hero: int, change: int) -> None:
        was = self.heroes[hero]
        total = max(0, was.alarms + change)
        if total != was.alarms:
            self.heroes[hero] = changed(was, alarms=total)
            self.tell(Alarmed(hero, total - was.alarms, total, self.alarms()))

    def penalise(self, hero: int, penalty: str) -> None:
        (self.bruise if penalty == "bruise" else self.alarm)(hero, 1)

    def replenish(self, hero: int, change: int) -> None:
        was = self.heroes[hero]
        total = checks.boosts_after(was.boosts, change)
        if total != was.boosts:
            self.heroes[hero] = changed(was, boosts=total)
            self.tell(BoostsChanged(hero, total - was.boosts, total))

    def boosts_allowed(self, hero: int, spent: int) -> int:
        """How many more the hero may put on a roll that has had `spent`."""
        boosts, room = self.heroes[hero].boosts, self.job.settings.boosts_per_roll - spent
        return boosts if boosts < room else room

    def new_scene(self) -> None:
        down_at = self.job.settings.down_at
        for place, hero in enumerate(self.heroes) if len(self.standing) < len(self.heroes) else ():
            if hero.bruises >= down_at:
                self.tell(CameRound(place))
                self.bruise(place, down_at - checks.RECOVERY - hero.bruises)

    def rest(self, nights: int) -> None:
        for place, hero in enumerate(self.heroes):
            self.bruise(place, checks.bruises_after_rest(hero.bruises, nights) - hero.bruises)

    def set_foe(self, place: int, foe: Foe) -> None:
        self.foes = (*self.foes[:place], foe, *self.foes[place + 1 :])

    def promote(self) -> None:
        for place, foe in enumerate(self.foes):
            if (boss := combat.promoted(foe)) is not foe:
                self.set_foe(place, boss)
                self.tell(BossEmerged(foe, boss))

    def wound(self, amount: int) -> None:
        self.promote()  # a round's steps run before it opens, when its Boss is still a lone Goon
        for place, foe in enumerate(self.foes):
            if foe.left and not foe.is_group:
                self.set_foe(place, combat.after_hits(foe, amount, self.round))
                self.tell(FoeThinned(foe, self.foes[place]))
                self.melee = changed(self.melee, wounded=True)
                return

    def drop(self, goons: int) -> None:
        before = self.foes
        for _ in range(min(goons, self.foes_left())):
            left, place = max(((foe.left, at) for at, foe in enumerate(self.foes) if foe.is_group), default=(0, 0))
            if left > 1:
                self.set_foe(place, self.foes[place].with_left(left - 1))
        self.events += [FoeThinned(was, now) for was, now in zip(before, self.foes, strict=True) if was != now]

    def with_stash(self) -> int | None:
        for hero in self.standing:
            if self.heroes[hero].stash:
                return hero
        return None

    def could_produce(self, item: str) -> int | None:
        return None if self.has(item) or self.job.scenario.items[item].unique else self.with_stash()

    def produce(self, item: str, hero: int) -> None:
        """Spend a Stash. A thing that the scenario does not list is granted too."""
        self.heroes[hero] = changed(self.heroes[hero], stash=False)
        if listed := self.job.scenario.items.get(item):
            self.items |= listed.bit
        else:
            self.finds += (item,)
        self.tell(Stashed(hero, listed.name if listed else item, listed is not None))
