"""One playtest, from a job and a policy's name to its report."""

from time import perf_counter
from typing import NamedTuple

from narrator.analysis.reports.data import Method, Report
from narrator.analysis.reports.figures import figures
from narrator.analysis.simulation.bots import POLICIES
from narrator.analysis.simulation.careful import Careful
from narrator.analysis.simulation.cores import Cores, sample
from narrator.analysis.simulation.fights_apart import FightsApart
from narrator.analysis.simulation.graph import MEMORY_BUDGET, Graph, OverBudget
from narrator.analysis.simulation.policies import Policy
from narrator.analysis.simulation.results import Progress, Results, unwatched
from narrator.analysis.simulation.solving import solve
from narrator.analysis.simulation.survey import Survey
from narrator.engine.questions import Reply
from narrator.engine.scenario import Job

RUNS = 1000
STATES = 250_000


class Playtest(NamedTuple):
    report: Report
    examples: dict[str, list[Reply]]  # the replies of one game for each ending


def playtest(
    job: Job,
    policy: str = Careful.name,
    *,
    runs: int = RUNS,
    seed: int = 0,
    exact: bool = False,
    most_states: int | None = None,
    cores: Cores | None = None,
    progress: Progress = unwatched,
) -> Playtest:
    """Unless `most_states` is given, an exact answer is not tried for where a survey finds it out of reach."""
    began = perf_counter()
    bots, results, note = POLICIES[policy](job), None, None
    try:
        results = _solve(bots, most_states, progress) if exact else None
    except OverBudget as over:
        note = f"An exact answer is past the budget of {over}, so these figures are sampled."
    if results is None:
        with (graph := Graph(bots)).in_use():
            results = sample(graph, runs, seed, cores, progress)
    method: Method = {"policy": policy, "seed": seed, "seconds": perf_counter() - began, "note": note}
    examples = {ending: example.replies for ending, example in results.examples.items()}
    return Playtest(figures(job, results, method), examples)


def _solve(bots: Policy, most_states: int | None, progress: Progress) -> Results:
    """Raises `OverBudget`, with the budget in words."""
    budget = most_states or STATES
    with (graph := Graph(bots)).in_use():
        survey = Survey(graph)
        if survey.far_too_large(min(budget, STATES), progress) and most_states is None:
            raise OverBudget(f"{budget:,} states")
        if not (fights := survey.varied_fights):  # against one backdrop, nothing is saved by solving a fight apart
            return _within(graph, budget, progress)
    with (graph := FightsApart(bots, budget, fights, progress)).in_use():
        return _within(graph, budget, progress)


def _within(graph: Graph, budget: int, progress: Progress) -> Results:
    try:
        return solve(graph, budget, progress)
    except OverBudget:
        raise OverBudget(f"{MEMORY_BUDGET >> 20} MB" if graph.full else f"{budget:,} states") from None
