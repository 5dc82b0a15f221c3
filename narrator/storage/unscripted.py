"""The scenario behind free play: one open scene, and the ways that a job can end."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.engine.scenario import Scenario
from narrator.engine.steps import FALL_BACK
from narrator.games.api import Game
from narrator.scenario.files import Files
from narrator.scenario.nodes import as_node
from narrator.storage import jobs

OPEN = "table"
ENDINGS = ("success", "partial", "failure", "refused")


def free_play(game: Game, overrides: Mapping[str, str] | None = None) -> Scenario:
    # A file's scene needs an option to fall back to. This one's is taken away again below.
    scenes: dict[str, object] = {OPEN: {"choices": {"wait": {"label": "Wait"}}}}
    scenes |= {ending: {"ending": ending} for ending in ENDINGS}
    data = {"title": "Free play", "rules": game.name, "start": OPEN, "defeat": "failure", "scenes": scenes}
    scenario = jobs.compiled(as_node(data), Files(["free play"]), [], overrides)
    open_scene = replace(scenario.start, step=FALL_BACK, choices=())
    return replace(scenario, scenes=scenario.scenes | {OPEN: open_scene}, start=open_scene, unscripted=True)
