"""Dice as they are written at any table: 2d6+1, d20, 4d6kh3, d%."""

import re
from typing import NamedTuple

from narrator.engine.questions import Refused

MOST_DICE, MOST_SIDES, MOST_TERMS, LARGEST_BONUS = 100, 1000, 10, 9999
OPENS = re.compile(r"(?:an? )?[0-9]*d(?:[0-9]|%)", re.IGNORECASE)
TERM = re.compile(r"\s*([-+\u2212])\s*(?:([0-9]*)d([0-9]+|%)(?:k([hl]?)([0-9]*))?|([0-9]+))(?![\w%.])", re.IGNORECASE)
PURPOSE = re.compile(r"\s*(?:(?:for|to|on) |[#:] ?)(.+)", re.IGNORECASE)
HOW = "Say it as 'roll 2d6+1', 'roll 4d6kh3' or 'roll d20 for the weather'."


class Term(NamedTuple):
    """With no `dice`, it is the plain number `sides`."""

    sign: int
    dice: int
    sides: int
    keep: int = 0
    lowest: bool = False


class Notation(NamedTuple):
    text: str
    terms: list[Term]
    purpose: str


def read(words: str) -> Notation:
    text, at, terms = "+" + re.sub(r"(?i)^an? ", "", words).rstrip(".!"), 0, list[Term]()
    while found := TERM.match(text, at):
        terms.append(_term(found))
        at = found.end()
    rest = text[at or 1 :].strip()
    if rest and not (terms and PURPOSE.fullmatch(rest)):
        raise Refused(f"I cannot use '{rest}'. {HOW}")
    if len(terms) > MOST_TERMS or sum(term.dice for term in terms) > MOST_DICE:
        raise Refused(f"A roll has up to {MOST_DICE} dice, in up to {MOST_TERMS} parts.")
    return Notation(text[1:at].replace(" ", "").lower(), terms, rest.lstrip("#: "))


def _term(found: re.Match[str]) -> Term:
    sign, said = 1 if found[1] == "+" else -1, found[0].strip().lstrip("+")
    if found[6]:
        if int(found[6]) > LARGEST_BONUS:
            raise Refused(f"I cannot use '{said}': a number in a roll is at most {LARGEST_BONUS:,}.")
        return Term(sign, 0, int(found[6]))
    dice, sides = int(found[2] or 1), 100 if found[3] == "%" else int(found[3])
    if not (1 <= dice <= MOST_DICE and 2 <= sides <= MOST_SIDES):
        raise Refused(f"I cannot use '{said}': a roll has 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES:,} sides.")
    keep = dice if found[4] is None else int(found[5] or 1)
    if not 1 <= keep <= dice:
        raise Refused(f"I cannot use '{said}': keep at least one die, and no more than are rolled.")
    return Term(sign, dice, sides, keep, lowest=(found[4] or "").lower() == "l")
