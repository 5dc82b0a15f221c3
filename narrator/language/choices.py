"""The plan behind an option: who does it, how, and out of whose Stash."""

from collections.abc import Mapping, Sequence

from narrator.games.lines import counted
from narrator.language.clauses import clauses
from narrator.language.deciding import Decision
from narrator.language.hearing import Hearing
from narrator.language.matching import LEAD, LEAST, score
from narrator.language.plans import Plan
from narrator.language.profiles import Profile, check_behind
from narrator.language.terms import Term
from narrator.language.thesaurus import WEAPONS, keys
from narrator.language.utterance import Utterance
from narrator.language.words import HERO, PREPOSITIONS, Words, content, heroes_in, split, stem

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


def plan(hearing: Hearing, id: str, line: Utterance) -> Plan:
    option, heroes = hearing.options[id], doers(line.narration)
    made = Plan([id])
    if len(heroes) == 1:
        made.first = hearing.lexicon.replies(hearing.world, option, heroes[0])
        made.answers["who"] = hearing.job.hero_options[heroes[0]].id
    trial = hearing.state.trial
    check = trial.check if trial and hearing.asked.kind == "who" else check_behind(option)
    if check and (kind := hearing.lexicon.asks_how(check)):
        offered = next(offered for offered in hearing.offered if offered.id == id)
        ways, rollers = hearing.lexicon.ways(check), heroes if len(heroes) == 1 else list(hearing.world.standing)
        # The label's own verb names the deed, and says nothing of how it is done.
        own = content(split(offered.label)) - set(map(stem, ways))
        if named := ways_named([term for term in hearing.terms(line.told, "deed") if term.key not in own], ways):
            made.answers[kind] = way = best_way(hearing, named, rollers)
            made.notes += worse_way(hearing, way, list(ways), rollers)
    return made


def ways_named(said: Sequence[Term], ways: Mapping[str, str]) -> list[str]:
    """The ways of rolling that the line's verbs fit best, unless they fit all alike."""
    scores = {}
    for id, phrases in ways.items():
        way = Profile(id)
        way.add_senses(phrases)
        fitting = [term for term in said if term.role == "verb" or term.key == stem(id) or term.key in WEAPONS]
        scores[id] = score(fitting, way) + any(term.key == stem(id) for term in said)
    best = [id for id, fit in scores.items() if fit >= LEAST and max(scores.values()) - fit < LEAD]
    return best if len(best) < len(ways) else []


def best_way(hearing: Hearing, ways: Sequence[str], heroes: Sequence[int]) -> str:
    return max(ways, key=lambda way: _dice(hearing, way, heroes))


def worse_way(hearing: Hearing, way: str, ways: Sequence[str], heroes: Sequence[int]) -> list[str]:
    """A warning, if the way that the words picked rolls fewer dice than another would."""
    best = best_way(hearing, ways, heroes)
    dice, most = _dice(hearing, way, heroes), _dice(hearing, best, heroes)
    if dice >= most:
        return []
    rolls = counted(dice, "die", "dice")
    return [f"Done that way it is {way.title()}, which rolls {rolls} where {best.title()} would roll {most}."]


def _dice(hearing: Hearing, way: str, heroes: Sequence[int]) -> int:
    return max(hearing.lexicon.dice(hearing.world, hero, way) for hero in heroes)


def who(hearing: Hearing, words: Words) -> Decision | None:
    """At "Who rolls?", a name is enough, whatever the hero is said to do."""
    heard = clauses(words)
    plain = all(clause.mood not in ("question", "musing") for clause in heard)
    if named := [option.id for option in hearing.asked.options if option.value in doers(words)]:
        asked_about = any(clause.mood == "question" and clause.words[0] != "can" for clause in heard)
        return Decision(kind="question") if asked_about else Decision(tuple(named), plain and len(named) == 1)
    if mentioned := [option.id for option in hearing.asked.options if option.value in heroes_in(words)]:
        return Decision(tuple(mentioned) if all(clause.mood in ("deed", "remark") for clause in heard) else ())
    if any(clause.mood != "question" and stem(word) in ANYONE for clause in heard for word in clause.words):
        best = max(hearing.prompt.options, key=lambda option: option.odds or 0)
        return Decision((best.id,), plain and all(clause.mood != "denial" for clause in heard))
    return None
