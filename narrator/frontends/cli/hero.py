"""Make, list, show, edit, print and delete heroes. With no action, list them."""

import argparse
from contextlib import suppress
from pathlib import Path
from random import Random

from narrator.engine.game import Game, Sheet
from narrator.frontends.cli import hero_sheets
from narrator.frontends.console import Screen, console_for, print_lines
from narrator.games import GAMES, game_named
from narrator.games.creation import Creation
from narrator.games.lines import Line, tidy
from narrator.games.voice import Voice
from narrator.journal.prompts import Offered
from narrator.scenario.inert import inert
from narrator.scenario.problems import Unusable
from narrator.session.flows import hero, menu
from narrator.storage import parties, party_lookup, roster
from narrator.storage.paths import quoted, write_whole
from narrator.storage.transcripts import transcript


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
    with suppress(menu.Left):
        args.act(args)
        return 0
    print("The roster is unchanged.")
    return 0


def _new(args: argparse.Namespace) -> None:
    """make a hero step by step"""
    console, games = console_for(plain=args.plain), [Offered(rules, game_named(rules).title) for rules in GAMES]
    game = game_named(args.rules or menu.choose(console, "Which game is the hero for?", games))
    sheet = hero.Maker(console, game, Random(args.seed)).make(args.name)
    console.show(Screen(_enrolled(game, sheet)))


def _random(args: argparse.Namespace) -> None:
    """roll a whole hero at once"""
    game, dice = game_named(args.rules or next(iter(GAMES))), Random(args.seed)
    name = hero.fresh_name(dice)  # rolled even if one is given, so that a seed's hero is the same either way
    sheet = Creation.of(game).rolled(name if args.name is None else args.name, dice)
    print_lines([*hero_sheets.shown(game, sheet), *_enrolled(game, sheet)])


def _enrolled(game: Game, sheet: Sheet) -> list[Line]:
    with roster.editing() as stored:
        stored.enrol(game, sheet)
    told = f"{sheet.name} is on the roster, and is offered whenever you start a job. For a sheet to print:"
    return tidy([Line("gm", told), Line("fact", f"narrator hero sheet {quoted(sheet.name)} -o sheet.html")])


def _list(args: argparse.Namespace) -> None:
    """list your heroes and the ready-made ones"""
    stored, lines = roster.load(), []
    for game in map(game_named, GAMES):
        lines.append(Line("heading", game.title.upper()))
        lines += [Line("fact", f"{sheet.name}: {Voice.of(game).summary(sheet)}") for sheet in stored.of(game)]
        own = {sheet.name.casefold() for sheet in stored.of(game)}
        if others := [sheet.name for sheet in parties.ready_made(game) if sheet.name.casefold() not in own]:
            lines.append(Line("gm", f"Ready-made: {', '.join(others)}."))
    hint = "To see one: narrator hero show NAME" if stored.heroes else "You have no heroes of your own yet."
    print_lines(tidy([*lines, Line("fact", hint), Line("fact", "To make one: narrator hero new")]))


def _show(args: argparse.Namespace) -> None:
    """show a hero, yours or ready-made"""
    print_lines(hero_sheets.shown(*party_lookup.hero_named(args.name)))


def _edit(args: argparse.Namespace) -> None:
    """change or rename a hero, who keeps what they have earned"""
    member = roster.load().named(args.name)
    before, creation = member.hero, Creation.of(member.game)
    if args.set:
        if not all("=" in pair for pair in args.set):
            raise Unusable("--set takes KEY=VALUE, as in --set name=Ada.")
        answers = {key.strip().lower(): value for key, value in (pair.split("=", 1) for pair in args.set)}
        after = creation.sheet(creation.amended(parties.stored(before), answers))
    else:
        after = hero.Maker(console_for(plain=args.plain), member.game, Random(), before.name).edit(before)
    with roster.editing() as stored:
        stored.revise(before, after)
    print_lines(
        [*(hero_sheets.shown(member.game, after) if args.set else ()), Line("gm", inert(f"{after.name} is saved."))]
    )


def _sheet(args: argparse.Namespace) -> None:
    """write a sheet to print, as text or one page of HTML"""
    game, sheet = party_lookup.hero_named(args.name)
    if (output := args.output) is None:
        print(hero_sheets.as_text(game, sheet), end="")
        return
    if output.is_file() and transcript.is_transcript(output):
        raise Unusable(f"{output} is a saved game, and is left as it is. Give another name.")
    lay_out = hero_sheets.as_html if output.suffix.lower() in (".html", ".htm") else hero_sheets.as_text
    write_whole(output, lay_out(game, sheet), overwrite=args.force)
    print(inert(f"Wrote {output}."))


def _delete(args: argparse.Namespace) -> None:
    """take a hero off the roster"""
    name = roster.load().named(args.name).base.name
    question = f"Delete {name}, with all that they have earned? It cannot be undone."
    if not args.yes and not hero.is_sure(console_for(plain=args.plain), question):
        raise menu.Left
    with roster.editing() as stored:
        stored.heroes.pop(name.casefold(), None)
    print(inert(f"{name} is deleted."))
