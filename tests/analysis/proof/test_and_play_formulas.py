"""The prover restates And Play as formulas. Each is held to `rules` over its whole range."""

from itertools import product

import pytest

from rules.and_play import playstyles, rolls, strikes
from tests.analysis.proof.formulas import Formulas

styles = pytest.mark.parametrize("style", playstyles.PLAYSTYLES.values(), ids=playstyles.PLAYSTYLES)
STRIKES, AMOUNTS = range(strikes.STRIKES + 1), range(strikes.STRIKES + 2)
SPECIAL = ("exceptional", "lucky", "close", "fumble")


def test_harm():
    f = Formulas("and-play", "harm: {strikes: x}, goto: b")
    for was, loss in product(STRIKES, AMOUNTS):
        now, _ = strikes.harmed(was, (), loss, "hurt", armoured=False)
        assert f.after(f.effect(), "strikes_0", strikes_0=was, hit_0=1, x=loss) == {now}


def test_healing_and_rest():
    f = Formulas("and-play", "heal: x, goto: b")
    for was, gain in product(STRIKES, [-1, *AMOUNTS]):
        now, _ = strikes.restored(was, (), gain)
        assert f.after(f.effect(), "strikes_0", strikes_0=was, hit_0=1, x=gain) == {now}
        assert f.after(f.model.rest(str(gain)), "strikes_0", strikes_0=was) == {now}


@styles
def test_winning_a_fight_restores_strikes(style):
    f = Formulas("and-play", "fight: {foes: [{name: rat}], won: b}", f"playstyle: {style.name}")
    for was in STRIKES:
        now, _ = strikes.restored(was, (), style.restores_on_winning)
        assert f.after(f.model.fight(f.step.go).spoils, "strikes_0", strikes_0=was) == {now}


@styles
@pytest.mark.parametrize("crucial", [False, True])
def test_a_failed_check_costs_its_reroll_and_harm_and_may_bring_fate(style, crucial):
    check = f"check: {{crucial: {crucial}, harm: {{strikes: x}}, success: b, failure: b}}"
    f = Formulas("and-play", check, f"playstyle: {style.name}")
    _, failure = f.model.check(f.step.go)
    for was, loss, rerolled in product(STRIKES, AMOUNTS, (0, 1)):
        can_pay = was and playstyles.may_reroll(style, crucial) and (rerolled or not style.free_reroll)
        possible = {
            (strikes.harmed(left, (), loss, "hurt", armoured=False)[0], strikes.meets_fate(left, failed=True))
            for left in ([was, was - 1] if can_pay else [was])
        }
        assert f.after(failure.updates, "strikes_0", "down", strikes_0=was, x=loss, rerolled_0=rerolled) == possible


def first_die_results(base, advantage):
    """For each target and skill that a check could be rolled with, the results that need no second die."""
    for skilled, helped, hampered, edge in product((0, 1), range(advantage + 1), (0, 1), (-1, 0, 1)):
        target = rolls.target(base, hampered + edge - skilled - helped)
        yield {rolls.result(face, target, skilled) for face in range(1, 7) if not rolls.earns_second_die(face, target)}


@pytest.mark.parametrize("advantage", [False, True])
@pytest.mark.parametrize("result", SPECIAL)
def test_a_special_result_is_allowed_at_every_target_that_can_give_it(result, advantage):
    for base in range(rolls.HARDEST + 4):
        terms = f"target: {base}, {'advantage: x, ' * advantage}{result}: b, success: b, failure: b"
        f = Formulas("and-play", f"check: {{{terms}}}")
        (condition,) = [condition for way in f.model.check(f.step.go) for condition, _ in way.instead]
        possible = any(result in results for results in first_die_results(base, advantage))
        assert any(f.values(condition)) == possible, base


def test_a_six_is_sure_to_be_special_only_where_no_target_needs_a_second_die():
    f = Formulas("and-play", "check: {target: x, lucky: b, exceptional: b, success: b, failure: b}")
    *_, six = f.model.check(f.step.go)
    for base in range(rolls.HARDEST + 4):
        sure = all(results & {"lucky", "exceptional"} for results in first_die_results(base, advantage=False))
        assert bool(f.after(six.updates, "party", x=base)) == sure, base
