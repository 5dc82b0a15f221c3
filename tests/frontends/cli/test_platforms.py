"""The real command, on unusual machines and with unusual streams and paths."""

import os
import subprocess
import sys

import pytest

from narrator.frontends.cli import main
from tests.players import ANSA, LEDGER, resumed, start


def narrator(*arguments, before="", **streams):
    code = f"import sys\n{before}\nfrom narrator.frontends.cli import command\nsys.exit(command())"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": ""} | streams
    return subprocess.run([sys.executable, "-c", code, *map(str, arguments)], text=True, **streams)


@pytest.fixture
def unread():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_check_keeps_its_verdict_when_its_reader_leaves(tmp_path, unread, flags):
    (bad := tmp_path / "bad.yaml").write_text("title: T\n")
    for jobs, status in (([LEDGER], 0), ([LEDGER, bad], 1)):
        done = narrator("check", *jobs, *flags, stdout=unread)
        assert (done.returncode, done.stderr) == (status, "")


def test_replay_keeps_its_verdict_when_its_reader_leaves(tmp_path, unread):
    start(tmp_path).edit("ploughman", "sailor").leave()
    assert narrator("replay", tmp_path / "log.md", stdout=unread).returncode == 1


def test_a_refusal_that_nobody_reads_is_still_a_refusal(unread):
    assert narrator("play", "nothing.yaml", stdout=unread, stderr=unread).returncode == 2


def test_a_game_that_nobody_sees_goes_no_further(tmp_path, unread):
    log = tmp_path / "log.md"
    done = narrator("play", LEDGER, "--party", ANSA, "--transcript", log, stdout=unread, input="accept\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "accept" in resumed(log).options


@pytest.mark.parametrize("closed", [0, 1, 2])
@pytest.mark.parametrize(("command", "status"), [(("play", LEDGER, "--party", ANSA), 0), ((), 0), (("map", "x"), 2)])
def test_a_closed_stream_is_an_empty_one(closed, command, status):
    done = narrator(*command, preexec_fn=lambda: os.close(closed))
    assert done.returncode == status and "Traceback" not in done.stderr


@pytest.mark.parametrize("path", ["~job.yaml", "~no-such-user/job.yaml"])
@pytest.mark.parametrize("command", ["play", "check", "campaign new", "play tutorial --party"])
def test_a_tilde_that_names_no_home_is_part_of_the_name(capsys, command, path):
    assert main([*command.split(), path]) == 2
    assert f"Cannot read {path}" in capsys.readouterr().err


@pytest.mark.parametrize("typed", ["~job.yaml", "~/~job.yaml"])
def test_a_file_whose_name_starts_with_a_tilde_is_found(tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "~job.yaml").write_bytes(LEDGER.read_bytes())
    assert main(["map", typed]) == 0


@pytest.mark.parametrize("command", ["play tutorial --party Wren", "jobs", "lore", "rules boost"])
def test_pyyaml_needs_no_c_parser(command):
    done = narrator(*command.split(), before="sys.modules['yaml._yaml'] = None")
    assert (done.returncode, done.stderr) == (0, "")


def test_only_a_proof_needs_oxidd(tmp_path):
    absent, page = "sys.modules['oxidd'] = None", tmp_path / "report.html"
    assert narrator("playtest", LEDGER, "--runs", 5, "--html", page, before=absent).returncode == 0
    assert "<svg" in page.read_text("utf-8")
    done = narrator("check", LEDGER, before=absent)
    assert done.returncode == 2 and "pip install oxidd" in done.stderr
