"""Proves one scenario: builds more precise models until each candidate fault has a witness or is ruled out."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from oxidd.util import DDMemoryError

from narrator.analysis.proof import slices
from narrator.analysis.proof.budget import MOST_NODES, NEW_NODE_AMONG_MANY, SECONDS, Budget, OutOfBudget
from narrator.analysis.proof.candidates import Candidate, candidates, hazards
from narrator.analysis.proof.findings import Finding, Verdict
from narrator.analysis.proof.model import Model
from narrator.analysis.proof.scales import COARSE, CRUDE, FINE, Precision
from narrator.analysis.proof.search import Search
from narrator.analysis.proof.unreachable import has_parts, unreachable, untold
from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import Job, Scenario

QUICK, THOROUGH = 150, 4000  # how many positions a search may try without getting nearer
WHOLE_SHARE = 0.08  # of the budget that is left, for a model that follows all the names together
OUTLINE_SHARE = 0.6  # for those that follow only some
SHARE = 0.4  # for a finer model that is needed
SPARE_SHARE = 0.1  # for one that could only find more that is unreachable
GLANCE_SHARE = 0.04  # for a search that an outline guides, and that more names might guide better
NEAREST_NAMES = 4


def prove(scenario: Scenario, party: Sequence[Sheet] | None = None, seconds: float = SECONDS) -> Verdict:
    """Checks the scenario for this party, or for any of one to six heroes, with `seconds` of nominal work."""
    return Prover(scenario, Job(scenario, party) if party else None, Budget(seconds)).verdict()


class Prover:
    def __init__(self, scenario: Scenario, job: Job | None, budget: Budget) -> None:
        self.scenario, self.job, self.budget = scenario, job, budget
        self.findings: dict[tuple[object, ...], Finding] = {}
        self.model: Model | None = None  # the one with the fewest open candidates
        self.open: list[Candidate] = []
        self.asking_scenes: set[str | None] = set()  # where the search for a loop found a trap instead
        self.limit: str | None = None

    def verdict(self) -> Verdict:
        self._attempt(COARSE, exact=False, share=WHOLE_SHARE)
        whole = self.model is not None
        if self.model:
            with self._within_budget():
                self._refine(heroes=self.model.approximates_heroes(), counts=self.model.approximates_counts())
        else:
            self._prove_in_outline()
        if self.model:
            self._search(self.model, THOROUGH, self.budget)
        limit = None if self.model and not self.open else self.limit
        doubts = [candidate.doubt for candidate in self.open]
        if self.model and not self._find_unreached(whole=whole):
            limit = self.limit
        findings = sorted(self.findings.values(), key=lambda finding: (finding.line, finding.column))
        return Verdict(findings, doubts, limit)

    def _prove_in_outline(self) -> None:
        """For a job that is too large to follow whole: follows more and more names, while candidates remain."""
        gc.collect()
        with self._within_budget():
            budget, most = self.budget.share(OUTLINE_SHARE), NEAREST_NAMES
            model = Model(self.scenario, self.job, budget, COARSE, exact=False, outline=True)
            while self._keep(model):
                if not (names := slices.deciding(model, self.open)):
                    self._search(model, QUICK, self.budget.share(GLANCE_SHARE))
                    names, most = slices.nearest(model, self.open, most), 2 * most
                if not names:
                    break
                model = model.also_following(names, budget)
        if not self.model:
            self._attempt(CRUDE, exact=False, share=1)
        elif self.open:
            self._search(self.model, QUICK, self.budget.share(SHARE))
            self._refine(heroes=False, counts=False)

    def _find_unreached(self, *, whole: bool) -> bool:
        """Finds text that is never told, and whatever else no model has looked for. False if the budget ran out.

        `whole` says that a model has followed all the names together.
        """
        self.model, self.open = None, []
        gc.collect()
        if whole and not has_parts(self.scenario):
            return True
        with self._within_budget():
            if whole:
                budget = self.budget.share(WHOLE_SHARE)
                self._record(*untold(Model(self.scenario, self.job, budget, COARSE, exact=False, prose=True)))
                return True
        with self._within_budget():
            outline = Model(self.scenario, self.job, self.budget, COARSE, exact=False, prose=True, outline=True)
            for names in slices.covering(outline):
                outline.rule_out(outline.also_following(names, self.budget))
            self._record(*unreachable(outline), *untold(outline))
            return True
        return False

    def _refine(self, *, heroes: bool, counts: bool) -> None:
        """Tries more precise models while candidates remain.

        `heroes` and `counts` say what the first model approximated. Models that are more precise in those come first,
        and are tried even with no candidate left, as they may find more that is unreachable.
        """
        models = [(heroes, COARSE, True), (counts, FINE, False), (False, FINE, True)]
        for promising, precision, exact in sorted(models, key=lambda model: not model[0]):
            if self.open or promising:
                self._attempt(precision, exact=exact, share=SHARE if self.open else SPARE_SHARE)

    def _attempt(self, precision: Precision, *, exact: bool, share: float) -> None:
        """Builds a model with that share of the remaining budget, and keeps it unless it has more candidates."""
        gc.collect()  # frees discarded models' diagrams, as only two models fit in memory
        budget = self.budget.share(share)
        with self._within_budget():
            model = Model(self.scenario, self.job, budget, precision, exact=exact)
            self._record(*unreachable(model))
            if self._keep(model):
                self._search(model, QUICK, self.budget.share(SHARE))

    def _keep(self, model: Model) -> bool:
        """Keeps the model unless it has more candidates than the last. Returns whether it is kept and has any."""
        try:
            possible = self._unsettled(candidates(model))
        except OutOfBudget:
            if not self.model:  # the analysis of cycles did not finish, but other faults can still be shown
                self.open = self._unsettled(list(hazards(model)))
                self._search(model, QUICK, self.budget.share(SHARE))
            raise
        # A model that follows more names can tell apart candidates that were one.
        if not self.model or model.graph is self.model.graph or len(possible) <= len(self.open):
            self.model, self.open = model, possible
        return self.model is model and bool(self.open)

    def _search(self, model: Model, patience: int, budget: Budget) -> None:
        """Searches for a witness to each open candidate, and closes those that get one."""
        model.sets.meter.budget = budget
        for candidate in (each for each in list(self.open) if each.goal and each in self.open):
            with self._within_budget():
                for finding in Search(model, candidate.goal, candidate.judge).findings(patience):
                    self._record(finding)
                    if candidate.is_shown_by(finding):
                        break
                    # This party is asked something each time round. Another may not be, so the search goes on.
                    self.asking_scenes.add(finding.scene)
            self.open = self._unsettled(self.open)
        model.sets.meter.budget = self.budget

    def _record(self, *findings: Finding) -> None:
        for finding in findings:
            self.findings.setdefault((finding.line, finding.message), finding)

    def _unsettled(self, possible: list[Candidate]) -> list[Candidate]:
        return [candidate for candidate in possible if not self._is_settled(candidate)]

    def _is_settled(self, candidate: Candidate) -> bool:
        if candidate.doubt.code == "loop" and not candidate.scenes.isdisjoint(self.asking_scenes):
            return True
        return any(map(candidate.is_shown_by, self.findings.values()))

    @contextmanager
    def _within_budget(self) -> Iterator[None]:
        """Ends the block early if a limit is reached, and notes which."""
        try:
            yield
        except OutOfBudget as limit:
            self.limit = str(limit)
        except DDMemoryError:
            self.budget.left -= NEW_NODE_AMONG_MANY * MOST_NODES / 2  # about what the failed operation cost
            self.limit = f"{MOST_NODES:,} nodes of memory"
