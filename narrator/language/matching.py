"""Which option some terms mean, and whether that is sure enough to act on."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from narrator.language.plainness import other_object, plainly
from narrator.language.profiles import ALIKE, OWN, WAY, Profile
from narrator.language.terms import Term
from narrator.language.thesaurus import DEEDS, INCIDENTALS, keys

WEIGHTS = {"verb": 2.0, "object": 1.0, "other": 0.9, "light": 0.4, "particle": 0.6}
LEAST = 0.55  # the score that makes an option worth offering
LEAD = 0.55  # over the next best, to be taken: just less than a verb of the option's own has over a synonym
MOST_GUESSES = 3

MERE_LOOKS = keys("look examine inspect check see view peer peek glance eye observe describe check_out stare gaze")
LOOKING, READING = keys("look search"), keys("read")


class Verdict(NamedTuple):
    """The options that may be meant, best first. When it is `sure`, there is one."""

    ids: tuple[str, ...] = ()
    sure: bool = False


def judge(said: Sequence[Term], profiles: Sequence[Profile], scenery: Collection[str] = ()) -> Verdict:
    """`scenery` has the stems of other things that are known to be here."""
    verbs = [term for term in said if term.role == "verb"]
    if verbs and all(verb.key in MERE_LOOKS for verb in verbs):
        looks = [each for each in profiles if each.does(LOOKING) or (each.does(READING) and score(said, each) >= LEAST)]
        if not (profiles := [profile for profile in profiles if _is_that_look(said, profile)]):
            return Verdict(() if any(term.key in scenery for term in said) else tuple(look.id for look in looks))
    scores = {profile: score(said, profile) for profile in profiles}
    ranked = sorted((profile for profile in profiles if scores[profile] >= LEAST), key=lambda p: -scores[p])
    if not ranked:
        return Verdict()
    close = [profile for profile in ranked if scores[ranked[0]] - scores[profile] < LEAD]
    elsewhere = {word for profile in profiles for word in profile.nouns | profile.verbs}.union(scenery)
    plain = [each for each in close if plainly(said, verbs, each) and not other_object(said, each, elsewhere)]
    for best in plain:
        # A close option is no rival if the verb suits it less: "extinguish the lamp" does not take it.
        outdone = all(each is best or _verb_fit(verbs, each) < _verb_fit(verbs, best) for each in close)
        if outdone and not plain[1:] and not any(_also_done(verbs, best, other) for other in ranked):
            return Verdict((best.id,), sure=True)
    rivals = [other for other in ranked if other in close or _also_done(verbs, ranked[0], other)]
    near = rivals if rivals[1:] else [other for other in ranked if scores[other] * 2 >= scores[ranked[0]]]
    return Verdict(tuple(profile.id for profile in near[:MOST_GUESSES]))


def score(said: Sequence[Term], profile: Profile) -> float:
    best: dict[str, float] = {}
    for term in said:
        fit = profile.fit(term)
        # A roll's verbs say how a thing is done, so they count for little except as the verb.
        weight = WEIGHTS[term.role] / (2 if fit == WAY and term.role != "verb" else 1)
        if term.role == "light" and term.key == profile.id:
            weight = WEIGHTS["verb"]
        elif term.role == "verb" and not _acts(term, profile):
            weight = WEIGHTS["object"]
        best[term.key] = max(best.get(term.key, 0), fit * weight * (0.5 if _incidental(term, profile) else 1))
    return sum(best.values())


def _verb_fit(verbs: Sequence[Term], profile: Profile) -> float:
    return max(map(profile.fit, verbs), default=0)


def _incidental(term: Term, profile: Profile) -> bool:
    return profile.scripted and term.role != "verb" and term.key in INCIDENTALS and profile.fit(term) < OWN


def _acts(verb: Term, profile: Profile) -> bool:
    """Whether the word fits as something done, and not only as a noun of the label."""
    return verb.key in DEEDS or verb.key not in profile.nouns or verb.key in profile.words


def _is_that_look(said: Sequence[Term], profile: Profile) -> bool:
    objects = [term for term in said if term.role in ("object", "other")]
    named = any(term.key in profile.verbs for term in said)
    return (named or profile.does(LOOKING)) and (any(profile.fit(t) >= ALIKE for t in objects) if objects else named)


def _also_done(verbs: Sequence[Term], best: Profile, other: Profile) -> bool:
    """Two deeds in one line: "read it and deliver it"."""
    own = _verb_fit(verbs, best)
    return any(
        not best.fit(verb) and verb.key in DEEDS and other.fit(verb) >= (OWN if own else ALIKE) for verb in verbs
    )
