import pytest

from narrator.games.names import Ambiguous, hero_called, split_hero, the, the_group

PARTY = ("Zoë O\u2019Neil", "Dan", "Daniel Ash", "Tom Ash", "Tom Birch", "Old Søren", "Wren 2", "Shell", "Mary-Jane")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("zoe o'neil", PARTY[0]),
        ("ZOE ONEIL", PARTY[0]),
        ("Zoe\u0308", PARTY[0]),
        ("dan", "Dan"),
        ("daniel", "Daniel Ash"),
        ("tom  birch", "Tom Birch"),
        ("soren", "Old Søren"),
        ("mary jane", "Mary-Jane"),
        *((typed, None) for typed in ("old", "Wren", "she'll", "Ash", "Dani", "", "?")),
    ],
)
def test_which_hero_a_name_means(typed, meant):
    assert hero_called(typed, PARTY) == meant


def test_the_closest_match_wins():
    assert [hero_called(typed, ("Zoë", "Zoe", "Zoe Ash")) for typed in ("zoë", "zoe")] == ["Zoë", "Zoe"]


@pytest.mark.parametrize(("typed", "names"), [("tom", PARTY), ("zoe", ("Zoë", "Zoé"))])
def test_a_name_that_fits_two_is_asked_about(typed, names):
    with pytest.raises(Ambiguous, match=r"do you mean: .+ or "):
        hero_called(typed, names)


@pytest.mark.parametrize(
    ("line", "parts"),
    [("tom ash: rope", ("Tom Ash", "rope")), ("Zoe's rope", (PARTY[0], "rope")), ("dank rope", (None, "dank rope"))],
)
def test_a_name_at_the_front(line, parts):
    assert split_hero(line, PARTY) == parts


def test_no_article_before_a_proper_name():
    assert list(map(the, ("ogre", "Gerald", "de Vere", "your brother"))) == [
        "the ogre",
        "Gerald",
        "de Vere",
        "your brother",
    ]
    assert list(map(the_group, ("Baileymen", "Gere's men", "The Watch"))) == [
        "the Baileymen",
        "Gere's men",
        "The Watch",
    ]
