"""ink's ways of varying prose, recognised so that an error can show ours."""

import re

ORDERS = {"&": "cycle", "!": "once", "~": "shuffle", "$": "sequence"}
SIGNS = {"&&": " and ", "||": " or "}


def ink_hint(source: str, tokens: list[re.Match[str]]) -> str | None:
    """For what stood between two braces, and its tokens."""
    signs, text = {token[0] for token in tokens}, source.strip()
    condition, colon, rest = text.partition(":")
    if ":" in signs and colon and not {"|", *ORDERS}.intersection(_plain(condition).replace("!=", "")):
        then, *otherwise = map(_quoted, rest.split("|", 1))
        ours = f"{then} if {_plain(condition)}" + "".join(f" else {other}" for other in otherwise)
    elif ("|" in signs and "||" not in text) or (text[:1] in ORDERS and ("|" in signs or text[0] != "!")):
        listed = text[1:] if text[0] in ORDERS else text
        ours = f"{ORDERS.get(text[0], 'sequence')}({', '.join(map(_quoted, listed.split('|')))})"
    else:
        return None
    return f"That is how ink would write it. Here, write {{{ours}}}."


def _plain(condition: str) -> str:
    for sign, word in SIGNS.items():
        condition = condition.replace(sign, word)
    return " ".join(re.sub("!(?!=)", " not ", condition).split())


def _quoted(words: str) -> str:
    return f"'{words.strip()}'" if '"' in words else f'"{words.strip()}"'
