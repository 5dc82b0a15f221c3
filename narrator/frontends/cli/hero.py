"""Make, list, show, edit, print and delete heroes. With no action, list them."""

import argparse
from pathlib import Path
from random import Random

from narrator.frontends import hero_sheets
from narrator.frontends.cli import table_flags
from narrator.frontends.cli.output import write_output
from narrator.frontends.text import print_lines
from narrator.games import GAMES, game_named
from narrator.games.lines import Line, tidy
from narrator.scenario.inert import inert
from narrator.scenario.problems import Unusable
from narrator.session import heroes
from narrator.session.agenda import Agenda, Flags
from narrator.session.flows.roster import delete
from narrator.session.stages import Trigger
from narrator.storage import parties, party_lookup, roster


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(act=_list)
    parser.add_argument("--plain", action="store_true", help="plain lines only, as suits a screen reader")
    actions, sub = parser.add_subparsers(title="actions", metavar="ACTION"), {}
    for act in (_new, _random, _list, _show, _edit, _sheet, _delete):
        name = act.__name__.lstrip("_")
        sub[name] = actions.add_parser(name, help=act.__doc__, description=act.__doc__)
        sub[name].set_defaults(act=act)
        sub[name].add_argument("--plain", action="store_true", default=argparse.SUPPRESS, help="plain lines only")
    for name, default in (("new", "ask"), ("random", next(iter(GAMES)))):
        sub[name].add_argument("name", nargs="?", type=inert, metavar="NAME")
        sub[name].add_argument("--rules", type=str.lower, choices=GAMES, help=f"which game (default: {default})")
        sub[name].add_argument("--seed", type=int, metavar="N", help="the same seed gives the same rolls")
    for name in ("show", "edit", "sheet", "delete"):
        sub[name].add_argument("name", type=inert, metavar="NAME")
    sub["edit"].add_argument(
        "--set", action="append", type=inert, metavar="KEY=VALUE", help="change this without asking, as in name=Ada"
    )
    sub["sheet"].add_argument("-o", "--output", type=Path, metavar="FILE", help="a .html or text file (default: print)")
    sub["sheet"].add_argument("--force", action="store_true", help="replace FILE if it exists")
    sub["delete"].add_argument("-y", "--yes", action="store_true", help="do not ask first")


def run(args: argparse.Namespace) -> int:
    args.act(args)
    return 0


def _new(args: argparse.Namespace) -> None:
    """make a hero step by step"""
    agenda = Agenda(Flags(seed=args.seed), game=game_named(args.rules) if args.rules else None, hero=args.name)
    table_flags.sit(agenda, Trigger.MAKE_HERO, plain=args.plain)


def _random(args: argparse.Namespace) -> None:
    """roll a whole hero at once"""
    game = game_named(args.rules or next(iter(GAMES)))
    sheet = heroes.enrolled(game, heroes.rolled(game, Random(args.seed), args.name))
    print_lines([*heroes.card(game, sheet), *heroes.welcome(sheet)])


def _list(args: argparse.Namespace) -> None:
    """list your heroes and the ready-made ones"""
    stored, lines = roster.load(), []
    for game in map(game_named, GAMES):
        lines.append(Line("heading", game.title.upper()))
        lines += [Line("fact", f"{sheet.name}: {game.voice.summary(sheet)}") for sheet in stored.of(game)]
        own = {sheet.name.casefold() for sheet in stored.of(game)}
        if others := [sheet.name for sheet in parties.ready_made(game) if sheet.name.casefold() not in own]:
            lines.append(Line("gm", f"Ready-made: {', '.join(others)}."))
    hint = "To see one: narrator hero show NAME" if stored.heroes else "You have no heroes of your own yet."
    print_lines(tidy([*lines, Line("fact", hint), Line("fact", "To make one: narrator hero new")]))


def _show(args: argparse.Namespace) -> None:
    """show a hero, yours or ready-made"""
    print_lines(heroes.card(*party_lookup.hero_named(args.name)))


def _edit(args: argparse.Namespace) -> None:
    """change or rename a hero, who keeps what they have earned"""
    member = roster.load().named(args.name)
    before, creation = member.hero, member.game.creation
    if not args.set:
        table_flags.sit(Agenda(game=member.game, hero=before.name, editing=True), Trigger.MAKE_HERO, plain=args.plain)
        return
    if not all("=" in pair for pair in args.set):
        raise Unusable("--set takes KEY=VALUE, as in --set name=Ada.")
    answers = {key.strip().lower(): value for key, value in (pair.split("=", 1) for pair in args.set)}
    after = creation.sheet(creation.amended(parties.stored(before), answers))
    with roster.editing() as stored:
        stored.revise(before, after)
    print_lines([*heroes.card(member.game, after), *tidy([Line("gm", f"{after.name} is saved.")])])


def _sheet(args: argparse.Namespace) -> None:
    """write a sheet to print, as text or one page of HTML"""
    game, sheet = party_lookup.hero_named(args.name)
    if (output := args.output) is None:
        print(hero_sheets.as_text(game, sheet), end="")
        return
    lay_out = hero_sheets.as_html if output.suffix.lower() in (".html", ".htm") else hero_sheets.as_text
    write_output(output, lay_out(game, sheet), force=args.force)


def _delete(args: argparse.Namespace) -> None:
    """take a hero off the roster"""
    if args.yes:
        print_lines(tidy([delete(roster.load().named(args.name).base.name)]))
    else:
        table_flags.sit(Agenda(hero=args.name), Trigger.DELETE_HERO, plain=args.plain)
