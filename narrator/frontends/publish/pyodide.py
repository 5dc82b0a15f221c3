"""The Pyodide that a site runs on."""

import json
from pathlib import Path

from narrator.scenario.problems import Unusable

VERSION = "314.0.8"  # a test holds it to the one in package.json
PYTHON, ABI = "3.14", "2026_0"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
LOCK = "pyodide-lock.json"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
BYTES = 12_250_000  # roughly, of the files whose download the worker can follow
LICENCE = """\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds Python, which is under the Python Software Foundation's licence: https://docs.python.org/3/license.html
"""


def files_in(folder: Path) -> dict[str, bytes]:
    """The files that a site needs from a Pyodide folder, of any release that can load the pinned wheels."""
    advice = f"Give --pyodide the folder of Pyodide {VERSION}, as 'npm install pyodide@{VERSION}' makes it."
    if absent := [name for name in FILES if not (folder / name).is_file()]:
        raise Unusable(f"There is no {absent[0]} in {folder}. {advice}")
    files = {name: (folder / name).read_bytes() for name in FILES}
    try:
        abi = json.loads(files[LOCK])["info"]["abi_version"]
    except (ValueError, LookupError, TypeError):
        abi = None
    if abi != ABI:
        raise Unusable(f"The Pyodide in {folder} is not one that Narrator runs on. {advice}")
    return files
