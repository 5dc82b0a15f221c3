"""Whether a line that fits an option best also does what that option does."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from narrator.language.profiles import ALIKE, OWN, WAY, Profile
from narrator.language.terms import Term
from narrator.language.thesaurus import DEEDS, IMPLIED, INCIDENTALS, SENSES, THINGS, WEAPONS, keys
from narrator.language.words import stem

# Verbs that say little until their object is known: "open the door", "open the book".
BROAD = keys(
    "ask ask_for give open leave cut throw show tell say buy sell grab steal break hold call find search pull push "
    "play drop blow turn work hello hi hey"
)
TAKING = keys("take get have keep put make pick")
FETCHING = keys("carry grab dig show disguise declare stash pack")
GOING = keys("run march cross enter continue visit")
ENTERING = ("enter",)
MEETING = keys("talk ask")
VIOLENCE = keys("attack stab shoot throw cut break threaten show")
ROUTES = GOING | keys("climb descend swim sail ride sneak crawl slide follow detour grab jump flee")


def plainly(said: Sequence[Term], verbs: Sequence[Term], profile: Profile) -> bool:
    """Whether the line does what the option does, and does not just mention the same things."""
    if any(term.doubtful and profile.fit(term) for term in said):
        return False
    nouns = [term for term in said if term.role in ("object", "other")]
    named = [term for term in nouns if profile.fit(term) >= ALIKE]
    if fitting := [verb for verb in verbs if profile.fit(verb)]:
        return _does_it(fitting, nouns, named, profile)
    if not all(_only_leads_to(verb, profile, named) for verb in verbs):
        unknown = not any(verb.key in DEEDS for verb in verbs) and not any(t.key in profile.verbs for t in named)
        return unknown and sum(profile.fit(term) == OWN for term in named) > 1
    if not nouns:
        return all(profile.fit(term) == OWN for term in said if term.role == "particle")
    return bool(named) and _mostly(nouns, named) and _can_be_taken(said, named, profile)


def _does_it(fitting: Sequence[Term], nouns: Sequence[Term], named: Sequence[Term], profile: Profile) -> bool:
    if all(profile.fit(verb) == WAY for verb in fitting):
        if any(term.key in THINGS and term.key not in INCIDENTALS and term not in named for term in nouns):
            return False
        return bool(named) or any(_suits_alone(verb, profile) for verb in fitting)
    if all(verb.senses == ENTERING for verb in fitting):  # every way in is a way to go in
        return bool(named) or "enter" in profile.verbs or all(term.role == "verb" for term in profile.label)
    if any(verb.key in profile.verbs for verb in fitting):
        return True
    if any(term.key in profile.verbs and term.role == "object" for term in nouns) and fitting[0].key in THINGS:
        return False  # "guards attack"
    if not named and all(Term(v.key, "other") in profile.label and v.key not in profile.words for v in fitting):
        return False  # to go home is not to "talk the crowd into going home"
    if any(verb.key in DEEDS for verb in fitting):
        return True
    # A line that opens with a bare noun is a remark, unless all of it fits: "porter smells".
    return _mostly(nouns, named)


def _suits_alone(verb: Term, profile: Profile) -> bool:
    """Whether a verb that only suits the option is enough with no object: "sneak in", but not "say that again"."""
    if verb.key in BROAD or verb.key in IMPLIED:  # nobody swims without water
        return False
    return verb.key in profile.ways or not profile.near.isdisjoint(verb.senses)


def _only_leads_to(verb: Term, profile: Profile, named: Sequence[Term]) -> bool:
    """Whether the verb just gets the hero to what is named: "bring the rope", "hurry to the mill"."""
    senses = {verb.key, *verb.senses}
    if profile.is_thing:
        return bool(senses & FETCHING)
    by_name = any(term.key == stem(profile.id) for term in named)
    return bool((senses & GOING and (by_name or profile.does(ROUTES))) or (senses & MEETING and by_name))


def _mostly(nouns: Sequence[Term], named: Sequence[Term]) -> bool:
    strays = [term for term in nouns if term not in named and term.key not in INCIDENTALS]
    return len(strays) < max(len(named), 1)


def _can_be_taken(said: Sequence[Term], named: Sequence[Term], profile: Profile) -> bool:
    """To take the ledger is not to read it, but to take the stairs is to climb them."""
    taking = [term for term in said if term.key in TAKING]
    if not taking or profile.is_thing or not profile.scripted or any(profile.fit(term) for term in taking):
        return True
    objects = {sense for term in profile.label if term.role == "object" for sense in (term.key, *term.senses)}
    own = any(t.role == "other" or t.key in profile.words or objects.isdisjoint((t.key, *t.senses)) for t in named)
    return own or len(named) > 1 or (taking[0].key == "take" and profile.does(ROUTES))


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
