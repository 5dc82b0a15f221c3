"""What the second release stored. `/FOLDER` stands for the folder that the samples are in. The secrets open nothing."""

import shutil
from pathlib import Path

import pytest

from narrator.frontends.web.addresses import Site
from narrator.frontends.web.house import House
from narrator.frontends.web.requests import Hello
from narrator.session.agenda import Flags
from narrator.storage import served
from narrator.storage.transcripts import transcript
from tests.mercenaries import narrator
from tests.pages import LocalPage

FROZEN = Path(__file__).parent / "frozen/2"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = shutil.copytree(FROZEN, tmp_path / "frozen", copy_function=shutil.copyfile)
    for path in folder.rglob("*.json"):
        path.write_text(path.read_text("utf-8").replace("/FOLDER", folder.as_posix()), "utf-8")
    monkeypatch.setenv("NARRATOR_HOME", str(folder / "home"))
    return folder


@pytest.mark.parametrize("name", sorted(path.relative_to(FROZEN).as_posix() for path in FROZEN.rglob("*.md")))
def test_every_recorded_move_still_fits(folder, name):
    ran = narrator("replay", folder / name)
    assert ran.status in (0, 1) and "no longer fits" not in ran.out


def test_a_shared_game_keeps_its_speakers_its_ruling_its_topic_and_its_patched_checkpoints(folder):
    path = folder / "quay.md"
    assert {"Ana", "Host"} <= {turn.record.by for turn in transcript.read(path).turns}
    assert "I swing over on the rope" in narrator("export", path).out
    first, clues, undone = narrator("resume", path, "--json", typing=["clues", "undo"]).frames()
    assert [first["state"][key] for key in ("scene", "vars", "items")] == ["far_bank", {"warned": True}, ["flute"]]
    assert "Marl has lost his dog" in clues["text"] and undone["state"]["scene"] == "quay"


def test_a_second_evening_has_its_notebook_and_the_chronicles_private_notes(folder):
    lines = ["notebook", "secrets"]
    _, notebook, notes = narrator("resume", folder / "evening-2.md", "--json", typing=lines).frames()
    for entry in ("Keeps the ferry", "Burnt out", "Who paid the guards?", "2 of 4", "silver (15)"):
        assert entry in notebook["text"]
    assert "Marla is the spy" in notes["text"]


def test_a_served_table_has_its_links_its_seats_and_its_game():
    house = House(Site(8642), served.load(8642), Flags())
    keys = ("dead-key-of-the-host", "dead-key-of-the-table")
    assert [house.admit(Hello(type="hello", key=key)) for key in keys] == [("1", True), ("1", False)]
    ana = LocalPage(house.room("1"), token="dead-token-of-ana")
    ana.room.close()
    assert ana.view["you"]["plays"] == ["Wren"] and ana.options == ["play", "climb"]


def test_a_campaign_goes_on_in_the_middle_of_its_interlude():
    out = narrator("campaign", typing=["board", "second"]).out
    assert "Visit 1; guild 1" in out and "The guild thinks 11 of you" in out
