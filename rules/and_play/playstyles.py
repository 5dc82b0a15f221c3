"""Gritty, Adventure and Heroic. The book gives the spirit of each; the numbers are (H)."""

from dataclasses import dataclass
from typing import Literal

from rules.and_play.rolls import SKILL_SHIFT, Result

Purpose = Literal["check", "attack", "guard"]
EDGE = 1


@dataclass(frozen=True, eq=False, slots=True)
class Playstyle:
    name: str
    fate: str
    fight_shift: int = 0
    skill_in_fights: int = SKILL_SHIFT
    close_rolls_help: bool = True
    rerolls_anything: bool = True
    free_reroll: bool = False
    restores_on_winning: int = 0
    restores_on_hitting: int = 0
    foe_strikes: int = 1


PLAYSTYLES = {
    style.name: style
    for style in (
        Playstyle("gritty", "fatally wounded", fight_shift=1, close_rolls_help=False, rerolls_anything=False),
        Playstyle("adventure", "left for dead", restores_on_winning=1),
        Playstyle(
            "heroic",
            "stunned",
            skill_in_fights=-2,
            free_reroll=True,
            restores_on_winning=1,
            restores_on_hitting=1,
            foe_strikes=2,
        ),
    )
}


def edge(style: Playstyle, purpose: Purpose, result: Result) -> int:
    """What a roll does to the same hero's next target."""
    if result == "fumble":
        return EDGE
    if result == "exceptional" and purpose != "attack":
        return -EDGE
    if result == "close" and purpose != "guard" and style.close_rolls_help:
        return -EDGE
    return 0


def is_graze(style: Playstyle, purpose: Purpose, result: Result) -> bool:
    """A close guard that brings neither harm nor fate."""
    return purpose == "guard" and result == "close" and style.close_rolls_help


def may_reroll(style: Playstyle, crucial: bool) -> bool:
    return crucial or style.rerolls_anything


def edge_for_six(result: Result, strikes_used: int) -> int:
    """A 6 always gains something: if not a second Strike off a foe, then an easier next roll."""
    return -EDGE if result in ("exceptional", "lucky") and strikes_used < 2 else 0
