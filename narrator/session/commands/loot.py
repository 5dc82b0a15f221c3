"""Money and loot: what each hero, and the party in common, has been given."""

import re
from collections.abc import Callable, Iterator

from narrator.engine.questions import Refused
from narrator.games.commands.verbs import EVERYONE, NUMBERS, PREPOSITIONS, singular
from narrator.games.lines import Line, capital, listed
from narrator.games.names import hero_called, split_hero
from narrator.journal.entry_names import called
from narrator.journal.notebook import PARTY, Notebook
from narrator.journal.records import Entry
from narrator.session.commands.command import Misread
from narrator.session.commands.notebook import MOST_WORDS, page, write
from narrator.session.context import Context
from narrator.session.permissions import require
from narrator.session.response import Response

MOST_OF_A_THING = 999_999_999
COUNTS = NUMBERS | {"the": 1, "some": 1}
COUNT = rf"[-+]?[0-9]|(?:{'|'.join(COUNTS)}) "
NEXT_THING = re.compile(rf"(?:,? and |, )(?={COUNT})|, (?:and )?", re.IGNORECASE)
REASON = re.compile(r" (?:for|on) .*", re.IGNORECASE)
VAGUE = {"half", "all", "each", "every", "dozen", "hundred", "thousand", "few", "couple", "me", "him", "them", "it"}
VAGUE |= {"thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
NO_NAME = VAGUE | PREPOSITIONS | {"and", *COUNTS}


def _owners(context: Context) -> list[str]:
    """A hero who has left the party keeps their things."""
    return [*context.job.names, "party", *(owner for owner in context.journal.notebook.purses() if owner != PARTY)]


def _owner(context: Context, typed: str) -> str:
    if name := hero_called(re.sub(r"(?i)^the (?=party)", "", typed), _owners(context)):
        return PARTY if name == "party" else name
    whose = listed([*context.job.names, PARTY], "or")
    raise Misread(f"I cannot use '{typed}'. I keep the things of {whose}. For anyone else, use 'loot' or 'spend'.")


def _parts(context: Context, words: str) -> tuple[str | None, str, dict[str, str]]:
    """Whoever is named first, the things, and whoever comes after "to" or "from"."""
    first, rest = split_hero(re.sub(r"(?i)^the (?=party\b)", "", words), _owners(context))
    if rest.partition(" ")[0].lower() in EVERYONE:
        raise Refused(f"I cannot use '{rest.split()[0]}'. Name one hero, or 'party' for what is held in common.")
    things, *ends = re.split(r"(?i) (to|from) ", rest)
    if len(others := dict(zip(map(str.lower, ends[::2]), ends[1::2], strict=True))) * 2 < len(ends):
        raise Misread(f"I cannot use '{ends[-2]} {ends[-1]}'. Name one giver and one taker.")
    return first and _owner(context, first), things, others


def _things(text: str) -> Iterator[tuple[int, str, str]]:
    """Each one's count and name, and the words for both."""
    for part in NEXT_THING.split(text):
        count, name = 1, part.strip()
        first, _, rest = name.partition(" ")
        if digits := re.match(r"\+?([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?: ?x | |(?=[a-z]{1,2}$))", name):
            count, name = int(digits[1].replace(",", "")), name[digits.end() :]
        elif first.lower() in COUNTS:
            count, name = COUNTS[first.lower()], rest
        words = name.strip('"\u201c\u201d').lower().split()
        if not (count and words and words[0][0].isalpha()) or words[0] in NO_NAME:
            how = f"Give a whole number from 1 to {MOST_OF_A_THING:,} and a thing, as in '20 silver' or 'a rope'."
            raise Misread(f"I cannot use '{part}'. {how}" if part else how)
        if stray := next((word for word in words if word.isdecimal() or word == "each"), None):
            raise Misread(f"I cannot use '{stray}' there. Say it as '20 silver', for one owner at a time.")
        if words[MOST_WORDS:]:
            raise Misread(f"I cannot use '{name}': a thing's name has up to {MOST_WORDS} words.")
        yield count, name.strip('"\u201c\u201d'), part.strip()


def _held(notebook: Notebook, owner: str, name: str, *, in_part: bool) -> Entry | None:
    things = [thing for thing in notebook.of("loot") if thing.owner == owner]
    same = (thing for thing in things if hero_called(_one_of(name), [_one_of(thing.name)]))
    whole = next((thing for thing in same if len(thing.name.split()) == len(name.split())), None)
    return whole or (next(iter(called(name, things, in_part=True)), None) if in_part else None)


def _one_of(name: str) -> str:
    return " ".join(singular(word).removesuffix("e") for word in name.lower().split())


def _move(context: Context, things: str, giver: str | None, taker: str | None, reason: str) -> Response:
    if giver == taker:
        raise Refused("That would change nothing.")
    if giver in context.job.names and not context.seat.host:
        require(context.seat, giver)
    notebook, written, lines = context.journal.notebook, list[Entry](), list[Line]()
    for count, name, said in _things(things):
        for owner, change in ((giver, -count), (taker, count)):
            if owner is None:
                continue
            old = _held(notebook, owner, name, in_part=change < 0) or Entry(kind="loot", name=name, owner=owner)
            if (left := old.count + change) < 0:
                has = f"only {old.count:,} {old.name}" if old.count else f"no {name}"
                raise Refused(f"{capital(owner)} has {has}. 'purse' shows who has what.")
            if left > MOST_OF_A_THING:
                raise Refused(f"Nobody can have more than {MOST_OF_A_THING:,} of a thing.")
            name = old.name
            written.append(new := old.model_copy(update={"count": left, "gone": not left}))
            notebook = notebook.after([new])
            total = f", leaving {left:,}" if change < 0 and left else f", making {left:,}" * (left > count)
            lines.append(
                Line("dice", f"{capital(owner)} {'gains' if change > 0 else 'parts with'} {said}{reason}{total}.")
            )
    return write(context, lines, *written)


def _without_reason(words: str) -> tuple[str, str]:
    """After a figure, as in "5 silver for the room". Without one, it is part of a name: "a ring on a chain"."""
    words = words.rstrip(".!")
    reason = REASON.search(words) if re.search("[0-9]", words) else None
    return (words[: reason.start()], reason[0]) if reason else (words, "")


def give(context: Context, words: str) -> Response:
    words, reason = _without_reason(words)
    first, things, others = _parts(context, words)
    if first and "to" in others:  # "a key to the mill"
        if hero_called(others["to"].removeprefix("the "), _owners(context)):
            raise Refused("That names two takers. To hand a thing over, say 'give HERO THING from HERO'.")
        things = f"{things} to {others.pop('to')}"
    if not (first or "to" in others):
        if words and not re.match(COUNT, words, re.IGNORECASE):
            _owner(context, words.split()[0])
        raise Misread(f"Who gets it? Say it as 'give {context.job.names[0]} 20 silver', or 'loot 20 silver'.")
    giver = _owner(context, others["from"]) if "from" in others else None
    return _move(context, things, giver, first or _owner(context, others["to"]), reason)


def loot(context: Context, words: str) -> Response:
    if not words:
        return page("loot")(context, words)
    if not re.match(COUNT, words, re.IGNORECASE) or words.lower().startswith("the "):  # "loot the bodies"
        raise Misread(f"I cannot use '{words}'. Say what is found, as in 'loot 20 silver and a rope'.")
    things, reason = _without_reason(words)
    return _move(context, things, None, PARTY, reason)


def parting(*, owner_needed: bool) -> Callable[[Context, str], Response]:
    """`take` and `spend`. "Take the rope" is story, so it must say from whom."""

    def run(context: Context, words: str) -> Response:
        words, reason = _without_reason(words)
        first, things, others = _parts(context, words)
        if "to" in others or (first and others):
            raise Misread("To hand a thing over, say 'give HERO THING from HERO'.")
        if (owner := first or (others and _owner(context, others["from"]))) or not owner_needed:
            return _move(context, things, owner or _only_holder(context, things), None, reason)
        raise Misread(f"From whom? Say it as 'take 5 silver from {context.job.names[0]}'.")

    return run


def _only_holder(context: Context, things: str) -> str:
    """The common purse comes first."""
    notebook, (_, name, _) = context.journal.notebook, next(_things(things))
    holders = [owner for owner in (PARTY, *context.job.names) if _held(notebook, owner, name, in_part=True)]
    if not holders:
        raise Misread(f"Nobody has any {name}. 'purse' shows who has what.")
    if holders[1:] and holders[0] != PARTY:
        raise Refused(f"Whose {name}: {listed(holders, 'or')}? Say it as 'spend {holders[0]} {things}'.")
    return holders[0]
