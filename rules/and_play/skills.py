"""Which of a hero's skills applies to a task."""

import re
from collections.abc import Iterable
from functools import lru_cache

SLOTS = 4

SYNONYMS = {
    "archery": "archer bow bows longbow shortbow crossbow shooting marksman marksmanship",
    "brawling": "brawler boxing wrestling fisticuffs unarmed pugilism",
    "climbing": "climber scaling mountaineering",
    "deception": "deceit deceiving lying liar bluffing trickery guile",
    "dodging": "dodger evasion evading agility acrobatics tumbling reflexes",
    "healing": "healer medicine herbalism surgery doctoring",
    "lockpicking": "locks lockpick locksmith burglary thievery",
    "lore": "knowledge history scholarship scholar",
    "magic": "sorcery spells spellcasting wizardry witchcraft arcana",
    "perception": "observation awareness alertness spotting noticing",
    "persuasion": "persuading diplomacy charm negotiation haggling oratory",
    "riding": "rider horsemanship horses",
    "sailing": "sailor seamanship boating rowing",
    "shield": "blocking parrying",
    "stealth": "stealthy sneaking sneaky hiding creeping skulking",
    "strength": "strong might brawn lifting",
    "survival": "bushcraft foraging woodcraft",
    "swimming": "swimmer diving",
    "swordplay": "sword swordsman swordsmanship swordfighting fencing blades duelling",
    "tracking": "tracker hunting trailing",
}
# (H) Skills that are not the same as one above, and yet serve where it would.
NEAR = {
    "archery": "sling slinging throwing javelin darts sharpshooting sniper",
    "brawling": "fists punching grappling kicking martial",
    "dodging": "footwork nimble",
    "magic": "spell fireball runes hexes curses elementalism necromancy pyromancy",
    "shield": "buckler defence defense",
    "swordplay": "axe axes spear mace hammer warhammer dagger knife knives halberd polearm lance staff quarterstaff "
    "club cudgel sabre rapier longsword greatsword broadsword weapons melee fighting combat",
}
# (H) For a fight that lists no skills.
ATTACK_SKILLS = ("swordplay", "archery", "brawling", "magic")
GUARD_SKILLS = ("shield", "dodging")


def _stem(skill: str) -> str:
    # Its package loads thirty languages, so not before a skill is compared.
    from snowballstemmer.english_stemmer import EnglishStemmer

    return "".join(EnglishStemmer().stemWords(["".join(re.findall(r"\w+", skill.casefold()))]))


@lru_cache(maxsize=1)
def _families() -> dict[str, str]:
    return {_stem(word): head for head, words in SYNONYMS.items() for word in (head, *words.split())}


@lru_cache(maxsize=1024)
def family(skill: str) -> str:
    """One name for a skill in any letter case, spacing, form or synonym."""
    stem = _stem(skill) or skill
    return _families().get(stem, stem)


def applying(known: Iterable[str], wanted: Iterable[str]) -> str | None:
    """The first known skill that is one of those wanted."""
    families = {family(skill) for skill in wanted}
    return next((skill for skill in known if family(skill) in families), None) if families else None


@lru_cache(maxsize=1024)
def _served_by(skill: str) -> frozenset[str]:
    words = {family(word) for word in (skill, *re.findall(r"\w+", skill))}
    return frozenset(words | {head for head, near in NEAR.items() if not words.isdisjoint(map(family, near.split()))})


def fitting(known: Iterable[str], wanted: Iterable[str]) -> str | None:
    """(H) The first known skill that serves for one of those wanted: rock climbing for climbing, axes for swordplay."""
    families = {family(skill) for skill in wanted}
    return next((skill for skill in known if not families.isdisjoint(_served_by(skill))), None)
