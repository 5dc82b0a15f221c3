"""Text into words, and words into stems.

Importing snowballstemmer or rapidfuzz takes about all the time that a line is allowed, so neither is used here.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from narrator.games.names import mentions
from narrator.language.exact import folded

Words = Sequence[str]


def among(words: str) -> frozenset[str]:
    return frozenset(words.split())


HERO = "@"  # and a place in the party: stands for a name
STOPS = among(". , ; : ! ? -")
DETERMINERS = among("the a an my our your his her their its this that these those some any each every")
PREPOSITIONS = among("to at with for of from by on in into onto about towards toward via as upon against using")
PRONOUNS = among("it him them us me myself ourselves himself herself themselves he she they one ones there here")
SUBJECTS = among("i we you he she they it there this that anyone anybody")
ASKING = among("what who whom whose where when why how which")
COPULAS = among("is are was were seems seem sounds looks feels has had")
NEGATORS = among("not never no nobody neither nor nope nah")
# Words that a player wraps a deed in, which say nothing about which deed it is.
PADDING = among(
    "i we you will shall am are be let just please now ok okay well oh ah um er uh hm hmm hmmm lol alright actually "
    "really gonna wanna want wants like love prefer rather decide decides intend attempt attempts gotta need must "
    "guess reckon think anyway instead sorry thanks thank mate sir madam guys also still very too both all "
    "ma'am lads folks buddy dude kinda simply"
)
FUNCTION = (
    DETERMINERS | PREPOSITIONS | PRONOUNS | ASKING | NEGATORS | PADDING | STOPS
    | among("and or but so then if whether is was were been has had does did can could would should may might than")
    | among("maybe perhaps probably everyone everybody again while before after because until")
)  # fmt: skip

_VOWELS = frozenset("aeiouy")
_ENDINGS = {"n't": "not", "'ll": "will", "'re": "are", "'ve": "have", "'m": "am", "'d": "would"}
_TAKES_IS = ASKING | among("it he she that there here")
_SPELT_OUT = {
    **{f"{verb}nt": f"{verb} not" for verb in among("do does did is are was were would should could have has must")},
    **{f"{word}s": f"{word} is" for word in among("what who where how that there he she")},
    **dict.fromkeys(("wont", "won't", "shant", "shan't"), "will not"),
    **dict.fromkeys(("cant", "can't", "cannot"), "can not"),
    **dict.fromkeys(("aint", "ain't"), "am not"),
    **dict.fromkeys(("lets", "let's", "lemme"), "we will"),
    **dict.fromkeys(("im", "imma"), "i am"),
    "ill": "i will", "ive": "i have", "id": "i would", "weve": "we have", "youre": "you are", "youve": "you have",
    "theyre": "they are", "dunno": "do not know", "idk": "do not know", "pls": "please", "plz": "please", "u": "you",
    "thru": "through", "em": "them", "&": "and", "outta": "out of", "teh": "the", "nvm": "never mind",
}  # fmt: skip
_IRREGULAR = {
    "men": "man", "women": "woman", "children": "child", "wolves": "wolf", "knives": "knife", "thieves": "thief",
    "feet": "foot", "paid": "pay", "took": "take", "gave": "give", "ran": "run", "swam": "swim", "threw": "throw",
    "thrown": "throw", "said": "say", "told": "tell", "goes": "go", "going": "go", "doing": "do", "using": "use",
    "lying": "lie", "lies": "lie", "tying": "tie", "ties": "tie", "dying": "die", "sold": "sell", "bought": "buy",
    "became": "becom", "does": "do", "axes": "axe", "news": "news", "got": "get", "stole": "steal",
}  # fmt: skip


def split(text: str) -> list[str]:
    """Lower-case words without accents, contractions spelt out, and the marks that end a clause."""
    plain = folded(text)
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    plain = plain.replace("\u2014", ",").replace("\u2013", ",").replace(" - ", ",").replace("no one", "nobody")
    found = re.findall(r"@?[^\W_]+(?:'\w+)?|[.,;:!?&]", plain)
    return [part for word in found for part in _spelt_out(word)]


def _spelt_out(word: str) -> list[str]:
    if word in _SPELT_OUT:
        return _SPELT_OUT[word].split()
    if "'" not in word:
        return [word]
    for ending, meaning in _ENDINGS.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), meaning]
    base = word.removesuffix("'s")
    return [base, "is"] if base in _TAKES_IS else [base]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One spelling for all of a word's forms. It need not be a word itself."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) < 4:
        return word
    if word[-1] == "s" and word[-2] not in "su":
        word = word[:-1]
    cut = 3 if word[-3:] == "ing" else 2 if word[-2:] == "ed" and word[-3] != "e" else 0
    if cut and not _VOWELS.isdisjoint(word[:-cut]):
        word = word[:-cut] + "e" * _is_short(word[:-cut])
    if word[-1] == "e" and len(word) > 3 and not _is_short(word[:-1]):
        word = word[:-1]
    if len(word) > 3 and word[-1] == word[-2]:
        word = word[:-1]
    return word[:-1] + "y" if word[-1] == "i" else word


def _is_short(base: str) -> bool:
    """Where a silent e makes another word: "rob" and "robe"."""
    return len(base) > 2 and base[-1] not in "aeiouwxy" and base[-2] in _VOWELS and _VOWELS.isdisjoint(base[:-2])


def gist(words: Iterable[str]) -> str:
    """A clause without its padding, for comparing whole."""
    return " ".join(stem(word) for word in words if word not in _NO_GIST and word[0] != HERO)


_NO_GIST = PADDING | STOPS | among("the a an is would")


def bare(words: Iterable[str]) -> str:
    """A line without its punctuation."""
    return " ".join(word for word in words if word not in STOPS)


def content(words: Iterable[str]) -> set[str]:
    """The stems of the words that say what a line is about."""
    return {stem(word) for word in words if word not in FUNCTION and word[0] != HERO}


def heroes_in(words: Words) -> list[int]:
    return list(dict.fromkeys(int(word[1:]) for word in words if word[0] == HERO))


def with_heroes(text: str, names: Sequence[str]) -> list[str]:
    """The words of a line, with each hero's name marked. "I will" is not Will."""
    text = text.replace(HERO, " ")
    for start, end, name in reversed(list(mentions(text, names, not_after=("i", "we", "the", "a")))):
        text = f"{text[:start]}{HERO}{names.index(name)}{text[end:]}"
    return split(text)


def slip(typed: str, meant: str) -> str | None:
    """The one slip of the fingers that turns `meant` into `typed`: "swap", "gap" (a letter more or less) or "key"."""
    if abs(len(typed) - len(meant)) > 1 or typed == meant:
        return None
    at = next((at for at, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), min(len(typed), len(meant)))
    if typed[at + 1 :] == meant[at:] or typed[at:] == meant[at + 1 :]:
        return "gap"
    if typed[at : at + 2] == meant[at : at + 2][::-1] and typed[at + 2 :] == meant[at + 2 :]:
        return "swap"
    return "key" if typed[at + 1 :] == meant[at + 1 :] else None


def sayings(listed: str) -> frozenset[str]:
    """The gist of each, from a list with commas."""
    return frozenset(gist(split(saying)) for saying in listed.split(","))
