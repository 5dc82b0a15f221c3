"""Start a scenario of your own from a commented example, with a schema beside it for your editor."""

import argparse
from pathlib import Path

from narrator.frontends.cli import schema
from narrator.frontends.cli.output import refuse_a_saved_game
from narrator.games import GAMES
from narrator.scenario.inert import inert
from narrator.storage.paths import BUNDLED, quoted, write_whole

SCHEMA_FILE = "narrator.schema.json"


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, default=Path("my-job.yaml"), help="default: my-job.yaml")
    parser.add_argument("--rules", type=str.lower, choices=GAMES, default=next(iter(GAMES)))
    parser.add_argument("--force", action="store_true", help="replace the file, and the schema, if they exist")


def run(args: argparse.Namespace) -> int:
    file = args.file if args.file.suffix else Path(f"{args.file}.yaml")
    starter = (BUNDLED / "starters" / f"{args.rules}.yaml").read_text("utf-8")
    refuse_a_saved_game(file)
    write_whole(file, f"# yaml-language-server: $schema={SCHEMA_FILE}\n{starter}", overwrite=args.force)
    if args.force or not file.with_name(SCHEMA_FILE).exists():
        write_whole(file.with_name(SCHEMA_FILE), schema.as_text())
    name = inert(quoted(file))
    print(f"Wrote {name}. Next:", *(f"  narrator {verb} {name}" for verb in ("play", "check", "playtest")), sep="\n")
    return 0
