"""Ten times the transcripts must take at most 13 times as long. Run: python -m tests.benchmarks.review"""

import gc
import os
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

from narrator.analysis.reports.review_page import page
from narrator.analysis.review.reviewing import review
from narrator.session.rehearing import rehear
from tests.players import start

FEW, MANY, MOST = 50, 500, 13
TURNS = 25
# Each is made unlike any other, so that the lines to try again grow with the games.
LINES = ("I juggle {} turnips", "who owns the {} barrels?", "x {} clouds", "note slow at {}")


def play(folder, number):
    chance = random.Random(number)
    player = start(folder, "tutorial", party="Wren", name=f"{number}.md", dice="seeded", seed=number).type("1", "1")
    for turn in range(TURNS):
        if player.options:
            words = chance.choice([*LINES, "undo"]).format(number * TURNS + turn)
            player.type(words if chance.random() < 0.2 else str(chance.randint(1, len(player.options))))
    player.leave()
    return player.path


def seconds(folder, games):
    """The bots play once: their cost is fixed, and would flatter the ratio."""
    began = time.process_time()
    reviewed = review([folder], None, 1, rehear)
    page(*reviewed)
    assert reviewed.review["games"] == games
    return time.process_time() - began


def main():
    gc.set_threshold(100_000)  # as the command line does
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["NARRATOR_HOME"] = scratch
        few, many = Path(scratch, "few"), Path(scratch, "games")
        few.mkdir()
        for path in [play(many, number) for number in range(MANY)][:: MANY // FEW]:
            shutil.copy(path, few)
        pairs = [(seconds(few, FEW), seconds(many, MANY)) for _ in range(3)]
    short, long = map(min, zip(*pairs, strict=True))
    print(f"{MANY} transcripts, {long:.2f} s / {FEW}, {short:.2f} s: {long / short:.1f} (at most {MOST})")
    return int(long / short > MOST)


if __name__ == "__main__":
    sys.exit(main())
