"""Reading a typed Stash: whose it is, and which of the scenario's items it holds."""

from narrator.engine.questions import Move, Refused
from narrator.engine.scenario import Item
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.commands.verbs import EVERYONE
from narrator.games.key_words import key_words
from narrator.games.lines import listed
from narrator.games.names import DETERMINERS, hero_called, split_hero

FILLER = {"a", "an", "the", "some", "my", "our", "of", "s"}


def _words(phrase: str) -> set[str]:
    return set(key_words(phrase, FILLER))


def _fit(item: Item, said: set[str]) -> int:
    """2 if the words are one of the item's names, 1 if they hold one or are part of its full name.

    A unique thing is also known by the last word of its name, so that "that very amethyst" does not slip past.
    """
    names = [words for words in map(_words, (item.id, item.name, *item.words)) if words]
    names += [_words(word) for word in item.name.split()[-1:] if item.unique and _words(word)]
    return 2 if said in names else any(name <= said for name in names) or said <= _words(item.name)


def stash(world: BastardsWorld, text: str) -> list[Move]:
    hero, thing = split_hero(text, world.job.names)
    before, _, after = thing.rpartition(" for ")
    if not hero and before and (hero := hero_called(after, world.job.names)):
        thing = before
    if not _words(thing):
        raise Refused("What is in the Stash? Say 'stash' and one kit or unusual thing, as in: stash a crowbar.")
    if thing in world.job.scenario.items:
        return [Move("stash", thing, hero)]
    item = _item(world, thing)
    if not (item and (item.unique or item.common)):  # the engine says why no Stash holds those
        _check_words(world, hero, thing, item)
    return [Move("stash", item.id if item else thing, hero)]


def _item(world: BastardsWorld, thing: str) -> Item | None:
    items = world.job.scenario.items
    fits = {item: _fit(item, _words(thing)) for item in items.values()}
    best = [item for item, fit in fits.items() if fit and fit == max(fits.values())]
    if best[1:]:
        raise Refused(f"Which do you mean: {' or '.join(f'stash {item.id}' for item in best)}?")
    for item in () if best else items.values():
        if any(_is_slip(thing, name) for name in (item.id, *item.words)):
            raise Refused(f"For {item.name}, say 'stash {item.id}'. If you did mean {thing}, say 'stash a {thing}'.")
    return best[0] if best else None


def _check_words(world: BastardsWorld, hero: str | None, thing: str, item: Item | None) -> None:
    """Refuses a first word that may be someone's name, and a second thing beside a listed one."""
    names, (first, _, rest) = world.job.names, thing.partition(" ")
    spare = _words(thing) - _words(" ".join((item.id, item.name, *item.words)) if item else "")
    if item and "and" in spare:
        raise Refused(f"A Stash holds one kit or thing. For {item.name} alone, say 'stash {item.id}'.")
    if first.lower() in EVERYONE or split_hero(thing.removeprefix("and "), names)[0]:
        raise Refused("A Stash is one hero's, so name one hero at a time.")
    if hero or not rest or first.lower() in DETERMINERS or not _words(first) & spare:
        return
    if item or first.istitle() or any(_is_slip(first, name) for name in names):
        raise Refused(
            f"I cannot use '{first}': the party is {listed(names)}. For a thing so called, say 'stash the {thing}'."
        )


def _is_slip(typed: str, meant: str) -> bool:
    from rapidfuzz.distance import OSA

    return OSA.distance(typed.casefold(), meant.casefold()) == 1
