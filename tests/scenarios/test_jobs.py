"""The bundled jobs are sound, substantial and fair."""

import json

import pytest

from narrator.analysis.playtest import playtest
from narrator.engine.scenario import Job
from narrator.frontends.cli import main
from narrator.storage import jobs, parties

BOARD = jobs.board()
REAL = [job for job in BOARD if not job.teach]


def each(postings):
    return pytest.mark.parametrize("posting", postings, ids=lambda posting: posting.name)


def words(scenario):
    """Of prose, without labels or details."""
    scenes = scenario.scenes.values()
    steps = [step for scene in scenes for root in scenario.roots(scene) for step in root.walk()]
    prose = filter(None, [*(scene.text for scene in scenes), *(step.text for step in dict.fromkeys(steps))])
    pieces = [piece for each in prose for passage in each.passages for piece in passage.text.pieces]
    return sum(len(piece.split()) for piece in pieces if isinstance(piece, str))


@each(BOARD)
def test_check_proves_it_sound_and_complete(posting, capsys):
    assert main(["check", posting.name, "--strict", "--json", "--budget", "120"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= {"complete": True, "findings": []}.items()


@each([job for job in REAL if job.rules == "bastards"])
def test_it_is_a_whole_job(posting):
    scenario = jobs.load(posting.path)
    kinds = [scenario.scenes[ending].ending for ending in scenario.endings()]
    assert len(scenario.scenes) >= 25
    assert words(scenario) >= 3000
    assert len(kinds) >= 4
    assert "refused" in kinds
    assert scenario.warnings


def test_the_board_has_over_twenty_thousand_words():
    assert sum(words(jobs.load(posting.path)) for posting in BOARD) > 20_000


@each(REAL)
@pytest.mark.parametrize("size", [1, 4])
def test_careful_play_usually_succeeds_and_random_play_does_worse(posting, size):
    scenario = jobs.load(posting.path)
    job = Job(scenario, parties.ready_made(scenario.game)[:size])
    careful, random = (playtest(job, policy, runs=250).report["accepted_success"] for policy in ("careful", "random"))
    assert 0.55 <= careful <= 0.9
    assert random < careful - 0.05
