"""Reading a question for the oracle, and how likely a yes is said to be."""

import re

from narrator.engine.questions import Refused

# The faces of one die that say yes.
LIKELIHOODS = {"very unlikely": 1, "unlikely": 2, "even": 3, "likely": 4, "very likely": 5}
STRONG = "very|highly|extremely|really|most"
MILD = "quite|fairly|somewhat|rather|pretty|slightly"
YES, NO = "likely|probable|probably", "unlikely|improbable|doubtful|not likely|probably not"
WORDINGS = {
    "very unlikely": rf"(?:(?:{STRONG}) )+(?:{NO})|(?:almost|nearly) impossible|almost certainly not",
    "very likely": rf"(?:(?:{STRONG}) )+(?:{YES})|(?:almost|nearly) certain(?:ly)?",
    "unlikely": rf"(?:(?:{MILD}) )?(?:{NO})|not very likely",
    "likely": rf"(?:(?:{MILD}) )?(?:{YES})",
    "even": r"even odds|even chance|evens?|50[/-]50|fifty[ -]fifty",
}
ANY = "|".join(WORDINGS.values())
LEADING = re.compile(rf"^\(?({ANY})\b[):,]*\s*", re.IGNORECASE)
TRAILING = re.compile(rf"(?:(?<=[?,])\s*|\s*\()({ANY})\)?[.?]?$", re.IGNORECASE)
CHANCE = (
    rf"\b(?:{YES}|{NO}|certain(?:ly)?|(?:im)?possibl[ey]|sure(?:ly)?|maybe|chancy|odds|chance|no way|long shot)\b|%"
)
ASKS = r"\b(?:is|are|was|were|do|does|did|has|have|had|can|could|will|would|should)\b"
SUBJECT = r" (?:it|there|he|she|they|we|i|anyone|anybody|the)\b"
HOW = f"Ask a yes-or-no question, as in: oracle likely is the door barred? ({', '.join(LIKELIHOODS)})"
OPEN = re.compile(
    r"(?:(?:so|and|but|then),? )?(who|what|where|when|why|how|which)(?:m|se)?\b(?![^?]*,\s*" + ASKS + ")", re.IGNORECASE
)


def asking_word(words: str) -> str | None:
    """That of a question which no yes or no can answer. "When we land, is it dark?" has none."""
    if (named := LEADING.search(words) or TRAILING.search(words)) and OPEN.match(words.replace(named[0], "", 1)):
        raise Refused(f"I cannot use '{named[1]}': an open question has no odds. Leave it out, or ask for a yes or no.")
    return found[1].lower() if (found := OPEN.match(words)) else None


def read_question(words: str) -> tuple[str, str]:
    """One of `LIKELIHOODS`, and the question. The likelihood may come first or last."""
    named = LEADING.search(words) or TRAILING.search(words)
    question = (words[: named.start()] + words[named.end() :] if named else words).strip(" ,")
    if not question.strip("?"):
        raise Refused(HOW)
    if stray := _stray(question):
        raise Refused(f"I cannot use '{stray}' there. Give one likelihood, before the question. {HOW}")
    said = named[1] if named else "even"
    return next(name for name, wording in WORDINGS.items() if re.fullmatch(wording, said, re.IGNORECASE)), question


def _stray(question: str) -> str:
    """Words that stand where a likelihood would, before the question or after it."""
    asks = re.search(ASKS, question, re.IGNORECASE)
    head = question[: asks.start()].strip() if asks else " ".join(question.split()[:2])
    inverted = asks and re.match(SUBJECT, question[asks.end() :], re.IGNORECASE)
    is_odd = (
        inverted and len(head.split()) < 3 and head == head.lower() and not re.match(r"(?:the|and|so)\b|.*,$", head)
    )
    if head and (is_odd or re.search(CHANCE, " ".join(head.split()[:4]), re.IGNORECASE)):
        return head
    after = re.search(r"\?([^?]*\w[^?]*)$", question)
    last = re.search(rf"(?:[,(][^,(]*(?:{CHANCE})[^,(]*|\b(?:{ANY})\.?)$", question, re.IGNORECASE)
    return (after[1] if after else last[0] if last else "").strip(" ,()")
