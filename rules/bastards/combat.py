"""Goons, Bosses, Monsters, injury and the fifth-round reset."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Kind = Literal["goons", "boss", "swarm", "monster"]

ATTACKS = ("strike", "heave", "aim")  # (H)
MONSTERS = {"golem": 12, "werewolf": 10, "vampire": 8, "troll": 6, "ghost": 4}
_GROUPS = ("goons", "swarm")
SMALLEST_GROUP = 2
LARGEST_GROUP = 6
MOST_ATTACKERS = 4
LAST_ROUND = 4


class Foe(NamedTuple):
    """One target. `left` and `full` count heads in a group, and HP in a Boss or a Monster."""

    kind: Kind
    left: int
    full: int
    attacks: int = 1
    name: str = ""
    boss: str = ""
    band: int = 0  # which of the fight's entries it came from

    @property
    def is_group(self) -> bool:
        return self.kind in _GROUPS

    def with_left(self, left: int) -> "Foe":
        return Foe(self.kind, left, self.full, self.attacks, self.name, self.boss, self.band)


def groups(goons: int) -> tuple[int, ...]:
    """(H) The fewest groups of two to six, as even as can be, larger first."""
    if goons <= 0:
        return ()
    goons = max(goons, SMALLEST_GROUP)
    count = -(-goons // LARGEST_GROUP)
    size, larger = divmod(goons, count)
    return (size + 1,) * larger + (size,) * (count - larger)


def promoted(foe: Foe) -> Foe:
    """The last Goon of a group is its Boss, with the group's starting size as HP."""
    return (
        Foe("boss", foe.full, foe.full, name=foe.boss, band=foe.band) if foe.kind == "goons" and foe.left == 1 else foe
    )


def goon_hp(round_number: int) -> int:
    """The same goes for each one in a swarm."""
    return round_number


def hits_per_loss(foe: Foe, round_number: int) -> int:
    """The Hits that take one off `left`: a whole Goon, or one HP of a Boss or a Monster."""
    return goon_hp(round_number) if foe.kind in _GROUPS else 1


def hits_to_finish(foe: Foe, round_number: int) -> int:
    return foe.left * hits_per_loss(foe, round_number)


def after_hits(foe: Foe, hits: int, round_number: int) -> Foe:
    """Hits that drop nobody are lost."""
    return foe.with_left(max(0, foe.left - hits // hits_per_loss(foe, round_number)))


def heads(foe: Foe) -> int:
    return foe.left if foe.kind in _GROUPS else 1 if foe.left else 0


def attackers(foe: Foe) -> int:
    return heads(foe) * foe.attacks


def monster_flees(foe: Foe, hits: int, cornered: bool) -> bool:
    """A wounded Monster runs in any round in which nothing hits it."""
    return foe.kind == "monster" and 0 < foe.left < foe.full and not hits and not cornered


def deal(attackers: int, bruises: Sequence[int]) -> list[int]:
    """(H) How many attack each standing hero: dealt in turn, least bruised first, four at most."""
    each, extra = divmod(attackers, len(bruises))
    shares = [min(each, MOST_ATTACKERS)] * len(bruises)
    if each < MOST_ATTACKERS:
        for hero in sorted(range(len(bruises)), key=bruises.__getitem__)[:extra]:
            shares[hero] += 1
    return shares


def deal_chosen(attackers: int, chosen: Sequence[int], bruises: Sequence[int]) -> list[int]:
    """As `deal`, where the GM has `chosen` some for each hero. Any beyond four go with the rest, to the least beset."""
    shares = []
    for wanted in chosen:
        shares.append(min(wanted, attackers, MOST_ATTACKERS))
        attackers -= shares[-1]
    for _ in range(min(attackers, MOST_ATTACKERS * len(shares) - sum(shares))):
        shares[min(range(len(shares)), key=lambda hero: (shares[hero], bruises[hero]))] += 1
    return shares


def threat(round_number: int, attackers: int) -> int:
    """The Bruises that a hero takes if their defence has no Hits."""
    return round_number * attackers


def injury(round_number: int, attackers: int, hits: int) -> int:
    unblocked = threat(round_number, attackers) - hits
    return unblocked if unblocked > 0 else 0


def flees_at_reset(foe: Foe, monster_parlays: bool) -> bool:
    """After round four Goons run, unless only their Boss is left. A swarm never does."""
    if foe.kind == "monster":
        return foe.left > 0 and not monster_parlays
    return foe.kind == "goons" and foe.left > 1


def refreshed(foe: Foe) -> Foe:
    """A pause in combat gives a Boss or a Monster all its HP back."""
    return foe if foe.is_group or not foe.left else foe.with_left(foe.full)
