"""The flags that change how a scenario starts, for players and bots alike."""

import argparse

from narrator.scenario.problems import Unusable


def add_playstyle(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--playstyle", type=str.lower, choices=("gritty", "adventure", "heroic"), help="for And Play")


def overrides(args: argparse.Namespace) -> dict[str, str]:
    return {"playstyle": args.playstyle} if args.playstyle else {}


def add_starting_point(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--at", metavar="SCENE", help="start at this scene")
    set_help = "start with this value for a variable, an item, hours or alarms"
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help=set_help)


def presets(args: argparse.Namespace) -> dict[str, str]:
    if unpaired := [pair for pair in args.set if "=" not in pair]:
        raise Unusable(f"--set takes NAME=VALUE, as in --set {unpaired[0]}=true.")
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in args.set)}
