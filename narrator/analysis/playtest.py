"""One playtest, from a job and a policy's name to its report."""

from time import perf_counter
from typing import NamedTuple

from narrator.analysis.reports.data import Method, Report
from narrator.analysis.reports.figures import figures
from narrator.analysis.simulation.bots import POLICIES
from narrator.analysis.simulation.careful import Careful
from narrator.analysis.simulation.cores import Cores, sample
from narrator.analysis.simulation.graph import MEMORY_BUDGET, Graph
from narrator.analysis.simulation.results import Progress, Results, unwatched
from narrator.analysis.simulation.solving import OverBudget, solve
from narrator.analysis.simulation.survey import far_too_large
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
    graph, results, note = Graph(POLICIES[policy](job)), None, None
    with graph.in_use():
        try:
            results = _solve(graph, most_states, progress) if exact else None
        except OverBudget:
            budget = f"{MEMORY_BUDGET >> 20} MB" if graph.full else f"{most_states or STATES:,} states"
            note = f"An exact answer is past the budget of {budget}, so these figures are sampled."
            graph.clear()
        results = results or sample(graph, runs, seed, cores, progress)
        method: Method = {"policy": policy, "seed": seed, "seconds": perf_counter() - began, "note": note}
    examples = {ending: example.replies for ending, example in results.examples.items()}
    return Playtest(figures(job, results, method), examples)


def _solve(graph: Graph, most_states: int | None, progress: Progress) -> Results:
    if most_states is None and far_too_large(graph, STATES, progress):
        raise OverBudget
    return solve(graph, most_states or STATES, progress)
