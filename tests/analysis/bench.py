"""Tiny jobs for the playtest's tests."""

from narrator.analysis.playtest import playtest
from narrator.engine.scenario import Job
from narrator.storage import jobs
from narrator.storage.parties import ready_made

ENDINGS = """
  won: {ending: success}
  lost: {ending: failure}
  walked: {ending: refused}
"""
ANSA = {"name": "Ansa", "scores": {"run": 1, "leap": 2, "strike": 3, "heave": 1, "aim": 1, "speak": 2}}
PELL = {"name": "Pell", "skills": ["stealth", "climbing"]}


def job(scenes, rules="bastards", top="", size=1):
    """It starts at `a`, and Ansa or Pell leads the party."""
    scenario = jobs.from_text(f"title: T\nrules: {rules}\nstart: a\n{top}\nscenes:\n  {scenes.strip()}{ENDINGS}")
    leader = scenario.game.sheet.model_validate(ANSA if rules == "bastards" else PELL)
    return Job(scenario, [leader, *ready_made(scenario.game)][:size])


def solved(scenes, policy="frugal", **kwargs):
    report = playtest(job(scenes, **kwargs), policy, exact=True).report
    assert report["exact"]
    return report
