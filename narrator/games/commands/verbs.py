"""Moves that are typed as commands. Most hand the engine the very step that a scenario would hold.

A command uses every word, or refuses and names the word that it could not use.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Generic, Literal, NamedTuple

from typing_extensions import TypeVar

from narrator.engine import play
from narrator.engine.play import improvised
from narrator.engine.questions import Move, Refused
from narrator.engine.state import W, World
from narrator.games.lines import NUMBER_WORDS, listed
from narrator.games.names import DETERMINERS, hero_called, mentions, split_hero
from narrator.scenario.problems import nearest

NUMBERS = {"a": 1, "an": 1} | {word: count for count, word in enumerate(NUMBER_WORDS)}
LARGEST_NUMBER = 999
EVERYONE = ("all", "everyone", "everybody")
PREPOSITIONS = frozenset({
    "about", "after", "against", "around", "at", "before", "behind", "by", "down", "for", "from", "in", "inside",
    "into", "near", "on", "out", "over", "through", "to", "under", "up", "using", "vs", "with", "without",
})  # fmt: skip
SMALL_WORDS = DETERMINERS | PREPOSITIONS | {"and", "but", "if", "no", "not", "or", "then", "very", "whether", "while"}


class Unclear(Refused):
    """The words do not fit the command, and may be plain speech that only opens like it: "check the door"."""


_W = TypeVar("_W", bound=World, default=World, contravariant=True)  # a Verb for any World suits every game


class Verb(NamedTuple, Generic[_W]):
    """`parse` takes the World and the words after the command's name. It raises `Refused` if it cannot use them all."""

    name: str
    usage: str
    help: str
    parse: Callable[[_W, str], Sequence[Move]]
    where: Literal["anywhere", "free play"] = "free play"
    completions: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


class Commands(ABC, Generic[W]):
    verbs: tuple[Verb[W], ...]
    calls: tuple[Verb[W], ...]  # with which a GM runs a fight in free play
    usual_foes: ClassVar[tuple[str, ...]]  # as `foes` takes them

    @abstractmethod
    def foes(self, phrase: str) -> dict[str, object]:
        """The value of a step's `fight` key, from words such as "5 goons". Raises `Refused`."""

    def check_newcomers(self, world: W, fight: dict[str, object]) -> None:
        """Raises `Refused` if some of what `foes` has read cannot be used for reinforcements."""
        return


class Call(NamedTuple):
    """Whom a command is for, and its other words in lower case."""

    hero: str | None
    everyone: bool
    words: list[str]


def read_call(world: World, text: str) -> Call:
    """The hero, or `all`, may stand anywhere: "bruise Oda 2", "bruise 2 to Oda"."""
    named = list(mentions(text, world.job.names, not_after=DETERMINERS - {"a", "an"}))
    hero, rest = split_hero(text, world.job.names)
    if named and not hero:
        start, end, hero = named[0]
        rest = re.sub(r"(?i)\b(?:for|to|on|from) $", "", text[:start]) + text[end:]
    words = rest.lower().replace("\u2212", "-").replace(",", " ").rstrip(".!").split()
    everyone, words = any(word in EVERYONE for word in words), [word for word in words if word not in EVERYONE]
    if len(whom := dict.fromkeys([*(mention.name for mention in named), *["all"] * everyone])) > 1:
        raise unless_speech(words)(f"That names {listed(whom)}. Give one hero at a time, or 'all'.")
    return Call(hero, everyone, words)


def unless_speech(words: Iterable[str]) -> type[Refused]:
    """The kind of refusal for a line of which some words fit the command."""
    return Refused if SMALL_WORDS.isdisjoint(words) else Unclear


def number(word: str) -> int | None:
    if not re.fullmatch(r"[-+]?[0-9]+", word):
        return NUMBERS.get(word.lower())
    if len(word) > 9 or abs(int(word)) > LARGEST_NUMBER:
        raise Refused(f"I cannot use '{word}': a number here is at most {LARGEST_NUMBER}.")
    return int(word)


