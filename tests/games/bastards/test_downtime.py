"""The Stash, foraging, bartering, advancement, and heroes given by their gear."""

import pytest

from narrator.engine import play
from narrator.engine.questions import Over, Refused
from narrator.games.bastards.play.events import Stashed
from narrator.scenario.problems import Unusable
from tests.driving import bastards, hero

ITEMS = "items: {rope: {common: true}, saw: {}, tent: {}, oil: {}, crown: {unique: true}}"
CACHE = "cache: {stash: {suggest: [saw, tent, oil], then: yes}}"


def holds(game, item):
    return play.view(game.job, game.state).has(item)


def test_each_hero_has_one_stash():
    game = bastards(hero(), hero(), top=ITEMS, go="goto: end").play("stash:saw:Bram")
    assert holds(game, "saw") and game.each("stash") == [True, False]
    with pytest.raises(Refused, match="Bram has no Stash"):
        game.play("stash:tent:Bram")
    with pytest.raises(Refused, match="Nobody has"):
        game.play("stash:tent stash:oil")


@pytest.mark.parametrize(("item", "why"), [("crown", "one of a kind"), ("rope", "ordinary gear"), ("saw", "already")])
def test_a_needless_or_unique_declaration_is_refused(item, why):
    with pytest.raises(Refused, match=why):
        bastards(top=ITEMS, go="give: saw").play(f"go stash:{item}")


def test_an_unlisted_thing_is_granted():
    game = bastards(go="goto: end").play("stash:bagpipes")
    assert game.state.finds == ("bagpipes",) and not game.hero.stash and not game.told(Stashed)[0].listed


def test_a_choice_that_needs_an_item_spends_a_stash_only_once():
    game = bastards(top=ITEMS, tie="needs: rope", cut="needs: saw", camp="needs: tent", reign="needs: crown")
    assert game.options == ["tie", "cut", "camp"] and game.play("tie").hero.stash
    assert game.play("cut cut").options == ["tie", "cut"] and not game.hero.stash


@pytest.mark.parametrize(("heroes", "script"), [(2, "none"), (1, "tent"), (2, "saw oil"), (4, "saw tent oil")])
def test_a_stash_scene_asks_until_none_or_nothing_is_left(heroes, script):
    game = bastards(*[hero()] * heroes, top=ITEMS, scenes=CACHE, go="goto: cache").play("go")
    assert game.options == ["saw", "tent", "oil", "none"]
    assert game.play(script).scene == "yes"


def test_foraging_takes_an_hour_and_gives_each_standing_hero_a_boost():
    game = bastards(hero(), hero(), hero(), scene="forage: true", tire="boosts: -2, everyone: true", fall="bruises: 12")
    assert "forage" not in game.options
    game.play("tire fall forage")
    assert (game.each("boosts"), game.state.hours) == ([2, 3, 3], 1)
    assert "forage" not in game.play("forage").options


@pytest.mark.parametrize(("roll", "boosts", "alarms"), [("16", [2, 3], [0, 0]), ("66 keep", [2, 2], [0, 1])])
def test_bartering_is_one_heros_speak_check(roll, boosts, alarms):
    game = bastards(hero(speak=4), hero(), scene="market: true", tire="boosts: -2, everyone: true")
    game.play(f"tire barter bram {roll}")
    assert (game.each("boosts"), game.each("alarms")) == (boosts, alarms)


def test_boosts_never_pass_four():
    assert bastards(go="boosts: 3").play("go").hero.boosts == 4


def test_each_rostered_hero_advances_after_the_ending():
    game = bastards(hero(), hero(), hero(), job={"advancing": ["Ansa", "Cora"]}, go="goto: end").play("go")
    assert play.ending(game.state) == "end" and len(game.options) == 6
    assert game.play("aim run").asked == Over("end")
    assert game.job.game.awards(play.view(game.job, game.state)) == {"Ansa": ["aim"], "Cora": ["run"]}


def test_a_refused_job_earns_nothing_and_a_lost_one_does():
    def job():
        return bastards(
            job={"advancing": ["Ansa"]}, scenes="away: {ending: refused}", go="goto: away", die="bruises: 12"
        )

    assert job().play("go").asked == Over("away")
    assert job().play("die").kind == "advancement"


def test_a_hero_is_built_from_archetype_and_gear():
    gear = {"primary": "longbow", "backup": "pry bar", "costume": "soft blacks", "physique": "rangy"}
    (sheet,) = bastards({"archetype": "bard", "spare": "strike", "status": "freak", **gear}, go="goto: end").job.party
    assert sheet.totals == {"run": 1, "leap": 1, "strike": 1, "heave": 2, "aim": 3, "speak": 2}
    assert sheet.awarded(["speak"]).totals["speak"] == 3


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ({"primary": "spear", "offhand": "buckler"}, "both hands"),
        ({"primary": "longsword", "offhand": "crossbow"}, "second grip"),
        ({"archetype": "ranger", "spare": "run"}, "spare point"),
    ],
)
def test_a_build_against_the_book_is_refused(sheet, why):
    with pytest.raises(Unusable, match=why):
        bastards(sheet, go="goto: end")
