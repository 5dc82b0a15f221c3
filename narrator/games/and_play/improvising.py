"""And Play's typed moves: claiming a skill, and the guide's calls in free play."""

import re
from typing import Any

from narrator.engine.play import improvised
from narrator.engine.questions import Move, Refused
from narrator.games.and_play.turn import AndPlayTurn
from narrator.games.improvising import REST, Improvising, Verb, amount_verb, fight_verb, number, split_everyone
from narrator.script.problems import suggestion
from rules.and_play.rolls import LADDER
from rules.and_play.skills import applying

ATTACK_SKILLS = ("swordplay", "archery", "brawling", "magic")
GUARD_SKILLS = ("shield", "dodging")
FOES_USAGE = "2 goblins | ogre strikes 3 attack hard guard hard harm 2 [surprised] [hindered] [first]"
TRAIT = re.compile(r"\b(?:(strikes|attack|guard|harm) (\w+)\b|([0-9]+) strikes?\b)", re.IGNORECASE)
EVERYDAY = {"easy": LADDER["probable"], "difficult": LADDER["hard"]}
CIRCUMSTANCES = {"surprised": True, "hindered": True, "advantage": True, "first": "foes"}


def _target(word: str) -> int | None:
    return (LADDER | EVERYDAY).get(word.lower()) or (number(word.rstrip("+")) if word[0].isdigit() else None)


def _claim(turn: AndPlayTurn, hero: str | None, words: str) -> Move:
    if not any(applying(own.skills, [words]) for own in turn.heroes):
        raise Refused("Which of your skills do you say applies? As in: claim climbing.")
    return Move("claim", words, hero)


def _check(turn: AndPlayTurn, hero: str | None, words: str) -> Move:
    everyone, parts = split_everyone(words)
    if not parts or (target := _target(parts[0])) is None:
        if not any(applying(own.skills, [" ".join(parts)]) for own in turn.heroes):
            raise Refused(
                f"Say how hard it is, then any skill, as in: check hard climbing. The ladder: {', '.join(LADDER)}."
            )
        target, parts = LADDER["chancy"], ["chancy", *parts]
    flags = {flag: True for flag in ("advantage", "crucial") if flag in parts}
    skills = " ".join(part for part in parts[1:] if part not in (*flags, "with")).split(" or ")
    check = {"target": target, "skills": [skill for skill in skills if skill], "who": "all" if everyone else "one"}
    return improvised({"check": check | flags}, hero)


def _harm(turn: AndPlayTurn, hero: str | None, words: str) -> Move:
    everyone, parts = split_everyone(words)
    strikes = number(parts[0]) if parts else None
    condition = " ".join(parts[strikes is not None :])
    if len(condition.split()) > 3:
        raise Refused("Say it as: harm [HERO|all] [STRIKES] [CONDITION].")
    return improvised({"harm": {"strikes": strikes, "condition": condition or None}, "everyone": everyone}, hero)


def _foe(phrase: str) -> dict[str, Any]:
    foe: dict[str, Any] = {}
    for trait, word, strikes in TRAIT.findall(phrase):
        if (value := _target(word or strikes)) is None:
            raise Refused(f"After '{trait}' comes a number or a word of the ladder. {suggestion(word, LADDER)}")
        foe[trait.lower() or "strikes"] = {"strikes": value} if trait.lower() == "harm" else value
    words = [word for word in TRAIT.sub("", phrase).split() if word.lower() not in (*CIRCUMSTANCES, "with", "each")]
    count = number(words[0]) if words else None
    name = " ".join(words[count is not None :])
    if not name or (count is not None and count < 1) or (count is None and len(words) > 3):
        raise Refused(f"Name the foes like one of these: {FOES_USAGE}.")
    one = re.sub(r"(?<![su])s$", "", re.sub(r"(?<=[lr])ves$", "f", name)) if count and count > 1 else name
    return foe | {"name": one, "count": count or 1}


def _foes(phrase: str) -> dict[str, Any]:
    said = phrase.lower().split()
    return {
        "foes": [_foe(part) for part in re.split(r",\s*(?:and )?| and ", phrase)],
        "attack_skills": ATTACK_SKILLS,
        "guard_skills": GUARD_SKILLS,
        **{word: value for word, value in CIRCUMSTANCES.items() if word in said},
    }


class AndPlayImprovising(Improvising):
    usual_foes = (
        *(f"{goblins} goblins" for goblins in range(2, 7)),
        "champion strikes 2 attack hard",
        "ogre strikes 3 guard hard harm 2",
    )
    verbs = (
        Verb("claim", "[HERO] SKILL", "say that a skill applies to that hero's next roll", _claim, "anywhere"),
        Verb(
            "check",
            "[HERO|all] hard [SKILL] [advantage] [crucial]",
            "roll for an idea of your own",
            _check,
            "anywhere",
            (*LADDER,),
        ),
        fight_verb(_foes, FOES_USAGE, usual_foes),
        Verb("harm", "[HERO|all] [STRIKES] [CONDITION]", "mark Strikes and note a condition", _harm),
        amount_verb("heal", "heal", "restore Strikes"),
        REST,
    )

    def foes(self, phrase: str) -> dict[str, Any]:
        return _foes(phrase)


IMPROVISING = AndPlayImprovising()
