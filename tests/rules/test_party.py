import pytest

from rules.party import party_succeeds


@pytest.mark.parametrize(("rollers", "needed"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_half_the_party_must_succeed(rollers, needed):
    assert party_succeeds(needed, rollers)
    assert not party_succeeds(needed - 1, rollers)
