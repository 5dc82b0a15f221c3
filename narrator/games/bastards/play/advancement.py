"""After the ending, each hero on the roster adds a point to an Action."""

from narrator.engine.phases import ENDING, Edge
from narrator.engine.questions import Choose, Option, Over
from narrator.engine.steps import Step
from narrator.games.bastards.play import rolls
from narrator.games.bastards.play.events import Advanced
from narrator.games.bastards.play.kinds import BastardsAsk
from narrator.games.bastards.play.world import BastardsWorld
from rules.bastards.checks import ACTIONS
from rules.bastards.heroes import advanced

ADVANCEMENT = "advancement"


def wrap_up(world: BastardsWorld) -> Step | None:
    waiting = len(world.memory.advances) < len(world.job.advancing)
    return world.fire("wrap_up", point_owed=waiting and world.scene.ending != "refused")


def _advancing(world: BastardsWorld) -> int:
    return world.job.advancing[len(world.memory.advances)]


def _ask(world: BastardsWorld) -> Step | None:
    return world.ask(
        Choose(BastardsAsk.ADVANCEMENT, tuple(rolls.STATS[action] for action in ACTIONS), _advancing(world)), _chosen
    )


def _chosen(world: BastardsWorld, option: Option) -> Step | None:
    hero = _advancing(world)
    world.tell(Advanced(hero, option.id, advanced(world.job.party[hero].totals, option.id)[option.id]))
    world.memory = world.memory._replace(advances=(*world.memory.advances, option.id))
    return world.fire("advance")


EDGES = (
    Edge(ENDING, "wrap_up", ADVANCEMENT, "point_owed", _ask),
    Edge(ENDING, "wrap_up", ENDING, None, lambda world: world.ask(Over(world.scene.id))),
    Edge(ADVANCEMENT, "advance", ENDING, None, wrap_up),
)
