import pytest
from pytest import approx

from narrator.analysis.playtest import playtest
from narrator.analysis.reports.figures import interval
from narrator.analysis.simulation import graph, sampling
from tests.analysis.bench import job, solved

RETRY = "a: {choices: {try: {label: T, check: {action: speak, success: won}}}}"
TRAP = """
  a: {table: {1-2: pit, 3-6: won}}
  pit: {choices: {wait: {label: W, hours: 1}}}
"""
BRAWL = """
  a:
    offer: {accept: b, refuse: walked}
  b:
    fight: {foes: [{name: thugs, %s}], won: won, retreat: lost, lost: lost}
"""


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_PATIENCE", 2000)


def test_a_cycle_is_summed_in_full():
    report = solved(RETRY)
    assert report["endings"] == approx({"won": 1})
    assert report["mean_decisions"] == approx(4 / 3 + 1 / 3)  # each failure is also a Boost declined
    assert report["tallies"]["Alarms"] == approx(1 / 3)
    assert report["scenes"]["a"]["choices"]["try"]["times"] == approx(4 / 3)


def test_a_count_with_no_limit_is_solved_when_its_tail_is_thin():
    scenes = """
  a: {table: {1-3: {add: {n: 1}, goto: a}, 4-6: {branch: [{if: n % 2 == 0, goto: won}, lost]}}}
"""
    assert solved(scenes, top="vars: {n: 0}")["endings"] == approx({"won": 2 / 3, "lost": 1 / 3})


def test_a_game_that_will_not_end_is_unfinished():
    assert solved(TRAP)["endings"] == approx({"won": 2 / 3, "unfinished": 1 / 3})
    report = playtest(job(TRAP), "random", runs=200).report
    assert report["endings"]["unfinished"] == approx(1 / 3, abs=0.1)
    assert report["mean_decisions"] < 1


def test_a_fault_is_reported_with_its_line_and_share():
    report = solved("a: {table: {1: {set: {n: 1 // n}, goto: won}, 2-6: won}}", top="vars: {n: 0}")
    [fault] = report["faults"]
    assert (fault["code"], fault["line"]) == ("runtime", 6)
    assert fault["share"] == report["endings"]["unfinished"] == approx(1 / 6)


@pytest.mark.parametrize("policy", ["random", "frugal", "careful"])
@pytest.mark.parametrize(("rules", "foes"), [("bastards", "goons: 2"), ("and-play", "count: 3")])
def test_sampling_agrees_with_solving(rules, foes, policy):
    exact = solved(BRAWL % foes, policy, rules=rules)
    sampled = playtest(job(BRAWL % foes, rules), policy, runs=3000).report
    assert sum(exact["endings"].values()) == approx(1)
    assert sampled["endings"] == approx(exact["endings"], abs=0.03)
    assert sampled["tallies"] == approx(exact["tallies"], abs=0.25)
    assert sampled["scenes"]["b"]["share"] == approx(exact["scenes"]["b"]["times"], abs=0.03)


def test_success_is_also_counted_among_those_who_took_the_job():
    report = solved(BRAWL % "goons: 3")
    [fight] = report["fights"]
    assert (report["accepted"], fight["times"]) == approx((0.5, 0.5))
    assert fight["outcomes"] == approx(
        {"won": 0.623701, "fled": 0.035050, "parlay": 0.094264, "lost": 0.246985}, abs=1e-6
    )
    assert report["accepted_success"] == approx(1 - 0.246985, abs=1e-6)
    assert report["scenes"]["b"]["falls"] == approx(report["endings"]["lost"])


def test_past_its_budget_it_samples_and_says_so():
    report = playtest(job(BRAWL % "goons: 3"), "random", exact=True, most_states=10, runs=50).report
    assert (report["exact"], report["runs"]) == (False, 50)
    assert "budget of 10 states" in report["note"]


def test_solving_stops_at_the_memory_budget(monkeypatch):
    monkeypatch.setattr(graph, "MEMORY_BUDGET", 40_000)
    assert "MB" in playtest(job(BRAWL % "goons: 3"), "random", exact=True, runs=5).report["note"]


def test_one_seed_gives_one_result_however_small_the_cache(monkeypatch):
    def figures(seed):
        return playtest(job(BRAWL % "goons: 5", size=2), runs=60, seed=seed).report | {"seconds": 0, "seed": 0}

    roomy = figures(1)
    monkeypatch.setattr(graph, "MEMORY_BUDGET", 40_000)
    assert figures(1) == roomy != figures(2)


def test_wilsons_interval():
    assert interval(0.5, 100) == approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 100) == approx((0, 0.0370), abs=1e-4)


def coins(count):
    """Each toss is read at the end, so the states double with each."""
    tosses = [f"t{n}: {{table: {{1-3: {{set: {{v{n}: 1}}, goto: t{n + 1}}}, 4-6: t{n + 1}}}}}" for n in range(count)]
    total = " + ".join(f"v{n}" for n in range(count))
    scenes = ["a: {goto: t0}", *tosses, f"t{count}: {{branch: [{{if: ({total}) % 2, goto: won}}, lost]}}"]
    return job("\n  ".join(scenes), top=f"vars: {{{', '.join(f'v{n}: 0' for n in range(count))}}}")


def test_a_job_far_past_the_budget_is_sampled_without_an_attempt(monkeypatch):
    monkeypatch.setattr("narrator.analysis.playtest.solve", None)
    report = playtest(coins(30), "random", exact=True, runs=30).report
    assert "budget of 250,000 states" in report["note"]
    assert report["endings"] == playtest(coins(30), "random", runs=30).report["endings"]


def test_a_job_that_nearly_fills_the_budget_is_still_solved(monkeypatch):
    monkeypatch.setattr("narrator.analysis.playtest.STATES", 10_000)
    report = playtest(coins(13), "random", exact=True).report
    assert report["states"] > 8000 and report["endings"] == approx({"won": 0.5, "lost": 0.5})


def test_nothing_goes_uncounted_in_a_very_long_run_between_two_questions(monkeypatch):
    scenes = """
  a: {add: {n: 1}, alarms: 2, goto: b}
  b: {bruises: n % 2 * 2 - 1, branch: [{if: n < 500, goto: a}, won]}
"""
    whole = solved(scenes, top="vars: {n: 0}") | {"seconds": 0}
    monkeypatch.setattr("narrator.engine.story.MOST_QUIET_EVENTS", 200)
    assert solved(scenes, top="vars: {n: 0}") | {"seconds": 0} == whole
    assert (whole["scenes"]["b"]["times"], whole["scenes"]["a"]["tallies"]["Alarms"]) == (500, 1000)
