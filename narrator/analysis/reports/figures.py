"""A playtest's figures, as plain data. The terminal, the page and `--json` all show this."""

from collections import Counter, defaultdict
from math import sqrt

from narrator.analysis.flow import Entry, Flow
from narrator.analysis.reports.data import (
    EndingFigures,
    FaultFigures,
    FightFigures,
    Frequency,
    Method,
    Place,
    Report,
    SceneFigures,
)
from narrator.analysis.simulation import notes
from narrator.analysis.simulation.graph import UNFINISHED
from narrator.analysis.simulation.results import Results
from narrator.engine.fights import Fight
from narrator.engine.questions import Stopped
from narrator.engine.scenario import Job
from narrator.engine.steps import Scene
from narrator.games.api import game_for
from narrator.scenario.files import Files

KINDS = ("success", "partial", "failure", "refused", UNFINISHED)
LEFT = "left"  # a fight that one of its own steps ended, with a goto
Z = 1.96


def interval(share: float, runs: float) -> tuple[float, float]:
    """Wilson's 95% interval, which is sound near 0 and 1 too. With no runs, the share is exact."""
    if not runs:
        return share, share
    pull = Z * Z / runs
    middle, half = share + pull / 2, sqrt(pull * share * (1 - share) + pull * pull / 4)
    return max(0, (middle - half) / (1 + pull)), min(1, (middle + half) / (1 + pull))


def figures(job: Job, results: Results, method: Method) -> Report:
    games = results.runs or 1
    tallies = [label for label, _, _ in game_for(job).tactics.tallies]
    scenes, flow = job.scenario.scenes.values(), Flow(job.scenario)
    return {
        "title": job.scenario.title,
        "party": list(job.names),
        "runs": results.runs,
        "exact": not results.runs,
        "states": results.states or None,
        **_endings(job, results),
        "mean_decisions": results.decisions / games,
        "decisions": _spread(results.lengths),
        "tallies": {
            label: sum(results.times.get((notes.TALLY, scene, label), 0) for scene in scenes) / games
            for label in tallies
        },
        "scenes": {scene.id: _scene(job, scene, flow, results, tallies) for scene in scenes},
        "ways": [
            {"from": note[1].id, "to": note[2].id, "times": times / games}
            for note, times in results.times.items()
            if note[0] == notes.WAY and note[1] is not note[2]
        ],
        "fights": _fights(results, job.scenario.files),
        "faults": _faults(results, job.scenario.files),
        **method,
    }


def _endings(job: Job, results: Results) -> EndingFigures:
    scenes, ended = job.scenario.scenes, sum(results.ends.values())
    kind_of = {UNFINISHED: UNFINISHED} | {id: scene.ending for id, scene in scenes.items() if scene.ending}
    totals: dict[str, float] = defaultdict(float)
    accepted = succeeded = 0.0
    for end, count in results.ends.items():
        totals[end.ending] += count
        accepted += count * end.accepted
        succeeded += count * (end.accepted and kind_of[end.ending] in ("success", "partial"))
    order = sorted(totals, key=lambda id: (KINDS.index(kind_of[id]), -totals[id], id))
    shares = {id: totals[id] / ended for id in order}
    success = succeeded / accepted if accepted else None
    return {
        "endings": shares,
        "intervals": {id: interval(share, results.runs) for id, share in shares.items()},
        "ending_kinds": {id: kind_of[id] for id in order},
        "kinds": {kind: sum(share for id, share in shares.items() if kind_of[id] == kind) for kind in KINDS},
        "accepted": accepted / ended,
        "accepted_success": success,
        "accepted_success_interval": None if success is None else interval(success, results.runs and accepted),
    }


def _spread(lengths: Counter[int]) -> dict[str, int] | None:
    if not lengths:
        return None
    marks, passed, total = {}, 0, lengths.total()
    for length, count in sorted(lengths.items()):
        passed += count
        for name, share in (("least", 0), ("p10", 0.1), ("median", 0.5), ("p90", 0.9), ("most", 1)):
            if name not in marks and passed >= share * total:
                marks[name] = length
    return marks


def _seen(note: notes.Note, results: Results) -> Frequency:
    share = results.games[note] / results.runs if results.runs else None
    return {"times": results.times.get(note, 0) / (results.runs or 1), "share": share}


def _place(files: Files, line: int) -> Place:
    file, own = files.locate(line)
    return {"line": own} if own == line else {"line": own, "file": file}


def _scene(job: Job, scene: Scene, flow: Flow, results: Results, tallies: list[str]) -> SceneFigures:
    games, choices, withheld = results.runs or 1, {}, list[str]()
    for option in (*flow.options(scene), *flow.options(Entry(scene))):
        id = f"{option.id} ({flow.scenario.files.describe(option.line)})" if option.id in choices else option.id
        choices[id] = _seen((notes.CHOICE, scene, option), results)
        withheld += [id] * (option.unlisted in job.unlisted)
    return {
        **_seen((notes.SCENE, scene, None), results),
        **_place(flow.scenario.files, scene.line),
        "ending": scene.ending,
        "falls": results.times.get((notes.FALL, scene, None), 0) / games,
        "tallies": {label: results.times.get((notes.TALLY, scene, label), 0) / games for label in tallies},
        "choices": choices,
        "withheld": withheld,
    }


def _fights(results: Results, files: Files) -> list[FightFigures]:
    """Figures for each fight. A trigger's fight is counted as one, whatever scene it starts in."""
    began: dict[Fight, float] = defaultdict(float)
    ended: dict[tuple[Fight, str], float] = defaultdict(float)
    for note, times in results.times.items():
        if times and note[0] == notes.FIGHT:
            began[note[2]] += times
        elif note[0] == notes.OUTCOME:
            ended[note[2]] += times
    fights: list[FightFigures] = []
    for fight, times in sorted(began.items(), key=lambda item: item[0].line):
        outcomes = {outcome: ended[fight, outcome] / times for outcome in fight.outcomes}
        outcomes[LEFT] = max(0.0, round(1 - sum(outcomes.values()), 9))
        shares = {outcome: share for outcome, share in outcomes.items() if share}
        fights.append(
            {
                "scene": fight.scene or None,
                **_place(files, fight.line),
                "times": times / (results.runs or 1),
                "outcomes": shares,
            }
        )
    return fights


def _faults(results: Results, files: Files) -> list[FaultFigures]:
    counts: dict[Stopped, float] = defaultdict(float)
    for end, count in results.ends.items():
        if end.fault:
            counts[end.fault] += count
    return [
        {
            "code": fault.code,
            **_place(files, fault.line),
            "message": fault.message,
            "share": count / (results.runs or 1),
        }
        for fault, count in sorted(counts.items())
    ]
