"""A game's first line, with loading, may take half of start-up, and a later one a twentieth. Play stays under 100 MB.

Run: python -m tests.benchmarks.understanding
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 7
FIRST, LATER, MEGABYTES = 1 / 2, 1 / 20, 100
# Each game's first line, then later ones. Some move the game, so that the next meets a scene for the first time.
CASES = (
    ("tutorial", "wall", "Brannoch,Wren,Oda", ["I sing to the moon", "is he asleep?", "Wren will scael the wall"]),
    ("tutorial", "yard", "Brannoch,Wren,Oda", ["I taunt them", "Brannoch stabs the bailiffs and the rest attack"]),
    ("the-envoy", "loft", "Wren", ["this smells like a trap", '"Very well. He dies tonight."', "I juggle three pears"]),
    ("the-salt-road", "works", "Finch", ["I count the mules", "we'll take the job", "I sing a marching song"]),
)
# The command runs as ever, but for a stopwatch on each line, from the words to the answer.
TIMED = """
import json, resource, sys, time
from narrator.frontends.cli import main
from narrator.session import plain_words

times, respond = [], plain_words.respond

def timed(*arguments):
    began = time.perf_counter()
    response = respond(*arguments)
    times.append(time.perf_counter() - began)
    return response

plain_words.respond = timed
main()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(json.dumps([*times, peak]), file=sys.stderr)
"""


def run(program, arguments, typed, home):
    # Bytecode is cached, as in an installed copy, and the median leaves out the run that writes it.
    env = os.environ | {"NARRATOR_HOME": home, "PYTHONPYCACHEPREFIX": f"{home}/bytecode", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *program, *arguments]
    began = time.perf_counter()
    done = subprocess.run(command, input=typed, env=env, text=True, capture_output=True, check=True)
    return time.perf_counter() - began, done.stderr


def main():
    met = True
    with tempfile.TemporaryDirectory() as home:
        for job, scene, party, lines in CASES:
            arguments = ["play", job, "--at", scene, "--party", party, "--seed", "1", "--plain"]
            typed, starts, runs = "\n".join(["begin"] * ("tutorial" not in job) + lines) + "\n", [], []
            for _ in range(RUNS):
                starts.append(run(["-m", "narrator"], arguments, "", home)[0])
                runs.append(json.loads(run(["-c", TIMED], arguments, typed, home)[1]))
            start = statistics.median(starts)
            first, *later, peak = (statistics.median(column) for column in zip(*runs, strict=True))
            shares = f"first line {first / start:.3f}, slowest later line {max(later) / start:.3f}"
            print(f"{job}, {scene}: start-up {start * 1000:.0f} ms, {shares}, {peak:.0f} MB")
            met &= first <= FIRST * start and max(later) <= LATER * start and peak < MEGABYTES
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
