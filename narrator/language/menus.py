"""Answers outside a game. Every menu, and every step of making a hero, matches them here."""

import re
from collections.abc import Sequence

from narrator.journal.prompts import Offered
from narrator.language.exact import folded, option_named, yes_or_no

FILLER = {"a", "an", "the", "one", "please"}


def option_meant(typed: str, options: Sequence[Offered], *, yes: str | None = None) -> str | None:
    """An option's id, from its number, id or label, a plain yes or no, or words that only it has."""
    if named := option_named(typed, options) or option_named(re.sub(r"(?i)^(an?|the) ", "", typed), options):
        return named
    if (agreed := yes_or_no(typed)) is not None:
        return option_named((yes or "yes") if agreed else "no", options)
    return _described(typed, options)


def _described(typed: str, options: Sequence[Offered]) -> str | None:
    """The one option that has all the words said, as in "the wolf one". A slip at a menu costs nothing."""
    said = set(re.findall(r"\w+", folded(typed))) - FILLER
    found = [o.id for o in options if said and said <= set(re.findall(r"[^\W\d]+", folded(f"{o.id} {o.label}")))]
    return found[0] if len(found) == 1 else None
