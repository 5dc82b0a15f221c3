"""PyYAML's Python parser gives the same files and the same messages as its C parser."""

import random

import pytest
import yaml

from narrator.scenario import loader
from narrator.scenario.problems import Invalid
from narrator.scenario.reading import read_text
from narrator.storage.paths import BUNDLED
from tests.players import POST

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no C parser to compare with")

SLIPS = [*"{}[]:,-#'\"\n\t ?*&!|>%@\\", ": ", " #", ""]


def both(source, monkeypatch):
    for parser in (yaml.CBaseLoader, loader.PythonLoader):
        monkeypatch.setattr(loader, "Loader", parser)
        problems = []
        try:
            yield read_text(source, "job.yaml", problems), problems
        except Invalid as invalid:
            yield None, invalid.problems


@pytest.mark.parametrize("path", sorted(BUNDLED.rglob("*.yaml")), ids=lambda path: path.stem)
def test_bundled_files(path, monkeypatch):
    quick, slow = both(path.read_text("utf-8"), monkeypatch)
    assert quick == slow and quick[0]


def test_damaged_files(monkeypatch):
    text, dice = POST.read_text("utf-8"), random.Random(1)
    for _ in range(400):
        at = dice.randrange(len(text))
        source = text[:at] + dice.choice(SLIPS) + text[at + dice.randrange(3) :]
        quick, slow = both(source, monkeypatch)
        assert quick == slow, source
