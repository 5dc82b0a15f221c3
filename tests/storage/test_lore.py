from itertools import product

import pytest

from narrator.storage import lore


def test_the_book_is_all_there():
    murno = lore.load()
    assert len({murno.faction(*dice).name for dice in product(range(1, 7), repeat=2)}) == 36
    assert len(murno.of("neighbour")) == 5
    assert [bool(king.seat and king.temper and king.troubles) for king in murno.of("king")] == [True] * 3


def test_every_entry_is_found_by_its_name():
    assert all(lore.look_up(entry.name)[:2] == entry.lines()[:2] for entry in lore.load().entries)


@pytest.mark.parametrize(
    ("topic", "title"),
    [
        ("4.4", "The Baileymen"),
        ("bailymen", "The Baileymen"),
        ("walfirp", "King Walfrip"),
        ("yoke and plow", "The Yoke & Plough"),
        ("harbrog", "The Order of the Hārbrog"),
        ("guilds", "Guilds"),
        ("King", "Kings"),
    ],
)
def test_lookup_forgives(topic, title):
    assert lore.look_up(topic)[0].text.startswith(title)
