"""A verdict as plain data, with its witnesses written out, and as lines that an editor can follow."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TypedDict

from narrator.analysis.proof.findings import Finding, Verdict
from narrator.scenario.files import Files
from narrator.scenario.inert import inert
from narrator.scenario.problems import Unusable
from narrator.storage.paths import home, quoted


class Placed(TypedDict):
    """A fault or a suspicion, with its place in the file."""

    code: str
    file: str
    line: int
    column: int
    scene: str | None
    message: str


class Found(Placed):
    severity: str
    witness: str | None  # the path of its transcript


class Limit(TypedDict):
    file: str
    budget: str


class Summary(TypedDict):
    """What `--json` prints, for all the files."""

    complete: bool
    findings: list[Found]
    notes: list[Placed]  # dead writing that was likely meant
    unsettled: list[Placed]
    limits: list[Limit]


class FileReport(Summary):
    file: str
    any_party: bool


def of(files: Files, verdict: Verdict) -> FileReport:
    path = Path(files.names[0])
    unplaced = {files.locate(each.line).file for each in (*verdict.findings, *verdict.doubts) if not each.column}
    sources = {file: Path(file).read_text("utf-8", "replace").split("\n") for file in unplaced}
    found = [(finding, _placed(files, sources, finding)) for finding in verdict.findings]
    return {
        "file": str(path),
        "any_party": verdict.any_party,
        "complete": verdict.complete,
        "findings": [_found(path, placed, finding) for finding, placed in found if not finding.likely_meant],
        "notes": [placed for finding, placed in found if finding.likely_meant],
        "unsettled": [_placed(files, sources, doubt) for doubt in verdict.doubts],
        "limits": [{"file": str(path), "budget": verdict.limit}] if verdict.limit else [],
    }


def merged(reports: list[FileReport]) -> Summary:
    return {
        "complete": all(report["complete"] for report in reports),
        "findings": [finding for report in reports for finding in report["findings"]],
        "notes": [note for report in reports for note in report["notes"]],
        "unsettled": [doubt for report in reports for doubt in report["unsettled"]],
        "limits": [limit for report in reports for limit in report["limits"]],
    }


def _placed(files: Files, sources: dict[str, list[str]], finding: Finding) -> Placed:
    code, line, column, scene, message, _, _ = finding
    file, line = files.locate(line)
    text = "".join(sources.get(file, [])[line - 1 : line])
    column = column or len(text) - len(text.lstrip()) + 1
    return {"code": code, "file": file, "line": line, "column": column, "scene": scene, "message": message}


def _found(path: Path, placed: Placed, finding: Finding) -> Found:
    """Also saves the finding's witness, if it has one."""
    found: Found = {"severity": finding.severity, **placed, "witness": None}
    if not finding.witness:
        return found
    from narrator.storage.transcripts.recording import record_game

    try:
        record_game(*finding.witness, file := _free_path(path, finding))
    except Unusable as error:
        return {**found, "message": f"{finding.message} Its witness was not saved. {error}"}
    return {**found, "witness": str(file)}


def _free_path(path: Path, finding: Finding) -> Path:
    """An earlier witness may have been played on, so none is replaced."""
    stem = re.sub(r"[^\w-]", "_", f"{path.stem[:30]}-{finding.code}-{(finding.scene or '')[:20]}")
    folder = home().absolute() / "witnesses"
    return next(file for number in count(1) if not (file := folder / f"{stem}-{number}.md").exists())


def lines(report: FileReport) -> Iterator[str]:
    for finding in report["findings"]:
        yield _line(finding, finding["severity"])
        if finding["witness"]:
            yield f"    See it: narrator resume {inert(quoted(finding['witness']))}"
    yield from (_line(note, "note") for note in report["notes"])
    yield from (_line(doubt, "unsettled") for doubt in report["unsettled"])
    yield inert(f"{report['file']}: {_summary(report)}")


def _line(finding: Placed, kind: str) -> str:
    return inert("{file}:{line}:{column}: {kind}: {message} [{code}]".format(kind=kind, **finding))


def _summary(report: FileReport) -> str:
    counts = Counter(finding["severity"] for finding in report["findings"])
    found = " and ".join(f"{n} {severity}{'s' * (n > 1)}" for severity, n in sorted(counts.items())) or "no faults"
    if any(finding["code"] == "invalid" for finding in report["findings"]):
        return f"{found}. Play is checked once the file loads."
    if any(finding["code"] == "says" for finding in report["findings"]):
        return f"{found}. Play goes on without the examples that they affect."
    if report["complete"] and counts["error"]:
        return f"{found}. Every suspicion was settled. Mend the errors and check again."
    if report["complete"]:
        party = "any party" if report["any_party"] else "this party"
        return (
            f"{found} found. Proved for {party}: no dead end, loop, trap or runtime fault. "
            "Not proved: that it can be won, or that all of it can be reached."
        )
    reasons = [f"it reached its budget of {limit['budget']}" for limit in report["limits"]]
    if doubts := len(report["unsettled"]):
        reasons.append(f"{doubts} {'suspicions were' if doubts > 1 else 'suspicion was'} neither proved nor refuted")
    return f"{found} found, but the proof is incomplete: {', and '.join(reasons)}."
