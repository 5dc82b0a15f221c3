"""Fights that down every hero in the four rounds before the reset, though every die is a Hit."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil

from narrator.games.bastards.play.fights import BastardsFight
from narrator.scenario.expressions import Expression
from rules.bastards import combat
from rules.bastards.checks import MOST_BOOSTS, MOST_DICE

ROUNDS = range(1, combat.LAST_ROUND + 1)
MOST_HITS = MOST_DICE * len(ROUNDS) + MOST_BOOSTS  # from one hero
# The Bruises that get through from as many attackers as can reach a hero.
FEWEST_BRUISES = sum(combat.injury(number, combat.MOST_ATTACKERS, MOST_DICE) for number in ROUNDS) - MOST_BOOSTS


def overwhelming_swarm(per_roll: int) -> int:
    """The size of swarm, for each hero, that still brings the most attackers to bear on everyone in the last round.

    Boosts are spent as early as they can be, when they drop most. A ploy spares the party less than an attack can.
    """
    boosts = [max(0, min(per_roll, MOST_BOOSTS - per_roll * (number - 1))) for number in ROUNDS]
    dropped = sum(Fraction(MOST_DICE + spent, combat.goon_hp(n)) for n, spent in zip(ROUNDS, boosts, strict=True))
    return ceil(dropped) + combat.MOST_ATTACKERS


def overwhelming(fight: BastardsFight, say: Callable[[Expression], str], down_at: int, per_roll: int) -> str:
    """The formula for whether foes that will not talk or run must down every hero before the reset."""
    if down_at > FEWEST_BRUISES:
        return "0"
    swarm = " + ".join(["0", *(f"max(0, {say(band.size)})" for band in fight.bands if band.kind == "swarm")])
    ways = [f"{swarm} >= party * {overwhelming_swarm(per_roll)}"]
    for band in fight.bands if fight.cornered and not fight.monster_parlays else ():
        if band.attacks:  # each hero can hinder one attack in a round
            many = f"{say(band.attacks)} >= party * {combat.MOST_ATTACKERS + 1}"
            ways.append(f"({many} and {say(band.size)} > party * {MOST_HITS})")
    return " or ".join(ways)
