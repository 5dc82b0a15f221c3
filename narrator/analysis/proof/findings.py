"""What a check reports."""

from typing import NamedTuple

from narrator.engine.questions import Reply
from narrator.engine.scenario import Job

WARNINGS = ("doomed", "unreachable", "unused", "mixed-kinds")


class Witness(NamedTuple):
    """A real game that ends at a fault."""

    job: Job
    replies: list[Reply]


class Finding(NamedTuple):
    code: str
    line: int
    column: int  # 0 where only the line is known
    scene: str | None
    message: str
    witness: Witness | None = None
    likely_meant: bool = False  # it is shown as a note, and fails no check

    @property
    def severity(self) -> str:
        return "warning" if self.code in WARNINGS else "error"


class Verdict(NamedTuple):
    findings: list[Finding]
    doubts: list[Finding]  # possible faults that were neither proved nor refuted
    limit: str | None = None  # the budget that ran out before all was settled
    any_party: bool = True  # or else it speaks of one party alone

    @property
    def complete(self) -> bool:
        return not self.doubts and not self.limit
