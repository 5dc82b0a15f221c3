"""Reading a typed check: how hard it is, and what helps."""

from collections.abc import Sequence

from narrator.engine.play import improvised
from narrator.engine.questions import Move, Refused
from narrator.games.and_play.play.world import AndPlayWorld, Hero
from narrator.games.commands.typed_foes import TERMS
from narrator.games.commands.verbs import SMALL_WORDS, Unclear, is_foe, number, read_call, unless_speech, unused
from narrator.scenario.problems import nearest
from rules.and_play.rolls import EASIEST, HARDEST, LADDER, base_before_help
from rules.and_play.skills import SLOTS, SYNONYMS, applying

RUNGS = LADDER | {"easy": LADDER["probable"], "difficult": LADDER["hard"]}
FLAGS = ("advantage", "disadvantage", "crucial")
LINKS = ("with", "using", "at", "a", "an")
# With adverbs and participles, these say how a roll is made, and so are no new skill.
NO_SKILLS = TERMS | SMALL_WORDS | {"again", "bonus", "easier", "harder", "impossible", "penalty", "reroll", "twice"}
HOW = f"Say how hard it is, then any skill, as in: check hard climbing. The ladder: {', '.join(LADDER)}."


def target(word: str) -> int | None:
    """A rung of the ladder, or a number such as 5 or 5+."""
    value = RUNGS.get(word) or (number(word.rstrip("+")) if word[0].isdigit() else None)
    if value is not None and not EASIEST <= value <= HARDEST:
        raise Refused(f"I cannot use '{word}': a target is from {EASIEST} to {HARDEST}.")
    return value


def check(world: AndPlayWorld, text: str) -> list[Move]:
    hero, everyone, words = read_call(world, text)
    rollers = [world.heroes[each] for each in ([world.standing_hero(hero)] if hero else world.standing)]
    rung = next((word for word in words if target(word)), None)
    rest = [word for word in words if word not in (*FLAGS, *LINKS)]
    if rung:
        rest.remove(rung)
    skills = [skill for skill in " ".join(rest).split(" or ") if skill]
    if not rung and not (words and set(words) <= set(FLAGS)) and not any(_is_held(world, skill) for skill in skills):
        refusal = unless_speech(words) if any(_is_held(world, word) for word in rest) else Unclear
        stray = [word for word in rest if not _is_held(world, word)]
        raise refusal(f"{unused(world, stray[0], RUNGS)} {HOW}" if stray else HOW)
    for skill in skills:
        if reason := _objection(world, skill, rollers, text):
            raise unless_speech(set(rest) - {"or", "very"})(f"{reason} {HOW}")
    base = target(rung or "chancy") or 0
    if rung in LADDER:
        skilled = any(own.claimed or (skills and (applying(own.skills, skills) or _has_blank(own))) for own in rollers)
        base = base_before_help(base, skilled + ("advantage" in words))
    flags = {flag: True for flag in ("advantage", "crucial") if flag in words}
    terms = {"target": base + ("disadvantage" in words), "skills": skills, "who": "all" if everyone else "one"}
    return [improvised({"check": terms | flags}, hero)]


def _has_blank(hero: Hero) -> bool:
    return len(hero.skills) < SLOTS


def _is_held(world: AndPlayWorld, skill: str) -> bool:
    return any(applying(own.skills, [skill]) for own in world.heroes)


def _is_known(world: AndPlayWorld, skill: str) -> bool:
    return _is_held(world, skill) or applying(SYNONYMS, [skill]) is not None


def _objection(world: AndPlayWorld, skill: str, rollers: Sequence[Hero], text: str) -> str | None:
    """Why some words are no skill. An unknown one is taken only as something to write in a blank."""
    if _is_known(world, skill):
        return None
    words = skill.split()
    unknown = [word for word in words if not _is_known(world, word)]
    for word in unknown:
        is_name = word.title() in text.split() and word.title() == text.split()[0]
        odd = word in NO_SKILLS or word.endswith(("ly", "ed")) or not word.replace("-", "").isalpha()
        misspelt = len(word) > 6 and nearest(word, FLAGS) and word[:3] in ("adv", "dis", "cru")
        if odd or is_name or misspelt or is_foe(world, word):
            return unused(world, word, FLAGS)
    if unknown != words or words[2:]:
        return f"{unused(world, (unknown or words)[-1])} Put 'or' between skills."
    if not any(map(_has_blank, rollers)):
        return f"{unused(world, skill, [known for own in rollers for known in own.skills])} Nobody has such a skill."
    return None


def claim(world: AndPlayWorld, text: str) -> list[Move]:
    hero, everyone, words = read_call(world, text)
    if _is_held(world, skill := " ".join(words)) and not everyone:
        return [Move("claim", skill, hero)]
    stray = [*["all"] * everyone, *(word for word in words if not _is_held(world, word)), *words[1:]]
    refusal = unless_speech(words) if any(_is_held(world, word) for word in words) else Unclear
    reason = f"{unused(world, stray[0], [skill for own in world.heroes for skill in own.skills])} " if stray else ""
    raise refusal(f"{reason}Which one of your skills do you say applies? As in: claim climbing.")
