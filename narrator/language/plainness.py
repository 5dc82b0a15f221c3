"""Whether a line that fits an option best also does what that option does."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from narrator.language.profiles import ALIKE, OWN, WAY, Profile
from narrator.language.terms import Term
from narrator.language.thesaurus import DEEDS, INCIDENTALS, SENSES, WEAPONS, keys

# Verbs that say little until their object is known: "open the door", "open the book".
BROAD = keys(
    "ask ask_for give open leave cut throw show tell say buy sell grab steal break hold call find search pull push "
    "play drop blow turn work hello hi hey"
)
VIOLENCE = keys("attack stab shoot throw cut break threaten show")


def plainly(said: Sequence[Term], profile: Profile) -> bool:
    """Whether the line does what the option does, and does not just mention the same things."""
    if any(term.doubtful and profile.fit(term) for term in said):
        return False
    verbs = [term for term in said if term.role == "verb"]
    nouns = [term for term in said if term.role in ("object", "other")]
    named = [term for term in nouns if profile.fit(term) >= ALIKE]
    if fitting := [verb for verb in verbs if profile.fit(verb)]:
        return bool(named) or not nouns or any(verb.key in DEEDS and profile.fit(verb) > WAY for verb in fitting)
    strays = [term for term in nouns if term not in named and term.key not in INCIDENTALS]
    return not verbs and len(strays) < len(named)


def other_object(said: Sequence[Term], profile: Profile, elsewhere: Collection[str]) -> bool:
    """Whether the right deed is done to the wrong thing: "climb the tree", where there is only a wall to climb."""
    verb = next((term for term in said if term.role == "verb" and profile.fit(term)), None)
    if verb is None or not profile.scripted:
        return False
    roles = ("object", "other", "particle") if verb.key in BROAD else ("object",)
    objects = {term.key for term in _governed(said, verb) if term.role in roles and profile.fit(term) < OWN}
    others = [term for term in said if term is not verb and term.role not in ("light", "particle")]
    if any(profile.fit(term) >= ALIKE and term.key not in WEAPONS & objects for term in others):
        return False
    if objects & WEAPONS:
        return VIOLENCE.isdisjoint(verb.senses)
    if (strays := objects - INCIDENTALS).intersection(elsewhere):
        return True
    if profile.is_a_talk or not strays:
        return False
    # "Climb up" does not say what, so it may be the wall.
    particular = any(term.role != "particle" for own in profile.label[:1] for term in _governed(profile.label, own))
    return verb.key in BROAD or profile.fit(verb) == WAY or (particular and any(key in SENSES for key in strays))


def _governed(said: Sequence[Term], verb: Term) -> list[Term]:
    """What follows a verb, up to the next."""
    return list(takewhile(lambda term: term.role != "verb", said[said.index(verb) + 1 :]))
