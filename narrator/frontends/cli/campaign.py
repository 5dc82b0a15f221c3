"""Take one party through a series of jobs. With no arguments, go on with the latest campaign, or start Murno."""

import argparse
from pathlib import Path

from narrator.frontends.cli import table_flags
from narrator.frontends.text import print_lines
from narrator.games.lines import Line, listed, tidy
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, CampaignWish
from narrator.session.stages import Trigger
from narrator.storage import campaign_files, campaigns


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", metavar="list|new", help="list the campaigns, or start another")
    parser.add_argument(
        "which", nargs="?", metavar="CAMPAIGN", help="a saved campaign's id, a bundled one's name, or a campaign file"
    )
    parser.add_argument("--file", type=Path, help="where a saved campaign's file is now, if it has moved")
    table_flags.add_table_flags(parser)


def run(args: argparse.Namespace) -> int:
    if args.which and args.action != "new":
        raise Unusable("Give one campaign, or 'list', or 'new' and a campaign.")
    if args.action == "list":
        return _list()
    is_new = args.action == "new"
    agenda = Agenda(
        table_flags.flags(args), wish=CampaignWish(args.which if is_new else args.action, is_new, args.file)
    )
    return table_flags.sit(agenda, Trigger.GO_CAMPAIGNING, plain=args.plain, as_json=args.json)


def _list() -> int:
    rows = [Line("fact", f"{id}: {campaigns.progress(id)}") for id in campaigns.ids()]
    saved = [*rows, Line("gm", "To go on with one: narrator campaign ID")] if rows else []
    new = f"To start one: narrator campaign new {listed([*campaign_files.bundled(), 'FILE'], 'or')}"
    print_lines(tidy([*(saved or [Line("gm", "You have no campaigns yet.")]), Line("gm", new)]))
    return 0
