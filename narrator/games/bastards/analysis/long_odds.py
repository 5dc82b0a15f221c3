"""The most that one hero can do in the four rounds before the reset, if every die is a Hit."""

from fractions import Fraction
from math import ceil

from rules.bastards import combat
from rules.bastards.checks import MOST_BOOSTS, MOST_DICE

ROUNDS = range(1, combat.LAST_ROUND + 1)
MOST_HITS = MOST_DICE * len(ROUNDS) + MOST_BOOSTS
# The Bruises that get through from as many attackers as can reach a hero.
FEWEST_BRUISES = sum(combat.injury(number, combat.MOST_ATTACKERS, MOST_DICE) for number in ROUNDS) - MOST_BOOSTS


def overwhelming_swarm(per_roll: int) -> int:
    """The size of swarm, for each hero, that still brings the most attackers to bear on everyone in the last round.

    Boosts are spent as early as they can be, when they drop most. A ploy spares the party less than an attack can.
    """
    boosts = [max(0, min(per_roll, MOST_BOOSTS - per_roll * (number - 1))) for number in ROUNDS]
    dropped = sum(Fraction(MOST_DICE + spent, combat.goon_hp(n)) for n, spent in zip(ROUNDS, boosts, strict=True))
    return ceil(dropped) + combat.MOST_ATTACKERS
