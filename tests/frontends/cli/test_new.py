import json

import pytest
import yaml
from jsonschema import Draft7Validator

from narrator.frontends.cli import main, schema
from narrator.games import GAMES
from narrator.storage import jobs
from tests.players import LEDGER, POST

SCHEMA = json.loads(schema.as_text())


@pytest.mark.parametrize("rules", GAMES)
def test_the_starter_passes_check_and_points_to_its_schema(tmp_path, capsys, rules):
    assert main(["new", str(tmp_path / "mine"), "--rules", rules]) == 0
    capsys.readouterr()
    assert main(["check", str(tmp_path / "mine.yaml"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= {"complete": True, "findings": []}.items()
    text = (tmp_path / "mine.yaml").read_text("utf-8")
    beside = json.loads((tmp_path / text.partition("\n")[0].partition("$schema=")[2]).read_text())
    Draft7Validator(beside).validate(yaml.safe_load(text))


def test_new_overwrites_nothing(tmp_path):
    (file := tmp_path / "mine.yaml").write_text("mine")
    assert (main(["new", str(file)]), file.read_text()) == (2, "mine")


@pytest.mark.parametrize("path", [LEDGER, POST, *(job.path for job in jobs.board())], ids=lambda path: path.stem)
def test_the_schema_accepts_real_scenarios(path):
    Draft7Validator(SCHEMA).validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


@pytest.mark.parametrize(
    ("old", "new"), [("once:", "onse:"), ("action: leap", "action: lepa"), ("hours: 1", "heal: 1")]
)
def test_the_schema_refuses_mistakes(old, new):
    assert not Draft7Validator(SCHEMA).is_valid(yaml.safe_load(LEDGER.read_text("utf-8").replace(old, new)))


def test_every_key_is_described():
    Draft7Validator.check_schema(SCHEMA)
    keys = {
        f"{name}.{key}": it for name, shape in SCHEMA["definitions"].items() for key, it in shape["properties"].items()
    }
    assert [name for name, key in keys.items() if "description" not in key] == []
