"""What a site's worker runs, here without a browser. A new `Tab` is a reload."""

import json

import pytest

from narrator.frontends.publish import player, story
from narrator.frontends.publish.manifest import Manifest
from narrator.storage import locks
from tests.mercenaries import CAMPAIGN, small_beer
from tests.pages import Page
from tests.players import LEDGER


class Tab(Page):
    def __init__(self, job, root):
        super().__init__()
        told = story.read(str(job))
        for name, data in told.files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
        about = {name: getattr(told, name) for name in ("title", "summary", "author", "source", "campaign")}
        self.answer = player.open_room(Manifest(**about, archive="", pyodide="", download=0).model_dump_json(), root)
        self.send("hello")

    def exchange(self, request):
        for reply in json.loads(self.answer(json.dumps(request))):
            self.take(json.dumps(reply))


@pytest.fixture(autouse=True)
def _as_in_a_browser(monkeypatch):
    monkeypatch.setattr(locks, "ALONE", True)


def test_the_title_menu_leads_to_this_job_and_its_saved_games_only(tmp_path):
    tab = Tab(LEDGER, tmp_path)
    assert tab.options == ["begin"] and tab.text.startswith("The Toll Ledger\nSteal a tax collector's")
    tab.pick("begin").say("Wren").pick("ask")
    tab.send("leave", turn=tab.view["turn"])
    tab = Tab(LEDGER, tmp_path)
    assert tab.options == ["continue", "begin", "games"]
    assert "There is a sluice" in tab.pick("continue").text


def test_a_reload_comes_back_to_an_ending(tmp_path):
    before = Tab(LEDGER, tmp_path).pick("begin").say("Wren").pick("refuse")
    after = Tab(LEDGER, tmp_path)
    assert (
        "The end" in after.text
        and after.update["situation"] == before.update["situation"]
        and "transcript" in after.view["downloads"]
    )


def test_a_players_own_hero_can_be_deleted(tmp_path):
    tab = Tab(LEDGER, tmp_path).pick("begin").say("random")
    tab.send("leave", turn=tab.view["turn"]).pick("heroes", "hero-1", "delete").say("yes")
    assert tab.options == ["begin"]


def test_a_damaged_bookmark_leaves_the_game_on_the_title_menu(tmp_path, home):
    Tab(LEDGER, tmp_path).pick("begin").say("Wren")
    (home / "bookmark.json").write_text("{")
    assert Tab(LEDGER, tmp_path).options[0] == "continue"


def test_a_campaign_goes_on_from_the_title_menu(tmp_path):
    (saga := tmp_path / "saga.yaml").write_text(f"title: Saga\nrules: bastards\njobs: {{toll: {{job: '{LEDGER}'}}}}")
    tab = Tab(saga, tmp_path).pick("begin").say("Wren").pick("toll", "ask")
    tab.send("leave", turn=tab.view["turn"])
    tab = Tab(saga, tmp_path)
    assert tab.options == ["saga-1", "begin", "games", "heroes"]
    assert "There is a sluice" in tab.pick("saga-1").text


@pytest.mark.parametrize("interlude", ["interlude: '{}'", "interlude: {{scenario: '{}'}}"])
def test_an_interlude_is_published_and_survives_a_reload(tmp_path, interlude):
    (desk := tmp_path / "desk").mkdir()
    beer = small_beer(desk, interlude.format(desk / "inn.yaml") + f"\n{CAMPAIGN}")
    tab = Tab(beer, tmp_path).pick("begin").say("Wren").pick("first", "snub")
    tab.send("leave", turn=tab.view["turn"]).pick("treat")
    assert str(desk) not in "".join(path.read_text() for path in (tmp_path / "published").rglob("*.yaml"))
    tab = Tab(beer, tmp_path)
    assert tab.options == ["board"]
    assert "thinks 10 of you" in tab.pick("board", "second").text


def test_the_playstyle_that_a_player_sets_is_used(tmp_path):
    tab = Tab("and-play-tutorial", tmp_path).send("configure", dice="seeded", teach=None, playstyle="gritty")
    tab.pick("begin").say("1").send("download", what="transcript")
    assert '"playstyle":"gritty"' in tab.last["text"]
