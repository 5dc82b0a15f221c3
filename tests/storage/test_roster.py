import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from narrator.games import game_named
from narrator.scenario.problems import Unusable
from narrator.storage import roster

BASTARDS = game_named("bastards")
FROZEN = Path(__file__).parents[1] / "frozen" / "1"


def enrol(name):
    with roster.editing() as stored:
        stored.enrol(BASTARDS, sheet := BASTARDS.sheet(name=name, archetype="ranger"))
    return sheet


def test_format_1_still_opens(home):
    shutil.copytree(FROZEN, home)
    stored = roster.load()
    assert stored.find("Wren").hero.name == "Jenny" and stored.named("jenny").hero.totals["speak"] == 2
    assert stored.named("Pell").hero.skills == ["stealth", "swimming"]
    assert stored.receipts["0123456789abcdef"].paid == {"Pell": ["swimming"]}
    assert stored.endings["wentzmor"] == ["delivered"]


@pytest.mark.parametrize(("text", "message"), [('{"format": 2}', "newer Narrator"), ('{"heroes": [', "damaged")])
def test_a_roster_that_cannot_be_read_is_left_alone(home, text, message):
    home.mkdir()
    roster.path().write_text(text)
    with pytest.raises(Unusable, match=message):
        enrol("Ada")
    assert roster.path().read_text() == text


def test_a_write_that_breaks_off_leaves_the_old_roster(home, monkeypatch):
    enrol("Ada")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(Unusable, match="No space"):
        enrol("Bea")
    assert roster.load().names() == ["Ada"] and list(home.iterdir()) == [roster.path()]


def test_writers_at_the_same_time_lose_nothing():
    names = [f"Hero {number}" for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(enrol, names))
    assert sorted(roster.load().names()) == names


def test_an_award_made_during_an_edit_is_kept():
    before = enrol("Ada")
    with roster.editing() as stored:
        stored.named("Ada").awards["game"] = ["run"]
        stored.revise(before, before.model_copy(update={"name": "Bea", "archetype": "slayer"}))
    bea = roster.load().named("Bea").hero
    assert (bea.archetype, bea.advances) == ("slayer", ["run"])


def test_a_former_name_is_kept_for_its_owner():
    ada = enrol("Ada")
    with roster.editing() as stored:
        stored.revise(ada, bea := ada.model_copy(update={"name": "Bea"}))
    with pytest.raises(Unusable, match="still know Bea as ada"):
        enrol("ada")
    with roster.editing() as stored:
        stored.revise(bea, ada)
    assert roster.load().names() == ["Ada"]
