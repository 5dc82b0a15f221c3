"""A transcript of a game that a bot has played."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path

from narrator.engine.questions import Move, Reply, Roll
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.journal.journal import Journal
from narrator.journal.records import Setup
from narrator.storage import parties
from narrator.storage.paths import write_whole
from narrator.storage.transcripts import transcript
from narrator.storage.transcripts.sources import source_of


def record_game(job: Job, replies: Iterable[Reply], path: Path, *, overwrite: bool = False) -> None:
    """`replies` are the engine's, in order from the start, with the rolls among them."""
    setup = Setup(
        edition=job.edition,
        rules=job.game.name,
        seed=0,
        title=job.scenario.title,
        source=source_of(Path(job.scenario.file), path),
        party=[parties.stored(sheet) for sheet in job.party],
        overrides=job.scenario.overrides,
        at=job.at,
        presets=dict(job.presets),
        rehearsal=True,
    )
    journal, waiting, decision = Journal(job, setup), deque(replies), list[Reply]()

    def driver(state: State) -> Reply | None:
        if decision:
            return decision.pop()
        return waiting.popleft() if waiting and isinstance(state.question, Roll) else None

    journal.begin(driver=driver)
    while waiting and journal.prompt():
        decision.append(reply := waiting.popleft())
        words = (reply.verb, reply.hero or "", reply.what) if isinstance(reply, Move) else (str(reply),)
        journal.play(" ".join(words), driver)
    write_whole(path, transcript.whole(setup, journal.turns), overwrite=overwrite)
