"""Find a scenario's dead ends, loops, traps and other faults, or prove that it has none."""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path

from narrator.analysis.proof.budget import SECONDS
from narrator.analysis.proof.findings import Finding, Verdict
from narrator.analysis.reports import verdicts
from narrator.analysis.reports.progress import waiting
from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import Scenario
from narrator.frontends.cli import watching
from narrator.games.api import game_for
from narrator.scenario.files import Files
from narrator.scenario.problems import Invalid, Unusable
from narrator.storage import campaign_files, says
from narrator.storage.party_lookup import party_for

NO_OXIDD = (
    "The file loads, but proving it needs the package oxidd, which has no ready-made build for this machine. "
    "Install Rust, and then run 'pip install oxidd' in Narrator's environment."
)


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "jobs", nargs="+", metavar="JOB", help="a bundled job's or campaign's name, or a scenario or campaign file"
    )
    parser.add_argument("--party", help="a party file, or hero names with commas (default: any party of one to six)")
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")
    budget_help = f"the work allowed for each job, in nominal seconds (default: {SECONDS:g})"
    parser.add_argument("--budget", type=_seconds, default=SECONDS, metavar="SECONDS", help=budget_help)
    parser.add_argument("--strict", action="store_true", help="also exit with 1 on a warning or an incomplete proof")
    watching.add_flag(parser)


def run(args: argparse.Namespace) -> int:
    return watching.watch(lambda: _check(args)) if args.watch else _check(args)


def _check(args: argparse.Namespace) -> int:
    reports = []
    paths = dict.fromkeys(
        says.job_beside(campaign_files.find(job)) for job in args.jobs
    )  # *.yaml takes in files of examples
    for files, verdict in _verdicts(list(paths), args):
        reports.append(verdicts.of(files, verdict))
        if not args.json:
            print(*verdicts.lines(reports[-1]), sep="\n", flush=True)
    whole = verdicts.merged(reports)
    if args.json:
        print(json.dumps(whole))
    if args.strict:
        return int(bool(whole["findings"]) or not whole["complete"])
    return int(any(finding["severity"] == "error" for finding in whole["findings"]))


def _verdicts(paths: list[Path], args: argparse.Namespace) -> Iterator[tuple[Files, Verdict]]:
    for path in paths:
        try:
            with waiting(f"Reading {path.name}"):
                scenarios = campaign_files.scenarios_in(path)
        except Invalid as invalid:
            yield (
                invalid.files,
                Verdict([Finding("invalid", line, at, None, text) for line, at, text in invalid.problems], []),
            )
            continue
        for scenario in scenarios:
            party = party_for(game_for(scenario), args.party).sheets if args.party else None
            yield scenario.files, _verdict(scenario, party, args.budget)
            if mistakes := [Finding("says", line, at, None, text) for line, at, text in says.problems(scenario)]:
                yield Files([str(says.file_beside(Path(scenario.file)))]), Verdict(mistakes, [])


def _verdict(scenario: Scenario, party: Sequence[Sheet] | None, seconds: float) -> Verdict:
    if not find_spec("oxidd"):
        raise Unusable(f"{scenario.file}: {NO_OXIDD}")
    from narrator.analysis.proof.prover import prove

    with waiting(f"Checking {scenario.title}"):
        verdict = prove(scenario, party, seconds)
    remarks = [
        Finding(code, line, column, None, text, likely_meant=likely_meant)
        for code, (line, column, text), likely_meant in scenario.remarks
    ]
    return verdict._replace(
        findings=sorted([*verdict.findings, *remarks], key=lambda found: (found.line, found.column))
    )


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", text):
        raise argparse.ArgumentTypeError("give a number of seconds, such as 60")
    return float(text)
