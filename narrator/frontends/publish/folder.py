"""Writing a site into its folder, and never over a file that is not the site's own."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from narrator.frontends.publish.manifest import NAME, Manifest
from narrator.scenario.problems import Unusable
from narrator.storage import json_files


def earlier_files(folder: Path) -> list[str]:
    """Those of the site that is there. Raises `Unusable` unless it is a site, or empty but for a repository."""
    if (folder / NAME).is_file():
        return json_files.read(folder / NAME, Manifest).files
    if os.path.lexists(folder) and not (folder.is_dir() and all(path.name == ".git" for path in folder.iterdir())):
        raise Unusable(f"{folder} is not a site that Narrator made, and is left as it is. Give a new or empty folder.")
    return []


def write(folder: Path, manifest: Manifest, files: Mapping[str, bytes]) -> None:
    """Files that the author has added, such as a CNAME, are kept."""
    earlier = earlier_files(folder)
    every = sorted({*earlier, *files})
    _refuse_escapes(folder, every)
    if theirs := [name for name in files if name not in earlier and os.path.lexists(folder / name)]:
        raise Unusable(f"{folder / theirs[0]} is not the site's own, and would be overwritten. Move it away first.")
    # Listed before they are written, so that a run which is cut short can be run again.
    json_files.write(folder / NAME, manifest.model_copy(update={"files": every}))
    for name in every:
        path = folder / name
        path.unlink(missing_ok=True)
        if name in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])
        else:
            with suppress(OSError):  # unless that was its last file
                path.parent.rmdir()
    json_files.write(folder / NAME, manifest)


def _refuse_escapes(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        if not (folder / name).parent.resolve().is_relative_to(folder.resolve()):
            raise Unusable(f"The site's file '{name}' would be outside {folder}. Publish to a new folder.")
