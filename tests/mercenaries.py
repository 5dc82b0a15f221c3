"""A tiny campaign, and ways to drive the real command, for the tests of heroes, awards and campaigns."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from narrator.frontends.cli import main
from narrator.storage import roster

JOB = """\
title: TITLE
rules: bastards
legacy: {guild: 0, snubbed: false}
start: door
scenes:
  door:
    text: The guild thinks {guild} of you, and snubbed is {snubbed}.
    choices:
      win: {label: Win, add: {guild: 1}, goto: won}
      lose: {label: Lose, add: {guild: -1}, goto: lost}
      snub: {label: Snub them, set: {snubbed: true}, goto: away}
  won: {text: Won., ending: success}
  lost: {text: Lost., ending: failure}
  away: {text: Away., ending: refused}
"""
CAMPAIGN = """\
title: Small Beer
rules: bastards
opening: It begins.
standing: {guild: the Guild}
news: {if: snubbed, text: Somebody was snubbed.}
jobs:
  first: {job: first.yaml, after: [{if: success(first), text: Cheers., else: Jeers.}]}
  second: {job: second.yaml, if: done(first)}
  revenge: {job: revenge.yaml, if: 'snubbed and ended("first/away")', last: true}
closing: It ends after {jobs_done}.
"""
INN = """\
title: The Inn
rules: bastards
legacy: {guild: 0, tip: false, visit: 0, won: false, from_first: false}
start: bar
scenes:
  bar:
    text: Visit {visit}; guild {guild}; tip {tip}; won {won}; from first {from_first}.
    choices:
      board: {label: Go to the board, goto: bed}
      treat: {label: Treat the guild, once: true, add: {guild: 10}, set: {tip: true}}
  bed: {text: Goodnight., ending: success}
"""
WITH_AN_INN = f"""{CAMPAIGN}\
interlude:
  scenario: inn.yaml
  set: {{visit: jobs_done, won: last_success, from_first: last(first)}}
for_one_job: tip
"""


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    def frames(self):
        return [json.loads(row) for row in self.out.splitlines()]


class _Player:
    """Stands in for stdin, and answers the latest frame of `--json`."""

    def __init__(self, out, answer):
        self.out, self.answer = out, answer

    def readline(self, _):
        line = self.answer(json.loads(self.out.getvalue().rstrip("\n").rpartition("\n")[2]))
        return "" if line is None else f"{line}\n"


def narrator(*argv, typing=(), player=None):
    out, err = io.StringIO(), io.StringIO()
    stdin = _Player(out, player) if player else io.StringIO("".join(f"{line}\n" for line in typing))
    with patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        status = main([str(word) for word in argv])
    return Ran(status, out.getvalue(), err.getvalue())


def small_beer(folder, text=CAMPAIGN):
    """Writes the campaign and its jobs, and gives the campaign's file."""
    for name in ("first", "second", "revenge"):
        (folder / f"{name}.yaml").write_text(JOB.replace("TITLE", name.title()))
    (folder / "inn.yaml").write_text(INN)
    (folder / "beer.yaml").write_text(text, "utf-8")
    return folder / "beer.yaml"


def hero(name):
    return roster.load().named(name).hero
