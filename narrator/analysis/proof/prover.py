"""One scenario's proof: ever finer models, until every suspicion has a witness or is refuted."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from oxidd.util import DDMemoryError

from narrator.analysis.proof.budget import MOST_NODES, NEW_NODE, SECONDS, Budget, OutOfBudget
from narrator.analysis.proof.candidates import Candidate, candidates
from narrator.analysis.proof.findings import Finding, Verdict
from narrator.analysis.proof.model import Model
from narrator.analysis.proof.scales import COARSE, CRUDE, FINE, Grain
from narrator.analysis.proof.search import Search
from narrator.analysis.proof.unreachable import unreachable
from narrator.engine.game import Sheet
from narrator.engine.scenario import Job, Scenario

QUICK, THOROUGH = 150, 4000  # a search's patience
FIRST_SHARE = 0.7  # of the time left, for the first model
SHARE = 0.4  # for a finer model that is needed
SPARE_SHARE = 0.1  # for one that could only find more that is unreachable


def prove(scenario: Scenario, party: Sequence[Sheet] | None = None, seconds: float = SECONDS) -> Verdict:
    """For this party, or else for any of one to six heroes."""
    return Prover(scenario, Job(scenario, party) if party else None, Budget(seconds)).verdict()


class Prover:
    def __init__(self, scenario: Scenario, job: Job | None, budget: Budget) -> None:
        self.scenario, self.job, self.budget = scenario, job, budget
        self.findings: dict[tuple[object, ...], Finding] = {}
        self.model: Model | None = None  # the one that leaves least in doubt
        self.open: list[Candidate] = []
        self.asking_scenes: set[str | None] = set()  # where the search for a loop found a trap instead
        self.limit: str | None = None

    def verdict(self) -> Verdict:
        self._attempt(COARSE, exact=False, share=FIRST_SHARE)
        if self.model:
            with self._within_budget():
                self._refine(heroes=self.model.blurs_heroes(), counts=self.model.blurs_counts())
        else:
            self._attempt(CRUDE, exact=False, share=1)
        if self.model:
            self._seek(THOROUGH, self.budget)
        findings = sorted(self.findings.values(), key=lambda finding: (finding.line, finding.column))
        settled = self.model and not self.open
        return Verdict(findings, [suspicion.doubt for suspicion in self.open], None if settled else self.limit)

    def _refine(self, *, heroes: bool, counts: bool) -> None:
        """First in whatever the first model blurred."""
        finer = [(heroes, COARSE, True), (counts, FINE, False), (False, FINE, True)]
        for sharper, grain, exact in sorted(finer, key=lambda model: not model[0]):
            if self.open or sharper:
                self._attempt(grain, exact=exact, share=SHARE if self.open else SPARE_SHARE)

    def _attempt(self, grain: Grain, *, exact: bool, share: float) -> None:
        gc.collect()  # a model that was dropped holds its diagrams until then, and only two fit in memory
        budget = self.budget.share(share)
        with self._within_budget():
            model = Model(self.scenario, self.job, budget, grain, exact=exact)
            self._note(*unreachable(model))
            suspected = self._unshown(candidates(model))
            if not self.model or len(suspected) <= len(self.open):
                self.model, self.open = model, suspected
                self._seek(QUICK, self.budget.share(SHARE))

    def _seek(self, patience: int, budget: Budget) -> None:
        assert self.model
        self.model.sets.meter.budget = budget
        for suspicion in (each for each in list(self.open) if each.goal and each in self.open):
            with self._within_budget():
                for finding in Search(self.model, suspicion.goal, suspicion.judge).findings(patience):
                    self._note(finding)
                    if suspicion.is_shown_by(finding):
                        break
                    # This party is asked something each time round. Another may not be, so the search goes on.
                    self.asking_scenes.add(finding.scene)
            self.open = self._unshown(self.open)
        self.model.sets.meter.budget = self.budget

    def _note(self, *findings: Finding) -> None:
        for finding in findings:
            self.findings.setdefault((finding.line, finding.message), finding)

    def _unshown(self, suspected: list[Candidate]) -> list[Candidate]:
        return [candidate for candidate in suspected if not self._is_settled(candidate)]

    def _is_settled(self, candidate: Candidate) -> bool:
        if candidate.doubt.code == "loop" and not candidate.scenes.isdisjoint(self.asking_scenes):
            return True
        return any(map(candidate.is_shown_by, self.findings.values()))

    @contextmanager
    def _within_budget(self) -> Iterator[None]:
        try:
            yield
        except OutOfBudget as limit:
            self.limit = str(limit)
        except DDMemoryError:
            self.budget.left -= NEW_NODE * MOST_NODES / 2  # about what the failed operation cost
            self.limit = f"{MOST_NODES:,} nodes of memory"
