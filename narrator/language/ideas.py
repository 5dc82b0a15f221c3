"""Reading an idea: the Action or skill that it calls for, what it makes use of, and whom it helps."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise

from pydantic import TypeAdapter

from narrator.engine.ideas import obstacle
from narrator.engine.state import World
from narrator.games.api import game_for
from narrator.language import answers, exact
from narrator.language.candidates import Candidate
from narrator.language.hearing import Hearing
from narrator.language.likeness import Index
from narrator.language.scoring import score
from narrator.language.terms import Term, terms
from narrator.language.thesaurus import DEEDS, key, keys
from narrator.language.utterance import Utterance
from narrator.language.words import FUNCTION, HERO, NEGATORS, among, content, gist, heroes_in, split, stem
from narrator.scenario.loader import bundled_data
from narrator.storage.paths import BUNDLED

EXAMPLES = BUNDLED / "says" / "actions.yaml"
IDLE = "idle"
# Evidence for a way, to add to the line's likeness to its examples, which is from 0 to 2.
NAMED, FIRST_VERB, LATER_VERB, OTHER_WORD = 1.0, 0.35, 0.12, 0.04
IDLE_LEAD = 0.15  # for each verb. A ruling can be dropped, so in doubt one is offered
SOMEONE = among("him her them")
IDLING = "rest eat drink pray admire wait greet bow sit laugh spit wave pet sharpen polish tidy yawn sigh shrug nod"
INVITED = 0.55  # the chance that a guess with the wrong verb needs, at an obstacle
HELPING = keys("help assist aid support boost steady cover back")
BLINDING = keys("sand dirt dust grit flour pepper ash")
SCENERY = keys(
    "table chair bench stool barrel cask crate sack shelf bookcase wardrobe chandelier curtain tapestry rug lamp "
    "lantern candle brazier pot cauldron bucket rope ladder beam rafter pillar post door window cart wagon stall awning"
)
LENDING, A_HAND = keys("give lend offer"), keys("hand leg boost lift bunk help")
ARGUING = among("instead rather surely argue counts count more isn't")
ASIDE = keys("use using roll try make do want like prefer call go action skill think say let better please check way")
ROLLING = {"roll", "roll it", "roll for it", "let's roll", "go", "go ahead", "go for it", "try it", "i try", "i do"}
DROPPING = {"drop it", "forget it", "leave it", "nevermind", "stop"}


@cache
def examples() -> dict[str, list[str]]:
    return TypeAdapter(dict[str, list[str]]).validate_python(bundled_data(EXAMPLES.read_text("utf-8")))


@cache
def _index() -> Index:
    return Index(list(examples().values()))


def _likeness(line: Utterance) -> dict[str, float]:
    return {name: fit.near + fit.whole for name, fit in zip(examples(), _index().likeness(line.words), strict=True)}


def _terms(line: Utterance) -> list[Term]:
    return [term for clause in line.told if clause.mood != "denial" for term in terms(clause.words)]


def _evidence(said: Sequence[Term], way: str, phrases: str) -> float:
    """A word of several senses shares its weight among them."""
    own, name, total = keys(phrases), content(split(way)), 0.0
    first = next((term for term in said if term.role == "verb"), None)
    for term in said:
        weight = FIRST_VERB if term is first else LATER_VERB if term.role == "verb" else OTHER_WORD
        senses = term.senses or (term.key,)
        total += weight * (1 if term.key in own else sum(sense in own for sense in senses) / len(senses))
        total += NAMED * (term.key in name and (term is first or way not in examples()))
    return total


def way_for(line: Utterance, ways: Mapping[str, str]) -> str:
    """The way that the words call for, or "" for none. `ways` gives the verbs of each.

    A way that has examples always fits to some degree, so a game of Actions always gets one.
    """
    said, likeness = _terms(line), _likeness(line)
    said += [Term(key("say"), "verb")] * (bool(line.spoken) and not any(term.role == "verb" for term in said))
    fits = {way: _evidence(said, way, phrases) + likeness.get(way, 0) for way, phrases in ways.items()}
    best = max(fits, key=fits.__getitem__, default="")
    return best if best in likeness or fits.get(best, 0) > OTHER_WORD else ""


def is_idle(line: Utterance) -> bool:
    """Whether it is the sort of deed that could not fail, such as sitting down."""
    said, likeness = _terms(line), _likeness(line)
    idle = likeness.pop(IDLE) + _evidence(said, IDLE, IDLING)
    lead = IDLE_LEAD * max(1, sum(term.role == "verb" for term in said))
    return SOMEONE.isdisjoint(line.words) and idle > max(likeness.values()) + lead


def outweighs_guess(hearing: Hearing, line: Utterance, guesses: Sequence[str]) -> bool:
    """Whether a ruling is worth more than asking "Do you mean". An obstacle invites ideas, so there it takes less."""
    guessed = [candidate for candidate in hearing.field.candidates if candidate.id in guesses]
    is_invited = obstacle(hearing.world) is not None
    if not all((is_invited or each.says) and _is_another_deed(line, each) for each in guessed):
        return False
    scores = score(line, hearing.field)
    return scores.candidates[guesses[0]] < max(scores.kinds["idea"], INVITED * is_invited)


def _is_another_deed(line: Utterance, candidate: Candidate) -> bool:
    """Whether the line's verbs are known, and neither the candidate nor any of its examples has one like them."""
    verbs = [term for term in _terms(line) if term.role == "verb"]
    if line.spoken or line.moods != {"deed"} or not verbs or any(term.key not in DEEDS for term in verbs):
        return False
    shown = {sense for example in candidate.says for term in terms(split(example)) for sense in term.senses}
    return not any(candidate.profile.fit(term) or shown.intersection(term.senses) for term in verbs)


