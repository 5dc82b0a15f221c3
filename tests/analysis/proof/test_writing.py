"""What `check` makes of dead writing, hidden choices and calls."""

import pytest

from narrator.analysis.playtest import playtest
from narrator.analysis.proof.prover import prove
from narrator.engine.scenario import Job
from tests.analysis.bench import job

OUT = "out: {label: Out, goto: won}, walk: {label: Walk, goto: walked}, fail: {label: Fail, goto: lost}"
SHOP = "\n  shop: {choices: {pay: {label: P, if: n < 2, add: {n: 1}}, out: {label: O, return: true}}}"


def found(scenes, top="vars: {n: 0}"):
    """Each finding's code and message, without those on the stock endings."""
    verdict = prove(job(scenes, top=top).scenario)
    assert verdict.complete
    return [f"{f.code}: {f.message}" for f in verdict.findings if f.scene not in ("won", "lost", "walked")]


@pytest.mark.parametrize(
    ("step", "says"),
    [
        ("text: [Hi., {if: n > 0, text: No.}]", "tells this text"),
        ("text: {if: n == 0, text: Yes., else: No.}", "this 'else'"),
        ("branch: [{if: n, text: {if: n, text: No.}}]", "way of the branch"),
        ("branch: [{if: n == 0, text: Yes.}, {text: No.}]", "always holds"),
        ("fight: {foes: [{goons: 2}], rounds: [{if: round == 5, text: No.}]}", "No round"),
        ("choices: {b: {label: B}, c: {label: C, if: n, choices: {d: {label: D}}}}", "choice 'c'"),
        ("if: visits(a) > 1", "choice 'go'"),
    ],
)
def test_dead_writing_is_reported_once(step, says):
    [finding] = found(f"a: {{choices: {{go: {{label: Go, {step}}}, {OUT}}}}}")
    assert finding.startswith("unreachable") and says in finding


def test_a_trigger_or_an_again_that_is_never_reached():
    findings = found(f"a: {{again: Again., choices: {{{OUT}}}}}", top="triggers: {t: {if: hours > 0, text: No.}}")
    assert ["trigger" in findings[0], "'again'" in findings[1]] == [True, True]


def test_what_nothing_reads_is_unused():
    top = "vars: {read: 0, counted: 0, shown: 0}\nlegacy: {kept: 0}\nshow: {S: shown}\nfoes: {rats: {goons: 2}}\n"
    step = "if: not read, needs: key, add: {counted: 1}, give: junk"
    scenario = job(
        f"a: {{choices: {{go: {{label: Go, {step}}}}}}}", top=f"{top}items: {{key: {{}}, junk: {{}}}}"
    ).scenario
    assert [(code, problem.message.split("'")[1]) for code, problem, _ in scenario.remarks] == [
        ("unused", name) for name in ("counted", "junk", "rats")
    ]


@pytest.mark.parametrize(
    ("choices", "codes"),
    [
        ("sing: {label: S, hidden: true, goto: won}", ["dead-end"]),
        ("sing: {label: S, hidden: true, goto: won}, wait: {label: W}", ["trap"]),
        ("ask: {label: A, choices: {sing: {label: S, hidden: true, goto: won}, no: {label: N}}}", ["trap"]),
        (f"sing: {{label: S, hidden: true, hours: 1 // n}}, {OUT}", ["runtime"]),
        (f"sing: {{label: S, hidden: true, set: {{n: 1}}}}, b: {{label: B, if: n}}, {OUT}", []),
    ],
)
def test_a_hidden_choice_is_followed_but_is_no_way_on(choices, codes):
    assert [finding.partition(":")[0] for finding in found(f"a: {{choices: {{{choices}}}}}")] == codes


def test_a_return_goes_only_to_its_own_caller():
    calls = "b: {label: B, call: shop, goto: won}, c: {label: C, if: n, call: shop, goto: far}"
    findings = found(f"a: {{choices: {{{calls}}}}}\n  far: {{goto: won}}{SHOP}")
    assert len(findings) == 2 and "choice 'c'" in findings[0] and "scene 'far'" in findings[1]


def test_a_return_without_a_call_has_a_witness():
    choices = f"b: {{label: B, call: shop}}, c: {{label: C, goto: stray}}, {OUT}"
    [finding] = found(f"a: {{choices: {{{choices}}}}}{SHOP}\n  stray: {{return: true}}")
    assert "'return' has nowhere to go" in finding


def test_bots_take_hidden_choices_only_if_asked():
    plain = job("a: {choices: {out: {label: O, goto: lost}, sing: {label: S, hidden: true, goto: won}}}")
    asked = Job(plain.scenario, plain.party, revealing=True)
    endings = [playtest(each, "random", exact=True).report["endings"] for each in (plain, asked)]
    assert endings == [{"lost": 1}, {"won": 0.5, "lost": 0.5}]
