"""After the ending, each hero on the roster adds a point to an Action."""

from narrator.engine.phases import ENDING, Edge
from narrator.engine.questions import Choose, Option, Over
from narrator.engine.steps import Step
from narrator.games.bastards import rolls
from narrator.games.bastards.events import Advanced
from narrator.games.bastards.turn import BastardsTurn
from rules.bastards.checks import ACTIONS
from rules.bastards.heroes import advanced

ADVANCEMENT = "advancement"


def wrap_up(turn: BastardsTurn) -> Step | None:
    waiting = len(turn.memory.advances) < len(turn.job.advancing)
    return turn.fire("wrap_up", point_owed=waiting and turn.scene.ending != "refused")


def _advancing(turn: BastardsTurn) -> int:
    return turn.job.advancing[len(turn.memory.advances)]


def _ask(turn: BastardsTurn) -> Step | None:
    return turn.ask(Choose(ADVANCEMENT, tuple(rolls.STATS[action] for action in ACTIONS), _advancing(turn)), _chosen)


def _chosen(turn: BastardsTurn, option: Option) -> Step | None:
    hero = _advancing(turn)
    turn.tell(Advanced(hero, option.id, advanced(turn.job.party[hero].totals, option.id)[option.id]))
    turn.memory = turn.memory._replace(advances=(*turn.memory.advances, option.id))
    return turn.fire("advance")


EDGES = (
    Edge(ENDING, "wrap_up", ADVANCEMENT, "point_owed", _ask),
    Edge(ENDING, "wrap_up", ENDING, None, lambda turn: turn.ask(Over(turn.scene.id))),
    Edge(ADVANCEMENT, "advance", ENDING, None, wrap_up),
)
