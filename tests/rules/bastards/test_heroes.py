"""The tables of character creation, against a second copy in the book's own signs."""

from itertools import product

import pytest

from rules.bastards import heroes
from rules.bastards.checks import ACTIONS

# Run, Leap, Strike, Heave, Aim, Speak.
ARCHETYPES = {
    "hunter ranger": "110020",
    "hunter slayer": "001210",
    "warrior cavalier": "001102",
    "warrior prizefighter": "012100",
    "rogue burglar": "200011",
    "rogue assassin": "120001",
    "scholar bard": "000012",
    "scholar alchemist": "000021",
}
PRIMARIES = {
    "strike heave": "bastard sword†, zweihander‡, polearm‡, butterfly sword, shillelagh†, great axe‡, bearded axe†, "
    "backsword, hacking blade, warhammer, steel mace, steel flail",
    "strike leap": "spear‡, longsword, dueling sword, curved sabre",
    "strike run": "quarter staff‡, cane†",
    "aim heave": "longbow‡",
    "aim leap": "shortbow‡",
    "aim run": "crossbow†",
    "run leap": "none",
}
OFFHANDS = {
    "strike": "bastard sword†, polearm‡, spear‡, quarter staff‡, butterfly sword, shillelagh†, cane†, bearded axe†, "
    "side sword, parrying dagger, sai, pugio, gladius, katzbalger, dirk, rondel dagger, punching dagger, hand axe, "
    "kukri, nunchaku, whip, cane, bear claw",
    "heave": "zweihander‡, great axe‡, kite shield, heater shield, tower shield, round shield, buckler, swordbreaker, "
    "club, flail, net, throwing axe",
    "aim": "longbow‡, shortbow‡, crossbow†, throwing stars, throwing daggers, boomerang",
    "leap": "grappling hook, none",
}
SIGNS = {"one-handed": "", "hand-and-a-half": "†", "two-handed": "‡"}


def by_name(table):
    return {name: points for points, names in table.items() for name in names.split(", ")}


def signed(name):
    return name + SIGNS[heroes.PRIMARY_WEAPONS[name].grip]


def test_the_eight_archetypes():
    assert {
        f"{archetype.calling} {name}": "".join(map(str, heroes.scores_from(archetype.points).values()))
        for name, archetype in heroes.ARCHETYPES.items()
    } == ARCHETYPES


def test_the_22_primary_weapons():
    ours = {signed(name): " ".join(weapon.points) for name, weapon in heroes.PRIMARY_WEAPONS.items()}
    assert ours == by_name(PRIMARIES) and len(ours) == 22


def test_the_43_offhand_weapons():
    ours = {signed(name): action for name, action in heroes.SECOND_GRIPS.items()} | heroes.SEPARATE_OFFHANDS
    assert ours == by_name(OFFHANDS) and len(ours) == 43


@pytest.mark.parametrize("primary", by_name(PRIMARIES))
def test_the_grip_decides_the_offhands(primary):
    name, offhands = primary.rstrip("†‡"), by_name(OFFHANDS)
    allowed = set() if primary.endswith("‡") else {offhand for offhand in offhands if offhand[-1] not in "†‡"}
    assert heroes.offhands_for(name).keys() == allowed | ({name} if name != primary else set())


def test_every_build_comes_to_ten_points():
    for archetype, primary in product(heroes.ARCHETYPES, heroes.PRIMARY_WEAPONS):
        for offhand in heroes.offhands_for(primary):
            points = [*heroes.ARCHETYPES[archetype].points, *heroes.weapon_points(primary, offhand)]
            assert len(points) + heroes.has_spare_point(archetype) + len(["backup", "costume", "physique"]) == 10


@pytest.mark.parametrize("table", [heroes.BACKUP_GEAR, heroes.COSTUMES, heroes.PHYSIQUES])
def test_a_house_table_fits_a_die_and_favours_no_action(table):
    assert sorted(table.values()) == sorted(ACTIONS)


def test_the_six_statuses_in_the_books_order():
    assert heroes.STATUSES == ("noble", "army", "drone", "crook", "trash", "freak")


def test_advancement_may_pass_four():
    assert heroes.advanced({"run": 4, "aim": 1}, "run") == {"run": 5, "aim": 1}
