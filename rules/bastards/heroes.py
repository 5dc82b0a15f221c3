"""Character creation and advancement: each pick gives a point to the Actions listed beside it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from rules.bastards.checks import ACTIONS, Scores

ARCHETYPE_POINTS = 4


class Archetype(NamedTuple):
    calling: str
    points: tuple[str, ...]


class Weapon(NamedTuple):
    points: tuple[str, ...]
    grip: Literal["one-handed", "hand-and-a-half", "two-handed"] = "one-handed"


ARCHETYPES = {
    "ranger": Archetype("hunter", ("run", "leap", "aim", "aim")),
    "slayer": Archetype("hunter", ("strike", "heave", "heave", "aim")),
    "cavalier": Archetype("warrior", ("strike", "heave", "speak", "speak")),
    "prizefighter": Archetype("warrior", ("leap", "strike", "strike", "heave")),
    "burglar": Archetype("rogue", ("run", "run", "aim", "speak")),
    "assassin": Archetype("rogue", ("run", "leap", "leap", "speak")),
    "bard": Archetype("scholar", ("aim", "speak", "speak")),
    "alchemist": Archetype("scholar", ("aim", "aim", "speak")),
}

PRIMARY_WEAPONS = {
    "bastard sword": Weapon(("strike", "heave"), "hand-and-a-half"),
    "zweihander": Weapon(("strike", "heave"), "two-handed"),
    "polearm": Weapon(("strike", "heave"), "two-handed"),
    "spear": Weapon(("strike", "leap"), "two-handed"),
    "quarter staff": Weapon(("strike", "run"), "two-handed"),
    "longbow": Weapon(("aim", "heave"), "two-handed"),
    "shortbow": Weapon(("aim", "leap"), "two-handed"),
    "crossbow": Weapon(("aim", "run"), "hand-and-a-half"),
    "butterfly sword": Weapon(("strike", "heave")),
    "shillelagh": Weapon(("strike", "heave"), "hand-and-a-half"),
    "cane": Weapon(("strike", "run"), "hand-and-a-half"),
    "great axe": Weapon(("strike", "heave"), "two-handed"),
    "bearded axe": Weapon(("strike", "heave"), "hand-and-a-half"),
    "longsword": Weapon(("strike", "leap")),
    "backsword": Weapon(("strike", "heave")),
    "dueling sword": Weapon(("strike", "leap")),
    "curved sabre": Weapon(("strike", "leap")),
    "hacking blade": Weapon(("strike", "heave")),
    "warhammer": Weapon(("strike", "heave")),
    "steel mace": Weapon(("strike", "heave")),
    "steel flail": Weapon(("strike", "heave")),
    "none": Weapon(("run", "leap")),
}

# The Offhands that are the other hand on a Primary Weapon.
SECOND_GRIPS = {
    "bastard sword": "strike",
    "zweihander": "heave",
    "polearm": "strike",
    "spear": "strike",
    "quarter staff": "strike",
    "longbow": "aim",
    "shortbow": "aim",
    "crossbow": "aim",
    "shillelagh": "strike",
    "cane": "strike",
    "great axe": "heave",
    "bearded axe": "strike",
}

SEPARATE_OFFHANDS = {
    "butterfly sword": "strike",
    "kite shield": "heave",
    "heater shield": "heave",
    "tower shield": "heave",
    "round shield": "heave",
    "buckler": "heave",
    "side sword": "strike",
    "parrying dagger": "strike",
    "swordbreaker": "heave",
    "sai": "strike",
    "pugio": "strike",
    "gladius": "strike",
    "katzbalger": "strike",
    "dirk": "strike",
    "rondel dagger": "strike",
    "punching dagger": "strike",
    "hand axe": "strike",
    "kukri": "strike",
    "club": "heave",
    "flail": "heave",
    "nunchaku": "strike",
    "whip": "strike",
    "net": "heave",
    "throwing stars": "aim",
    "throwing daggers": "aim",
    "throwing axe": "heave",
    "boomerang": "aim",
    "cane": "strike",
    "bear claw": "strike",
    "grappling hook": "leap",
    "none": "leap",
}

# (H) These three tables are the house's own. Each is in the order of a die's faces.
BACKUP_GEAR = {
    "spare boots": "run",
    "coil of rope": "leap",
    "boot knife": "strike",
    "pry bar": "heave",
    "spyglass": "aim",
    "hip flask": "speak",
}
COSTUMES = {
    "courier's coat": "run",
    "soft blacks": "leap",
    "fencing jack": "strike",
    "mail shirt": "heave",
    "poacher's hood": "aim",
    "borrowed finery": "speak",
}
PHYSIQUES = {
    "rangy": "run",
    "wiry": "leap",
    "scarred": "strike",
    "hulking": "heave",
    "hawk-eyed": "aim",
    "handsome": "speak",
}

STATUSES = ("noble", "army", "drone", "crook", "trash", "freak")


def offhands_for(primary: str) -> dict[str, str]:
    """The Offhands that a Primary Weapon allows, each with the Action that it raises."""
    grip = PRIMARY_WEAPONS[primary].grip
    second_grip = {} if grip == "one-handed" else {primary: SECOND_GRIPS[primary]}
    return second_grip if grip == "two-handed" else second_grip | SEPARATE_OFFHANDS


def weapon_points(primary: str, offhand: str) -> tuple[str, ...]:
    return (*PRIMARY_WEAPONS[primary].points, offhands_for(primary)[offhand])


def has_spare_point(archetype: str) -> bool:
    """(H) The Bard and the Alchemist print three points, so the player places a fourth."""
    return len(ARCHETYPES[archetype].points) < ARCHETYPE_POINTS


def scores_from(points: Iterable[str]) -> dict[str, int]:
    tally = Counter(points)
    return {action: tally[action] for action in ACTIONS}


def advanced(scores: Scores, action: str) -> dict[str, int]:
    """One point after each job. A score may pass four, though a pool never does."""
    return {**scores, action: scores[action] + 1}
