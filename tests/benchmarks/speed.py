"""Measure `narrator` beside its baselines, as ratios within one run. Exits 1 if a target is missed.

    python tests/benchmarks/speed.py [start] [jobs] [playtest] [growth]

`jobs` and `playtest` need Node.js, and install inkjs in a temporary folder.
inkjs renders its prose; our bots do not.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
JOB, SOLO = HERE.parent / "examples/the-toll-ledger.yaml", HERE.parent / "examples/ansa.yaml"
NARRATOR = (sys.executable, "-m", "narrator")
LIBRARIES = "import prompt_toolkit, transitions, yaml; from pydantic import BaseModel"
Row = tuple[str, float, str, float]  # what, ratio, "at most" or "at least", target


def output(*command: object) -> str:
    args = list(map(str, command))
    return subprocess.run(args, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, check=True).stdout


def seconds(*command: object) -> float:
    began = time.perf_counter()
    output(*command)
    return time.perf_counter() - began


def report(job: Path, party: Path, policy: str, *flags: object) -> dict[str, float]:
    return json.loads(output(*NARRATOR, "playtest", job, "--party", party, "--policy", policy, "--json", *flags))


def start(scratch: Path) -> Iterator[Row]:
    play = (*NARRATOR, "play", JOB, "--party", SOLO, "--json")
    pairs = [seconds(*play) / seconds(sys.executable, "-c", LIBRARIES) for _ in range(7)]
    yield "first prompt / importing the libraries", statistics.median(pairs), "at most", 1.5


@cache
def inkjs_games_a_second(scratch: Path) -> float:
    output("npm", "install", "--silent", "--prefix", scratch, "inkjs@2.4.0")
    os.environ["NODE_PATH"] = str(scratch / "node_modules")
    return float(output("node", HERE / "run_ink.cjs", 3000))


def jobs(scratch: Path) -> Iterator[Row]:
    """What a designer waits for: whole commands, with default flags, on all cores."""
    ink = inkjs_games_a_second(scratch)
    for job in ("wentzmor", "riverlands", "the-drowned-bell"):
        rate = 4000 / seconds(*NARRATOR, "playtest", job, "--runs", 4000, "--json")
        yield f"{job}, games a second / inkjs on keep", rate / ink, "at least", 2
    waited = seconds(*NARRATOR, "playtest", "wentzmor", "--sizes", 1, "--exact", "--json")
    yield "wentzmor --exact, solved or sampled / inkjs playing 1,000 games", waited * ink / 1000, "at most", 3


def playtest(scratch: Path) -> Iterator[Row]:
    ink = inkjs_games_a_second(scratch)
    four = scratch / "four.yaml"
    scores = "{run: 1, leap: 2, strike: 3, heave: 1, aim: 1, speak: 2}"
    four.write_text(
        "rules: bastards\nheroes:\n" + "".join(f"  - {{name: Hero{n}, scores: {scores}}}\n" for n in "ABCD")
    )
    keep = report(HERE / "keep.yaml", SOLO, "random", "--runs", 100_000)
    yield "keep, games a second / inkjs", keep["runs"] / keep["seconds"] / ink, "at least", 50
    party = report(JOB, four, "frugal", "--runs", 5000)
    yield (
        "four heroes with fights, games a second / inkjs on keep",
        party["runs"] / party["seconds"] / ink,
        "at least",
        8,
    )
    exact = report(HERE / "keep.yaml", SOLO, "random", "--exact")
    yield "keep, solved exactly / inkjs playing 1,000 games", exact["seconds"] * ink / 1000, "at most", 1


def growth(scratch: Path) -> Iterator[Row]:
    small, large = scratch / "small.yaml", scratch / "large.yaml"
    small.write_text(output(sys.executable, HERE / "big.py", 100))
    large.write_text(output(sys.executable, HERE / "big.py", 1000))
    for verb, *flags in (
        ["play", "--party", SOLO],
        ["check"],
        ["playtest", "--party", SOLO, "--policy", "frugal", "--runs", 100],
    ):
        ratio = seconds(*NARRATOR, verb, large, *flags, "--json") / seconds(*NARRATOR, verb, small, *flags, "--json")
        yield f"{verb}, 1,000 scenes / 100 scenes", ratio, "at most", 13


def main() -> int:
    parts = {"start": start, "jobs": jobs, "playtest": playtest, "growth": growth}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="default: all")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    missed = []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["NARRATOR_HOME"] = scratch
        for name in chosen:
            for what, ratio, bound, target in parts[name](Path(scratch)):
                print(line := f"{what}: {ratio:.2f} ({bound} {target})", flush=True)
                if ratio > target if bound == "at most" else ratio < target:
                    missed.append(line)
    print("missed: " + "; ".join(missed) if missed else "all targets met")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
