"""The prover restates Half-Handed Bastards as formulas. Each is held to `rules` over its whole range."""

from itertools import product

import pytest

from narrator.engine.scenario import MOST_HEROES
from rules.bastards import checks, combat
from rules.party import party_succeeds
from tests.analysis.proof.formulas import Formulas

limits = pytest.mark.parametrize("down_at", [1, 2, 4, checks.DOWN_AT])
READS_BRUISES = "show: {Worst: bruises}"


def formulas(step="", down_at=checks.DOWN_AT, top="", **kwargs):
    step = step if "{" in step else f"{step}{',' * bool(step)} goto: b"
    return Formulas("bastards", step, f"house_rules: {{down_at: {down_at}}}\n{top}", **kwargs)


@limits
def test_bruises(down_at):
    f = formulas("bruises: x", down_at)
    for was, change in product(range(down_at + 1), range(-down_at - 1, down_at + 2)):
        now = checks.bruises_after(was, change, down_at)
        assert f.after(f.effect(), "bruises_0", "down", bruises_0=was, hit_0=1, x=change) == {(now, now >= down_at)}


@pytest.mark.parametrize("down_at", [1, 2, 5])
def test_the_worst_bruises_in_a_party_that_is_followed_as_a_whole(down_at):
    f = formulas("bruises: x", down_at, READS_BRUISES, exact=False)

    def summary(heroes):
        return max(heroes), sum(bruises >= down_at for bruises in heroes)

    for heroes, change in product(product(range(down_at + 1), repeat=3), range(-down_at - 1, down_at + 2)):
        standing, (worst, down) = [place for place in range(3) if heroes[place] < down_at], summary(heroes)
        for hit in (standing[:1], standing) if standing else ():
            now = [checks.bruises_after(was, change * (place in hit), down_at) for place, was in enumerate(heroes)]
            allowed = f.after(f.effect(), "bruises", "down", party=3, bruises=worst, down=down, hit=len(hit), x=change)
            assert summary(now) in allowed, (heroes, hit, change)


@limits
def test_rest_and_coming_round(down_at):
    f = formulas(down_at=down_at)
    for was, nights in product(range(down_at + 1), range(6)):
        now = checks.bruises_after_rest(was, nights)
        assert f.after(f.model.rest(str(nights)), "bruises_0", "down", bruises_0=was) == {(now, now >= down_at)}
        woken = checks.bruises_after_rest(was, was == down_at)
        assert f.after(f.model.new_scene(), "bruises_0", "down", bruises_0=was, down=was == down_at) == {(woken, 0)}


def test_boosts():
    f, most = formulas("boosts: x"), checks.MOST_BOOSTS
    for was, change in product(range(most + 1), range(-most - 1, most + 2)):
        assert f.after(f.effect(), "boosts_0", boosts_0=was, hit_0=1, x=change) == {checks.boosts_after(was, change)}


@pytest.mark.parametrize("stat", [*checks.ACTIONS, *checks.REACTIONS])
def test_a_failed_check_costs_the_usual_penalty(stat):
    f = formulas(f"check: {{{'reaction' if stat in checks.REACTIONS else 'action'}: {stat}, success: b, failure: b}}")
    _, failure = f.model.check(f.step.go)
    penalty = checks.usual_penalty(stat)
    assert f.after(failure.updates, "bruises_0", "alarms") == {(penalty == "bruise", penalty == "alarm")}


@pytest.mark.parametrize("roll", ["action: run", "reaction: dodge"])
def test_the_hits_and_seconds_of_a_successful_check(roll):
    f = formulas(f"check: {{{roll}, dice: x, success: b, failure: b}}")
    success, _ = f.model.check(f.step.go)
    seconds = {checks.first_second([face]) for face in range(1, 7)}
    for score, bonus, boosts in product(range(checks.MOST_DICE + 2), range(-5, 5), range(3)):
        scores = dict.fromkeys(checks.ACTIONS, score)
        dice = checks.action_dice(scores, "run") if "run" in roll else checks.reaction_dice(scores, "dodge", 0, 0, True)
        most = checks.pool(dice + bonus) + min(boosts, checks.BOOSTS_PER_ROLL)
        allowed = f.after(success.updates, "hits", "second", best=checks.pool(score), x=bonus, boosts_0=boosts)
        possible = set(product(range(1, most + 1), seconds))
        assert possible == allowed if "run" in roll else possible <= allowed


@pytest.mark.parametrize("exact", [False, True])
def test_a_whole_party_succeeds_when_half_do(exact):
    f = formulas(exact=exact)
    for party, succeeded in product(range(1, MOST_HEROES + 1), (True, False)):
        failures = {count for count in range(party + 1) if party_succeeds(party - count, party) == succeeded}
        assert f.after(f.model.failers(True, succeeded), "hit", party=party) == failures


def test_goons_are_counted_as_they_are_grouped():
    f = formulas("fight: {foes: [{goons: x}], won: b}")
    heads = f.model.fight(f.step.go).heads
    for goons in range(-2, 101):
        assert f.values(heads, x=goons) == {sum(combat.groups(goons))}


def test_rounds_start_again_and_goons_may_talk_in_any_but_run_only_after_the_last():
    f = formulas("fight: {foes: [{goons: 4}], won: b}")
    bout = f.model.fight(f.step.go)
    for number in range(1, combat.LAST_ROUND + 1):
        last = number == combat.LAST_ROUND
        assert f.after(bout.again, "round", round=number) == {0 if last else number}
        assert {end: f.values(when, round=number) for end, when in bout.ends.items()} == {
            "parlay": {True},
            "fled": {last},
        }


@pytest.mark.parametrize(("cornered", "after_four"), list(product([False, True], ["flee", "parlay"])))
def test_when_a_monster_can_flee(cornered, after_four):
    f = formulas(f"fight: {{foes: [{{monster: troll, cornered: {cornered}, after_four: {after_four}}}], won: b}}")
    wounded, when = combat.Foe("monster", 1, 6), f.model.fight(f.step.go).ends.get("fled", "0")
    for number in range(1, combat.LAST_ROUND + 1):
        at_reset = number == combat.LAST_ROUND and combat.flees_at_reset(wounded, after_four == "parlay")
        assert f.values(when, round=number) == {at_reset or combat.monster_flees(wounded, 0, cornered)}
