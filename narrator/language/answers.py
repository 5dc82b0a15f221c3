"""Yes and no, in their many forms, at a question that has a yes and a no."""

from collections.abc import Sequence

from narrator.language.clauses import Clause
from narrator.language.words import DETERMINERS, Words, among, gist, sayings

YES = sayings(
    "y, yes, yeah, yea, yep, yup, aye, sure, sure thing, fine, of course, certainly, absolutely, definitely, gladly,"
    "indeed, why not, do it, do that, go on, go ahead, go for it, sounds good, sounds fair, sounds great, good, great,"
    "fair enough, no problem, by all means, happy to, with pleasure, might as well, hell yes, hell yeah, we do, go,"
    "that sounds good, sounds good to me, works for me, fine by me, use it, use one, spend it, spend one, do this,"
    "can do, can do that, good to go, glad to,"
    "sounds like a plan, ok then, fine then, go on then, suits me, you bet, for sure, affirmative"
)
NO = sayings(
    "n, no, nope, nah, nay, never, no way, not now, not this time, not today, pass, hard pass, i would rather not,"
    "not a chance, no chance, absolutely not, certainly not, hell no, forget it, do not, do not bother, no need,"
    "leave it, not for me, not for us, not worth it, nothing, none, neither, nothing else, nothing more,"
    "that is all, no more, i do not need anything, better not, do not want to"
)
BY_KIND = {
    "guess": (sayings("right, correct, that, that one, exactly"), sayings("never mind, cancel, not that, wrong")),
    "offer": (
        sayings(
            "deal, done, agreed, it is a deal, you have a deal, you got a deal, we are in, you have got a deal,"
            "you are on, take it, consider it done, interested, done deal, we will help, i am your man, we are game,"
            "up for it, leave it to us, happy to help, glad to help, at your service, on it, on board, sold, you got it"
        ),
        sayings("no deal, we are out, get lost, do it yourself, not our problem, not my problem, go away, no sale"),
    ),
    "stash": (
        frozenset[str](),
        sayings("that will do, that is it, that is enough, all set, done, we are done, all done"),
    ),
    "briefing": (sayings("happy, all good, we are good, happy to play, we are in"), sayings("not happy, not this one")),
}
AGREEABLE = among("ok okay alright please")
_NOISES = sayings(
    "okay, good, great, indeed, fair enough, go, go on, nothing, none, neither, never, do not, that is all,"
    "nothing else, nothing more, no more, no need, i do not need anything, leave it, do not bother, not now"
)
ADDRESSES = among("lady man friend boss chief miss mister lord love")
_TELLING = sayings("say, tell her, tell him, tell them, answer, reply")


def answer(words: Words, kind: str) -> bool | None:
    """Whether a clause is a plain yes or a plain no."""
    addressed = words[1:] and words[-1] in ADDRESSES and words[-2] not in DETERMINERS
    said = gist(words[:-1] if addressed else words)
    said = next((said[len(telling) + 1 :] for telling in _TELLING if said.startswith(f"{telling} ")), said)
    if not said:
        return True if AGREEABLE.intersection(words) or list(words) == ["very", "well"] else None
    yes, no = BY_KIND.get(kind, (YES, NO))
    return True if said in yes or said in YES else False if said in no or said in NO else None


def only_acknowledges(words: Words) -> bool:
    """Whether a yes or a no may be no more than a sign of listening: "okay", "oh no"."""
    return words[0] in ("oh", "ah") or (gist(words) in _NOISES and "well" not in words)


def answers(heard: Sequence[Clause], kind: str) -> tuple[set[bool], list[Clause]]:
    """The plain answers in a line, and its other clauses."""
    given, rest = set(), []
    for clause in heard:
        said = answer(clause.words, kind)
        if said is None or (clause.mood == "question" and gist(clause.words) != "why not"):
            rest.append(clause)
        elif gist(clause.words) or not heard[1:]:  # beside other words, "ok" only clears the throat
            given.add(said)
    return given, rest
