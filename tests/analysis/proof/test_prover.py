"""Each case is a scenario's body, and all that `check` must find in it."""

from pathlib import Path

import pytest

from narrator.analysis.proof.prover import prove
from narrator.storage import jobs, parties

ANSA = parties.load(Path(__file__).parents[2] / "examples/ansa.yaml").sheets
PACE = "pace: {label: Pace}"


def scenario(hall, *scenes, top="", rules="bastards"):
    lines = [f"title: T\nrules: {rules}\n{top}\nstart: hall\nscenes:", f"hall: {hall}", *scenes]
    return jobs.from_text("\n  ".join([*lines, "done: {ending: success}"]))


def choices(*options, more=""):
    return f"{{{more} choices: {{{', '.join(options)}}}}}"


def leave(condition="true"):
    return f"leave: {{label: Leave, if: '{condition}', goto: done}}"


def retry(check, step=""):
    return f"retry: {{label: Try, {step} check: {{{check}}}}}"


def chain(check, length, last):
    """That many checks in a row, whatever their outcomes, and then the scene `last`."""
    ids = ["hall", *(f"step{number}" for number in range(1, length)), "last"]
    bodies = [f"{{check: {{{check}, success: {id}, failure: {id}}}}}" for id in ids[1:]]
    return [bodies[0], *(f"{id}: {body}" for id, body in zip(ids[1:], [*bodies[1:], last], strict=True))]


def case(name, expected, *scenes, **top):
    return pytest.param(scenes, top, expected, id=name)


X, AND_PLAY = "vars: {x: 0}", "and-play"
RACE = "vars: {x: 0, y: 5}"
ROPE = "items: {rope: {name: a rope}}"
WORK = "work: {label: Work, add: {x: 1}}"
RATS = "foes: [{goons: 2}]"
DEAD_END, TRAP, LOOP, RUNTIME = "dead-end hall", "trap hall", "loop hall", "runtime hall"
DOOMED = "doomed hall"

