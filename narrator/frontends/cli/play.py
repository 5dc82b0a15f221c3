"""Play a job, from the offer to the ending."""

import argparse

from narrator.engine.scenario import Job
from narrator.frontends.cli import job_flags, table_flags
from narrator.session.agenda import Agenda, NewGame
from narrator.session.stages import Trigger
from narrator.storage import jobs


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("job", metavar="JOB", help="a bundled job's name, or a scenario file")
    table_flags.add_table_flags(parser)
    job_flags.add_starting_point(parser)


def run(args: argparse.Namespace) -> int:
    scenario = jobs.load(jobs.find(args.job), job_flags.overrides(args))
    presets = job_flags.presets(args)
    Job(scenario, (), at=args.at, presets=presets)  # refuses an unknown scene or name before anyone is asked anything
    agenda = Agenda(table_flags.flags(args), NewGame(scenario, args.at, presets))
    return table_flags.sit(agenda, Trigger.PLAY, plain=args.plain, as_json=args.json)
