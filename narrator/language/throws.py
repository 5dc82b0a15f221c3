"""Real dice for several heroes on one line, or their Hits in place of the faces."""

import re
from collections.abc import Sequence

from narrator.engine.questions import HITS, Faces, Move, Refused
from narrator.games.lines import NUMBER_WORDS, counted, listed
from narrator.games.names import mentions
from narrator.games.voice.fights import Due
from narrator.language import exact

COUNTS = {word: str(count) for count, word in enumerate(NUMBER_WORDS[:10])}
COUNTS |= dict.fromkeys(("no", "none", "nil", "miss", "missed", "misses"), "0")
OF_HITS = {"hit", "hits", "miss", "missed", "misses"}
PADDING = exact.PADDING | {"rolls", "gets", "has", "had", "for", "then", "that's", "with"}
BETWEEN_HEROES = re.compile(r"[,;/|]")

Thrown = dict[str, Faces | Move]  # by hero


def thrown(typed: str, due: Sequence[Due], names: Sequence[str], *, counts_hits: bool) -> Thrown | None:
    """None unless the line is dice. Raises `Refused` for dice that do not fit those that are due."""
    named = list(mentions(typed, names))
    ends = [*(mention.start for mention in named), len(typed)]
    parts = [typed[: ends[0]], *(typed[mention.end : end] for mention, end in zip(named, ends[1:], strict=True))]
    words = [_words(part) for part in parts]
    is_count = counts_hits and any(not OF_HITS.isdisjoint(part) for part in words)
    numbers = [_numbers(part, is_count) for part in words]
    if None in numbers or not any(numbers):
        return None
    opening, *own = (part or [] for part in numbers)
    if not named:
        groups = [[count] for count in opening] if is_count else _split(opening, typed, due)
        if len(groups) > len(due):
            raise Refused(f"That is {len(groups)} counts of Hits, and I need {_wanted(due)}.")
        return {each.hero: _reply(each, group, is_count) for each, group in zip(due, groups, strict=False)}
    if opening:
        raise Refused("Put each hero's name before their dice, or leave out all the names.")
    by_name = {each.hero: each for each in due}
    for at, mention in enumerate(named):
        if mention.name not in by_name or mention.name in (earlier.name for earlier in named[:at]):
            raise Refused(f"I cannot use those dice for {mention.name}. I need {_wanted(due)}.")
    return {each.name: _reply(by_name[each.name], group, is_count) for each, group in zip(named, own, strict=True)}


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\s,;.!:/|=()]+", exact.folded(text)) if word not in PADDING]


def _numbers(words: list[str], is_count: bool) -> list[int] | None:
    known = COUNTS if is_count else exact.FACES
    figures = "".join(known.get(word, word) for word in words if not (is_count and word in ("hit", "hits")))
    return list(map(int, figures)) if re.fullmatch("[0-9]*", figures) else None


def _split(faces: list[int], typed: str, due: Sequence[Due]) -> list[list[int]]:
    """As the commas have it, if they mark off heroes and not single dice; or else by the dice that each hero has."""
    groups = [group for part in BETWEEN_HEROES.split(typed) if (group := _numbers(_words(part), False))]
    if len(faces) == due[0].dice or not due[1:]:
        return [faces]
    if 1 < len(groups) <= len(due) and len(groups) < len(faces):
        return groups
    groups, rest = [], faces
    for each in due:
        if len(rest) >= each.dice:
            groups, rest = [*groups, rest[: each.dice]], rest[each.dice :]
        else:
            break
    # A line that stops short of the whole party is more likely a miscount than meant.
    if rest or len(groups) < len(due):
        raise Refused(f"That is {counted(len(faces), 'die', 'dice')}. I need {_wanted(due)}, or just {due[0].hero}'s.")
    return groups


def _reply(due: Due, numbers: list[int], is_count: bool) -> Faces | Move:
    dice = counted(due.dice, "die", "dice")
    if is_count:
        if len(numbers) != 1 or numbers[0] > due.dice:
            raise Refused(f"{due.hero} rolls {dice}, so has 0 to {due.dice} Hits. Give one count for each hero.")
        return Move(HITS, str(numbers[0]))
    if len(numbers) != due.dice or not all(1 <= face <= 6 for face in numbers):
        raise Refused(f"{due.hero}'s roll takes {dice}, each from 1 to 6.")
    return tuple(numbers)


def _wanted(due: Sequence[Due]) -> str:
    return listed(f"{counted(each.dice, 'die', 'dice')} for {each.hero}" for each in due)
