"""The figures and tables of the Bastards reference."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from narrator.games.lines import capital, counted, percent
from narrator.games.voice.reference import Grid, Reference
from rules import ideas
from rules.bastards import checks, combat, heroes, ploys


def _points(actions: Iterable[str]) -> str:
    return ", ".join(f"{action.title()} +{points}" for action, points in Counter(actions).items())


def _weapon(name: str, grip: str) -> str:
    return name.title() if grip == "one-handed" else f"{name.title()} ({grip})"


def _by_die(heading: str, picks: Mapping[str, str]) -> Grid:
    rows = [(f"{capital(pick)} ({face})", _points([picks[pick]])) for face, pick in enumerate(picks, 1)]
    return [(f"{heading} (on a die)", "Point"), *rows]


_POOLS = range(1, checks.MOST_DICE + 1)
TABLES: dict[str, Grid] = {
    "hits": [
        ("Pool", "Chance of a Hit"),
        *((counted(dice, "die", "dice"), percent(float(checks.chance_of_a_hit(dice)))) for dice in _POOLS),
    ],
    "actions": [("Action", "Also covers"), *((name.title(), ", ".join(verbs)) for name, verbs in checks.VERBS.items())],
    "reactions": [
        ("Reaction", "Score"),
        *((name.title(), " + ".join(parts).title()) for name, parts in checks.REACTIONS.items()),
    ],
    "monsters": [("Monster", "HP"), *((name.title(), f"{hp} HP") for name, hp in combat.MONSTERS.items())],
    "archetypes": [
        ("Archetype", "Points"),
        *(
            (f"{name.title()} ({each.calling.title()})", _points(each.points))
            for name, each in heroes.ARCHETYPES.items()
        ),
    ],
    "primary weapons": [
        ("Primary Weapon", "Points"),
        *((_weapon(name, weapon.grip), _points(weapon.points)) for name, weapon in heroes.PRIMARY_WEAPONS.items()),
    ],
    "offhand weapons": [
        ("Offhand", "Point"),
        *((_weapon(name, "second grip"), _points([action])) for name, action in heroes.SECOND_GRIPS.items()),
        *((name.title(), _points([action])) for name, action in heroes.SEPARATE_OFFHANDS.items()),
    ],
    "backup gear": _by_die("Backup Gear", heroes.BACKUP_GEAR),
    "costume": _by_die("Costume", heroes.COSTUMES),
    "physique": _by_die("Physique", heroes.PHYSIQUES),
    "status": [("Status", "On a die"), *((name.title(), str(face)) for face, name in enumerate(heroes.STATUSES, 1))],
}

REFERENCE = Reference(
    "Half-Handed Bastards is by Daniel Sutter.",
    Path(__file__).with_suffix(".yaml"),
    {**vars(ideas), **vars(checks), **vars(combat), **vars(ploys), **vars(heroes)},
    TABLES,
)
