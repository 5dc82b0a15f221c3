"""Finding and loading scenarios."""

import re
from collections.abc import Mapping as Overrides
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from narrator.engine.scenario import Scenario
from narrator.engine.scenario_compiler import assemble
from narrator.games import GAMES, game_named
from narrator.games.api import Game
from narrator.scenario.files import Files
from narrator.scenario.loader import bundled_data
from narrator.scenario.nodes import Mapping, Node, Text
from narrator.scenario.problems import Invalid, Problem, Unusable, suggestion
from narrator.scenario.reading import read_file, read_text
from narrator.scenario.validation import keyword
from narrator.storage.includes import merge_includes
from narrator.storage.paths import BUNDLED
from narrator.storage.typed_paths import typed_path

JOBS = BUNDLED / "jobs"
INTERLUDES = BUNDLED / "campaigns" / "interludes"  # found by name as jobs are, but on no board


class Posting(NamedTuple):
    """A bundled job, as the board lists it."""

    name: str
    rules: str
    title: str
    summary: str
    teach: bool
    path: Path


def files(folder: Path | None = None) -> list[Path]:
    """The bundled jobs, without the example lines that lie beside them."""
    return sorted(path for path in (folder or JOBS).glob("*.yaml") if len(path.suffixes) == 1)


def board() -> list[Posting]:
    """Game by game, with the tutorial first."""
    postings = []
    for path in files():
        # The scenes are most of the file, and come last.
        top = bundled_data(path.read_text("utf-8").partition("\nscenes:")[0])
        assert isinstance(top, dict)
        summary = " ".join(top["summary"].split())
        postings.append(Posting(path.stem, top["rules"], top["title"], summary, top.get("teach") == "true", path))
    return sorted(postings, key=lambda posting: (list(GAMES).index(posting.rules), not posting.teach, posting.name))


def bundled_name(path: Path) -> str | None:
    return path.stem if path.resolve().parent in (JOBS.resolve(), INTERLUDES.resolve()) else None


def find(job: str) -> Path:
    """A bundled job's name or title, or a path."""
    bundled = {path.stem: path for path in files()}
    if found := ({path.stem: path for path in files(INTERLUDES)} | bundled).get(job.lower()):
        return found
    path = typed_path(job)
    if path.suffix or len(path.parts) > 1 or path.exists():
        return path
    if titled := [posting.path for posting in board() if posting.title.casefold() == job.casefold()]:
        return titled[0]
    raise Unusable(f"There is no job or file called '{job}'. {suggestion(job, sorted(bundled))}")


def load(path: Path, overrides: Overrides[str, str] | None = None) -> Scenario:
    """`overrides` replace keys at the file's top level, as `--playstyle` does."""
    problems: list[Problem] = []
    files = Files()
    return compiled(read_file(path, problems, files), files, problems, overrides)


def from_text(source: str, file: str = "job.yaml") -> Scenario:
    problems: list[Problem] = []
    files = Files()
    return compiled(read_text(source, file, problems, files), files, problems)


def compiled(
    node: Node, files: Files, problems: list[Problem], overrides: Overrides[str, str] | None = None
) -> Scenario:
    game = game_of(node, files.names[0], problems)
    assert isinstance(node, Mapping)
    merge_includes(node, files, problems)
    for key, value in (overrides or {}).items():
        if key not in game.scenario_keys.model_fields:
            raise Unusable(f"{game.title} has no {key}, so --{key} does not apply to this job.")
        node[next((given for given in node if given.lower() == key), Text(key))] = Text(value)
    return replace(assemble(game, node, files, problems), overrides=dict(overrides or {}))


def game_of(node: Node, file: str, problems: list[Problem]) -> Game:
    """The game that a scenario's or a party's `rules` names."""
    if not isinstance(node, Mapping):
        raise Invalid(file, [*problems, node.problem("The file should hold keys with values, such as 'rules: ...'.")])
    rules = next((value for key, value in node.items() if key.lower() == "rules"), None)
    if not isinstance(rules, Text):
        raise Invalid(
            file, [*problems, node.problem(f"'rules' is missing here. Add 'rules:' with {' or '.join(GAMES)}.")]
        )
    name = re.sub("[ _]", "-", keyword(rules))
    if name not in GAMES:
        raise Invalid(file, [*problems, rules.problem(f"Unknown rules '{rules}'. {suggestion(rules, GAMES)}")])
    return game_named(name)
