"""Actions in a fight other than attacks. The book allows any Action; what each one wins is (H)."""

from collections.abc import Iterable, Mapping

from rules.bastards.combat import LAST_ROUND, MOST_ATTACKERS, Foe

PLOY_ACTIONS = {
    "draw": ("run",),
    "ground": ("leap", "run"),
    "taunt": ("speak",),
    "hinder": ("heave", "strike", "aim"),
    "parlay": ("speak",),
}
GROUND_DICE = 1  # on attacks and defence; also on the defence of a hero who draws the foes off
OPENING_HITS = 1
FEWEST_PARLAY_HITS = 2


def parlay_hits(round_number: int) -> int:
    """The earlier the call, the more Hits it takes."""
    return max(FEWEST_PARLAY_HITS, LAST_ROUND + 1 - round_number)


def unhindered(attackers: int, hindered: int) -> int:
    """The last attacker cannot be hindered."""
    return max(min(1, attackers), attackers - hindered)


def drawn_off(shares: Mapping[int, int], drawn: Iterable[tuple[int, int]]) -> dict[int, int]:
    """Each hero's attackers, once those on each friend have gone after whoever drew them, as far as there is room."""
    after = dict(shares)
    for hero, friend in drawn:
        if hero in after and friend in after:
            moved = min(after[friend], MOST_ATTACKERS - after[hero])
            after[hero], after[friend] = after[hero] + moved, after[friend] - moved
    return after


def will_talk(foe: Foe, monster_parlays: bool) -> bool:
    return foe.kind != "swarm" and (foe.kind != "monster" or monster_parlays)


def bloodied(foe: Foe) -> bool:
    return foe.kind == "boss" or foe.left < foe.full
