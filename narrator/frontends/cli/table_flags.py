"""What the commands that sit down at the table share."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from narrator.engine.play import improvised
from narrator.engine.scenario import Job, Scenario
from narrator.engine.state import State
from narrator.frontends.cli import job_flags
from narrator.frontends.console import Console, console_for
from narrator.games.lines import Line, capital, percent
from narrator.journal.records import Setup
from narrator.scenario.problems import Unusable
from narrator.session.flows import menu
from narrator.session.flows.game import sit
from narrator.storage import parties, party_lookup
from narrator.storage.parties import Party
from narrator.storage.transcripts import saved_games, sources
from narrator.storage.transcripts.playthrough import Playthrough


def add_front_ends(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="plain lines only, as suits a screen reader")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each line read, for other programs")


def add_table_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--party", help="a party file, or heroes' names with commas (default: ask)")
    parser.add_argument("--dice", choices=("seeded", "manual"), default="seeded", help="with manual, roll real dice")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and moves give the same dice")
    parser.add_argument("--teach", action=argparse.BooleanOptionalAction, help="explain each rule when it comes up")
    job_flags.add_playstyle(parser)
    parser.add_argument("--transcript", type=Path, metavar="FILE", help="where to write the game")
    add_front_ends(parser)


def console(args: argparse.Namespace) -> Console:
    return console_for(plain=args.plain, as_json=args.json)


def play_new(
    args: argparse.Namespace, front: Console, scenario: Scenario, party: Party | None = None, **more: Any
) -> int:
    """`more` holds further fields of the game's `Setup`."""
    if args.transcript and args.transcript.exists():
        raise Unusable(f"{args.transcript} already exists, and is left as it is. Resume it, or give another name.")
    if party is None and args.party is not None:
        party = party_lookup.party_for(scenario.game, args.party)
    if party is None:
        with suppress(menu.Left):
            party = menu.pick_party(front, scenario.game)
    if party is None:
        return 0
    setup = Setup(
        rules=scenario.game.name,
        dice=args.dice,
        title=scenario.title,
        party=[parties.stored(sheet) for sheet in party.sheets],
        rostered=list(party.rostered),
        teach=scenario.teach if args.teach is None else args.teach,
        overrides=scenario.overrides,
        **({} if args.seed is None else {"seed": args.seed, "seed_chosen": True}),
        **more,
    )
    path = args.transcript or saved_games.fresh_path(scenario.title, setup.game)
    if not scenario.unscripted:
        setup = setup.model_copy(update={"source": sources.source_of(Path(scenario.file), path)})
    with Playthrough(path, new=True) as playthrough:
        playthrough.start(sources.job_for(setup, scenario), setup)
        return sit(playthrough, front, fight_odds)


def play_on(front: Console, path: Path, moved_to: Path | None = None) -> int:
    with Playthrough(path) as playthrough:
        playthrough.resume(moved_to)
        return sit(playthrough, front, fight_odds)


def fight_odds(job: Job, state: State, fight: dict[str, Any]) -> Sequence[Line]:
    from narrator.analysis.simulation import odds  # off the path to the first prompt

    found = odds.fight_odds(job, state, improvised({"fight": fight}))
    how = f"from {found.runs:,} trial fights" if found.runs else "worked out exactly"
    outcomes = ", ".join(f"{outcome} {percent(share)}" for outcome, share in found.outcomes.items())
    costs = ", ".join(f"{label} {mean:.1f}" for label, mean in found.tallies.items() if mean >= 0.05)
    return [
        Line("gm", f"For the party as it stands, fighting sensibly and to the end ({how}):"),
        Line("fact", f"{capital(outcomes)}."),
        Line("fact", f"On average: {costs}." if costs else ""),
    ]
