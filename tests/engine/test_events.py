from narrator.engine.events import HoursPassed, Rested


def test_an_event_equals_only_one_of_its_own_kind_with_the_same_fields():
    assert HoursPassed(1) == HoursPassed(hours=1)
    assert HoursPassed(1) not in (Rested(1), HoursPassed(2), (1,))
    assert len({HoursPassed(1), HoursPassed(1), Rested(1)}) == 2


def test_an_event_shows_its_fields():
    assert repr(Rested(2)) == "Rested(nights=2)"
