import hashlib
import os
from zipfile import ZipFile

import pytest

from narrator.frontends.publish import wheels

WHEEL = "stand_in-1.0-py3-none-any.whl"


@pytest.fixture(autouse=True)
def wheel(tmp_path, monkeypatch):
    """One small wheel is pinned in place of the real ones, and its folder is all that pip can see."""
    (index := tmp_path / "index").mkdir()
    with ZipFile(index / WHEEL, "w") as made:
        made.writestr("stand_in.py", "")
        made.writestr("stand_in-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: stand-in\nVersion: 1.0\n")
        made.writestr("stand_in-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        made.writestr("stand_in-1.0.dist-info/licenses/LICENSE", "Do as you like.")
    monkeypatch.setattr(wheels, "PINNED", {WHEEL: hashlib.sha256((index / WHEEL).read_bytes()).hexdigest()})
    monkeypatch.setattr(wheels, "usual_folder", lambda: index)
    for name, value in {"CONFIG_FILE": os.devnull, "NO_INDEX": "1", "FIND_LINKS": str(index)}.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    return index / WHEEL
