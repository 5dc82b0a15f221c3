"""Print how often bots win each bundled job, as the Markdown table in docs/jobs.md.

python -m tests.benchmarks.balance [--runs N] [JOB ...]
"""

import argparse
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import yaml

from narrator.storage.jobs import files

SCENARIOS = Path(__file__).resolve().parents[2] / "scenarios"
HEADINGS = ("Job", "Careful, solo", "Careful, four", "Random, solo", "Random, four", "Weakest hero alone")


def read(folder, name):
    return yaml.safe_load((SCENARIOS / folder / f"{name}.yaml").read_text(encoding="utf-8"))


def wins(job, heroes, policy, runs):
    """The share of accepted games that end in success or partial success."""
    command = [sys.executable, "-m", "narrator", "playtest", job, "--party", ",".join(heroes), "--policy", policy]
    command += ["--runs", str(runs), "--seed", "0", "--json"]
    return json.loads(subprocess.check_output(command, stdin=subprocess.DEVNULL))["accepted_success"]


def row(job, runs):
    heroes = [hero["name"] for hero in read("heroes", read("jobs", job)["rules"])["heroes"]]
    alone = {hero: wins(job, [hero], "careful", runs) for hero in heroes}
    weakest = min(alone, key=alone.get)
    shares = [alone[heroes[0]], wins(job, heroes[:4], "careful", runs)]
    shares += [wins(job, heroes[:size], "random", runs) for size in (1, 4)]
    return [f"`{job}`", *(f"{share:.0%}" for share in shares), f"{alone[weakest]:.0%} ({weakest})"]


def main():
    jobs = sorted(path.stem for path in files() if "tutorial" not in path.stem)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("jobs", nargs="*", default=jobs, help="default: all but the tutorials")
    parser.add_argument("--runs", type=int, default=2000, help="games a cell (default: 2000)")
    args = parser.parse_args()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = list(pool.map(partial(row, runs=args.runs), args.jobs))
    for cells in (HEADINGS, ["---"] * len(HEADINGS), *rows):
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
