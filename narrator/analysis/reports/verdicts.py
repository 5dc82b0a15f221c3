"""A verdict as plain data, with its witnesses written out, and as lines that an editor can follow."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from narrator.analysis.proof.findings import Finding, Verdict
from narrator.library.places import home
from narrator.script.inert import inert
from narrator.script.problems import Unusable

Report = dict[str, Any]


def of(path: Path, verdict: Verdict) -> Report:
    unplaced = any(not finding.column for finding in (*verdict.findings, *verdict.doubts))
    source = path.read_text("utf-8", "replace").split("\n") if unplaced else []
    return {
        "file": str(path),
        "complete": verdict.complete,
        "findings": [
            {"severity": finding.severity, **_placed(path, source, finding), **_witnessed(path, finding)}
            for finding in verdict.findings
        ],
        "unsettled": [_placed(path, source, doubt) for doubt in verdict.doubts],
        "limits": [{"file": str(path), "budget": verdict.limit}] if verdict.limit else [],
    }


def merged(reports: list[Report]) -> Report:
    lists = {key: [each for report in reports for each in report[key]] for key in ("findings", "unsettled", "limits")}
    return {"complete": all(report["complete"] for report in reports), **lists}


def _placed(path: Path, source: list[str], finding: Finding) -> Report:
    code, line, column, scene, message, _ = finding
    text = "".join(source[line - 1 : line])
    column = column or len(text) - len(text.lstrip()) + 1
    return {"code": code, "file": str(path), "line": line, "column": column, "scene": scene, "message": message}


def _witnessed(path: Path, finding: Finding) -> Report:
    if not finding.witness:
        return {"witness": None}
    from narrator.journal.recording import record_game

    try:
        record_game(*finding.witness, file := _free_path(path, finding))
    except Unusable as error:
        return {"witness": None, "message": f"{finding.message} Its witness was not saved. {error}"}
    return {"witness": str(file)}


def _free_path(path: Path, finding: Finding) -> Path:
    """An earlier witness may have been played on, so none is replaced."""
    stem = re.sub(r"[^\w-]", "_", f"{path.stem[:30]}-{finding.code}-{(finding.scene or '')[:20]}")
    folder = home().absolute() / "witnesses"
    return next(file for number in count(1) if not (file := folder / f"{stem}-{number}.md").exists())


def lines(report: Report) -> Iterator[str]:
    for finding in report["findings"]:
        yield _line(finding, finding["severity"])
        if finding["witness"]:
            yield f"    See it: narrator resume {inert(shlex.quote(finding['witness']))}"
    yield from (_line(doubt, "unsettled") for doubt in report["unsettled"])
    yield inert(f"{report['file']}: {_summary(report)}")


def _line(finding: Report, kind: str) -> str:
    return inert("{file}:{line}:{column}: {kind}: {message} [{code}]".format(kind=kind, **finding))


def _summary(report: Report) -> str:
    counts = Counter(finding["severity"] for finding in report["findings"])
    found = " and ".join(f"{n} {severity}{'s' * (n > 1)}" for severity, n in sorted(counts.items())) or "no faults"
    if any(finding["code"] == "invalid" for finding in report["findings"]):
        return f"{found}. Play is checked once the file loads."
    if report["complete"]:
        return f"{found}. The proof is complete."
    reasons = [f"it reached its budget of {limit['budget']}" for limit in report["limits"]]
    if doubts := len(report["unsettled"]):
        reasons.append(f"{doubts} {'suspicions were' if doubts > 1 else 'suspicion was'} neither proved nor refuted")
    return f"{found} found, but the proof is incomplete: {', and '.join(reasons)}."
