"""The changes that a step can make."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from narrator.engine.events import HoursPassed, ItemMoved, Rested
from narrator.engine.state import Turn
from narrator.script.expressions import Expression, bounded


class Change(Protocol):
    def apply(self, turn: Any) -> None: ...

    def expressions(self) -> Iterable[Expression]: ...


@dataclass(frozen=True, eq=False, slots=True)
class SetVariable:
    name: str
    slot: int
    value: Expression

    def apply(self, turn: Turn) -> None:
        values = list(turn.vars)
        values[self.slot] = self.value.value(turn)
        turn.vars = tuple(values)

    def expressions(self) -> Iterable[Expression]:
        return (self.value,)


@dataclass(frozen=True, eq=False, slots=True)
class MoveItem:
    item: str
    bit: int
    gained: bool

    def apply(self, turn: Turn) -> None:
        had = turn.has(self.item)
        turn.items = turn.items | self.bit if self.gained else turn.items & ~self.bit
        if turn.has(self.item) != had:
            turn.tell(ItemMoved(self.item, self.gained))

    def expressions(self) -> Iterable[Expression]:
        return ()


@dataclass(frozen=True, eq=False, slots=True)
class PartyChange:
    """Hours, rest, or something done to the foes. It does nothing unless its amount is above zero."""

    key: str
    amount: Expression
    action: Callable[[Any, int], None]

    def apply(self, turn: Turn) -> None:
        if (amount := int(self.amount.value(turn))) > 0:
            self.action(turn, amount)

    def expressions(self) -> Iterable[Expression]:
        return (self.amount,)


@dataclass(frozen=True, eq=False, slots=True)
class PassHours:
    amount: Expression

    def apply(self, turn: Turn) -> None:
        hours = bounded(max(0, turn.hours + self.amount.value(turn)), self.amount.source.line)
        if hours > turn.hours:
            turn.tell(HoursPassed(hours - turn.hours))
        turn.hours = hours

    def expressions(self) -> Iterable[Expression]:
        return (self.amount,)


class Effect(NamedTuple):
    """Harm or help for one hero, under the game's own key. `action` takes the turn, the hero and the amount."""

    key: str
    amount: Expression
    action: Callable[[Any, int, int], None]


@dataclass(frozen=True, eq=False, slots=True)
class HeroChanges:
    """One step's effects are kept together, so that all fall on the same heroes."""

    effects: tuple[Effect, ...]
    everyone: bool

    def apply(self, turn: Turn) -> None:
        heroes = turn.standing() if self.everyone else [turn.hero]
        for effect in self.effects:
            amount = int(effect.amount.value(turn))
            for hero in heroes:
                effect.action(turn, hero, amount)

    def expressions(self) -> Iterable[Expression]:
        return [effect.amount for effect in self.effects]


def rest(turn: Turn, nights: int) -> None:
    turn.tell(Rested(nights))
    turn.rest(nights)
