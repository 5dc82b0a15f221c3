"""Telling a YAML comment from the rest of a sentence that happens to hold a '#'."""

import re

COMMENT = re.compile(r"([ \t]+)#(.*)")
PAIRS = (
    "\u201c\u201d",
    "\u2018\u2019",
    "\u201e\u201c",
    "\u201e\u201d",
    "\xab\xbb",
    "\xbb\xab",
    "\u300c\u300d",
    "()",
    "[]",
    "{}",
)
APOSTROPHE = re.compile(r"(?<=\w)['\u2019](?=\w)")
OPEN_SINGLE_QUOTE = re.compile(r"(?<!\S)'\w[^']*$")
FINISHED = re.compile(r"[.!?\u2026\u3002][\W_]*$")
DANGLING = re.compile(r"\b(?:a|an|the|and|or|of|with|your|marked|press|dial)$")
NUMBER = re.compile(r"\s+[0-9]+[A-Za-z]?\b")


def is_cut(text: str, rest: str, *, is_prose: bool, is_sentence: bool) -> bool:
    """Whether `rest`, which YAML drops, belongs to the unquoted `text` before it. A label is prose, but no sentence."""
    if not (comment := COMMENT.match(rest)):
        return False
    gap, dropped = comment.groups()
    if re.match(r"[^\s#]", dropped) or _closes(text, dropped):
        return True
    if not is_prose or gap != " " or FINISHED.search(text[-20:]):
        return False
    reads_on = bool(text) and dropped.lstrip()[:1].islower() and FINISHED.search(dropped[-20:])
    return bool(NUMBER.match(dropped) or DANGLING.search(text[-20:]) or (is_sentence and reads_on))


def _closes(text: str, dropped: str) -> bool:
    """Whether a quotation or bracket opens in one and closes in the other."""
    text, dropped = APOSTROPHE.sub("", text), APOSTROPHE.sub("", dropped)
    if (text.count('"') % 2 and dropped.count('"') % 2) or (OPEN_SINGLE_QUOTE.search(text) and "'" in dropped):
        return True
    return any(text.count(a) > text.count(b) and dropped.count(b) > dropped.count(a) for a, b in map(tuple, PAIRS))
