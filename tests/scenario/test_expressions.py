from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.scenario.expressions import Scope, compile_expression
from narrator.scenario.nodes import Text
from narrator.scenario.problems import BadExpression, Fault

SCOPE = Scope(
    {"coin": lambda _: 7, "pass": lambda _: True, "酒": lambda _: 2},
    {"has": lambda item: lambda _: item in ("rope", "back-gate")},
)


def value(source):
    return compile_expression(Text(source), SCOPE).value(None)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * -3", -9),
        ("coin // 2 + coin % 2", 4),
        ("010", 10),
        ("1 < coin <= 7", True),
        ("1 < coin < 7", False),
        ("pass AND NOT False", True),
        ("coin or 0", True),
        ("3 if coin > 9 else 4", 4),
        ("min(coin, 3, 5) + MAX(酒, 1)", 5),
        ("has(rope) and has('back-gate') and not has(key)", True),
        ("false and 1 // 0", False),
    ],
)
def test_value(source, expected):
    assert repr(value(source)) == repr(expected)


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("open('f').read()", "no dots"),
        ("__import__('os')", "Unknown function"),
        ("[1]", "cannot hold"),
        ("lambda: 1", "cannot hold"),
        ("2 ** 99", "not a whole expression"),
        ("coin = 1", "=="),
        ("coin / 2", "//"),
        ("pass && pass", "'and'"),
        ("cion", "'coin'"),
        ("has(back-gate)", "Quote"),
        ("min(1)", "two or more"),
        ("1, 2", "not a whole expression"),
        ("", "not a whole expression"),
        ("1000000001", "billion"),
        ("1+" * 250 + "1", "500 characters"),
        ("(" * 240 + "1" + ")" * 240, "not a whole expression"),
    ],
)
def test_refused(source, says):
    with pytest.raises(BadExpression, match=says):
        value(source)


@pytest.mark.parametrize("source", ["coin // 0", "coin % (coin - 7)", "1000000000 + 1", "-1000000000 * coin"])
def test_faults_name_their_line(source):
    with pytest.raises(Fault) as fault:
        compile_expression(Text(source).at(12, 3), SCOPE).value(None)
    assert fault.value.line == 12


TOKENS = ["coin", "has", "min", "rope", "if", "else", "not", "and", "true", "0", "999999999", '"x"', "²", "٣"]


@settings(max_examples=600)
@given(st.text(max_size=30) | st.lists(st.sampled_from([*TOKENS, *"+-*%<(),", "//", "=="]), max_size=12).map(" ".join))
def test_anything_gives_a_number_or_a_clear_error(source):
    with suppress(BadExpression, Fault):
        assert isinstance(value(source), int)


def test_the_deepest_expression_still_runs():
    assert value("-" * 498 + "1") == 1
