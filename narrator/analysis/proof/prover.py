"""Proves one scenario: builds more precise models until each candidate fault has a witness or is ruled out."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from oxidd.util import DDMemoryError

from narrator.analysis.proof import slices
from narrator.analysis.proof.budget import MOST_NODES, NEW_NODE_AMONG_MANY, SECONDS, Budget, OutOfBudget
from narrator.analysis.proof.candidates import Candidate, candidates, hazards
from narrator.analysis.proof.doom import Dooms
from narrator.analysis.proof.findings import Finding, Verdict
from narrator.analysis.proof.model import Model
from narrator.analysis.proof.scales import COARSE, CRUDE, FINE, Precision
from narrator.analysis.proof.search import Search
from narrator.analysis.proof.unreachable import unreachable, untold
from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import Job, Scenario

QUICK, THOROUGH = 150, 4000  # how many positions a search may try without getting nearer
WHOLE_SHARE = 0.08  # of the budget that is left, for a model that follows all the names together
LONG_JOB, MOST_WHOLE_SHARE = 150, 0.45  # past this many scenes that share grows, as length alone costs work
OUTLINE_SHARE = 0.6  # for those that follow only some
SHARE = 0.4  # for a finer model that is needed
SPARE_SHARE = 0.1  # for one that could only find more that is unreachable
GLANCE_SHARE = 0.04  # for a search that an outline guides, and that more names might guide better
NEAREST_NAMES = 4
CYCLES = ("trap", "loop")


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
        self.suspected: set[str] = set()  # the scenes of traps and loops that are not settled
        self.limit: str | None = None
        self._whole_share = min(WHOLE_SHARE * max(1, len(scenario.scenes) / LONG_JOB), MOST_WHOLE_SHARE)

    def verdict(self) -> Verdict:
        self._attempt(COARSE, exact=False, share=self._whole_share)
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
        self.suspected = {scene for each in self.open if each.doubt.code in CYCLES for scene in each.scenes}
        if self.model and not self._find_warnings(whole=whole):
            limit = self.limit
        findings = sorted(self.findings.values(), key=lambda finding: (finding.line, finding.column))
        return Verdict(findings, doubts, limit, any_party=not self.job)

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

    def _find_warnings(self, *, whole: bool) -> bool:
        """Finds doom, text that is never told, and what else no model has looked for. False if the budget ran out.

        It has models of its own, as following prose could cost the proof its budget. `whole` says that an earlier one
        could follow all the names together.
        """
        self.model, self.open = None, []
        for read in (self._read_whole, self._read_in_slices) if whole else (self._read_in_slices,):
            gc.collect()
            with self._within_budget():
                read()
                return True
        return False

    def _read_whole(self) -> None:
        model = Model(self.scenario, self.job, self.budget.share(self._whole_share), COARSE, exact=False, prose=True)
        self._record(*untold(model))
        self._find_doom(model)

    def _read_in_slices(self) -> None:
        outline = Model(self.scenario, self.job, self.budget, COARSE, exact=False, prose=True, outline=True)
        self._find_doom(outline)
        for names in slices.covering(outline):
            outline.rule_out(finer := outline.also_following(names, self.budget))
            self._find_doom(finer)
            del finer  # only two models fit in memory
        self._record(*unreachable(outline), *untold(outline))

    def _find_doom(self, model: Model) -> None:
        model.sets.meter.budget = self.budget
        causes = (each.scene for each in self.findings.values() if each.code in ("doomed", *CYCLES))
        (dooms := Dooms(model)).explain({*causes, *self.suspected})
        for doom in dooms.unexplained():
            shown = None
            model.sets.meter.budget = self.budget.share(GLANCE_SHARE)
            with self._within_budget():
                shown = next(Search(model, doom.goal, doom.judge).findings(QUICK), None)
            model.sets.meter.budget = self.budget
            if shown or doom.always:
                self._record(shown or doom.finding)
                dooms.explain([doom.finding.scene])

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
