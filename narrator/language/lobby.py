"""A player's own words at a menu outside a game, where a slip costs nothing and likeness alone will do."""

from collections.abc import Sequence

from narrator.journal.prompts import Offered
from narrator.language.likeness import index_of
from narrator.language.words import FUNCTION, NEGATORS, bare, split
from narrator.storage import says

SURE, WORTH_ASKING = 0.25, 0.18  # likeness to the nearest example
LEAD = 1.8  # times that of the next option


def likeliest(typed: str, options: Sequence[Offered]) -> tuple[str, bool] | None:
    """An option's id, and whether it is sure enough to take."""
    words, examples = split(typed), says.built_in("lobby", "menu").choices
    # A line that is an example is taken at once: "teach me to play" is also much like "teach me And Play".
    for option in options:
        if "?" not in words and bare(words) in (bare(split(line)) for line in examples.get(option.id, ())):
            return option.id, True
    groups = tuple((*option.label.split(". "), *examples.get(option.id, ())) for option in options)
    likeness = index_of(groups).likeness(words)
    ranked = sorted(zip(likeness, options, strict=True), key=lambda pair: -pair[0].nearest)
    best, second = [*(like.nearest for like, _ in ranked), 0][:2]
    if best < WORTH_ASKING or FUNCTION.issuperset(words):
        return None
    doubtful = "?" in words or not NEGATORS.isdisjoint(words)
    return ranked[0][1].id, best >= SURE and best >= LEAD * second and not doubtful
