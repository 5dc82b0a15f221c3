"""From folders of transcripts to a review."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from narrator.analysis.playtest import playtest
from narrator.analysis.reports import wording
from narrator.analysis.reports.data import Report
from narrator.analysis.reports.review_data import JobReview, Review, SceneReview, Today, Unheard, Why
from narrator.analysis.review.finding import Finder, Found
from narrator.analysis.review.gathering import Copy, gather
from narrator.analysis.review.misses import first_move, why_missed
from narrator.analysis.review.pastes import FOR_A_RULING, Pastes
from narrator.analysis.review.tally import Missed, Tally
from narrator.engine.scenario import Job, Scenario
from narrator.journal.records import Heard, Setup
from narrator.journal.timeline import Position
from narrator.journal.turns import Turn

T = TypeVar("T")

# Types a line at a point of play. It gives the turn that came of it, if any, and the id of whoever was spoken to.
Rehear = Callable[[Job, Setup, Position, str], tuple[Turn | None, str | None]]
Bots = tuple[Scenario, Report]


class Reviewed(NamedTuple):
    review: Review
    bots: list[Bots | None]  # for each of its jobs


def review(paths: Iterable[Path], given: Path | None, runs: int, rehear: Rehear) -> Reviewed:
    """`given` is today's scenario, if the transcripts do not lead to it. Bots play each job `runs` times."""
    finder, (games, files) = Finder(given), gather(paths)
    by_job: dict[object, list[tuple[list[Copy], Found]]] = {}
    for copies, found in zip(games, finder.find_all([copies[0] for copies in games]), strict=True):
        setup = copies[0].setup
        key = Path(found.job.scenario.file).resolve() if found.job else (setup.rules, setup.title)
        by_job.setdefault(key, []).append((copies, found))
    first = given.resolve() if given else None
    unmatched = str(given) if first and first not in by_job else None
    whole = Reviewed({"games": len(games), "unheard": [], "jobs": [], "files": files, "unmatched": unmatched}, [])
    for _, played in sorted(by_job.items(), key=lambda job: (job[0] != first, -len(job[1]))):
        _add_job(whole, played, runs, rehear)
    return whole


def _add_job(whole: Reviewed, played: Sequence[tuple[list[Copy], Found]], runs: int, rehear: Rehear) -> None:
    tally = Tally()
    for copies, found in played:
        tally.add(copies, found.job)
    setup, reason = played[0][0][0].setup, played[0][1].reason
    bots = _bots([found.job for _, found in played if found.job], runs)
    scenario, report = bots or (None, None)
    scenes = dict(tally.scenes(scenario, list(report["scenes"]) if report else []))
    if report:
        _set_beside(scenes, report)
    job: JobReview = {
        "title": scenario.title if scenario else setup.title,
        "file": scenario.file if scenario else None,
        "not_found": reason,
        "free_play": setup.source is None,
        "games": tally.games,
        "finished": tally.finished,
        "older_draft": tally.older,
        "veiled": tally.veiled,
        "bots": wording.method(report) if report else None,
        "scenes": scenes,
        "ways": [{"from": way[0], "to": way[1], "times": times / tally.games} for way, times in tally.ways.items()],
    }
    pastes, order = Pastes(scenario), {id: place for place, id in enumerate(scenes)}
    for missed in sorted(tally.missed.values(), key=lambda each: (order[each.scene], -each.whys.total())):
        line = _unheard(missed, len(whole.bots), rehear)
        line["paste"] = pastes.offer(line, missed.where[2].state if missed.where else None) if setup.source else None
        whole.review["unheard"].append(line)
    whole.review["jobs"].append(job)
    whole.bots.append(bots)


def _bots(jobs: Sequence[Job], runs: int) -> Bots | None:
    """They play with a party of the size that the testers most often had."""
    size = _commonest(Counter(len(job.party) for job in jobs))
    usual = next((job for job in jobs if len(job.party) == size), None)
    return (usual.scenario, playtest(Job(usual.scenario, usual.party), runs=runs).report) if usual else None


def _set_beside(scenes: dict[str, SceneReview], report: Report) -> None:
    """Bots take no unlisted choice, so they have no figure for one."""
    for id, theirs in report["scenes"].items():
        scenes[id]["bots"] = theirs["share"]
        for name, choice in theirs["choices"].items():
            taken = scenes[id]["choices"].setdefault(name, {"games": 0, "bots": None})
            taken["bots"] = None if name in theirs["withheld"] else choice["share"]


def _commonest(counts: Counter[T]) -> T | None:
    return max(counts, key=counts.__getitem__, default=None)


def _unheard(missed: Missed, job: int, rehear: Rehear) -> Unheard:
    today = _today(*rehear(*missed.where, missed.typed)) if missed.where else None
    if missed.where and missed.typed.startswith(FOR_A_RULING):  # which always gets one, so its words are tried alone
        alone = _today(*rehear(*missed.where, missed.typed.removeprefix(FOR_A_RULING)))
        today = alone if alone["heard"] == "move" else today
    return {
        "job": job,
        "scene": missed.scene,
        "typed": missed.typed,
        "count": missed.whys.total(),
        "games": len(missed.games),
        "why": missed.whys.most_common(1)[0][0],
        "took": _commonest(missed.took),
        "then": _commonest(missed.then),
        "understood": today["heard"] in ("move", "question", "command") if today else None,
        "today": today,
        "paste": None,
    }


def _today(turn: Turn | None, person: str | None) -> Today:
    if turn is None:
        return {"heard": "command", "as": None, "person": None}
    record = turn.record
    heard: Heard | Why | None = why_missed(record.heard, turn.lines()) if record.kind != "move" else None
    if record.heard == "guess" and not heard:  # it was understood, and only its cost was asked about
        heard = "move"
    return {"heard": heard or record.heard or "command", "as": first_move(record), "person": person}
