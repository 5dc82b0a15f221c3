import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.bastards import combat
from rules.bastards.combat import Foe


def test_the_books_monsters():
    assert combat.MONSTERS == {"golem": 12, "werewolf": 10, "vampire": 8, "troll": 6, "ghost": 4}


@pytest.mark.parametrize(
    ("goons", "groups"), [(-1, ()), (0, ()), (1, (2,)), (6, (6,)), (7, (4, 3)), (12, (6, 6)), (14, (5, 5, 4))]
)
def test_goons_split_into_groups(goons, groups):
    assert combat.groups(goons) == groups


def test_groups_are_few_even_and_larger_first():
    for goons in range(2, 101):
        groups = combat.groups(goons)
        assert sum(groups) == goons > 6 * (len(groups) - 1)
        assert list(groups) == sorted(groups, reverse=True)
        assert max(2, groups[0] - 1) <= groups[-1] <= groups[0] <= 6


@pytest.mark.parametrize(("round_number", "dropped"), [(1, 4), (2, 2), (3, 1), (4, 1)])
def test_four_hits_drop_fewer_goons_each_round(round_number, dropped):
    assert combat.after_hits(Foe("goons", 6, 6), 4, round_number).left == 6 - dropped


@pytest.mark.parametrize("kind", ["boss", "monster"])
def test_every_hit_wounds_a_boss_or_a_monster(kind):
    assert combat.after_hits(Foe(kind, 5, 6), 2, 4).left == 3
    assert combat.after_hits(Foe(kind, 1, 6), 2, 1).left == 0


def test_only_the_last_goon_becomes_a_boss():
    assert combat.promoted(Foe("goons", 1, 5, boss="Crake")) == Foe("boss", 5, 5, name="Crake")
    for foe in (Foe("goons", 2, 5), Foe("goons", 0, 5), Foe("swarm", 1, 5), Foe("monster", 1, 5)):
        assert combat.promoted(foe) == foe


def test_sixteen_bruises_in_round_four():
    (attackers,) = combat.deal(6, [0])
    assert combat.injury(4, attackers, 0) == 16
    assert combat.injury(4, attackers, 3) == 13
    assert combat.injury(1, 1, 4) == 0


@given(st.integers(0, 30), st.lists(st.integers(0, 11), min_size=1, max_size=6))
def test_dealing_matches_handing_attackers_out_one_by_one(attackers, bruises):
    queue = [hero for _, hero in sorted((hurt, hero) for hero, hurt in enumerate(bruises))] * 4
    assert combat.deal(attackers, bruises) == [queue[:attackers].count(hero) for hero in range(len(bruises))]


@pytest.mark.parametrize(
    ("foe", "hits", "cornered", "flees"),
    [
        (Foe("monster", 5, 6), 0, False, True),
        (Foe("monster", 5, 6), 1, False, False),
        (Foe("monster", 5, 6), 0, True, False),
        (Foe("monster", 6, 6), 0, False, False),
        (Foe("boss", 5, 6), 0, False, False),
    ],
)
def test_a_wounded_monster_flees_when_nothing_hits_it(foe, hits, cornered, flees):
    assert combat.monster_flees(foe, hits, cornered) == flees


def test_who_runs_at_the_reset():
    foes = [Foe("goons", 2, 4), Foe("goons", 1, 4), Foe("boss", 2, 4), Foe("swarm", 4, 4), Foe("monster", 2, 4)]
    assert [combat.flees_at_reset(foe, True) for foe in foes] == [True, False, False, False, False]
    assert combat.flees_at_reset(foes[-1], False)


def test_a_pause_heals_the_living_and_raises_nobody():
    foes = [Foe("boss", 1, 4), Foe("monster", 2, 8), Foe("boss", 0, 4), Foe("swarm", 2, 6)]
    assert [combat.refreshed(foe).left for foe in foes] == [4, 8, 0, 2]
