"""What both games say of a fight: its odds, the dice that are due, ploys, and a foe's own lines."""

from collections.abc import Iterator
from typing import NamedTuple

from narrator.engine.state import W
from narrator.games.lines import Line
from narrator.games.manners import Manner, Occasion
from narrator.games.ploys import PloyKind, PloyTried
from narrator.games.voice import Moment, shown

_WORKED: dict[PloyKind, tuple[str, ...]] = {
    "draw": ("{hero} darts in and draws the attack off {friend}.", "{hero} makes a better target than {friend}."),
    "ground": ("{hero} gains the better ground, and keeps it.", "{hero} works round to where the footing is good."),
    "taunt": ("{hero}'s taunt goes home, and leaves an opening.", "{hero} says something unforgivable. A guard drops."),
    "hinder": ("{hero} spoils one attack before it starts.", "{hero} sends one attacker stumbling."),
    "parlay": ("{hero} calls a halt, and is heard.", "{hero} offers terms, and the weapons come down."),
}
_FAILED: dict[PloyKind, tuple[str, ...]] = {
    "draw": ("{hero} tries to draw the attack off {friend}, and is ignored.",),
    "ground": ("{hero} looks for better ground, and finds none.", "{hero} tries for better ground, and is cut off."),
    "taunt": ("{hero}'s taunt falls flat.", "{hero} jeers, to no effect."),
    "hinder": ("{hero} tries to get in the way, and is brushed aside.",),
    "parlay": ("{hero} calls for a parlay, but they are not ready to listen.",),
}


class Outlook(NamedTuple):
    """What an order is likely to come to, before anything is spent on it."""

    drop: float  # the chance that a foe goes down
    harm: float  # the Bruises or Strikes to expect in this round
    how: str


class Due(NamedTuple):
    """A roll that can be made along with the one that is asked for."""

    hero: str
    dice: int
    what: str
    target: int | None = None


def told(text: str) -> Line:
    """A sentence of the round's story."""
    return Line("gm", text, joins=True, waits=True)


def with_weapon(manner: Manner) -> str:
    return f" with {manner.weapon}" if manner.weapon else ""


def own_line(manner: Manner, occasion: Occasion, hero: int, moment: Moment[W]) -> Iterator[Line]:
    if lines := manner.lines.get(occasion):
        world = moment.before
        acting, world.acting = world.acting, hero
        text = shown(lines[(world.round - 1) % len(lines)], world)
        world.acting = acting
        yield Line("story", text, world.scene.id, waits=True)


def ploy_tried(event: PloyTried, moment: Moment[W]) -> Iterator[Line]:
    way = moment.vary(*(_WORKED if event.succeeded else _FAILED)[event.ploy.kind])
    yield told(way.format(hero=moment.name(event.hero), friend=event.ploy.friend))
