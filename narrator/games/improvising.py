"""Moves that are typed as commands. Most hand the engine the very step that a scenario would hold."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Literal, NamedTuple

from narrator.engine.play import improvised
from narrator.engine.questions import Move, Refused
from narrator.games import Part

NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
EVERYONE = ("all", "everyone", "everybody")


class Verb(NamedTuple):
    """`parse` takes the turn, the hero named first (if any) and the other words. It raises `Refused` on nonsense."""

    name: str
    usage: str
    help: str
    parse: Callable[[Any, str | None, str], Move]
    where: Literal["anywhere", "free play"] = "free play"
    completions: tuple[str, ...] = ()
    everyday: bool = True  # its name also opens plain speech: "check the door"


class Improvising(Part, ABC):
    module = "improvising"

    verbs: ClassVar[tuple[Verb, ...]]
    usual_foes: ClassVar[tuple[str, ...]]  # as `foes` takes them

    @abstractmethod
    def foes(self, phrase: str) -> dict[str, Any]:
        """The value of a step's `fight` key, from words such as "5 goons". Raises `Refused`."""


def number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[-+]?[0-9]{1,9}", word) else NUMBERS.get(word.lower())


def split_everyone(words: str) -> tuple[bool, list[str]]:
    parts = words.lower().replace(",", " ").split()
    return any(part in EVERYONE for part in parts), [part for part in parts if part not in EVERYONE]


def amount_verb(name: str, key: str, help: str, usage: str = "[HERO|all] [N]") -> Verb:
    """A command that is one number under one key of a step."""

    def parse(turn: Any, hero: str | None, words: str) -> Move:
        everyone, parts = split_everyone(words)
        amount = number(parts[0]) if parts else 1
        if amount is None or set(parts[1:]) - {"night", "nights", name, f"{name}s"}:
            raise Refused(f"Say it as: {name} {usage}.")
        return improvised({key: amount, "everyone": everyone}, hero)

    return Verb(name, usage, help, parse)


def fight_verb(foes: Callable[[str], dict[str, Any]], usage: str, completions: tuple[str, ...]) -> Verb:
    def parse(turn: Any, hero: str | None, words: str) -> Move:
        if turn.fight:
            raise Refused("You are in a fight already. To call it off, say 'end fight'.")
        # What becomes of a party that loses or runs is for the table to say.
        ways_out = {"retreat": {}, "lost": {"goto": turn.scene.id}}
        return improvised({"fight": foes(f"{hero or ''} {words}".strip()) | ways_out})

    return Verb("fight", usage, "start a fight", parse, completions=completions)


REST = amount_verb("rest", "rest", "everyone rests for a night, or several", "[NIGHTS]")
