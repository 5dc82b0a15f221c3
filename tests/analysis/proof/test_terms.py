from math import inf

from hypothesis import given
from hypothesis import strategies as st

from narrator.analysis.proof.terms import fault_in, span_of, term_of
from narrator.scenario.expressions import Scope, compile_expression
from narrator.scenario.nodes import Text
from narrator.scenario.problems import Fault

SCOPE = Scope({"x": lambda values: values["x"], "y": lambda values: values["y"]})
SIGNS = ["+", "-", "*", "//", "%", "<", "<=", ">", ">=", "==", "!=", "and", "or"]

sources = st.recursive(
    st.sampled_from(["x", "y", "0", "1", "3", "true", "600000000"]),
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from(SIGNS), inner),
        st.builds("({} if {} else {})".format, inner, inner, inner),
        st.builds("({} < {} <= {})".format, inner, inner, inner),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner),
        st.builds("({}{})".format, st.sampled_from(["-", "not "]), inner),
    ),
    max_leaves=6,
)
values = st.fixed_dictionaries({"x": st.integers(-6, 6), "y": st.integers(-6, 6)})
slack = st.sampled_from([0, 1, 5, inf])


def both(source, values):
    """The term, and what the engine makes of the same source: None for a fault."""
    expression = compile_expression(Text(source), SCOPE)
    try:
        value = expression.value(values)
    except Fault:
        value = None
    return term_of(expression.tree, str), value


@given(sources, values)
def test_on_single_values_a_term_and_its_faults_are_the_engines(source, values):
    term, value = both(source, values)
    spans = {name: (each, each) for name, each in values.items()}
    assert span_of(fault_in(term, spans), spans) == (value is None,) * 2
    assert value is None or span_of(term, spans) == (value, value)


@given(sources, values, slack, slack)
def test_a_range_holds_every_value_that_the_engine_could_give(source, values, below, above):
    term, value = both(source, values)
    low, high = span_of(term, {name: (each - below, each + above) for name, each in values.items()})
    assert value is None or low <= value <= high
