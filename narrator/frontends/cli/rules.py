"""Look up a rule of either game. What the book says and what is a house ruling are told apart."""

import argparse
from collections.abc import Iterator

from narrator.frontends.text import print_lines
from narrator.games import GAMES, game_named
from narrator.games.api import Game
from narrator.games.lines import Line, tidy
from narrator.scenario.problems import Unusable


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("topic", nargs="*", metavar="TOPIC", help="in your own words (default: list the topics)")
    parser.add_argument("--rules", type=str.lower, choices=list(GAMES), help="one game only (default: both)")
    parser.add_argument("--markdown", action="store_true", help="print the whole reference as Markdown")


def run(args: argparse.Namespace) -> int:
    games = [game_named(name) for name in ([args.rules] if args.rules else GAMES)]
    topic = " ".join(args.topic).strip()
    if args.markdown and topic:
        raise Unusable("--markdown prints the whole reference. Leave out either it or the topic.")
    if args.markdown:
        print(*map(_page, games), sep="\n", end="")
    else:
        print_lines(tidy(_entries(games, topic) if topic else _contents(games)))
    return 0


def _page(game: Game) -> str:
    return game.reference.markdown(game.title, f"narrator rules --rules {game.name} --markdown")


def _contents(games: list[Game]) -> Iterator[Line]:
    for game in games:
        yield from (Line("title", game.title), *game.reference.contents())
    yield Line("gm", "To read one, run 'narrator rules TOPIC'.")


def _entries(games: list[Game], topic: str) -> Iterator[Line]:
    """A game's near miss is left out when the other has the very thing."""
    finds = [(game, found) for game in games if (found := game.reference.find(topic))]
    if not finds:
        raise Unusable(f"I know no rule about '{topic[:60]}'. Run 'narrator rules' for the list of topics.")
    best = max(found.likeness for _, found in finds)
    for game, found in finds:
        if found.likeness == best:
            yield from (Line("title", game.title), *game.reference.lines(found.entry))
