"""How players speak of attacking, guarding, skills and rerolls."""

import re

from narrator.engine.checks import Check
from narrator.engine.questions import Choose, Option
from narrator.games.and_play.play.checks import AndPlayCheck
from narrator.games.and_play.play.fights import targets
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.and_play.voice.narration import foes_phrase
from narrator.games.lexicon import ATTACKING, RETREATING, Lexicon
from rules.and_play.skills import SYNONYMS, fitting

OPTIONS = {
    "attack": f"{ATTACKING} stab shoot wrestle cut break swing sword bow cast magic",
    "guard": "defend block dodge ready",
    "retreat": RETREATING,
    "reroll": "reroll spend burn mark",
    "keep": "keep endure save hold accept stand stay ride fail failure miss",
    "none": "nothing blank save keep unskilled",
}
# What a hero with each skill is said to do.
DEEDS = {
    "archery": "shoot",
    "brawling": "wrestle stab",
    "climbing": "climb descend",
    "deception": "lie disguise",
    "dodging": "dodge jump",
    "healing": "heal",
    "lockpicking": "open",
    "lore": "read",
    "magic": "cast",
    "perception": "look search listen",
    "persuasion": "persuade talk haggle calm",
    "riding": "ride",
    "sailing": "sail",
    "shield": "block",
    "stealth": "sneak hide steal",
    "strength": "lift push pull break carry",
    "survival": "forage",
    "swimming": "swim",
    "swordplay": "stab",
    "tracking": "follow search",
}


def _skill_words(skill: str) -> str:
    head = next((head for head, words in SYNONYMS.items() if skill in (head, *words.split())), skill)
    return f"{head} {SYNONYMS.get(head, '')} {DEEDS.get(head, '')}"


class _Lexicon(Lexicon[AndPlayWorld]):
    yes_and_no = {"reroll": ("reroll", "keep"), "skill": (None, "none")}
    about_a_roll = ("reroll",)
    topics = ("strike", "reroll", "skill", "edge", "condition", "fate", "fumble", "healing", "guard", "retreat")

    def words(self, asked: Choose, option: Option) -> str:
        if asked.kind == "skill" and option.id != "none":
            return _skill_words(option.id)
        return "" if asked.kind == "who" else OPTIONS.get(option.id, "")

    def ways(self, check: Check) -> dict[str, str]:
        assert isinstance(check, AndPlayCheck)
        return {skill: _skill_words(skill) for skill in check.task.skills}

    def idea_ways(self, world: AndPlayWorld, hero: int) -> dict[str, str]:
        return {
            skill: " ".join(f"{head} {SYNONYMS[head]} {DEEDS[head]}" for head in DEEDS if fitting([skill], [head]))
            for skill in world.heroes[hero].skills
        }

    def gear(self, world: AndPlayWorld, hero: int) -> dict[str, list[str]]:
        return {re.sub(r"(?i)^(?:an?|the|some) ", "", thing): [thing] for thing in world.job.party[hero].gear}

    def foes(self, world: AndPlayWorld) -> dict[str, str]:
        return {f"foe-{kind + 1}": foes_phrase(world.melee.names[kind], world.foes[kind]) for kind in targets(world)}


LEXICON = _Lexicon()