def is_done_to_scenery(hearing: Hearing, line: Utterance) -> bool:
    """In a fight, "I kick over the table" has an attack's verb and is no attack. "I throw a stool at him" is one."""
    objects = {term.key for term in _terms(line) if term.role == "object"}
    foes = content(split(" ".join(hearing.lexicon.foes(hearing.world).values())))
    is_aimed = "at" in line.words or foes & content(line.words)
    return line.moods == {"deed"} and bool(objects & BLINDING or (objects & SCENERY and not is_aimed))


def _things(world: World, hero: int) -> Iterator[tuple[str, Sequence[str]]]:
    """All that is to hand, each as the GM calls it and with its names."""
    job = world.job
    yield from (
        (f"the {noun.removeprefix('the ')}" if noun.islower() else noun, [noun]) for noun in world.scene.details
    )
    held = (item for item in job.scenario.items.values() if world.has(item.id))
    yield from ((item.name, [item.id.replace("_", " "), item.name, *item.words]) for item in held)
    yield from ((find, [find]) for find in world.finds)
    for gear, names in game_for(job).lexicon.gear(world, hero).items():
        yield f"{job.names[hero]}'s {gear}", names


def _heads(name: str) -> set[str]:
    """The word that names a thing. "A coil of rope" has two."""
    words = [*split(name), "of"]
    return {stem(word) for word, after in pairwise(words) if after in FUNCTION | {","} and word not in FUNCTION}


def made_use_of(line: Utterance, world: World, hero: int) -> str:
    """The first detail, item or piece of the hero's gear that the line names, or ""."""
    clauses = [clause for clause in (*line.told, *line.spoken) if clause.mood != "denial"]
    said = content(word for clause in clauses for word in clause.words)
    return next((called for called, names in _things(world, hero) if any(_heads(name) & said for name in names)), "")


def helped(line: Utterance) -> int | None:
    """The hero in "Bram helps Ansa", or "I give Ansa a leg up"."""
    if line.moods != {"deed"} or line.spoken:
        return None
    for at, (verb, friend) in enumerate(pairwise(line.words)):
        lends = stem(verb) in LENDING and A_HAND & content(line.words[at + 2 : at + 4])
        if friend[0] == HERO and (stem(verb) in HELPING or lends):
            return heroes_in([friend])[0]
    return None


def only_helps(line: Utterance) -> bool:
    """Whether the line leaves open how."""
    return content(word for word in line.words if word[0] != HERO) <= HELPING | LENDING | keys("hand out up")


def agreement(typed: str, line: Utterance) -> bool | None:
    """Yes or no to a ruling, in any words. None for a line that says more than that."""
    said = exact.folded(typed).strip("/.! ")
    if (plain := True if said in ROLLING else False if said in DROPPING else exact.yes_or_no(typed)) is not None:
        return plain
    if heroes_in(line.words):  # "Oda does it" is no yes to Wren's roll
        return None
    given, rest = answers.answers(line.told, "guess")
    rest = [clause for clause in rest if gist(clause.words) and " ".join(clause.words) not in ROLLING]
    return next(iter(given)) if len(given) == 1 and not (rest or line.spoken) else None


def is_an_amendment(line: Utterance, names: set[str]) -> bool:
    """Whether a line argues about the ruling, and is no deed of its own. `names` are stems that it may name."""
    said = content(word for word in line.words if word[0] != HERO)
    return not line.spoken and (said <= names | ASIDE or not ARGUING.isdisjoint(line.words))


def argued_for(line: Utterance, ways: Sequence[str], ruled: str | None) -> str | None:
    """The way in "use Leap", or "surely that is Speak, not Heave"."""
    wanted = content(word for before, word in pairwise(["", *line.words]) if before not in NEGATORS - {"no"})
    named = [way for way in ways if (own := content(split(way))) and own <= wanted]
    others = [way for way in named if way != ruled] or named
    return others[0] if others and is_an_amendment(line, content(split(" ".join(ways)))) else None
