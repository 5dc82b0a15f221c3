"""Heroes in play: their Strikes, conditions, skills and fate."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.events import CameRound
from narrator.engine.records import changed
from narrator.engine.scenario import Job
from narrator.engine.state import World
from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.play.events import FoeStruck, Harmed, Restored, Target
from narrator.games.ploys import LEVEL, Footing
from narrator.scenario.expressions import Expression
from rules.and_play import fights, strikes
from rules.and_play.fights import Foes
from rules.and_play.playstyles import Playstyle
from rules.and_play.strikes import Conditions

if TYPE_CHECKING:
    from narrator.games.and_play.play.fights import AndPlayFight
    from narrator.games.and_play.play.rolls import Attempt


class Hero(NamedTuple):
    skills: tuple[str, ...] = ()
    strikes: int = strikes.STRIKES
    conditions: Conditions = ()
    edge: int = 0
    fate: str | None = None
    rerolled: bool = False  # has had this scene's free reroll
    claimed: str | None = None  # a skill that the player says applies to their next roll


class Memory(NamedTuple):
    fates: tuple[str, ...] | None = None  # for each hero, once the guide has chosen any


@dataclass(frozen=True, slots=True)
class Settings:
    style: Playstyle
    fate: str


class Harm(NamedTuple):
    strikes: Expression
    condition: str


class Melee(NamedTuple):
    """The round so far. `at` counts through the heroes, in each `stage` afresh."""

    names: tuple[str, ...]
    declined: frozenset[int] = frozenset()  # heroes who will fill no skill in this fight
    footing: Footing = LEVEL
    claims: tuple[tuple[int, str, str], ...] = ()  # hero, purpose, skill: a claim holds for the fight
    bloodied: bool = False  # kept only if the foes might talk
    struck: frozenset[int] = frozenset()  # in this round, of the kinds that regenerate
    stage: int = 0
    at: int = 0
    stances: tuple[tuple[int, str], ...] = ()  # what each hindered hero chose
    threats: tuple[tuple[int, int, bool], ...] = ()  # hero, kind of foe, outnumbered


_struck = lru_cache(maxsize=1024)(fights.struck)


class AndPlayWorld(World):
    job: Job[Sketch, Settings]
    attempt: "Attempt | None"
    heroes: list[Hero]
    memory: Memory
    foes: tuple[Foes, ...]
    fight: "AndPlayFight | None"
    melee: Melee  # read only in a fight

    @property
    def style(self) -> Playstyle:
        return self.job.settings.style

    @property
    def rolling(self) -> "Attempt":
        """The roll under way, where there must be one."""
        assert self.attempt
        return self.attempt

    @property
    def target(self) -> Target:
        """Of the roll under way, once it has been set."""
        assert self.attempt and self.attempt.target
        return self.attempt.target

    def who_stands(self) -> tuple[int, ...]:
        for hero in self.heroes:
            if hero.fate:
                return tuple([place for place, hero in enumerate(self.heroes) if hero.fate is None])
        return self.job.places

    def fate_for(self, hero: int) -> str:
        return self.memory.fates[hero] if self.memory.fates else self.job.settings.fate

    def foe_names(self) -> Sequence[str]:
        return self.melee.names

    def foes_left(self) -> int:
        left = 0
        for foes in self.foes:
            left += foes.alive
        return left

    def past_saving(self) -> bool:
        return all(hero.fate == strikes.FATAL for hero in self.heroes)

    def read_for(self, hero: int, expression: Expression | None) -> int:
        """A check's or a foe's own expressions read the hero who is about to roll."""
        if expression is None:
            return 0
        acting, self.acting = self.acting, hero
        value = int(expression.value(self))
        self.acting = acting
        return value

    def harm(self, hero: int, loss: int, condition: str) -> None:
        was, armoured = self.heroes[hero], self.job.party[hero].armoured
        left, conditions = strikes.harmed(was.strikes, was.conditions, max(0, loss), condition, armoured)
        self.heroes[hero] = changed(was, strikes=left, conditions=conditions)
        self.tell(Harmed(hero, was.strikes - left, left, condition, armoured))

    def restore(self, hero: int, gain: int) -> None:
        was = self.heroes[hero]
        if gain <= 0 or (was.strikes == strikes.STRIKES and not was.conditions):
            return
        left, conditions = strikes.restored(was.strikes, was.conditions, gain)
        if was.fate is None and (left, conditions) != (was.strikes, was.conditions):
            self.heroes[hero] = changed(was, strikes=left, conditions=conditions)
            cleared = was.conditions[: len(was.conditions) - len(conditions)]
            self.tell(Restored(hero, left - was.strikes, left, tuple(condition.name for condition in cleared)))

    def new_scene(self) -> None:
        for place, hero in enumerate(self.heroes):
            if hero.fate not in (None, strikes.FATAL):
                self.heroes[place] = changed(hero, fate=None, rerolled=False)
                self.count_heads()
                self.tell(CameRound(place))
            elif hero.rerolled:
                self.heroes[place] = changed(hero, rerolled=False)

    def rest(self, nights: int) -> None:
        for hero in self.standing:
            self.restore(hero, nights)

    def strike_foe(self, kind: int, amount: int) -> None:
        before = self.foes[kind]
        self.foes = (*self.foes[:kind], _struck(before, amount), *self.foes[kind + 1 :])
        fight = self.fight
        assert fight
        if fight.parlays and not self.melee.bloodied:
            self.melee = changed(self.melee, bloodied=True)
        if "regenerates" in fight.kinds[kind].abilities and kind not in self.melee.struck:
            self.melee = changed(self.melee, struck=self.melee.struck | {kind})
        if self.loud:
            self.tell(FoeStruck(self.melee.names[kind], amount, before, self.foes[kind]))

    def wound(self, amount: int) -> None:
        if (kind := next((kind for kind, foes in enumerate(self.foes) if foes.alive), None)) is not None:
            self.strike_foe(kind, amount)
