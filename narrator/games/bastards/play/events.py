"""What can happen in Bastards."""

from typing import NamedTuple

from narrator.engine.events import Event
from narrator.engine.questions import Faces
from narrator.games.bastards.play.kinds import BastardsRoll
from narrator.games.manners import Manner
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


class ReactionCalled(Event):
    hero: int
    allowed: tuple[str, ...]
    because: str | None


class Rolled(Event):
    hero: int
    purpose: BastardsRoll
    pool: Pool
    faces: Faces
    counted: bool = False  # the player gave only the number of Hits, and `faces` stand in for the real ones

    @property
    def hits(self) -> int:
        return hits(self.faces)


class Boosted(Event):
    hero: int
    hits: int
    left: int


class Checked(Event):
    hero: int
    purpose: BastardsRoll
    hits: int
    enough: bool = True


class FellShort(Event):
    """Of the several Hits that a scenario asked for."""

    hits: int
    need: int


class Bruised(Event):
    hero: int
    change: int
    total: int
    down: bool


class Alarmed(Event):
    hero: int
    change: int
    total: int
    party_total: int


class BoostsChanged(Event):
    hero: int
    change: int
    total: int


class Foraged(Event):
    pass


class Readied(Event):
    hero: int


class Stashed(Event):
    hero: int
    thing: str
    listed: bool


class SessionBegan(Event):
    """`restored` holds the heroes who had spent a Boost or their Stash."""

    restored: tuple[int, ...]


class MonsterScaled(Event):
    """One of the book's Monsters has other HP than the book gives it."""

    kind: str
    hp: int


class FoesStand(Event):
    """As a round's declarations begin."""

    foes: tuple[Foe, ...]
    round: int


class BossEmerged(Event):
    group: Foe
    boss: Foe


class HitLanded(Event):
    """`second` is 4 for a Boost, which lands last."""

    hero: int
    second: int


class Missed(Event):
    hero: int


class FoeStruck(Event):
    before: Foe
    after: Foe
    hits: int
    round: int


class Clashed(Event):
    """All of a round's attacks on one foe, for the telling."""

    attacks: tuple[tuple[int, str, int], ...]  # hero, Action, Hits
    before: Foe
    after: Foe
    manner: Manner


class Assailed(Event):
    """The foes' attack on one hero, for the telling. `speaker` is the foe whose own line is due, if any."""

    hero: int
    foes: tuple[Foe, ...]  # one for each attack
    more: bool  # others of the first one's group have attacked in this round
    reaction: str
    bruises: int
    down: bool
    manner: Manner  # of the first
    speaker: Manner | None


class FoeThinned(Event):
    """By the scenario, not by a roll."""

    before: Foe
    after: Foe


class FoeFled(Event):
    foe: Foe
    at_reset: bool


class Threatened(Event):
    hero: int
    attackers: int
    round: int


class Defended(Event):
    hero: int
    attackers: int
    round: int
    hits: int


class ResetReached(Event):
    pass


class ParlayOffered(Event):
    foes: tuple[Foe, ...]


class CountRestarted(Event):
    """`refreshed` holds the foes who got their HP back."""

    refreshed: tuple[Foe, ...]
    swarm: bool


class Advanced(Event):
    hero: int
    action: str
    score: int
