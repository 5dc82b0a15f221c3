"""A long game must cost no more a turn than a short one. Run: python -m tests.benchmarks.journal"""

import gc
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.players import resumed, start

# Pacing stays in one scene, so that no checkpoint shortens the way back.
JOB = """
title: Corridor
rules: bastards
vars: {steps: 0}
start: hall
scenes:
  hall:
    text: A long hall.
    choices:
      pace: {label: Pace, add: {steps: 1}, check: {action: speak, success: {text: Tap.}, failure: {text: Tip.}}}
      cross: {label: Cross over, add: {steps: 1}, check: {action: speak, success: hall, failure: hall}}
"""


def seconds(action, *args):
    began = time.perf_counter()
    action(*args)
    return time.perf_counter() - began


def game_of(folder, turns, move):
    player = start(folder, JOB, dice="seeded").type("boosts never", *[move] * turns)
    shutil.copyfile(player.path, folder / "copy.md")
    return player


def resume(path):
    resumed(path).leave()


def measure(folder, move):
    games = [game_of(folder / str(turns), turns, move) for turns in (50, 500, 5000)]
    short, middling, long = games
    # Taken by turns, so that a busy machine slows both games alike.
    samples = [[seconds(game.type, line) for game in (short, long) for line in (move, "undo")] for _ in range(200)]
    turn, undo, late_turn, late_undo = map(statistics.median, zip(*samples, strict=True))
    yield "a turn at 5,000 / at 50", late_turn / turn, 2
    yield "an undo at 5,000 / at 50", late_undo / undo, 2
    copies = [game.path.with_name("copy.md") for game in (middling, long)]
    per_byte = [min(seconds(resume, copy) for _ in range(5)) / copy.stat().st_size for copy in copies]
    yield "resume, time a byte at 5,000 / at 500", per_byte[1] / per_byte[0], 1.25


def main():
    gc.set_threshold(100_000)  # as the command line does
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["NARRATOR_HOME"] = scratch
        for move, name in (("cross", "a scene a turn"), ("pace", "one scene")):
            for what, ratio, most in measure(Path(scratch) / move, move):
                print(f"{name}: {what}: {ratio:.2f} (at most {most})", flush=True)
                missed |= ratio > most
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
