"""How a round ends: the next round, the fifth-round reset, flight and parlay."""

from narrator.engine.fights import ends, next_round
from narrator.engine.phases import COMBAT_ROUND, Edge
from narrator.engine.questions import Choose, Option
from narrator.engine.steps import Step
from narrator.games.bastards.play import exchange
from narrator.games.bastards.play.checks import BastardsCheck
from narrator.games.bastards.play.events import CountRestarted, FoeFled, ParlayOffered, ResetReached
from narrator.games.bastards.play.kinds import BastardsAsk, BastardsRoll
from narrator.games.bastards.play.world import BastardsWorld
from rules.bastards import combat

ROUND_RESET = "round_reset"
PARLAY = "parlay"

TALK = Option("parlay", "Parlay")
FIGHT_ON = Option("fight", "Fight on")


def _reset(world: BastardsWorld) -> Step | None:
    world.tell(ResetReached())
    for place, foe in enumerate(world.foes):
        if combat.flees_at_reset(foe, exchange.terms(world).monster_parlays):
            world.set_foe(place, foe.with_left(0))
            world.tell(FoeFled(foe, at_reset=True))
    swarm = any(foe.kind == "swarm" and foe.left for foe in world.foes)
    return world.fire("regroup", fled=not world.foes_left(), swarm=swarm)


def _offer_parlay(world: BastardsWorld) -> Step | None:
    world.foes = tuple(map(combat.promoted, world.foes))
    world.tell(ParlayOffered(tuple(foe for foe in world.foes if foe.left)))
    return world.ask(Choose(BastardsAsk.PARLAY, (TALK, FIGHT_ON)), _parlay_decided)


def _parlay_decided(world: BastardsWorld, option: Option) -> Step | None:
    return PARLAY_CHECK.begin(world) if option is TALK else world.fire("talk_over", parlay=False)


class _Parlay(BastardsCheck):
    def conclude(self, world: BastardsWorld, succeeded: bool, step: Step) -> Step | None:
        return world.fire("talk_over", parlay=succeeded)


PARLAY_CHECK = _Parlay(stats=("speak",), purpose=BastardsRoll.PARLAY, penalty="alarm")


def _resume_after_pause(world: BastardsWorld) -> Step | None:
    world.foes, world.round = tuple(map(combat.refreshed, world.foes)), 0
    world.tell(CountRestarted(tuple(foe for foe in world.foes if foe.left), swarm=False))
    return next_round(world)


def _swarm_presses_on(world: BastardsWorld) -> Step | None:
    """Nobody pauses, so a Boss keeps its wounds."""
    world.round = 0
    world.tell(CountRestarted((), swarm=True))
    return next_round(world)


EDGES = (
    ends(COMBAT_ROUND, "hits_landed", "lost"),
    ends(COMBAT_ROUND, "hits_landed", "won"),
    ends(COMBAT_ROUND, "hits_landed", "fled"),
    ends(COMBAT_ROUND, "hits_landed", "parlay"),
    Edge(COMBAT_ROUND, "hits_landed", COMBAT_ROUND, None, exchange.foes_attack),
    ends(COMBAT_ROUND, "round_over", "lost"),
    Edge(COMBAT_ROUND, "round_over", ROUND_RESET, "fourth_round", _reset),
    Edge(COMBAT_ROUND, "round_over", COMBAT_ROUND, None, next_round),
    ends(ROUND_RESET, "regroup", "fled"),
    Edge(ROUND_RESET, "regroup", COMBAT_ROUND, "swarm", _swarm_presses_on),
    Edge(ROUND_RESET, "regroup", PARLAY, None, _offer_parlay),
    ends(PARLAY, "talk_over", "parlay"),
    Edge(PARLAY, "talk_over", COMBAT_ROUND, None, _resume_after_pause),
)
