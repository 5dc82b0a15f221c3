"""The packages that a site cannot take from this machine: pydantic's core for WebAssembly, and what must match it.

Not every release has such a build, and pydantic takes only its own core, so these are pinned whatever is installed.
"""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from platformdirs import user_cache_path

from narrator.frontends.publish import pyodide
from narrator.scenario.problems import Unusable

# By file name, each with its SHA-256. A test holds the versions to those of requirements.lock.
PINNED = {
    "annotated_types-0.9.0-py3-none-any.whl": "aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0",
    "pydantic-2.14.4-py3-none-any.whl": "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    "pydantic_core-2.50.5-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    "typing_inspection-0.4.5-py3-none-any.whl": "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
}


def usual_folder() -> Path:
    return user_cache_path("narrator", appauthor=False) / "wheels"


def missing(folder: Path) -> list[str]:
    """Those that are not in the folder, or are not what was pinned."""
    found = {name: hashlib.sha256((folder / name).read_bytes()) for name in PINNED if (folder / name).is_file()}
    return [name for name in PINNED if name not in found or found[name].hexdigest() != PINNED[name]]


def fetch(folder: Path) -> None:
    """With pip, which knows the user's mirror, proxy and certificates."""
    wanted = missing(folder)
    with TemporaryDirectory() as scratch:
        command = [
            sys.executable,
            "-P",
            "-m",
            "pip",
            "download",
            "--quiet",
            "--disable-pip-version-check",
            "--no-input",
        ]
        command += ["--no-deps", "--only-binary", ":all:", "--retries", "1", "--dest", scratch]
        command += ["--platform", f"pyemscripten_{pyodide.ABI}_wasm32", "--python-version", pyodide.PYTHON]
        command += ["==".join(name.split("-")[:2]) for name in wanted]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise Unusable(
                f"pip could not fetch the packages that a site needs: {cause}\n"
                "The first 'narrator publish' needs a network. Without one, name a copy of them with --wheels FOLDER."
            )
        if wrong := [name for name in missing(Path(scratch)) if name in wanted]:
            raise Unusable(f"The {wrong[0]} that pip fetched does not have the hash that it should, and is not used.")
        folder.mkdir(parents=True, exist_ok=True)
        for name in wanted:
            shutil.copyfile(Path(scratch, name), folder / name)


def contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Every file of every wheel, by its path."""
    for name in PINNED:
        with ZipFile(folder / name) as wheel:
            yield from ((path, wheel.read(path)) for path in wheel.namelist())
