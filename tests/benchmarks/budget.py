"""Compare the prover's nominal seconds with the processor time that it takes, on bundled and generated scenarios.

python -m tests.benchmarks.budget

The ratios say how well the costs in `narrator.analysis.proof.budget` fit this machine. There is no target.
"""

import statistics
import time

from narrator.analysis.proof.budget import SECONDS, Budget
from narrator.analysis.proof.prover import Prover
from narrator.engine.scenario import Scenario
from narrator.storage import jobs
from tests.analysis import generator

BUNDLED = ("wentzmor", "cormuek", "riverlands", "the-envoy", "the-sleepless-king")
SEEDS = range(30, 70)
SHORTEST = 0.2  # nominal seconds: below this, start-up costs swamp the ratio


def ratio(name: str, scenario: Scenario) -> float | None:
    budget, began = Budget(SECONDS), time.process_time()
    Prover(scenario, None, budget).verdict()
    real, nominal = time.process_time() - began, SECONDS - budget.left / 1e6
    if nominal < SHORTEST:
        return None
    print(f"{name:20} {nominal:6.2f} nominal, {real:6.2f} real, {real / nominal:.2f}", flush=True)
    return real / nominal


def main() -> None:
    scenarios = {name: jobs.load(jobs.find(name)) for name in BUNDLED}
    scenarios |= {f"{game} {seed}": generator.scenario(seed, game) for game in generator.GAMES for seed in SEEDS}
    ratios = list(filter(None, (ratio(*named) for named in scenarios.items())))
    print(f"real / nominal: {min(ratios):.2f} to {max(ratios):.2f}, median {statistics.median(ratios):.2f}")


if __name__ == "__main__":
    main()