def is_foe(world: World, word: str) -> bool:
    names = world.foe_names() if world.fight else ()
    own = {singular(part) for name in names for part in re.findall(r"[^\W\d]+", name.lower())}
    return singular(word.lower()) in own - SMALL_WORDS


def unused(world: World, word: str, known: Iterable[str] = ()) -> str:
    """Names a word that a command could not use, with what may have been meant."""
    if is_foe(world, word):
        return f"I cannot use '{word}': that is a foe, and this command is for heroes. For foes, see 'help harm'."
    near = nearest(word, [*known, *world.job.names])
    return f"I cannot use '{word}'." + (f" Did you mean '{near}'?" if near else "")


def singular(noun: str) -> str:
    endings = (
        (r"(?<=[lr])ves$", "f"),
        (r"(?<=thie)ves$", "f"),
        (r"(?<=zomb)ies$|(?<=pix)ies$", "ie"),
        (r"(?<=\w\w)ies$", "y"),
        (r"(?<=ch|sh|ss|ox)es$", ""),
        (r"men$", "man"),
        (r"(?<![su'])s$", ""),
    )
    return next((re.sub(ending, one, noun) for ending, one in endings if re.search(ending, noun)), noun)


def amount_verb(name: str, key: str, unit: str, help: str, idle: str, *, signed: bool = True) -> Verb:
    """A command that is one number under one key of a step. `idle` is the limit that can leave it nothing to do."""
    usage = "[HERO|all] [N]"

    def parse(world: World, text: str) -> list[Move]:
        hero, everyone, words = read_call(world, text)
        amount = _amount(world, words, unit, f"{name} {usage}", signed=signed)
        move = improvised({key: amount, "everyone": everyone}, hero)
        if play.answer(world.job, world.frozen(), move, loud=False)[0].heroes == tuple(world.heroes):
            raise Refused(
                f"That would change nothing for {hero or ('anyone' if everyone else world.hero_name)}: {idle}."
            )
        return [move]

    return Verb(name, usage, help, parse)


def _amount(world: World, words: Sequence[str], unit: str, usage: str, *, signed: bool) -> int:
    words = [word for word in words if singular(word) != unit and word not in ("for", "by")]
    amount = number(words[0]) if words else 1
    if amount is None or words[1:]:
        raise Refused(f"{unused(world, words[amount is not None])} Say it as: {usage}.")
    if amount == 0 or (amount < 0 and not signed):
        raise Refused(f"I cannot use '{words[0]}'. Give a number {'other than' if signed else 'above'} 0.")
    return amount


def typed_fight(world: World, foes: Callable[[str], dict[str, object]], text: str, usage: str) -> dict[str, object]:
    fight = foes(text)
    assert isinstance(fight["foes"], list)
    for foe in fight["foes"]:
        if hero := hero_called(foe["name"].removeprefix("the "), world.job.names):
            raise Refused(f"{hero} is one of the party. Name the foes like one of these: {usage}.")
    return fight


def fight_verb(foes: Callable[[str], dict[str, object]], usage: str, completions: tuple[str, ...]) -> Verb:
    def parse(world: World, text: str) -> list[Move]:
        if world.fight:
            raise Refused("You are in a fight already. Say 'attack', 'reinforce' with more foes, or 'end fight'.")
        fight = typed_fight(world, foes, text, usage)
        # What becomes of a party that loses or runs is for the table to say.
        return [improvised({"fight": fight | {"retreat": {}, "lost": {"goto": world.scene.id}}})]

    return Verb("fight", usage, "start a fight", parse, completions=completions)


def _rest(world: World, text: str) -> list[Move]:
    hero, _, words = read_call(world, text)
    if hero and world.job.names[1:]:
        raise Refused(f"I cannot use '{hero}': the whole party rests together. Say it as: rest [NIGHTS].")
    return [improvised({"rest": _amount(world, words, "night", "rest [NIGHTS]", signed=False), "everyone": False})]


REST = Verb("rest", "[NIGHTS]", "everyone rests for a night, or several", _rest)
