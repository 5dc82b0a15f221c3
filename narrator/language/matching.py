"""How well a line's terms fit an option's label and its synonyms. This is all there is to go on without examples."""

from collections.abc import Collection, Sequence

from narrator.language.plainness import other_object, plainly
from narrator.language.profiles import ALIKE, WAY, Profile
from narrator.language.terms import Term

WEIGHTS = {"verb": 2.0, "object": 1.0, "other": 0.9, "light": 0.4, "particle": 0.6}
LEAST = 0.55  # the score below which an option does not fit at all
LEAD = 0.55  # over the next best: just less than a verb of the option's own has over a synonym


def plain_match(said: Sequence[Term], profiles: Sequence[Profile], known: Collection[str]) -> str | None:
    """The one option that the terms plainly do, if any. `known` has the stems of all that is known to be here."""
    scores = {profile: score(said, profile) for profile in profiles}
    close = [each for each, fit in scores.items() if fit >= LEAST and max(scores.values()) - fit < LEAD]
    plain = [each for each in close if plainly(said, each) and not other_object(said, each, known)]
    # A close option is no rival if the verb suits it less: "extinguish the lamp" does not take it.
    if len(plain) == 1 and all(each in plain or _verb_fit(said, each) < _verb_fit(said, plain[0]) for each in close):
        return plain[0].id
    return None


def score(said: Sequence[Term], profile: Profile) -> float:
    best: dict[str, float] = {}
    for term in said:
        fit = profile.fit(term)
        # A roll's verbs say how a thing is done, so they count for little except as the verb.
        weight = WEIGHTS[term.role] / (2 if fit == WAY and term.role != "verb" else 1)
        weight = WEIGHTS["verb"] if term.role == "light" and term.key == profile.id else weight
        best[term.key] = max(best.get(term.key, 0), fit * weight)
    return sum(best.values())


def _verb_fit(said: Sequence[Term], profile: Profile) -> float:
    return max((profile.fit(term) for term in said if term.role == "verb"), default=0)


def share_asked(option: Profile, said: Sequence[Term]) -> float:
    """How much of what the option asks is in the question. Three of its words are as good as all."""
    topic = [term for term in option.label if term.role in ("object", "other")]
    topic = [term for term in topic if any(t.key == term.key for t in said)] + [
        term for term in topic[len(topic) > 2 :] if all(t.key != term.key for t in said)
    ]
    fitting = [term for term in said if term.role not in ("light", "particle") and option.fit(term) >= ALIKE]
    # "A back door" is both "another" and "a way in".
    met = max(len(fitting), sum(any(set(own.senses) & set(t.senses) for t in fitting) for own in topic))
    return met / min(len(topic), 3) if topic else 0