DEAD_ENDS = [
    case(
        "three checks raise three Alarms", ["dead-end last"], *chain("action: speak", 3, choices(leave("alarms < 3")))
    ),
    case("two do not", [], *chain("action: speak", 2, choices(leave("alarms < 3")))),
    case("unless all roll", ["dead-end last"], *chain("action: speak, who: all", 2, choices(leave("alarms < 12")))),
    case("two checks give two Bruises", ["dead-end last"], *chain("action: run", 2, choices(leave("bruises < 2")))),
    case("and never three", [], *chain("action: run", 2, choices(leave("bruises < 3")))),
    case(
        "a reroll costs a Strike", ["dead-end last"], *chain("target: 4", 3, choices(leave("strikes"))), rules=AND_PLAY
    ),
    case("and only one", [], *chain("target: 4", 2, choices(leave("strikes"))), rules=AND_PLAY),
    case("only six heroes are stuck", [DEAD_END], choices(leave("party < 6"))),
    case("a status is missing", [DEAD_END], choices(leave("status(noble)"))),
    case("an Archetype is in the way", [DEAD_END], choices(leave("not archetype(bard) or not archetype(ranger)"))),
    case(
        "a status cuts one way or the other",
        [],
        choices(leave("status(noble)"), "b: {label: B, if: not status(noble), goto: done}"),
    ),
    case("armour is in the way", [DEAD_END], choices(leave("not armoured")), rules=AND_PLAY),
    case("gear is in the way", [DEAD_END], choices(leave("not has(rope)")), top=ROPE, rules=AND_PLAY),
    case("a skill is in the way", [DEAD_END], choices(leave("not skill(sneaking)")), rules=AND_PLAY),
    case("a campaign carries in a debt", [DEAD_END], choices(leave("fame > -3")), top="legacy: {fame: 0}"),
    case("the Stash goes on something else", [DEAD_END], choices("up: {label: Up, needs: rope, goto: done}"), top=ROPE),
    case(
        "foraging is no option",
        ["dead-end last"],
        *chain("action: run", 1, choices(leave("hours == 0"), more="forage: true,")),
    ),
    case("nobody forages with full Boosts", [], choices(leave("hours == 0"), more="forage: true,")),
    case(
        "the hundredth coin", [DEAD_END], choices("work: {label: W, if: x < 100, add: {x: 1}}", leave("x < 100")), top=X
    ),
    case(
        "the three hundredth",
        [DEAD_END],
        choices("work: {label: W, if: x < 300, add: {x: 1}}", leave("x < 300")),
        top=X,
    ),
    *(
        case(
            f"after a fight is {outcome}",
            ["dead-end last"],
            f"{{fight: {{foes: [{{goons: 4}}], {outcome}: last, {others}}}}}",
            f"last: {choices(leave('party > 1'))}",
        )
        for outcome, others in {
            "parlay": "won: done",
            "fled": "won: done",
            "lost": "won: done",
            "retreat": "won: done",
        }.items()
    ),
]
LOOPS = [
    case(
        "no row of a table escapes",
        ["loop a"],
        choices("go: {label: Go, goto: a}", leave()),
        "a: {table: {1-3: a, 4-6: a}}",
    ),
    case("one row does", [], "{table: {1-5: hall, 6: done}}"),
    case(
        "no outcome of a check escapes",
        [LOOP, "unreachable done"],
        "{check: {action: speak, success: hall, failure: hall}}",
    ),
    case("a count runs out", [], "{add: {x: 1}, branch: [{if: x > 200, goto: done}, hall]}", top=X),
    case(
        "a count never does",
        ["unreachable hall", LOOP, "unreachable done"],
        "{add: {x: 1}, branch: [{if: x < 0, goto: done}, hall]}",
        top=X,
    ),
    case("a count takes too long", [RUNTIME], "{add: {x: 1}, branch: [{if: x > 900000, goto: done}, hall]}", top=X),
    case(
        "a cycle that asks for an Action is a trap",
        [TRAP, "unreachable done"],
        "{check: {action: [aim, speak], success: hall, failure: hall}}",
    ),
    case(
        "harm with no roll never ends", [LOOP, "unreachable done"], "{harm: {strikes: 3}, goto: hall}", rules=AND_PLAY
    ),
    case(
        "a loop and a trap in one scene are two faults",
        [LOOP, TRAP, "unreachable done"],
        choices(PACE, WORK, more="branch: [{if: x, goto: hall}],").replace("add: {x: 1}", "set: {x: 1}, goto: hall"),
        top=X,
    ),
    case("a fight with no foes", [LOOP, "unreachable done"], "{fight: {foes: [{goons: 0}], won: hall}}"),
    case(
        "and in And Play",
        [LOOP, "unreachable done"],
        "{fight: {foes: [{name: rat, count: 0}], won: hall}}",
        rules=AND_PLAY,
    ),
]
TRAPS = [
    case("pacing or defeat", [TRAP, "unreachable done"], choices(PACE, "ram: {label: Ram, bruises: 4}")),
    case("certain defeat", [DOOMED, "unreachable done"], choices("ram: {label: Ram, bruises: 4}")),
    case(
        "certain defeat for all",
        [DOOMED, "unreachable done"],
        choices("ram: {label: Ram, bruises: 5, everyone: true, goto: hall}"),
    ),
    case("slow certain defeat", [DOOMED, "unreachable done"], choices("ram: {label: Ram, bruises: 1}")),
    case(
        "the way out is deadly",
        [TRAP, "unreachable done"],
        choices(PACE, "go: {label: Go, bruises: 12, everyone: true, goto: done}"),
    ),
    case("a fight repeats for ever", [TRAP, "unreachable done"], f"{{fight: {{{RATS}, won: hall}}}}"),
    case("so does And Play's", [TRAP, "unreachable done"], "{fight: {foes: [{name: rat}], won: hall}}", rules=AND_PLAY),
    case("losing is no way out", [TRAP], choices(PACE, f"go: {{label: Go, fight: {{{RATS}, lost: done}}}}")),
    case("a fight is a way out", [], choices(PACE, f"go: {{label: Go, fight: {{{RATS}, won: done}}}}")),
    case("so is a check", [], choices(PACE, retry("action: run, success: done"))),
    case("so is work", [], choices(WORK, leave("x >= 50")), top=X),
    case(
        "and earning and spending",
        [],
        choices(WORK, "pay: {label: Pay, if: x > 2, add: {x: -3}}", leave("x >= 5")),
        top=X,
    ),
    case("a clock runs past its time", [TRAP], choices("wait: {label: Wait, hours: 1}", leave("hours < 3"))),
    case("a clock comes round again", [], choices("wait: {label: Wait, hours: 1}", leave("hours % 24 == 6"))),
    case("and so do its watches", [], choices("wait: {label: Wait, hours: 5}", leave("hours // 6 % 4 == 3"))),
    case(
        "even hours never turn odd",
        ["unreachable hall", TRAP, "unreachable done"],
        choices("wait: {label: Wait, hours: 2}", leave("hours % 2 == 1")),
    ),
    case("a count goes both ways", [], choices(WORK, "idle: {label: Idle, add: {x: -1}}", leave("x == 3")), top=X),
    case("one count catches another", [], choices("run: {label: Run, add: {x: 2, y: 1}}", leave("x > y")), top=RACE),
    case(
        "or overtakes it for good",
        [TRAP],
        choices("run: {label: Run, add: {x: 2, y: 1}}", leave("x == y")),
        top=RACE,
    ),
    case("Alarms shut the door", [TRAP], choices(retry("action: speak"), leave("alarms < 3"))),
    case("the Stash is spent", [TRAP], choices(PACE, "up: {label: Up, needs: rope, goto: done}"), top=ROPE),
    case(
        "one die cannot make two Hits",
        [TRAP],
        choices(retry("action: speak, success: {branch: [{if: hits > 1, goto: done}]}")),
    ),
    case(
        "every skill is filled",
        [TRAP],
        choices(PACE, retry("skills: lore"), leave("skill(lore)")),
        rules=AND_PLAY,
        top="playstyle: gritty",
    ),
    case("a six is one thing or the other", [], choices(retry("lucky: done, exceptional: done")), rules=AND_PLAY),
    case("there and back again", [], choices("look: {label: Look, goto: a}", leave()), "a: {goto: back}"),
]
FAULTS = [
    case("a change divides by zero", [RUNTIME], choices("go: {label: Go, set: {x: 6 // x}}", leave()), top=X),
    case("a guarded one does not", [], choices("go: {label: Go, set: {x: 6 // x if x else 1}}", leave()), top=X),
    case(
        "nor does a guarded condition", [], choices(WORK, leave("x and 6 // x > 0"), "b: {label: B, goto: done}"), top=X
    ),
    case("prose", [RUNTIME], "{text: '{6 // (party - 4)}', goto: done}"),
    case("guarded prose", [], "{text: [{if: party != 4, text: '{6 // (party - 4)}'}], goto: done}"),
    case("a label", [RUNTIME], choices("go: {label: '{1 % x}', goto: done}"), top=X),
    case("a title", ["runtime done"], "{title: '{1 % x}', goto: done}", top=X),
    case("a detail", [RUNTIME], choices(leave(), more="details: {cat: '{1 % x}'},"), top=X),
    case("the status bar", [RUNTIME], choices(leave()), top=X + "\nshow: {Share: 1 // x}"),
    case(
        "the longest sum",
        ["unreachable hall", RUNTIME, "unreachable done"],
        choices(leave("1//(" + "x+" * 245 + "x)")),
        top=X,
    ),
    case("doubling", [RUNTIME], choices("go: {label: Go, set: {x: 2 * x + 1}}", leave()), top=X),
    case("counting is not doubling", [], choices(WORK, leave(), more="text: '{x * 20}',"), top=X),
    case("too many foes", [RUNTIME], "{fight: {foes: [{goons: 17 * party}], won: done}}"),
    case("nowhere to go back to", [RUNTIME], "{table: {1-3: back, 4-6: done}}"),
    case(
        "in a fight's third round",
        [RUNTIME],
        f"{{fight: {{{RATS}, won: done, rounds: [{{hours: 1 // (3 - round)}}]}}}}",
    ),
]
UNREACHABLE = [
    case("coming back is not starting", [], choices("b: {label: B, once: true, goto: hall}", leave()), rules=AND_PLAY),
    case("nothing leads there", ["unreachable attic"], "{goto: done}", "attic: {goto: done}"),
    case("a choice", ["unreachable hall"], choices(leave(), "b: {label: B, if: party > 6}")),
    case("a Stash can hold the rope", [], choices(leave(), "b: {label: B, if: has(rope), goto: done}"), top=ROPE),
    case(
        "a Monster that is cornered never runs",
        ["unreachable a"],
        "{fight: {foes: [{monster: troll, cornered: true}], won: done, fled: a}}",
        "a: {goto: done}",
    ),
    case(
        "no six reaches a target of nine",
        ["unreachable a"],
        choices(retry("target: 9, lucky: a"), leave()),
        "a: {goto: done}",
        rules=AND_PLAY,
    ),
    case(
        "no fifth round",
        ["unreachable hall"],
        f"{{fight: {{{RATS}, won: done, choices: {{b: {{label: B, if: round == 5}}}}}}}}",
    ),
    case(
        "a price in thousands",
        ["unreachable hall"],
        choices("w: {label: W, once: true, add: {x: 4000}}", leave(), "b: {label: B, if: x > 4000}"),
        top=X,
    ),
    case(
        "too few Bruises",
        ["unreachable last"],
        *chain("action: run", 2, choices(leave(), "b: {label: B, if: bruises > 2}")),
    ),
]


