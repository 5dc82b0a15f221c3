from hypothesis import given
from hypothesis import strategies as st

from narrator.engine.components import components


@given(st.lists(st.lists(st.integers(0, 6), max_size=3), min_size=7, max_size=7))
def test_components_match_brute_force_and_come_after_what_they_lead_to(onward):
    reach = [{vertex} for vertex in range(7)]
    for _ in range(7):
        reach = [seen.union(*(onward[other] for other in seen)) for seen in reach]
    earlier = set()
    for component in components(range(7), onward.__getitem__):
        first = component[0]
        assert sorted(component) == sorted(other for other in reach[first] if first in reach[other])
        earlier |= {*component}
        assert reach[first] <= earlier
    assert len(earlier) == 7
