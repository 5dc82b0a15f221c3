"""No ploy is a better habit than attacking, and the careful bot uses one where it is the better move."""

import pytest

from narrator.analysis.simulation.careful import Careful
from narrator.engine import play
from narrator.games.ploys import KINDS, ploy_in
from tests.benchmarks.ploys import FIGHTS, fought
from tests.driving import bastards, hero

RUNS = 48


@pytest.mark.parametrize("rules", FIGHTS)
@pytest.mark.parametrize("kind", KINDS)
def test_each_ploy_does_worse_than_attacking_in_some_fight(rules, kind):
    pairs = ((fought(rules, *fight, kind, RUNS), fought(rules, *fight, None, RUNS)) for fight in FIGHTS[rules])
    assert any((ploy.won <= attack.won and ploy.harm > attack.harm) or ploy.won < attack.won for ploy, attack in pairs)


def test_the_careful_bot_hinders_when_no_attack_could_drop_anyone():
    game = bastards(hero(strike=1, heave=1, aim=1), go="fight: {foes: [{goons: 2}]}").play("go ready 1111")
    settled = Careful(game.job).settled
    assert settled(play.view(game.job, game.state), game.asked).id == "strike"
    assert ploy_in(settled(play.view(game.job, game.play("ready 1111").state), game.asked)).kind == "hinder"
