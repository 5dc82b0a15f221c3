"""Take one party through a series of jobs. With no arguments, go on with the latest campaign, or start Murno."""

import argparse
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from narrator.engine.scenario import Scenario
from narrator.frontends.cli import job_flags, table_flags
from narrator.frontends.console import Console, print_lines
from narrator.games.lines import Line, counted, listed, tidy
from narrator.scenario.problems import Unusable, suggestion
from narrator.session.flows import menu
from narrator.session.flows.campaign import Campaigning
from narrator.storage import campaign_files, campaigns, party_lookup
from narrator.storage.campaign_files import Script
from narrator.storage.parties import Party
from narrator.storage.typed_paths import typed_path

DEFAULT = "murno"


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", metavar="list|new", help="list the campaigns, or start another")
    parser.add_argument(
        "which", nargs="?", metavar="CAMPAIGN", help="a saved campaign's id, a bundled one's name, or a campaign file"
    )
    parser.add_argument("--file", type=Path, help="where a saved campaign's file is now, if it has moved")
    table_flags.add_table_flags(parser)
    parser.set_defaults(dice=None)  # a campaign remembers which dice its table uses


def run(args: argparse.Namespace) -> int:
    if args.which and args.action != "new":
        raise Unusable("Give one campaign, or 'list', or 'new' and a campaign.")
    if args.action == "list":
        return _list()
    which = args.which if args.action == "new" else args.action
    id = None if args.action == "new" else _saved(which)
    if id is None and args.file:
        raise Unusable(f"--file is for a saved campaign. To start that one: narrator campaign new {args.file}")
    front = table_flags.console(args)
    with suppress(menu.Left):
        id, script, news = _open(args, id) if id else _start(args, front, _find(which or DEFAULT))
        with campaigns.sitting(id):
            sitting = Campaigning(id, script, front, news, args.transcript)
            return sitting.play(partial(_play, args, front), partial(table_flags.play_on, front))
    return 0


def _find(which: str) -> Path:
    bundled, path = campaign_files.bundled(), typed_path(which)
    if which.lower() in bundled:
        return bundled[which.lower()]
    if path.suffix or len(path.parts) > 1 or path.exists():
        return path
    known = [*bundled, *campaigns.ids(), "list", "new"]
    raise Unusable(f"There is no campaign or file called '{which}'. {suggestion(which, known)}")


def _saved(which: str | None) -> str | None:
    """That very campaign; or the latest that is unfinished, of that file if one is named."""
    if which in campaigns.ids():
        return which
    source = which and campaign_files.source_of(_find(which))
    saved = ((id, campaigns.load(id)) for id in campaigns.ids())
    return next((id for id, campaign in saved if not campaign.closed and source in (None, campaign.source)), None)


def _start(args: argparse.Namespace, front: Console, file: Path) -> tuple[str, Script, list[Line]]:
    script = campaign_files.load(file, job_flags.overrides(args))
    game = script.game
    party = menu.pick_party(front, game) if args.party is None else party_lookup.party_for(game, args.party)
    names, source = party_lookup.enlisted(party), campaign_files.source_of(file)
    id = campaigns.create(
        campaigns.Campaign(title=script.title, source=source, party=names, manual_dice=args.dice == "manual")
    )
    joined = [
        name if name == sheet.name else f"{sheet.name} (as {name})"
        for name, sheet in zip(names, party.sheets, strict=True)
        if sheet.name not in party.rostered
    ]
    return id, script, [Line("gm", f"Now on your roster, to keep what they earn: {listed(joined)}.")] * bool(joined)


def _open(args: argparse.Namespace, id: str) -> tuple[str, Script, list[Line]]:
    with campaigns.editing(id) as campaign:
        file = args.file or campaign_files.bundled().get(campaign.source) or Path(campaign.source)
        if not file.exists():
            raise Unusable(f"{file} is not there. Say where it is now: narrator campaign {id} --file FILE")
        script = campaign_files.load(file, job_flags.overrides(args))
        campaign.source = campaign_files.source_of(file)
        campaign.manual_dice = args.dice == "manual" if args.dice else campaign.manual_dice
    passed_over = Line("notice", "This campaign has its party already. For another: narrator campaign new --party ...")
    return id, script, [passed_over] * (args.party is not None)


def _play(args: argparse.Namespace, front: Console, scenario: Scenario, party: Party, path: Path, **setup: Any) -> int:
    campaign = campaigns.load(setup["campaign"])
    flags = {
        "transcript": path,
        "dice": "manual" if campaign.manual_dice else "seeded",
        "seed": None if args.seed is None else args.seed + len(campaign.results()),  # or each job would roll alike
    }
    return table_flags.play_new(argparse.Namespace(**vars(args) | flags), front, scenario, party, **setup)


def _list() -> int:
    rows = [Line("fact", f"{id}: {_progress(id)}") for id in campaigns.ids()]
    saved = [*rows, Line("gm", "To go on with one: narrator campaign ID")] if rows else []
    new = f"To start one: narrator campaign new {listed([*campaign_files.bundled(), 'FILE'], 'or')}"
    print_lines(tidy([*(saved or [Line("gm", "You have no campaigns yet.")]), Line("gm", new)]))
    return 0


def _progress(id: str) -> str:
    try:
        campaign = campaigns.load(id)
    except Unusable as unusable:
        return str(unusable)
    done = len(campaign.results())
    state = "finished" if campaign.closed else "on a job" if len(campaign.chapters) > done else "between jobs"
    return f"{campaign.title}, with {listed(campaign.party)}; {counted(done, 'job')} done, {state}."
