"""Play a job, from the offer to the ending."""

import argparse

from narrator.cli import table_flags
from narrator.engine.scenario import Job
from narrator.library import jobs
from narrator.script.problems import Unusable


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("job", metavar="JOB", help="a bundled job's name, or a scenario file")
    table_flags.add_table_flags(parser)
    parser.add_argument("--at", metavar="SCENE", help="start at this scene; such a game earns nothing")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="start with this value for a variable, an item, hours or alarms; such a game earns nothing",
    )


def run(args: argparse.Namespace) -> int:
    scenario = jobs.load(jobs.find(args.job), table_flags.overrides(args))
    if unpaired := [pair for pair in args.set if "=" not in pair]:
        raise Unusable(f"--set takes NAME=VALUE, as in --set {unpaired[0]}=true.")
    presets = {name.strip(): value for name, _, value in (pair.partition("=") for pair in args.set)}
    Job(scenario, (), at=args.at, presets=presets)  # refuses an unknown scene or name before anyone is asked anything
    rehearsal = bool(args.at or presets)
    return table_flags.play_new(
        args, table_flags.console(args), scenario, at=args.at, presets=presets, rehearsal=rehearsal
    )
