"""The size of a published site, how soon it starts in Chromium, and how long a turn takes.

python -m tests.benchmarks.published [JOB]
"""

import gzip
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from narrator.frontends.cli import main
from tests.browser.conftest import NODE_MODULES
from tests.browser.screens import Screen
from tests.browser.sites import a_page, hosted

MOST_TURNS = 30
# Timed inside the page, from the line being sent to its answer being saved and drawn.
SAY = """(line) => new Promise((done) => {
    const answers = document.getElementById("answers");
    new MutationObserver((_, watcher) => {
        if (answers.ariaBusy === "false") done(performance.now() - start, watcher.disconnect());
    }).observe(answers, { attributeFilter: ["aria-busy"] });
    document.getElementById("words").value = line;
    const start = performance.now();
    document.getElementById("composer").requestSubmit();
})"""


def seconds(act):
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def megabytes(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths if path.is_file()) / 1e6


def measure(job, site):
    assert main(["publish", job, "-o", str(site), "--pyodide", str(NODE_MODULES / "pyodide")]) == 0
    whole, runtime = megabytes(site.rglob("*")), megabytes(site.glob("pyodide/*"))
    print(f"\nCompressed: {whole - runtime:.1f} MB, and {runtime:.1f} MB of Pyodide")
    with hosted(site) as address, a_page() as page:
        cold = seconds(lambda: Screen(page, address))
        title = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime") / 1000
        print(f"Title: {title:.2f} s. First menu: {cold:.1f} s")
        print(f"From there to the first scene: {sum(page.evaluate(SAY, '1') for _ in range(2)) / 1000:.1f} s")
        turns = []
        while len(turns) < MOST_TURNS and page.locator("#question .option").count():
            turns.append(page.evaluate(SAY, "1"))
            if len(turns) == 1:
                first, next_one = (page.evaluate(SAY, line) for line in ("what a dreary day", "who are you?"))
                print(f"The first line in plain words: {first:.0f} ms. The next: {next_one:.0f} ms")
        print(f"A turn: {statistics.median(turns):.0f} ms, the median of {len(turns)}")
        print(f"A reload, back to the game: {seconds(lambda: Screen(page, address)):.1f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        measure(sys.argv[1] if sys.argv[1:] else "wentzmor", Path(scratch))
