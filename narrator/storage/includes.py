"""A scenario's `include`: other files from its folder, read and merged into its own nodes."""

import os
from pathlib import Path

from narrator.scenario.files import Files
from narrator.scenario.nodes import Mapping, Node, Sequence, Text
from narrator.scenario.problems import Invalid, Problem, Unusable, suggestion
from narrator.scenario.reading import read_file
from narrator.scenario.schema import INCLUDED_KEYS
from narrator.scenario.validation import keyword

MOST_FILES = 500
MOST_DEPTH = 20
SUFFIXES = (".yaml", ".yml")


def merge_includes(root: Mapping, files: Files, problems: list[Problem]) -> None:
    """Raises `Invalid` if a file cannot be read, as every use of what it holds would be reported too."""
    if root.key("include"):
        merger = _Merger(root, files, problems)
        merger.include_from(root, [Path(files.names[0])])
        if merger.incomplete:
            raise Invalid(files, problems)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike Path.resolve, it takes a loop of links as a missing file


class _Merger:
    def __init__(self, root: Mapping, files: Files, problems: list[Problem]) -> None:
        self.root, self.files, self.problems = root, files, problems
        own = Path(files.names[0])
        self.folder, self.seen = _real(own).parent, {_real(own)}
        self.incomplete = False

    def refuse(self, where: Node, message: str) -> None:
        self.problems.append(where.problem(message))
        self.incomplete = True

    def include_from(self, node: Mapping, chain: list[Path]) -> None:
        """`chain` ends with the node's file, after those that led to it."""
        names = node.under("include") or Sequence()
        for name in names if isinstance(names, Sequence) else [names]:
            if not isinstance(name, Text):
                self.refuse(name, "'include' should be a list of files, such as [cellar.yaml].")
            elif len(chain) > MOST_DEPTH:
                self.refuse(name, f"Includes are nested over {MOST_DEPTH} deep here. List the files in the first one.")
            else:
                for path in self.paths(name, chain):
                    self.include(path, name, chain)

    def paths(self, name: Text, chain: list[Path]) -> list[Path]:
        """The file that is named or, for `folder/*.yaml`, each that fits, in order of name."""
        beside = (_real(chain[-1]) if chain[-1].is_symlink() else chain[-1]).parent
        path = beside / name.strip().replace("\\", "/")
        if Path(name).is_absolute() or not _real(path).is_relative_to(self.folder):
            self.refuse(name, f"'{name}' is not a path inside the job's folder. Move the file there, and name it so.")
        elif _real(path) in map(_real, chain):
            self.refuse(name, f"'{name}' would include itself. Remove it from this list.")
        elif "*" in path.name:
            if not (found := [each for each in scenario_files(path.parent) if each.match(path.name)]):
                self.refuse(name, f"No file fits '{name}'. Check the folder's name.")
            return found
        elif os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it takes a name that is too long as absent
            return [path]
        else:
            others = [each.name for each in scenario_files(path.parent) if _real(each) not in self.seen]
            hint = suggestion(path.name, others) if others else "Name it by its path from this file."
            self.refuse(name, f"There is no file '{name}' to include. {hint}")
        return []

    def include(self, path: Path, name: Text, chain: list[Path]) -> None:
        if (real := _real(path)) in self.seen:
            return
        self.seen.add(real)
        if not real.is_relative_to(self.folder):
            self.refuse(name, f"'{path.name}' is a link that leaves the job's folder. Copy the file there.")
            return
        if len(self.files.names) == MOST_FILES:
            self.refuse(name, f"A job can have at most {MOST_FILES} files. Join some of them.")
            raise Invalid(self.files, self.problems)
        try:
            node = read_file(path, self.problems, self.files)
        except Invalid:
            raise
        except Unusable as error:
            self.refuse(name, str(error))
            return
        if not isinstance(node, Mapping):
            self.refuse(node, "An included file should hold keys with values, such as 'scenes: ...'.")
            return
        for key, value in node.items():
            self.merge(key, value)
        self.include_from(node, [*chain, path])

    def merge(self, key: Text, value: Node) -> None:
        name = key.lower()
        if name == "rules":
            if _spelling(value) != _spelling(own := self.root.under(name)):
                self.problems.append(value.problem(f"The job is for '{own}'. Say the same here."))
        elif name not in (*INCLUDED_KEYS, "include"):
            hint = suggestion(key, INCLUDED_KEYS)
            self.refuse(key, f"An included file cannot hold '{key}'. {hint} All else belongs in the job's own file.")
        elif name != "include" and value != "":
            self.merge_names(key, value)

    def merge_names(self, key: Text, value: Node) -> None:
        if not isinstance(value, Mapping):
            self.refuse(value, f"'{key}' should be keys with values, such as {{key: value}}.")
            return
        own = next((own for own in self.root if own.lower() == key.lower()), key)
        if self.root.get(own, "") == "":
            self.root[own] = Mapping().like(value)
        if isinstance(whole := self.root[own], Mapping):
            for id, each in value.items():
                if id not in whole:
                    whole[id] = each
                elif len(self.problems) < 100:
                    first = self.files.locate(next(other for other in whole if other == id).line)
                    self.problems.append(id.problem(f"'{id}' is already at {first}. Rename or remove one of them."))


def _spelling(rules: Node | None) -> list[str]:
    return keyword(str(rules)).replace("-", " ").replace("_", " ").split()


def scenario_files(folder: Path) -> list[Path]:
    """Without an editor's hidden files, or the examples that are kept beside a job."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    named = (path for path in paths if path.suffix in SUFFIXES and not path.stem.endswith(".says"))
    return [path for path in named if not path.name.startswith(".") and path.is_file()]
