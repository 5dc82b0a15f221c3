"""How a round ends: the next round, the fifth-round reset, flight and parlay."""

from narrator.engine.fights import ends, next_round
from narrator.engine.phases import COMBAT_ROUND, Edge
from narrator.engine.questions import Choose, Option
from narrator.engine.steps import Step
from narrator.games.bastards import blows
from narrator.games.bastards.checks import BastardsCheck
from narrator.games.bastards.events import CountRestarted, FoeFled, ParlayOffered, ResetReached
from narrator.games.bastards.turn import BastardsTurn
from rules.bastards import combat

ROUND_RESET = "round_reset"
PARLAY = "parlay"

TALK = Option("parlay", "Parlay")
FIGHT_ON = Option("fight", "Fight on")


def _reset(turn: BastardsTurn) -> Step | None:
    turn.tell(ResetReached())
    for place, foe in enumerate(turn.foes):
        if combat.flees_at_reset(foe, blows.terms(turn).monster_parlays):
            turn.set_foe(place, foe.with_left(0))
            turn.tell(FoeFled(foe, at_reset=True))
    swarm = any(foe.kind == "swarm" and foe.left for foe in turn.foes)
    return turn.fire("regroup", fled=not turn.foes_left(), swarm=swarm)


def _offer_parlay(turn: BastardsTurn) -> Step | None:
    turn.foes = tuple(map(combat.promoted, turn.foes))
    turn.tell(ParlayOffered(tuple(foe for foe in turn.foes if foe.left)))
    return turn.ask(Choose("parlay", (TALK, FIGHT_ON)), _parlay_decided)


def _parlay_decided(turn: BastardsTurn, option: Option) -> Step | None:
    return PARLAY_CHECK.begin(turn) if option is TALK else turn.fire("talk_over", parlay=False)


class _Parlay(BastardsCheck):
    def conclude(self, turn: BastardsTurn, succeeded: bool, step: Step) -> Step | None:
        return turn.fire("talk_over", parlay=succeeded)


PARLAY_CHECK = _Parlay(stats=("speak",), purpose="parlay", penalty="alarm")


def _resume_after_pause(turn: BastardsTurn) -> Step | None:
    turn.foes, turn.round = tuple(map(combat.refreshed, turn.foes)), 0
    turn.tell(CountRestarted(tuple(foe for foe in turn.foes if foe.left), swarm=False))
    return next_round(turn)


def _swarm_presses_on(turn: BastardsTurn) -> Step | None:
    """Nobody pauses, so a Boss keeps its wounds."""
    turn.round = 0
    turn.tell(CountRestarted((), swarm=True))
    return next_round(turn)


EDGES = (
    ends(COMBAT_ROUND, "hits_landed", "lost"),
    ends(COMBAT_ROUND, "hits_landed", "won"),
    ends(COMBAT_ROUND, "hits_landed", "fled"),
    Edge(COMBAT_ROUND, "hits_landed", COMBAT_ROUND, None, blows.foes_attack),
    ends(COMBAT_ROUND, "round_over", "lost"),
    Edge(COMBAT_ROUND, "round_over", ROUND_RESET, "fourth_round", _reset),
    Edge(COMBAT_ROUND, "round_over", COMBAT_ROUND, None, next_round),
    ends(ROUND_RESET, "regroup", "fled"),
    Edge(ROUND_RESET, "regroup", COMBAT_ROUND, "swarm", _swarm_presses_on),
    Edge(ROUND_RESET, "regroup", PARLAY, None, _offer_parlay),
    ends(PARLAY, "talk_over", "parlay"),
    Edge(PARLAY, "talk_over", COMBAT_ROUND, None, _resume_after_pause),
)
