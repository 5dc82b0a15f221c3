"""The kinds of question that only Bastards asks."""

from narrator.engine.questions import ChoiceKind, RollKind


class BastardsAsk(ChoiceKind):
    ACTION = "action"
    REACTION = "reaction"
    BOOST = "boost"
    PARLAY = "parlay"
    STASH = "stash"
    ADVANCEMENT = "advancement"


class BastardsRoll(RollKind):
    CHECK = "check"  # a scenario's own
    SET_UP = "set-up"
    BARTER = "barter"
    PARLAY = "parlay"
    RETREAT = "retreat"
    ATTACK = "attack"
    DEFENCE = "defence"
