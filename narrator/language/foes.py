"""Which foe is meant, by name or by number."""

from narrator.language import ordinals
from narrator.language.clauses import clauses
from narrator.language.hearing import Hearing
from narrator.language.terms import terms
from narrator.language.words import FUNCTION, Words, split, stem

NUMBERED = ("foe", "group", "number", "enemy", "target")


def foes_named(hearing: Hearing, words: Words) -> list[str]:
    """The ids of the foes that fit best: several, if they share the name."""
    foes = hearing.lexicon.foes(hearing.world)
    if ordinals.chosen_place(words, len(foes)):  # that picks an option on the screen
        return []
    names = {id: {stem(word) for word in split(name) if word not in FUNCTION} for id, name in foes.items()}
    meant = [word for clause in clauses(words) if clause.mood in ("deed", "musing") for word in clause.words]
    said = {term.key for term in terms(meant, frozenset().union(*names.values()))} | set(map(stem, meant))
    said = {word for word in said if not word.isdigit() and word != "group"}
    # "The bailiffs" are not "the Boss of the bailiffs".
    fits = {id: (len(said & name), stem("boss") not in name - said) for id, name in names.items() if said & name}
    best = [id for id, fit in fits.items() if fit == max(fits.values())]
    if len(best) == 1 or not (number := _number(meant, len(best or foes))):
        return best
    in_group = [id for id in best or foes if f"(group {number})" in foes[id] and "foe" not in meant]
    if in_group or any(word.isdigit() or word in NUMBERED for word in meant):
        return in_group or [id for id in foes if id == f"foe-{number}"]
    return (best or list(foes))[number - 1 : number]


def _number(words: Words, count: int) -> int | None:
    for before, word in zip(["", *words], words, strict=False):
        counts_heads = word in ("one", "two", "three", "four") and before not in NUMBERED
        if not counts_heads and (number := ordinals.place(word, count)):
            return number
    return None
