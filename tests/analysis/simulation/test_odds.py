import json
from pathlib import Path

import pytest
from pytest import approx

from narrator.analysis.simulation.odds import fight_odds
from narrator.engine import play
from narrator.frontends.cli import main
from tests.analysis.bench import job

ANSA = str(Path(__file__).parents[2] / "examples/ansa.yaml")
CAMP = "a: {choices: {wait: {label: W}}}"
GOONS = play.improvised({"fight": {"foes": [{"name": "thugs", "goons": 4}]}})


def rows(capsys, *args):
    assert main(["odds", *args, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_troll_matches_an_independent_solver(capsys):
    [row] = rows(capsys, "troll", "--party", ANSA, "--policy", "frugal")
    assert row["exact"]
    assert row["outcomes"] == approx(
        {"won": 0.574823, "fled": 0.294910, "parlay": 0.128208, "lost": 0.002060}, abs=2e-6
    )


@pytest.mark.parametrize("rules", ["bastards", "and-play"])
def test_more_foes_are_harder_to_beat(capsys, rules):
    wins = [row["outcomes"]["won"] for row in rows(capsys, "--rules", rules)[:5]]
    assert wins == sorted(set(wins), reverse=True)


def test_unquoted_words_are_one_fight_and_quoted_ones_are_several(capsys):
    assert [row["foes"] for row in rows(capsys, "2", "goons")] == ["2 goons"]
    assert main(["odds", "2 [red]goons", "ghost"]) == 0
    assert "2 [red]goons" in capsys.readouterr().out


@pytest.mark.parametrize(("foes", "says"), [("trol", "troll"), ("500 goons", "100 foes")])
def test_foes_that_cannot_be_fought_are_refused(capsys, foes, says):
    assert main(["odds", foes]) == 2
    assert says in capsys.readouterr().err


def test_the_odds_start_from_the_state_that_the_party_is_in():
    camp = job(CAMP)
    fresh, _ = play.start(camp)
    hurt, _ = play.answer(camp, fresh, play.improvised({"bruises": 10}))
    assert fight_odds(camp, hurt, GOONS).outcomes["lost"] > 2 * fight_odds(camp, fresh, GOONS).outcomes["lost"]


def test_past_its_budget_it_samples():
    camp = job(CAMP)
    state, _ = play.start(camp)
    exact, sampled = (fight_odds(camp, state, GOONS, budget=budget) for budget in (10_000, 150))
    assert exact.runs == 0 < sampled.runs
    assert sampled.outcomes["won"] == approx(exact.outcomes["won"], abs=0.06)
