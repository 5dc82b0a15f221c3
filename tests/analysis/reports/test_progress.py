import io
import time

import pytest

from narrator.analysis.reports import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def stderr(monkeypatch, screen, quiet=0):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet)
    return screen


def test_slow_work_shows_how_far_it_has_got(monkeypatch):
    screen = stderr(monkeypatch, Terminal())
    with progress.progress_bar("[red]Party") as told:
        told(1200, 4000)
        assert "[red]Party" in screen.getvalue() and "1,200/4,000" in screen.getvalue()


def test_work_that_reports_nothing_still_shows(monkeypatch):
    screen, deadline = stderr(monkeypatch, Terminal()), time.monotonic() + 30
    with progress.waiting("Checking"):
        while "Checking" not in screen.getvalue():
            assert time.monotonic() < deadline
            time.sleep(0.02)


@pytest.mark.parametrize(("screen", "quiet"), [(Terminal(), 600), (io.StringIO(), 0)])
def test_quick_work_and_a_pipe_show_nothing(monkeypatch, screen, quiet):
    stderr(monkeypatch, screen, quiet)
    with progress.progress_bar("Party") as told:
        told(1, 2)
    assert screen.getvalue() == ""
