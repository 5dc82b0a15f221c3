"""The plan behind an option: who does it, how, and out of whose Stash."""

from narrator.engine.checks import Check
from narrator.engine.questions import Reply
from narrator.language.clauses import clauses
from narrator.language.hearing import Hearing
from narrator.language.matching import LEAD, LEAST, Verdict, score
from narrator.language.plans import Plan
from narrator.language.profiles import Profile, check_behind
from narrator.language.thesaurus import keys
from narrator.language.words import HERO, PREPOSITIONS, Words, heroes_in, stem

ANYONE = keys("whoever anyone anybody best strongest")


def doers(words: Words) -> list[int]:
    """The heroes who are said to act, leaving out any who are only spoken of."""
    named = [
        word
        for clause in clauses(words)
        if clause.mood in ("deed", "musing", "question")
        for before, word in zip(["", *clause.words], clause.words, strict=False)
        if word[0] == HERO and (before not in PREPOSITIONS or before in ("with", "from", "using"))
    ]
    return heroes_in(named)


def plan(hearing: Hearing, id: str, words: Words) -> Plan:
    option, heroes = hearing.options[id], doers(words)
    first: list[Reply] = [id]
    answers = {}
    if len(heroes) == 1:
        first = hearing.lexicon.replies(hearing.world, option, heroes[0])
        answers["who"] = hearing.job.hero_options[heroes[0]].id
    trial = hearing.state.trial
    if check := trial.check if trial and hearing.asked.kind == "who" else check_behind(option):
        answers |= _way(hearing, check, words)
    return Plan(first, answers)


def _way(hearing: Hearing, check: Check, words: Words) -> dict[str, str]:
    """The verb picks among the ways in which a check may be rolled."""
    kind, said = hearing.lexicon.asks_how(check), hearing.terms(clauses(words), "deed")
    scores = {}
    for id, phrases in hearing.lexicon.ways(check).items():
        way = Profile(id)
        way.add_senses(phrases)
        scores[id] = score([term for term in said if term.role == "verb" or term.key == stem(id)], way)
    best, second, *_ = [*sorted(scores.values(), reverse=True), 0, 0]
    return {kind: max(scores, key=scores.__getitem__)} if kind and best >= LEAST and best - second >= LEAD else {}


def who(hearing: Hearing, words: Words) -> Verdict | None:
    """At "Who rolls?", a name is enough, whatever the hero is said to do."""
    heard = clauses(words)
    plain = all(clause.mood not in ("question", "musing") for clause in heard)
    if named := [option.id for option in hearing.asked.options if option.value in doers(words)]:
        asked_about = any(clause.mood == "question" and clause.words[0] != "can" for clause in heard)
        return Verdict() if asked_about else Verdict(tuple(named), plain and len(named) == 1)
    if mentioned := [option.id for option in hearing.asked.options if option.value in heroes_in(words)]:
        return Verdict(tuple(mentioned) if all(clause.mood in ("deed", "remark") for clause in heard) else ())
    if any(clause.mood != "question" and stem(word) in ANYONE for clause in heard for word in clause.words):
        best = max(hearing.prompt.options, key=lambda option: option.odds or 0)
        return Verdict((best.id,), plain and all(clause.mood != "denial" for clause in heard))
    return None
