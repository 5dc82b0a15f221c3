"""Characters that a word processor or a web page puts in, and that cannot be told by eye from plain ones."""

import re
import unicodedata

ODD_SPACES = "\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"
_NO_WIDTH = "\xad\u034f\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
# Some scripts and emoji are spelt with these, but never straight after an ASCII character.
_JOINERS = "\u200c\u200d\ufe0e\ufe0f"
UNSEEN = ODD_SPACES + _NO_WIDTH + _JOINERS
DASHES = "\u2010-\u2015\u2212\ufe63\uff0d"
DOUBLE_QUOTES = "\u201c-\u201f\xab\xbb"
SINGLE_QUOTES = "\u2018-\u201b"

_DROPPED = re.compile(f"[{_NO_WIDTH}]|(?<![^\x00-\x7f])[{_JOINERS}]+")
_RUN = re.compile(f"[{_NO_WIDTH}{_JOINERS}]+")
_TRAILING = re.compile(f"[ {ODD_SPACES}]*")  # matched against a line backwards
_ODD_SPACE = re.compile(f"[{ODD_SPACES}]")
_ODD = re.compile(f"[{UNSEEN}{DASHES}{DOUBLE_QUOTES}{SINGLE_QUOTES}\uff01-\uff5e]")
_SIGNS = str.maketrans({"\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\xd7": "*"})


def visible(text: str) -> str:
    """As it looks: without invisible characters, and with plain spaces."""
    if text.isascii():
        return text
    seen = _ODD_SPACE.sub(" ", _DROPPED.sub("", text))
    return text if seen == text else seen.strip(" ")


def without_strays(line: str) -> str:
    """A line of a file, less the invisible characters at its end or beside its punctuation, which spell nothing."""
    if line.isascii():
        return line

    def kept(run: re.Match[str]) -> str:
        around = line[run.start() - 1 : run.start()] + line[run.end() : run.end() + 1]
        return "" if around.isascii() and not (len(around) == 2 and around.isalnum()) else run[0]

    cleaned = _RUN.sub(kept, line)
    ending = _TRAILING.match(cleaned[::-1])
    return cleaned[: len(cleaned) - ending.end()] if ending and not ending[0].isascii() else cleaned


def plain_signs(text: str) -> str:
    """With the keyboard's minus, comparisons and digits."""
    return text if text.isascii() else re.sub(f"[{DASHES}]", "-", _narrow(text)).translate(_SIGNS)


def _narrow(text: str) -> str:
    return re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)


def named(character: str) -> str:
    return f"the {unicodedata.name(character).lower()} (U+{ord(character):04X})"


def oddity(word: str, meant: str = "") -> str:
    """A sentence, with a space before it, that names an odd character which only one of the two holds."""
    for text, other in ((word, meant), (meant, word)):
        if odd := next((found for found in _ODD.findall(text) if found not in other), None):
            return f" Mind {named(odd)} in '{text[:80]}'."
    return ""
