"""The Python in a site: as much of Narrator as play can import, its packages, and their licences."""

import re
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from modulefinder import ModuleFinder
from pathlib import Path, PurePosixPath

import narrator
from narrator.frontends.publish import wheels
from narrator.scenario.problems import Unusable

ROOT = Path(narrator.__file__).parents[1]
OWN = ("narrator", "rules", "scenarios")
ENTRY = "narrator.frontends.publish.player"
DATA = (".html", ".json", ".txt", ".yaml")
# A bundled job or campaign is added only if it is the one that is published.
BUNDLED_DATA = ("heroes", "says", "sparks")
# Taken from this machine, by the name that is imported. Each runs without its compiled part, if it has one.
INSTALLED = {
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "rapidfuzz": "rapidfuzz",
    "six": "six",
    "snowballstemmer": "snowballstemmer",
    "transitions": "transitions",
    "yaml": "pyyaml",
}
# Large, and never imported in play. The stemmer's own __init__.py would import every language.
UNUSED = re.compile(
    r"pydantic/(v1/|mypy\.py)|rapidfuzz/__pyinstaller/|transitions/(extensions|experimental)/"
    r"|snowballstemmer/(?!among|basestemmer|english_)"
)
LICENCE = re.compile(r"[^/]+\.dist-info/(licenses/.+|LICEN[CS]E[^/]*|COPYING[^/]*)")


def own_files() -> dict[str, bytes]:
    """The modules that the player can come to import, and the data that lies beside them."""
    others = {path.name.partition(".")[0] for path in ROOT.iterdir()}.difference(OWN)
    finder = ModuleFinder([str(ROOT)], excludes=list(others))
    finder.import_hook(ENTRY)
    files = (getattr(module, "__file__", None) for module in finder.modules.values())
    modules = {Path(file) for file in files if file}
    folders = {*(path.parent for path in modules), *(ROOT / "scenarios" / name for name in BUNDLED_DATA)}
    data = {path for folder in folders for path in folder.glob("[!.]*") if path.suffix in DATA}
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in modules | data}


def packages(wheel_folder: Path) -> tuple[dict[str, bytes], dict[str, str]]:
    """Their code by path, and their licences by name. No .pyc or metadata goes in: those can name this machine."""
    code, licences = {}, dict[str, str]()
    for path, data in (*wheels.contents(wheel_folder), *_installed()):
        if LICENCE.fullmatch(path):
            name = path.partition(".dist-info")[0]
            licences[name] = licences.get(name, "") + data.decode(errors="replace")
        elif path.endswith((".py", "-emscripten.so")) and not UNUSED.match(path):
            code[path] = data
    return code, licences


def _installed() -> Iterator[tuple[str, bytes]]:
    for module, name in INSTALLED.items():
        spec = find_spec(module)
        assert spec and spec.origin
        origin = Path(spec.origin)
        top = origin.parents[1] if spec.submodule_search_locations else origin.parent
        for path in origin.parent.rglob("*.py") if spec.submodule_search_locations else [origin]:
            yield path.relative_to(top).as_posix(), path.read_bytes()
        listed = {PurePosixPath(file).as_posix(): file for file in metadata.files(name) or ()}
        if not (licences := list(filter(LICENCE.fullmatch, listed))):
            raise Unusable(
                f"{name} is installed without its licence, which a site must carry. "
                "Install Narrator with pip or pipx, in an environment of its own."
            )
        yield from ((path, listed[path].read_binary()) for path in licences)
