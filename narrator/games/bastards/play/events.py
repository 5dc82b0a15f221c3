"""What can happen in Bastards."""

from typing import NamedTuple

from narrator.engine.questions import Faces
from rules.bastards.checks import hits
from rules.bastards.combat import Foe


class Pool(NamedTuple):
    """A roll's dice, and how they came about."""

    stat: str
    dice: int
    score: int
    reduction: int = 0
    readied: bool = False
    bonus: int = 0


class ReactionCalled(NamedTuple):
    hero: int
    allowed: tuple[str, ...]
    because: str | None


class Rolled(NamedTuple):
    """`purpose` is check, barter, parlay, retreat, attack or defence."""

    hero: int
    purpose: str
    pool: Pool
    faces: Faces

    @property
    def hits(self) -> int:
        return hits(self.faces)


class Boosted(NamedTuple):
    hero: int
    hits: int
    left: int


class Checked(NamedTuple):
    hero: int
    purpose: str
    hits: int
    enough: bool = True


class FellShort(NamedTuple):
    """Of the several Hits that a scenario asked for."""

    hits: int
    need: int


class Bruised(NamedTuple):
    hero: int
    change: int
    total: int
    down: bool


class Alarmed(NamedTuple):
    hero: int
    change: int
    total: int
    party_total: int


class BoostsChanged(NamedTuple):
    hero: int
    change: int
    total: int


class Foraged(NamedTuple):
    pass


class Readied(NamedTuple):
    hero: int


class Stashed(NamedTuple):
    hero: int
    thing: str
    listed: bool


class SessionBegan(NamedTuple):
    """`restored` holds the heroes who had spent a Boost or their Stash."""

    restored: tuple[int, ...]


class MonsterScaled(NamedTuple):
    """One of the book's Monsters has other HP than the book gives it."""

    kind: str
    hp: int


class FoesStand(NamedTuple):
    """As a round's declarations begin."""

    foes: tuple[Foe, ...]
    round: int


class BossEmerged(NamedTuple):
    group: Foe
    boss: Foe


class HitLanded(NamedTuple):
    """`second` is 4 for a Boost, which lands last."""

    hero: int
    second: int


class Missed(NamedTuple):
    hero: int


class FoeStruck(NamedTuple):
    before: Foe
    after: Foe
    hits: int
    round: int


class FoeThinned(NamedTuple):
    """By the scenario, not by a roll."""

    before: Foe
    after: Foe


class FoeFled(NamedTuple):
    foe: Foe
    at_reset: bool


class Threatened(NamedTuple):
    hero: int
    attackers: int
    round: int


class Defended(NamedTuple):
    hero: int
    attackers: int
    round: int
    hits: int


class ResetReached(NamedTuple):
    pass


class ParlayOffered(NamedTuple):
    foes: tuple[Foe, ...]


class CountRestarted(NamedTuple):
    """`refreshed` holds the foes who got their HP back."""

    refreshed: tuple[Foe, ...]
    swarm: bool


class Advanced(NamedTuple):
    hero: int
    action: str
    score: int
