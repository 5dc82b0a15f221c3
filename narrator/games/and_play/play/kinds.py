"""The kinds of question that only And Play asks."""

from narrator.engine.questions import ChoiceKind, RollKind


class AndPlayAsk(ChoiceKind):
    SKILL = "skill"  # whether to fill a blank one
    REROLL = "reroll"


class AndPlayRoll(RollKind):
    CHECK = "check"
    ATTACK = "attack"
    GUARD = "guard"
    RETREAT = "retreat"
    PLOY = "ploy"
    SECOND_DIE = "second die"
