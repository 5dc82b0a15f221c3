"""Players' and authors' text, made safe to show."""

import re

from narrator.scenario.emphasis import edited

# Control characters, lone surrogates, and the marks that reorder a line.
_HARMFUL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    """One line that can do nothing to a terminal. An author's emphasis is kept."""
    return edited(text, _one_line)


def _one_line(text: str) -> str:
    return re.sub(r"[^\S\xa0]+", " ", _HARMFUL.sub("\ufffd", text)).strip()
