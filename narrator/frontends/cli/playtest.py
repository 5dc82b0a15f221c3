"""Have bots play a scenario many times, or solve it exactly, and report its odds."""

import argparse
import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from narrator.analysis.playtest import RUNS, STATES, Playtest, playtest
from narrator.analysis.reports.data import Report
from narrator.analysis.reports.progress import progress_bar, waiting
from narrator.analysis.simulation import cores
from narrator.analysis.simulation.bots import POLICIES
from narrator.analysis.simulation.example_dice import with_lifelike_dice
from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import MOST_HEROES, Job, Scenario
from narrator.frontends.cli import job_flags, watching
from narrator.frontends.cli.output import check_output, refuse_to_overwrite
from narrator.games.api import Game, game_for
from narrator.scenario import stamps
from narrator.scenario.problems import Unusable
from narrator.storage import jobs
from narrator.storage.party_lookup import party_for

USUAL_SIZE = 3
MOST_RUNS = 100_000_000


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("job", help="a bundled job's name, or a path")
    party_arguments(parser, USUAL_SIZE)
    parser.add_argument("--runs", type=count, default=RUNS, metavar="N", help=f"games to play (default: {RUNS})")
    parser.add_argument("--exact", action="store_true", help="solve instead of sampling, if the budget allows")
    states_help = f"have --exact try this many (default: {STATES}, unless an estimate finds far more)"
    parser.add_argument("--states", type=count, metavar="N", help=states_help)
    parser.add_argument("--cores", type=count, metavar="N", help="the most to sample on (default: all)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="one seed gives one result (default: 0)")
    job_flags.add_starting_point(parser)
    parser.add_argument("--choices", action="store_true", help="list how often each choice is taken")
    parser.add_argument("--hidden", action="store_true", help="let the bots try hidden choices, topics and obstacles")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="write a transcript for each ending")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write the report as one page, with a map")
    parser.add_argument("--force", action="store_true", help="let --save and --html replace files")
    watching.add_flag(parser)


def party_arguments(parser: argparse.ArgumentParser, usual_size: int) -> None:
    """Those that `odds` shares."""
    parser.set_defaults(usual_size=usual_size)
    party_help = f"a party file, or hero names with commas (default: a ready-made party of {usual_size})"
    sizes_help = "party sizes to compare, such as 2, 1-4 or 1,3,5 (alone: every size)"
    parser.add_argument("--party", help=party_help)
    parser.add_argument("--sizes", type=_sizes, nargs="?", const=[], help=sizes_help)
    parser.add_argument("--policy", type=str.lower, choices=POLICIES, default="careful", help="default: careful")
    job_flags.add_playstyle(parser)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    if args.watch and args.save:
        raise Unusable("--watch would write the transcripts of --save over and over. Give one or the other.")
    check_output(args.html, force=args.force)
    page = watching.OwnPage(args.html, args.force) if args.html else None
    once = partial(_run_once, jobs.find(args.job), page, args)
    return watching.watch(once) if args.watch else once()


def _run_once(path: Path, page: watching.OwnPage | None, args: argparse.Namespace) -> int:
    with stamps.noting() as read, waiting(f"Reading {path.name}"):
        scenario = jobs.load(path, job_flags.overrides(args))
    cast = [_job(scenario, party, args) for party in parties(game_for(scenario), args)]
    tests = [_test(job, partial(_load_again, path, read, job.party, args), args) for job in cast]
    _print(reports := [test.report for test in tests], args)
    if page:
        from narrator.analysis.reports.page import page as html

        with waiting("Drawing the map"):
            page.write(html(scenario, reports))
    if args.save:
        with waiting("Writing transcripts"):
            _save(cast, tests, args)
    return 0


def _job(scenario: Scenario, party: tuple[Sheet, ...], args: argparse.Namespace) -> Job:
    return Job(scenario, party, at=args.at, presets=job_flags.presets(args), revealing=args.hidden)


def _load_again(path: Path, read: stamps.Stamps, party: tuple[Sheet, ...], args: argparse.Namespace) -> Job | None:
    """In a spawned worker. None if the job is not as the first process read it."""
    if not all(file.is_file() for file in read):
        return None  # a pipe cannot be read twice
    with suppress(Unusable), stamps.noting() as again:
        scenario = jobs.load(path, job_flags.overrides(args))
        if again == read == stamps.now(read):
            return _job(scenario, party, args)
    return None


def _print(reports: list[Report], args: argparse.Namespace) -> None:
    if args.json:
        print(json.dumps({"sizes": reports} if reports[1:] else reports[0]))
        return
    from narrator.analysis.reports import terminal

    if reports[1:]:
        terminal.compare(reports)
    else:
        terminal.show(reports[0], choices=args.choices)


def parties(game: Game, args: argparse.Namespace) -> list[tuple[Sheet, ...]]:
    """One party, or its first few heroes for each of `--sizes`."""
    sheets = party_for(game, args.party, args.usual_size if args.sizes is None else MOST_HEROES).sheets
    if args.sizes is None:
        return [sheets]
    if (largest := max(args.sizes, default=0)) > len(sheets):
        raise Unusable(f"--sizes asks for {largest} heroes, and this party has {len(sheets)}.")
    return [sheets[:size] for size in args.sizes or range(1, len(sheets) + 1)]


def count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not 1 <= int(text) <= MOST_RUNS:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MOST_RUNS:,}")
    return int(text)


def _sizes(text: str) -> list[int]:
    sizes: set[int] = set()
    for part in text.split(","):
        span = re.fullmatch(rf"([1-{MOST_HEROES}])(?:-([1-{MOST_HEROES}]))?", part.strip())
        if not span or span[1] > (span[2] or span[1]):
            raise argparse.ArgumentTypeError(f"give sizes from 1 to {MOST_HEROES}, such as 2, 1-4 or 1,3,5")
        sizes.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return sorted(sizes)


def _test(job: Job, load: Callable[[], Job | None], args: argparse.Namespace) -> Playtest:
    with progress_bar(f"Party of {len(job.party)}") as progress:
        return playtest(
            job,
            args.policy,
            runs=args.runs,
            seed=args.seed,
            exact=args.exact,
            most_states=args.states,
            cores=cores.Cores(min(args.cores or MOST_RUNS, cores.available()), load),
            progress=progress,
        )


def _save(cast: list[Job], tests: list[Playtest], args: argparse.Namespace) -> None:
    from narrator.storage.transcripts.recording import record_game

    games = {}
    for job, test in zip(cast, tests, strict=True):
        for ending, replies in test.examples.items():
            # An ending's id is the author's text, and must not lead out of the folder.
            name = re.sub(r"[^\w-]", "_", ending)[:60] + (f"-party-of-{len(job.party)}" if cast[1:] else "")
            while (path := args.save / f"{name}.md") in games:
                name += "_"
            games[path] = Job(job.scenario, job.party, at=job.at, presets=job.presets), replies  # as players see it
    refuse_to_overwrite(list(games), args.force)
    for path, (job, replies) in games.items():
        record_game(job, with_lifelike_dice(job, replies), path, overwrite=args.force)
