import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from narrator.language.clauses import clauses
from narrator.language.words import slip, split, stem, with_heroes

SHORT_WORDS = st.text("abc", max_size=5)


@given(SHORT_WORDS, SHORT_WORDS)
def test_a_slip_is_an_edit_distance_of_one(typed, meant):
    assert bool(slip(typed, meant)) == (OSA.distance(typed, meant) == 1)


@pytest.mark.parametrize(
    "forms", ["stab stabs stabbing stabbed", "ready readies readied", "hide hides hiding", "pass passes", "ring rings"]
)
def test_a_words_forms_share_a_stem(forms):
    assert len({stem(form) for form in forms.split()}) == 1


@pytest.mark.parametrize(("one", "other"), [("don", "done"), ("rob", "robe"), ("not", "note"), ("hop", "hoping")])
def test_a_silent_e_makes_another_word(one, other):
    assert stem(one) != stem(other)


def test_contractions_are_spelt_out_with_or_without_an_apostrophe():
    assert split("Don\u2019t") == split("dont") == ["do", "not"]


def test_only_a_whole_name_is_a_hero():
    names = ["Dan", "Daniel", "Will", "Old Dan"]
    assert with_heroes("Daniel, Danny, old dan and I will @1", names) == split("@1, danny, @3 and i will 1")


@pytest.mark.parametrize(
    ("line", "moods"),
    [
        ("I don't trust him, so I'll climb", "denial deed"),
        ("can we climb", "question"),
        ("if he wakes, attack", "musing deed"),
        ("ask if he is not tired", "deed"),
        ("the wall is high", "remark"),
        ("I would like to climb", "deed"),
        ("attack, no wait", "remark denial"),
    ],
)
def test_each_clause_has_its_mood(line, moods):
    assert [clause.mood for clause in clauses(split(line))] == moods.split()
