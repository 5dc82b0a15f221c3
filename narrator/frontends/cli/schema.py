"""Print the JSON Schema of scenario files, with which an editor can complete and validate them."""

import argparse
import json

from narrator.games import GAMES, game_named
from narrator.storage.json_schema import scenario_schema


def arguments(parser: argparse.ArgumentParser) -> None:
    pass


def as_text() -> str:
    return json.dumps(scenario_schema(map(game_named, GAMES)), indent=2) + "\n"


def run(args: argparse.Namespace) -> int:
    print(as_text(), end="")
    return 0
