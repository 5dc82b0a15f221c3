"""Whether a line of free play has a hero try something that could fail. Any other line is only story."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.games.names import split_hero
from narrator.language.thesaurus import keys
from narrator.language.words import FUNCTION, content, split, stem

RISKY = keys(
    "ambush attack balance bargain barge bash batter beguile bluff bribe calm cajole charm chase cheat clamber climb "
    "coax con conjure convince crawl creep deceive decipher disable disarm disguise distract dive dodge eavesdrop "
    "escape evade flatter flee fool force forge grapple haggle haul heave hide hoist hotwire hunt hurl impersonate "
    "interrogate intimidate investigate jam jimmy jump kick leap lever navigate negotiate outrun overpower "
    "persuade pickpocket pilfer plead prise pry punch ram repair sabotage scale scramble scout search seduce shadow "
    "shoot shove smash smuggle snatch sneak soothe sprint squeeze stab stalk steal swim swing tackle tail tame "
    "threaten throw tiptoe track trick vault wrench wrestle"
)
# These verbs are a risk only with one of the words beside them: "picks the lock", but not "picks a flower".
RISKY_WITH = {
    stem(verb): {*keys(words), *words.split()}
    for verb, words in {
        "pick": "lock padlock pocket purse",
        "break": "down open into through door lock chain free",
        "slip": "past through",
        "lie": "to",
        "talk": "past round into",
        "run": "across past",
        "lift": "portcullis gate boulder beam purse key",
        "cast": "spell",
        "cut": "purse rope",
        "listen": "door keyhole",
        "look": "trap track clue",
    }.items()
}
# With these, a risky verb is a figure of speech: "throws a glance", "hides a smile".
FIGURES = keys("glance look smile grin laugh yawn tear memory conscience party heart conclusion bed")
TRYING, MUSING = keys("try attempt"), keys("sleep smile forget relax rest think imagine enjoy")
PAST = {"broke", "crept", "fled", "hid", "leapt", "ran", "shot", "snuck", "stole", "swam", "swung", "threw"}


class Deed(NamedTuple):
    hero: str | None  # None for "I"
    is_risky: bool


def deed_in(typed: str, heroes: Sequence[str]) -> Deed | None:
    """None unless the line opens with a hero, or "I", doing something in the present tense."""
    hero, rest = split_hero(typed, heroes)
    words = split(rest)
    if hero is None and words[:1] != ["i"]:
        return None
    verb, *after = [word for word in words[hero is None :] if not (word.endswith("ly") and len(word) > 4)] or [""]
    is_present = verb.endswith("s") if hero else not verb.endswith("ed") and verb not in PAST
    is_owner = hero is not None and typed.removesuffix(rest).endswith(("'s ", "\u2019s "))  # "Ana's tricks never work"
    if not is_present or is_owner or verb in FUNCTION or typed.endswith("?") or FIGURES & content(after):
        return None
    beside = RISKY_WITH.get(stem(verb), set()) & {*after[:4], *content(after[:4])}
    is_tried = stem(verb) in TRYING and after[:1] == ["to"] and not content(after[1:2]) & MUSING
    return Deed(hero, bool(stem(verb) in RISKY or beside or is_tried))
