"""What a hero may do in a fight in place of attacking. All of it is (H)."""

from rules.and_play.rolls import LADDER

PLOY_SKILLS = {
    "draw": ("dodging", "deception", "shield", "riding"),
    "ground": ("climbing", "stealth", "dodging", "perception"),
    "taunt": ("deception", "persuasion"),
    "hinder": ("brawling", "strength", "magic"),
    "parlay": ("persuasion",),
}
GROUND_SHIFT = -1
OPENING_STRIKES = 1


def ploy_target(kind: str) -> int:
    return LADDER["hard" if kind == "parlay" else "chancy"]
