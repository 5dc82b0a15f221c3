from hypothesis import given
from hypothesis import strategies as st

from rules.and_play import fights, strikes
from rules.and_play.fights import Foes
from rules.and_play.strikes import Condition

CUT, BURNT, DAZED = (Condition(name, False) for name in ("cut", "burnt", "dazed"))


def test_harm_marks_no_more_strikes_than_are_left():
    assert strikes.harmed(1, (CUT,), 2, "burnt", False) == (0, (CUT, BURNT))


def test_a_hero_keeps_only_their_latest_conditions():
    full = (CUT,) + (DAZED,) * (strikes.MOST_CONDITIONS - 1)
    assert strikes.harmed(0, full, 1, "burnt", False) == (0, (*full[1:], BURNT))


def test_armour_lightens_the_condition_and_saves_no_strike():
    left, conditions = strikes.harmed(3, (), 1, "cut", True)
    assert left == 2 and not strikes.hampered(conditions)
    assert strikes.hampered((*conditions, BURNT))


def test_each_strike_restored_clears_the_oldest_condition():
    assert strikes.restored(0, (CUT, BURNT, DAZED), 0) == (0, (CUT, BURNT, DAZED))
    assert strikes.restored(0, (CUT, BURNT, DAZED), 2) == (2, (DAZED,))
    assert strikes.restored(2, (CUT, BURNT, DAZED), 1) == (3, ())
    assert strikes.restored(2, (), 5) == (3, ())


def test_fate_takes_both_a_failure_and_no_strikes():
    assert strikes.meets_fate(0, True)
    assert not strikes.meets_fate(1, True) and not strikes.meets_fate(0, False)


def test_only_an_exceptional_hit_costs_a_foe_two_strikes():
    assert [fights.damage(result) for result in ("success", "lucky", "exceptional")] == [1, 1, 2]


def test_nothing_spills_over_to_the_next_foe():
    assert fights.struck(Foes(2, 3, 3), 2) == Foes(2, 1, 3)
    assert fights.struck(Foes(2, 1, 3), 2) == Foes(1, 3, 3)


@given(st.lists(st.integers(0, 4), max_size=3), st.integers(1, 6))
def test_dealing_matches_handing_foes_out_one_by_one(counts, heroes):
    line = [kind for kind, count in enumerate(counts) for _ in range(count)]
    hands = [line[hero::heroes] for hero in range(heroes)]
    assert fights.deal([Foes(count, 1, 1) for count in counts], heroes) == [(h[0], len(h) > 1) for h in hands if h]
