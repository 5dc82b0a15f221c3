"""A job that loops takes little memory, and one whose loop ends is played to its end."""

import pytest

from tests.capped import narrator_within
from tests.players import ANSA, start

MEGABYTES = 100  # of address space, which is more than is resident
RAIN = "The rain falls on the old mill. " * 600
MANY = range(300)
ITEMS = ", ".join(f"i{n}" for n in MANY[:20])
TOP = f"""\
title: T
rules: bastards
start: a
vars: {{n: 0, {", ".join(f"v{n}: 0" for n in MANY)}}}
items: {{{ITEMS.replace(",", ": {},")}: {{}}}}
scenes:
  z: {{text: "Dry after {{n}}.", ending: success}}
"""
LOOPS = {
    "prose": f'a: {{text: "{RAIN}{{n + 1}}", add: {{n: 1}}, ONWARD}}',
    "titles": f'a: {{title: "{RAIN}{{n}}", add: {{n: 1}}, ONWARD}}',
    "changes": f"a: {{give: [{ITEMS}], take: [{ITEMS}], hours: 1, add: {{n: 1}}, ONWARD}}",
    "rolls": f'a: {{text: "{RAIN}{{n}}", add: {{n: 1}}, table: {{1-6: {{ONWARD}}}}}}',
}


def looping(kind, onward):
    return f"{TOP}  {LOOPS[kind].replace('ONWARD', onward)}\n"


def until(laps):
    return f"branch: [{{if: n < {laps}, goto: a}}, z]"


def played(tmp_path, job):
    (path := tmp_path / "job.yaml").write_text(job)
    return narrator_within(MEGABYTES, "play", path, "--party", ANSA, "--seed", "1")


@pytest.mark.parametrize("kind", LOOPS)
def test_an_endless_loop_is_stopped_in_little_memory(tmp_path, kind):
    done = played(tmp_path, looping(kind, "goto: a"))
    assert done.returncode == 2 and "Give this loop a way out" in done.stdout + done.stderr


@pytest.mark.parametrize("kind", LOOPS)
def test_a_long_loop_that_ends_is_played_to_its_end(tmp_path, kind):
    done = played(tmp_path, looping(kind, until(9000)))
    assert done.returncode == 0 and "Dry after 9000." in done.stdout and "I leave some of it out" in done.stdout


def test_a_loop_that_could_be_read_is_told_in_full(tmp_path):
    text = start(tmp_path, f'{TOP}  a: {{text: "Lap {{n}}.", add: {{n: 1}}, {until(1000)}}}\n').text
    assert [row for row in text.split("\n") if row.startswith("Lap")] == [f"Lap {n}." for n in range(1000)]
