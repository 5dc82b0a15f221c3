"""How long a fight can last before no party has a fair chance of seeing its end."""

from functools import cache
from math import comb

from rules.and_play.strikes import STRIKES

ONE_IN = 1_000_000
MOST_ROUNDS = 1000


@cache
def most_rounds(heroes: int) -> int:
    """The rounds of harmful foes that so many heroes have less than one chance in `ONE_IN` of living through.

    Someone is attacked in every round, and a 1 always fails. It costs a Strike, be that as harm or for a reroll, or it
    seals the fate of a hero who has none. So a party that regains no Strikes is beaten by four 1s for each hero.
    """
    lives = (STRIKES + 1) * heroes
    rounds = lives
    while ONE_IN * sum(comb(rounds, ones) * 5 ** (rounds - ones) for ones in range(lives)) >= 6**rounds:
        rounds += 1
    return rounds
