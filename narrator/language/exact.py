"""Lines that leave no doubt: an option's number, id or label; yes or no; real dice."""

import re
import unicodedata
from collections.abc import Sequence

from narrator.engine.questions import Faces
from narrator.journal.prompts import Offered

FACES = dict(zip(("one", "two", "three", "four", "five", "six"), "123456", strict=True))
PADDING = {"i", "we", "rolled", "roll", "got", "a", "an", "and", "&", "it's"}
YES = {"y", "yes", "yeah", "yep", "yup", "aye", "ok", "okay", "sure", "right", "correct", "yes please", "do it", "that"}
NO = {"n", "no", "nope", "nah", "neither", "no thanks", "never mind", "cancel"}


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'").strip()


def option_named(typed: str, options: Sequence[Offered]) -> str | None:
    """An id wins over a label."""
    said = folded(typed)
    if number := re.fullmatch(r"[#(]?([0-9]{1,4})[.)]?", said):
        return options[int(number[1]) - 1].id if 1 <= int(number[1]) <= len(options) else None
    for bare in (said, said.rstrip(".!")):
        for names in ([option.id for option in options], [option.label.rstrip(".!") for option in options]):
            if len(found := [o.id for o, name in zip(options, names, strict=True) if folded(name) == bare]) == 1:
                return found[0]
    return None


def yes_or_no(typed: str) -> bool | None:
    """None unless the whole line is a plain yes or a plain no."""
    said = folded(typed).rstrip(".!")
    return True if said in YES else False if said in NO else None


def faces(typed: str) -> Faces | None:
    """`1 4 6`, `1,4,6`, `146`, or "I rolled a five and a 2"."""
    words = [FACES.get(word, word) for word in re.findall(r"[^\s,;.!]+", folded(typed)) if word not in PADDING]
    return tuple(map(int, "".join(words))) if re.fullmatch("[0-9]+", "".join(words)) else None
