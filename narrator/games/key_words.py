"""A phrase as the words to look it up by."""

import re
from collections.abc import Container


def key_words(phrase: str, filler: Container[str]) -> list[str]:
    """In lower case and without a final s, so that a plural finds its singular."""
    words = re.findall(r"[^\W_]+", phrase.casefold())
    return [word.removesuffix("s") or word for word in words if word not in filler]
