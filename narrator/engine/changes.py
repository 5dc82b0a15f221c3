"""The changes that a step can make."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from narrator.engine.events import HoursPassed, ItemMoved, Rested
from narrator.engine.state import World
from narrator.scenario.expressions import Expression, bounded

# Each is a method of one game's World.
PartyAction = Callable[[Any, int], None]  # takes the amount
HeroAction = Callable[[Any, int, int], None]  # takes the hero and the amount


class Change(Protocol):
    def apply(self, world: World) -> None: ...

    def expressions(self) -> Iterable[Expression]: ...


@dataclass(frozen=True, eq=False, slots=True)
class SetVariable:
    name: str
    slot: int
    value: Expression

    def apply(self, world: World) -> None:
        values = list(world.vars)
        values[self.slot] = self.value.value(world)
        world.vars = tuple(values)

    def expressions(self) -> Iterable[Expression]:
        return (self.value,)


@dataclass(frozen=True, eq=False, slots=True)
class MoveItem:
    item: str
    bit: int
    gained: bool

    def apply(self, world: World) -> None:
        had = world.has(self.item)
        world.items = world.items | self.bit if self.gained else world.items & ~self.bit
        if world.has(self.item) != had:
            world.tell(ItemMoved(self.item, self.gained))

    def expressions(self) -> Iterable[Expression]:
        return ()


@dataclass(frozen=True, eq=False, slots=True)
class PartyChange:
    """Hours, rest, or something done to the foes. It does nothing unless its amount is above zero."""

    key: str
    amount: Expression
    action: PartyAction

    def apply(self, world: World) -> None:
        if (amount := int(self.amount.value(world))) > 0:
            self.action(world, amount)

    def expressions(self) -> Iterable[Expression]:
        return (self.amount,)


@dataclass(frozen=True, eq=False, slots=True)
class PassHours:
    amount: Expression

    def apply(self, world: World) -> None:
        hours = bounded(max(0, world.hours + self.amount.value(world)), self.amount.source.line)
        if hours > world.hours:
            world.tell(HoursPassed(hours - world.hours))
        world.hours = hours

    def expressions(self) -> Iterable[Expression]:
        return (self.amount,)


class Effect(NamedTuple):
    """Harm or help for one hero, under the game's own key."""

    key: str
    amount: Expression
    action: HeroAction


@dataclass(frozen=True, eq=False, slots=True)
class HeroChanges:
    """One step's effects are kept together, so that all fall on the same heroes."""

    effects: tuple[Effect, ...]
    everyone: bool

    def apply(self, world: World) -> None:
        heroes = world.standing if self.everyone else [world.hero]
        for effect in self.effects:
            amount = int(effect.amount.value(world))
            for hero in heroes:
                effect.action(world, hero, amount)

    def expressions(self) -> Iterable[Expression]:
        return [effect.amount for effect in self.effects]


def rest(world: World, nights: int) -> None:
    world.tell(Rested(nights))
    world.rest(nights)
