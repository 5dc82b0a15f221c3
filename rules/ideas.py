"""(H) What a player's own idea is worth, in steps of one die or one rung of the ladder."""

UNAIDED = 1  # harder, for an idea that makes use of nothing to hand
SET_UP = 1  # easier, for a roll that an idea has set up
