"""The figures and tables of the And Play reference."""

from collections.abc import Callable
from pathlib import Path

from narrator.games.lines import percent
from narrator.games.voice.reference import Grid, Reference
from rules import ideas
from rules.and_play import ploys, rolls, skills, strikes
from rules.and_play.fights import ABILITIES
from rules.and_play.playstyles import PLAYSTYLES, Playstyle

_DIFFERENCES: dict[str, Callable[[Playstyle], str]] = {
    "Attack and guard targets": lambda style: f"{style.fight_shift:+}" if style.fight_shift else "as set",
    "A skill in a fight": lambda style: f"{style.skill_in_fights:+}",
    "A close guard": lambda style: "a graze" if style.close_rolls_help else "harm",
    "A close check or attack": lambda style: "next roll easier" if style.close_rolls_help else "no help",
    "Rerolls": lambda style: "any roll" if style.rerolls_anything else "crucial checks",
    "Free rerolls a hero, each scene": lambda style: str(int(style.free_reroll)),
    "Strikes back for winning a fight": lambda style: str(style.restores_on_winning),
    "Strikes back for each hit": lambda style: str(style.restores_on_hitting),
    "Foes' Strikes": lambda style: f"times {style.foe_strikes}" if style.foe_strikes > 1 else "as set",
    "Fate, unless the story sets one": lambda style: style.fate,
}


def _odds(target: int) -> str:
    return percent(float(rolls.chance(target)))


TABLES: dict[str, Grid] = {
    "targets": [
        ("Rung", "Needs"),
        *((rung.title(), f"{target}+, a chance of {_odds(target)}") for rung, target in rolls.LADDER.items()),
    ],
    "second die": [
        ("Target", "Needs"),
        *(
            (f"Target {target}", f"a 6, then {rolls.second_target(target)}+, a chance of {_odds(target)}")
            for target in range(7, rolls.HARDEST + 1)
        ),
    ],
    "special abilities": [("Ability", "What it does"), *((name.title(), does) for name, does in ABILITIES.items())],
    "skill names": [
        ("Skill", "Also counts"),
        *((skill.title(), ", ".join(words.split())) for skill, words in skills.SYNONYMS.items()),
    ],
    "playstyles in figures": [
        ("Rule", *map(str.title, PLAYSTYLES)),
        *((rule, *map(cell, PLAYSTYLES.values())) for rule, cell in _DIFFERENCES.items()),
    ],
}

REFERENCE = Reference(
    "And Play is from The RPG Tinkerage.",
    Path(__file__).with_suffix(".yaml"),
    {**vars(ideas), **vars(ploys), **vars(rolls), **vars(skills), **vars(strikes)},
    TABLES,
)
