"""Write a game's story as it finally went, with its dice and notes."""

import argparse
from pathlib import Path

from narrator.frontends.cli.output import write_output
from narrator.scenario.problems import Unusable
from narrator.storage.transcripts import export, saved_games, transcript


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("transcript", nargs="?", type=Path, help="default: the latest game")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="a .md or .html file (default: print it)")
    parser.add_argument("--html", action="store_true", help="HTML, whatever the file is called")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> int:
    found, output = transcript.read(args.transcript) if args.transcript else _latest(), args.output
    as_html = args.html or (output and output.suffix.lower() in (".html", ".htm"))
    text = export.as_html(found) if as_html else export.as_markdown(found)
    if output is None:
        print(text, end="")
        return 0
    write_output(output, text, force=args.force)
    return 0


def _latest() -> transcript.Transcript:
    if (game := saved_games.latest(unfinished=False)) is None:
        raise Unusable("There is no saved game to export. Name a transcript.")
    return game.transcript
