import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from multiprocessing import active_children, get_all_start_methods
from pathlib import Path

import pytest

from narrator.analysis.playtest import playtest
from narrator.analysis.simulation import batches, cores, parcels, sampling
from narrator.analysis.simulation.cores import Cores
from narrator.frontends.cli import main
from tests.analysis.bench import job

SCENES = """
  a: {market: true, choices: {fight: {label: F, goto: b}, pry: {label: P, check: {action: aim, success: c}}}}
  b: {fight: {foes: [{name: thugs, goons: 5}], won: a, retreat: c, lost: lost}}
  c: {table: {1: pit, 2-4: won, 5-6: b}}
  pit: {choices: {wait: {label: W}}}
"""
METHODS = [method for method in ("fork", "spawn") if method in get_all_start_methods()]
load = partial(job, SCENES, size=2)
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")


def played(runs=300, **flags):
    report, examples = playtest(load(), runs=runs, seed=3, **flags)
    return json.dumps(report | {"seconds": 0}), examples


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(sampling, "LEAST_PATIENCE", 400)


def eager(monkeypatch, method):
    """Starts workers for any run. The first process waits for them, so that they play some of it."""
    received, unpack, play, me = [], parcels.Parts.unpack, batches.Batches.play, os.getpid()
    monkeypatch.setattr(cores, "start_method", lambda: method)
    monkeypatch.setattr(cores, "WORTH_A_WORKER", {method: 1e-9})
    monkeypatch.setattr(cores, "SHARE_SECONDS", 0)
    monkeypatch.setattr(parcels.Parts, "unpack", lambda *args: received.append(1) or unpack(*args))

    def slowly(self, share):
        if os.getpid() == me and share[0]:
            for child in active_children():
                child.join(0.05 if received else 2)
        return play(self, share)

    monkeypatch.setattr(batches.Batches, "play", slowly)
    return received


@pytest.mark.parametrize(("method", "most"), [(method, 2 + (method == "fork")) for method in METHODS])
def test_one_seed_gives_one_result_on_any_number_of_cores(monkeypatch, method, most):
    alone = played()
    assert '"unfinished": 0,' not in alone[0]
    received = eager(monkeypatch, method)
    assert played(cores=Cores(most, load)) == alone
    assert received and not active_children()


def test_the_command_can_spawn_its_workers(monkeypatch, capsys):
    def report(*flags):
        assert main(["playtest", "tutorial", "--runs", "120", "--json", "--set", "alarms=1", *flags]) == 0
        return json.loads(capsys.readouterr().out) | {"seconds": 0}

    alone = report("--cores", "1")
    received = eager(monkeypatch, "spawn")
    monkeypatch.setattr(cores, "available", lambda: 2)
    assert report() == alone
    assert received


def test_a_worker_that_has_no_job_costs_nothing(monkeypatch):
    alone = played()
    received = eager(monkeypatch, "spawn")
    assert played(cores=Cores(2, type(None))) == alone
    assert not received


def test_a_small_run_starts_no_worker(monkeypatch):
    monkeypatch.setattr("multiprocessing.get_context", None)
    assert playtest(job("a: {table: {1: lost, 2-6: won}}"), runs=50, cores=Cores(8, load)).report["runs"] == 50


def test_a_game_played_in_place_is_the_game_played_along_the_graph(monkeypatch):
    monkeypatch.setattr(batches, "RECURRING", 0)
    along = played()
    monkeypatch.setattr(batches, "RECURRING", 2)
    assert played() == along


def test_a_long_game_that_is_set_aside_is_played_to_its_end(monkeypatch):
    scenes = """
  a: {table: {1: b, 2-6: won}}
  b: {table: {1: c, 2-6: won}}
  c: {table: {1: d, 2-6: won}}
  d: {add: {n: 1}, branch: [{if: n < 350, table: {1-3: d, 4-6: {text: Again., goto: d}}}, lost]}
"""
    finished, finish = [], batches.Batches.finish
    monkeypatch.setattr(batches.Batches, "finish", lambda *args: finished.extend(args[1]) or finish(*args))
    report = playtest(job(scenes, top="vars: {n: 0}"), runs=2000).report
    assert report["endings"]["lost"] * 2000 == pytest.approx(len(finished))
    assert report["scenes"]["d"]["times"] == pytest.approx(350 * report["endings"]["lost"])
    assert report["runs"] == 2000


def group(leader):
    """The live processes in a process group."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, pgrp = path.read_text().rpartition(")")[2].split()[:3]
            found += [path] * (int(pgrp) == leader and state != "Z")
    return found


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(("method", "stop"), [("fork", "ctrl-c"), ("spawn", "ctrl-c"), ("fork", "kill")])
def test_no_process_is_left_behind(method, stop):
    code = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from narrator.analysis.simulation import cores; from narrator.frontends.cli import main;"
        f"cores.start_method, cores.available = lambda: {method!r}, lambda: 2;"
        "sys.exit(main(['playtest', 'tutorial', '--runs', '20000']))"
    )
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE, start_new_session=True) as first:
        try:
            until(lambda: len(group(first.pid)) >= (2 if method == "fork" else 3))
            time.sleep(0.2)
            os.killpg(first.pid, signal.SIGINT) if stop == "ctrl-c" else first.kill()
            assert first.communicate(timeout=60)[1] == b""
            assert first.returncode == (130 if stop == "ctrl-c" else -signal.SIGKILL)
            until(lambda: not group(first.pid))
        finally:
            first.kill()
