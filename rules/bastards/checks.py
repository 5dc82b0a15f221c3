"""Actions, Reactions, dice pools, penalties and Boosts."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import comb

Scores = Mapping[str, int]

VERBS = {
    "run": ("hustle", "sprint", "swim"),
    "leap": ("tumble", "sneak", "climb"),
    "strike": ("tackle", "stab", "kick"),
    "heave": ("wrestle", "lift", "hurl"),
    "aim": ("target", "launch", "scan"),
    "speak": ("barter", "calm", "sway"),
}
ACTIONS = tuple(VERBS)
REACTIONS = {"dodge": ("run", "leap"), "block": ("strike", "heave"), "redirect": ("aim", "speak")}

MOST_DICE = 4
HIGHEST_HIT = 3
TOO_SLOW = 4
PENALTIES_PER_DIE = 3
MOST_BOOSTS = 4
FORAGE_HOURS = 1
BOOSTS_PER_ROLL = 1  # (H)
DOWN_AT = 12  # (H)
RECOVERY = 3  # (H) Bruises shed in a night's rest, or on coming round


def hits(faces: Iterable[int]) -> int:
    """Low is good: 1, 2 and 3 are Hits."""
    return sum(face <= HIGHEST_HIT for face in faces)


def pool(dice: int) -> int:
    return 1 if dice < 1 else MOST_DICE if dice > MOST_DICE else dice


def chance_of_a_hit(dice: int) -> Fraction:
    return 1 - Fraction(1, 2**dice)


def chance_of_hits(dice: int, hits: int) -> Fraction:
    """Of exactly that many."""
    return Fraction(comb(dice, hits), 2**dice)


def action_dice(scores: Scores, action: str) -> int:
    return pool(scores[action])


def reaction_score(scores: Scores, reaction: str) -> int:
    first, second = REACTIONS[reaction]
    return scores[first] + scores[second]


def reduction(reaction: str, bruises: int, alarms: int) -> int:
    """Alarms wear down Redirect; Bruises wear down Dodge and Block."""
    return (alarms if reaction == "redirect" else bruises) // PENALTIES_PER_DIE


def reaction_dice(scores: Scores, reaction: str, bruises: int, alarms: int, readied: bool) -> int:
    """The cap of four comes last, so a high score soaks up Reduction."""
    return pool(max(1, reaction_score(scores, reaction) - reduction(reaction, bruises, alarms)) + readied)


def usual_penalty(stat: str) -> str:
    """(H) What a failure costs when the scenario does not say."""
    return "alarm" if stat in ("aim", "speak", "redirect") else "bruise"


def first_second(faces: Iterable[int]) -> int:
    """Turn order: a Hit lands on the second that its die shows."""
    return min((*faces, TOO_SLOW))


def boosts_after(boosts: int, change: int) -> int:
    return max(0, min(MOST_BOOSTS, boosts + change))


def bruises_after(bruises: int, change: int, down_at: int) -> int:
    """(H) Nobody carries more Bruises than it takes to go down."""
    total = bruises + change
    return 0 if total < 0 else down_at if total > down_at else total


def bruises_after_rest(bruises: int, nights: int) -> int:
    return max(0, bruises - RECOVERY * nights)