@pytest.mark.parametrize(("scenes", "top", "expected"), DEAD_ENDS + LOOPS + TRAPS + FAULTS + UNREACHABLE)
def test_all_is_found_and_nothing_else(scenes, top, expected):
    verdict = prove(scenario(*scenes, **top), seconds=120)
    assert [f"{finding.code} {finding.scene}" for finding in verdict.findings] == expected
    assert verdict.complete, verdict
    assert all(finding.witness for finding in verdict.findings if finding.severity == "error")


def test_a_given_party_is_the_only_one_that_counts():
    picky = scenario(choices(leave("party == 1"), "b: {label: B, if: party == 2, goto: done}"))
    verdict = prove(picky, ANSA)
    assert [finding.code for finding in verdict.findings] == ["unreachable"]
    assert [len(finding.witness.job.party) for finding in prove(picky).findings] == [3]


def test_a_witness_presets_only_the_legacy_that_it_needs():
    (finding,) = prove(
        scenario(choices(leave("fame < 3 or not sworn")), top="legacy: {fame: 0, sworn: true, x: 1}")
    ).findings
    assert finding.witness.job.presets == {"fame": "3"}


def test_a_suspicion_that_cannot_be_settled_is_no_finding(monkeypatch):
    """Four rounds cannot give one hero nine Alarms, but the model does not count a fight's dice."""
    fight = "{fight: {foes: [{monster: ghost, after_four: flee}], won: last}}"
    monkeypatch.setattr("narrator.analysis.proof.prover.THOROUGH", 10)
    verdict = prove(scenario(fight, f"last: {choices(leave('alarms < 9'))}"), ANSA, seconds=120)
    assert (verdict.findings, verdict.complete) == ([], False)
    assert [(doubt.code, doubt.scene) for doubt in verdict.doubts] == [("dead-end", "last")]


def test_out_of_budget_calls_nothing_unreachable():
    verdict = prove(scenario("{goto: done}", "attic: {goto: done}"), seconds=0)
    assert (verdict.findings, verdict.complete, verdict.limit) == ([], False, "0 seconds")
