"""Understanding a first line must take under a tenth of start-up. Run: python -m tests.benchmarks.understanding"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 9
TARGET = 0.1
CASES = (
    ("tutorial", "wall", "Brannoch,Wren,Oda", "I don't trust the watchman, so Wren will scael the wall"),
    ("tutorial", "yard", "Brannoch,Wren,Oda", "Brannoch stabs the bailiffs, Wren readies and the rest attack"),
    ("and-play-tutorial", "wall", "Marit,Finch", "Finch juggles three flaming turnips"),
)
# The command runs as ever, but for a stopwatch on the first call, which includes the imports that it needs.
TIMED = """
import sys, time
from narrator.frontends.cli import main
from narrator.session import plain_words

def timed(table, *_):
    began = time.perf_counter()
    from narrator.language.understanding import understand
    understand(table.typed, table.job, table.journal.state, table.journal.prompt())
    print(time.perf_counter() - began, file=sys.stderr)
    return table.say("Timed.")

plain_words.respond = timed
main()
"""


def run(program, arguments, typed, home):
    # Bytecode is cached, as in an installed copy, and the median leaves out the run that writes it.
    env = os.environ | {"NARRATOR_HOME": home, "PYTHONPYCACHEPREFIX": f"{home}/bytecode", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *program, *arguments]
    began = time.perf_counter()
    done = subprocess.run(command, input=typed, env=env, text=True, capture_output=True, check=True)
    return time.perf_counter() - began, done.stderr


def main():
    worst = 0
    with tempfile.TemporaryDirectory() as home:
        for job, scene, party, line in CASES:
            arguments = ["play", job, "--at", scene, "--party", party, "--plain"]
            starts, lines = [], []
            for _ in range(RUNS):
                starts.append(run(["-m", "narrator"], arguments, "", home)[0])
                lines.append(float(run(["-c", TIMED], arguments, f"{line}\n", home)[1]))
            start, heard = statistics.median(starts), statistics.median(lines)
            print(f"{heard * 1000:5.1f} ms of {start * 1000:4.0f} ms, {heard / start:.3f}: {line}")
            worst = max(worst, heard / start)
    return int(worst >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
