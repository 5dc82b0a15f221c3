"""The command line. Each command is a module with `arguments` and `run`, imported only when it is called."""

import argparse
import gc
import io
import sys
from importlib import import_module

from narrator.frontends.cli import streams
from narrator.frontends.cli.exits import UNUSABLE, complain
from narrator.scenario.problems import Unusable, suggestion

COMMANDS = {
    "play": "play a job",
    "resume": "go on with a saved game",
    "serve": "play in a browser, alone or at a table of phones",
    "games": "list the saved games",
    "campaign": "take one party through a series of jobs",
    "free": "play with no script, with Narrator keeping the books",
    "jobs": "list the bundled jobs",
    "hero": "make, list, show, edit and delete heroes",
    "rules": "look up a rule",
    "lore": "look up a place, king or faction of Murno",
    "export": "write a game's story as Markdown or HTML",
    "new": "start a scenario of your own",
    "check": "find the faults in a scenario, or prove that it has none",
    "playtest": "have bots play a scenario, and report the odds",
    "review": "report on testers' transcripts: where they went, and what was not understood",
    "replay": "play transcripts against today's scenario, and show what changed",
    "odds": "work out a party's chances in a fight",
    "map": "draw a scenario's scenes as a Mermaid diagram",
    "publish": "write a static site that plays a job or campaign in a browser",
    "schema": "print the JSON Schema of scenario files",
}


def command() -> int:
    """The installed command."""
    # Imports and bots both make many objects and few cycles, so frequent collections only cost time.
    gc.set_threshold(100_000)
    streams.make_safe()
    status = main()
    gc.freeze()  # nor is one needed on the way out
    return status


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        status = dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except (Unusable, OSError) as error:
        return complain(error)
    except KeyboardInterrupt:
        return 130
    return status


def dispatch(argv: list[str]) -> int:
    if not argv or argv == ["--plain"]:
        name, rest = "welcome", argv
    elif argv[0].startswith("-") or argv[0] == "help":
        _overview().parse_args(["--help"] if argv[0] == "help" else argv)
        return UNUSABLE
    elif argv[0] in COMMANDS:
        name, *rest = argv
    else:
        raise Unusable(f"narrator has no command '{argv[0]}'. {suggestion(argv[0], COMMANDS)}")
    module = import_module(f"narrator.frontends.cli.{name}")
    parser = argparse.ArgumentParser(prog=f"narrator {name}", description=module.__doc__)
    module.arguments(parser)
    status: int = module.run(parser.parse_args(rest))
    return status


def _overview() -> argparse.ArgumentParser:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        prog="narrator",
        description="A game master in the terminal. With no command, it leads you to a game.",
    )
    parser.add_argument("--version", action="version", version=f"narrator {version('narrator')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
