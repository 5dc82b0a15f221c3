"""Progress on a terminal. Quick work shows none, and imports nothing for it."""

import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from narrator.analysis.simulation.results import Progress, unwatched
from narrator.scenario.inert import inert

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """It is drawn when it is told of progress, and has no thread, so the work may fork. A total of 0 is unknown."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    began, show = monotonic(), None
    due = began + QUIET_SECONDS

    def told(done: int, total: int) -> None:
        nonlocal due, show
        if monotonic() >= due:
            show = show or drawn.enter_context(_drawn(label, began))
            show(done, total)
            due = monotonic() + REDRAW_SECONDS

    with ExitStack() as drawn:
        yield told


@contextmanager
def waiting(label: str) -> Iterator[None]:
    """For work that cannot say how far it has got."""
    with progress_bar(label) as progress:
        if progress is unwatched:
            yield
            return
        over = threading.Event()

        def tick() -> None:
            while not over.wait(REDRAW_SECONDS):
                progress(0, 0)

        (ticker := threading.Thread(target=tick, daemon=True)).start()
        try:
            yield
        finally:
            over.set()
            ticker.join()


@contextmanager
def _drawn(label: str, began: float) -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    name, count = (progress.TextColumn(f"{{task.fields[{field}]}}", markup=False) for field in ("name", "count"))
    bar = progress.Progress(
        *(name, progress.BarColumn(), count, progress.TimeElapsedColumn()),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
        get_time=monotonic,
    )
    task = bar.add_task("", total=None, name=inert(label), count="")
    bar.tasks[0].start_time = began
    with bar:
        yield lambda done, total: bar.update(
            task, completed=done, total=total or None, count=f"{done:,}/{total:,}" if total else "", refresh=True
        )
