"""Which option some terms mean, and whether that is sure enough to act on."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from narrator.table.understanding.profiles import ALIKE, OWN, WAY, Profile
from narrator.table.understanding.terms import Term
from narrator.table.understanding.thesaurus import DEEDS, INCIDENTALS, THINGS, keys

WEIGHTS = {"verb": 2.0, "object": 1.0, "other": 0.9, "light": 0.4, "particle": 0.6}
LEAST = 0.55  # the score that makes an option worth offering
LEAD = 0.55  # over the next best, to be taken: just less than a verb of the option's own has over a synonym
MOST_GUESSES = 3

# Verbs that say little until their object is known: "open the door", "open the book".
BROAD = keys("ask give open leave cut throw show tell say buy sell grab steal break hold call find search pull push")
MERE_LOOKS = keys("look examine inspect check see view peer peek glance eye observe describe")
LOOKING = keys("look search")
TAKING = keys("take get have keep put make")
FETCHING = keys("carry grab dig show disguise declare stash pack")
ROUTES = keys("climb descend swim sail ride cross enter march run sneak crawl slide follow detour continue grab jump")


class Verdict(NamedTuple):
    """The options that may be meant, best first. When it is `sure`, there is one."""

    ids: tuple[str, ...] = ()
    sure: bool = False


def judge(said: Sequence[Term], profiles: Sequence[Profile], scenery: Collection[str] = ()) -> Verdict:
    """`scenery` has the stems of other things that are known to be here."""
    verbs = [term for term in said if term.role == "verb"]
    if verbs and all(verb.key in MERE_LOOKS for verb in verbs):
        profiles = [profile for profile in profiles if _is_that_look(said, profile)]
    scores = {profile: score(said, profile) for profile in profiles}
    ranked = sorted((profile for profile in profiles if scores[profile] >= LEAST), key=lambda p: -scores[p])
    if not ranked:
        return Verdict()
    best = ranked[0]
    rivals = [other for other in ranked[1:] if scores[best] - scores[other] < LEAD or _also_done(verbs, best, other)]
    elsewhere = {word for profile in profiles for word in profile.nouns}.union(scenery)
    if not rivals and _plainly(said, verbs, best) and not _other_object(said, best, elsewhere):
        return Verdict((best.id,), sure=True)
    near = rivals or [other for other in ranked[1:] if scores[other] * 2 >= scores[best]]
    return Verdict(tuple(profile.id for profile in (best, *near)[:MOST_GUESSES]))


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
    own = any(best.fit(verb) for verb in verbs)
    return any(
        not best.fit(verb) and verb.key in DEEDS and other.fit(verb) >= (OWN if own else ALIKE) for verb in verbs
    )


def _plainly(said: Sequence[Term], verbs: Sequence[Term], profile: Profile) -> bool:
    """Whether the line does what the option does, and does not just mention the same things."""
    if any(term.doubtful and profile.fit(term) for term in said):
        return False
    nouns = [term for term in said if term.role in ("object", "other")]
    named = [term for term in nouns if profile.fit(term) >= ALIKE]
    if fitting := [verb for verb in verbs if profile.fit(verb)]:
        # A line that opens with a bare noun is a remark, unless all of it fits: "porter smells".
        if any(verb.key in DEEDS or verb.key in profile.verbs for verb in fitting):
            return True
        return any(profile.fit(verb) >= ALIKE for verb in fitting) and _mostly(nouns, named)
    if verbs and not (profile.is_thing and all(FETCHING.intersection((verb.key, *verb.senses)) for verb in verbs)):
        unknown = not any(verb.key in DEEDS for verb in verbs) and not any(t.key in profile.verbs for t in named)
        return unknown and sum(profile.fit(term) == OWN for term in named) > 1
    if not nouns:
        return all(profile.fit(term) == OWN for term in said if term.role == "particle")
    return bool(named) and _mostly(nouns, named) and _can_be_taken(said, named, profile)


def _mostly(nouns: Sequence[Term], named: Sequence[Term]) -> bool:
    strays = [term for term in nouns if term not in named and term.key not in INCIDENTALS]
    return len(strays) < max(len(named), 1)


def _can_be_taken(said: Sequence[Term], named: Sequence[Term], profile: Profile) -> bool:
    """To take the ledger is not to read it, but to take the stairs is to climb them."""
    taking = [term for term in said if term.key in TAKING]
    if not taking or profile.is_thing or not profile.scripted or any(profile.fit(term) for term in taking):
        return True
    return (
        len(named) > 1 or profile.does(ROUTES) or any(t.key in profile.words or t.key in profile.verbs for t in named)
    )


def _other_object(said: Sequence[Term], profile: Profile, elsewhere: Collection[str]) -> bool:
    """Whether the right deed is done to the wrong thing: "climb the tree", where there is only a wall to climb."""
    at = next((at for at, term in enumerate(said) if term.role == "verb" and profile.fit(term)), None)
    if at is None or not profile.scripted:
        return False
    verb, rest = said[at], said[at + 1 :]
    rest = rest[: next((at for at, term in enumerate(rest) if term.role == "verb"), len(rest))]
    if any(profile.fit(term) >= ALIKE for term in said if term is not verb and term.role not in ("light", "particle")):
        return False
    loose = verb.key in BROAD or profile.fit(verb) == WAY
    roles = ("object", "other") if verb.key in BROAD else ("object",)
    objects = [term.key for term in rest if term.role in roles and term.key not in INCIDENTALS]
    return any(loose or key in THINGS or key in elsewhere for key in objects)
