"""A job in several files."""

import json
import os

import pytest
import yaml
from jsonschema import Draft7Validator

from narrator.frontends.cli import main, schema
from narrator.scenario import reading
from narrator.scenario.problems import Invalid
from narrator.storage import jobs
from tests.players import EXAMPLES, start

TOP = "title: T\nrules: bastards\nstart: a\n"
PART = "scenes:\n  a: {choices: {go: {label: Go, goto: z}}}\n  z: {ending: success}\n"


def write(folder, include, **files):
    for name, text in {"job": f"{TOP}include: {include}\n", **files}.items():
        path = folder / f"{name.replace('__', '/')}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return folder / "job.yaml"


def refusal(path):
    with pytest.raises(Invalid) as invalid:
        jobs.load(path)
    return str(invalid.value)


def test_files_are_found_from_the_one_that_names_them_and_read_once(tmp_path):
    files = {"p__a": f"include: ../v.yaml\n{PART}", "p__b": "include: [a.yaml]", "v": "vars: {n: 1}"}
    scenario = jobs.load(write(tmp_path, "[p/*.yaml, v.yaml]", **files, **{"p__b.says": "odd: 1", "p__.#a": "?"}))
    assert (scenario.vars, len(scenario.files.names)) == ({"n": 1}, 4)


@pytest.mark.parametrize(
    ("part", "says"),
    [
        (PART.replace("goto: z", "goto: zz"), "more.yaml:2:39: Unknown scene 'zz'"),
        (f"{PART}  b:\n    text: Guard: Halt!\n", "more.yaml:5:"),
        (f"{PART}title: U\n", "more.yaml:4:1: An included file cannot hold 'title'"),
        (f"{PART}rules: and-play\n", "more.yaml:4:8: The job is for 'bastards'"),
        (f"{PART}include: job.yaml\n", "more.yaml:4:10: 'job.yaml' would include itself"),
        (f"{PART}include: other.yaml\n", "other.yaml:1:10: 'a' is already at more.yaml:2"),
        (f"{PART}include: ohter.yaml\n", "Did you mean 'other.yaml'"),
        ("", "more.yaml:1:1: The file is empty"),
        ("- a", "more.yaml:1:1: An included file should hold"),
    ],
)
def test_a_mistake_is_at_its_own_file_and_line(tmp_path, part, says):
    assert says in refusal(write(tmp_path, "more.yaml", more=part, other="scenes: {a: {goto: z}}"))


@pytest.mark.parametrize("name", ["../secret.yaml", "../*.yaml", "link.yaml", "l*.yaml", "out/secret.yaml", "ABSOLUTE"])
def test_it_cannot_leave_the_jobs_folder(tmp_path, name):
    (secret := tmp_path / "secret.yaml").write_text("hunter2: x")
    job = write(tmp_path / "job", json.dumps(name.replace("ABSOLUTE", str(secret))))
    (job.parent / "link.yaml").symlink_to(secret)
    (job.parent / "out").symlink_to(tmp_path)
    assert "job's folder" in refusal(job) and "hunter2" not in refusal(job)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_only_ordinary_files_are_read(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    (tmp_path / "loop.yaml").symlink_to("loop.yaml")
    assert refusal(write(tmp_path, "[pipe.yaml, loop.yaml]")).count("There is no file") == 2


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES", 150), ("MOST_VALUES", 30)])
def test_the_limits_apply_to_the_whole(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(reading, limit, most)
    assert "job" in refusal(write(tmp_path, "[a.yaml, b.yaml]", a=PART, b="vars: {a: 1, b: 2, c: 3, d: 4}")).split()


def test_findings_and_faults_name_the_file(tmp_path, capsys):
    part = "vars: {n: 0, idle: 1}\nscenes:\n  a:\n    choices:\n      go: {label: Go, hours: 1 // n}\n"
    job = write(tmp_path, "more.yaml", more=f"{part}      out: {{label: Out, goto: z}}\n  z: {{ending: success}}\n")
    main(["check", str(job), "--json"])
    found = json.loads(capsys.readouterr().out)["findings"]
    more = str(tmp_path / "more.yaml")
    assert [(each["code"], each["file"], each["line"]) for each in found] == [("unused", more, 1), ("runtime", more, 5)]
    main(["playtest", str(job), "--runs", "20", "--policy", "random"])
    assert "more.yaml:5" in capsys.readouterr().out
    assert "more.yaml:5: Division" in start(tmp_path, job.read_text()).type("go").text


def test_reload_and_resume_see_an_edit_to_an_included_file(tmp_path):
    player = start(tmp_path, write(tmp_path, "more.yaml", more=PART).read_text())
    (tmp_path / "more.yaml").write_text(PART.replace("{go:", "{hop: {label: Hop}, go:"))
    assert player.type("reload").options == ["hop", "go"]
    (tmp_path / "more.yaml").write_text(PART)
    assert player.resume().options == ["go"]


def test_the_board_lists_a_job_whose_scenes_are_all_included(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "JOBS", tmp_path)
    write(tmp_path, "[job/*.yaml]\nsummary: S", job__a=PART)
    assert [posting.name for posting in jobs.board()] == ["job"]
    assert "a" in jobs.load(jobs.find("job")).scenes


def test_the_editors_schema_knows_an_included_file():
    validator = Draft7Validator(json.loads(schema.as_text()))
    for path in (EXAMPLES / "the-night-mail.yaml", EXAMPLES / "the-night-mail/guard.yaml"):
        assert validator.is_valid(yaml.safe_load(path.read_text("utf-8")))
    heals = {"scenes": {"a": {"heal": 1, "goto": "a"}}}
    assert validator.is_valid(heals) and validator.is_valid(heals | {"rules": "and-play"})
    assert not any(map(validator.is_valid, [heals | {"rules": "bastards"}, {"scenes": {"a": {"gotto": "a"}}}]))
