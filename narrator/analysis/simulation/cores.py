"""Shares a playtest's batches among processes.

The first process would play them all by itself, so a worker that is slow to start, or dies, only costs time.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from narrator.analysis.simulation.batches import Batches, LongGame, Played
from narrator.analysis.simulation.bots import POLICIES
from narrator.analysis.simulation.graph import Graph
from narrator.analysis.simulation.parcels import Parts
from narrator.analysis.simulation.results import Progress, Results, unwatched
from narrator.engine.scenario import Job

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

SHARE_SECONDS = 0.08  # a share is the batches that are played, and sent, together
WORTH_A_WORKER = {"fork": 0.15, "spawn": 1.0}  # seconds of work


class Cores(NamedTuple):
    """`load` can be pickled, and gives a spawned worker the same job, or None if its files have changed."""

    most: int
    load: Callable[[], Job | None]


def available() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_method() -> str:
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def sample(graph: Graph, runs: int, seed: int, cores: Cores | None = None, progress: Progress = unwatched) -> Results:
    batches, parts = Batches(graph, runs, seed, progress), Parts(graph.job.scenario)
    results, long_games, done = batches.trial, list[LongGame](), set[range]()

    def keep(share: range, played: Played) -> None:
        if share not in done:
            done.add(share)
            results.merge(played.results)
            long_games.extend(played.long_games)
            progress(results.runs, runs)

    began = perf_counter()
    keep(first := range(min(1, batches.count)), batches.play(first))
    each = max(perf_counter() - began, 1e-4)
    size, method = max(1, round(SHARE_SECONDS / each), min(batches.count // 100, 40)), start_method()
    shares = [range(at, min(at + size, batches.count)) for at in range(1, batches.count, size)]
    processes = max(1, min(cores.most, int(each * batches.count / WORTH_A_WORKER[method]))) if cores else 1
    graph.room //= processes
    with _workers(method, batches, cores, [_order(shares, n, processes) for n in range(1, processes)]) as parcels:
        for share in _order(shares, 0, processes):
            for parcel in parcels():
                keep(*parts.unpack(parcel))
            if share not in done:
                keep(share, batches.play(share))
    results.merge(batches.finish(long_games, progress))
    parts.put_in_order(results)
    return results


def _order(shares: list[range], process: int, processes: int) -> list[range]:
    """A process's own shares. Then it helps from the far end: a worker with the first process's, and that with all."""
    own = shares[process::processes]
    others = shares[::processes] if process else [share for at, share in enumerate(shares) if at % processes]
    return own + others[::-1]


@contextmanager
def _workers(
    method: str, batches: Batches, cores: Cores | None, orders: list[list[range]]
) -> Iterator[Callable[[], Iterator[bytes]]]:
    """Starts a worker for each order, and gives a function for the parcels that have come. No worker outlives this."""
    if not (cores and orders):
        yield lambda: iter(())
        return
    import multiprocessing
    from multiprocessing.connection import wait

    context = multiprocessing.get_context("fork") if method == "fork" else multiprocessing.get_context("spawn")
    inboxes: list[Connection] = []
    workers = []

    def parcels() -> Iterator[bytes]:
        while ready := wait(inboxes, 0):
            for inbox in [inbox for inbox in inboxes if inbox in ready]:
                try:
                    yield inbox.recv_bytes()
                except (EOFError, OSError):
                    inboxes.remove(inbox)

    plan = _Plan(cores.load, batches.graph.policy.name, batches.runs, batches.seed, batches.graph.room)
    try:
        # Workers inherit this, and leave Ctrl-C to the first process. If no more can be had, those started will do.
        with _ignoring_interrupts(), suppress(OSError):
            for order in orders:
                inbox, outbox = context.Pipe(duplex=False)
                inboxes.append(inbox)
                given = (batches, inboxes) if method == "fork" else (plan, [])
                worker = context.Process(target=_work, args=(*given, order, outbox), daemon=True)
                with outbox:
                    worker.start()
                workers.append(worker)
        yield parcels
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


class _Plan(NamedTuple):
    load: Callable[[], Job | None]
    policy: str
    runs: int
    seed: int
    room: int


def _work(given: Batches | _Plan, inherited: "list[Connection]", order: list[range], outbox: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for inbox in inherited:
        inbox.close()  # so that sending fails, and this worker stops, if the first process is killed
    if isinstance(given, Batches):
        _send(given, order, outbox)
    elif job := given.load():
        graph = Graph(POLICIES[given.policy](job))
        with graph.in_use():
            batches = Batches(graph, given.runs, given.seed)
            graph.room = given.room
            _send(batches, order, outbox)


def _send(batches: Batches, order: list[range], outbox: "Connection") -> None:
    parts = Parts(batches.graph.job.scenario)
    with suppress(OSError):
        for share in order:
            outbox.send_bytes(parts.pack(share, batches.play(share)))
