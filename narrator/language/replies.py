"""What the GM says to a line that makes no move."""

import zlib

from narrator.engine.ideas import obstacle
from narrator.language import knowledge
from narrator.language.choices import doers
from narrator.language.hearing import Hearing
from narrator.language.meanings import Hint, Idea, NoMove, Request, Talk, Unanswered, Unknown
from narrator.language.references import nouns_named
from narrator.language.scoring import fitted
from narrator.language.thesaurus import DEEDS, ONLY_DEEDS, SENSES, keys
from narrator.language.utterance import Utterance
from narrator.language.words import HERO, bare, content, gist, split, stem

MERE_LOOKS = keys("look examine inspect check see view peer peek glance eye observe describe check_out stare gaze")
LOOKING = keys("look search read")
NO_RULING = MERE_LOOKS | keys("hear tell ask smell read find make get take go")  # "can I hear anything?"
WORTH_A_RULING = ONLY_DEEDS - NO_RULING
FIRST = {
    "who": "First say who rolls, by name or number. To choose something else, say 'undo'.",
    "foe": "First say which foe, by name or number. To do something else, say 'undo'.",
}
NOT_FOLLOWED = ("I did not follow that.", "You have lost me there.", "I am not sure what you mean to do.")
NOTHING_MORE = ("You learn nothing more.", "There is no more to that than meets the eye.")
NOT_KNOWN = ("I have no more to tell you about that.", "That is more than I can say.", "The story does not say.")
NO_ANSWER = ("You get no answer to that.", "Nobody here has an answer to that.")
UNHEEDED = ("You are heard, and nothing changes.", "That is said, and things stand as they were.")
TALK = {
    "denial": ("Then that is not done.", "Very well, not that.", "Understood. What instead?"),
    "musing": ("Take your time: nothing happens until you say so.", "Think it over. Nothing has moved."),
    "remark": ("So it seems.", "That may well be.", "I hear you."),
}


def no_move(hearing: Hearing, line: Utterance, kind: str) -> NoMove:
    """`kind` is what the line most likely is: an idea, a question or talk."""
    words, stems = line.words, content(line.words)

    def one_of(ways: tuple[str, ...]) -> str:
        # Picked by the words, so that it never touches the dice and a replay says the same.
        return ways[zlib.crc32(" ".join(words).encode(errors="replace")) % len(ways)]

    asks, asks_leave = _asks(line), _asks_leave(hearing, line)
    if asks and (known := knowledge.answer(hearing, line)) and not (asks_leave and isinstance(known, Request)):
        return known
    if not line.spoken and (hint := hearing.lexicon.hint(hearing.world, set(words), _item(hearing, stems))):
        return Hint(hint)
    if gist(words).isdigit():
        return Unknown("There is no option with that number.")
    if asks_leave:
        return Idea("", next(iter(doers(line.narration)), None), asks=True)
    if kind == "question" and (asks or "ask" in stems):
        to_someone = knowledge.in_character(line) or not asks
        return Unanswered(one_of(NO_ANSWER if to_someone else NOT_KNOWN), to_someone)
    if look := _look(hearing, line):
        return look
    if first := FIRST.get(hearing.asked.kind):
        return Unknown(first)
    if not _familiar(hearing, line):
        return Unknown(f"{one_of(NOT_FOLLOWED)} An option's number always works, and 'help' lists the commands.")
    hero = next(iter(doers(line.narration)), None)
    is_done = hero is not None or _is_a_plain_deed(hearing, line) or _is_a_bare_order(hearing, line)
    if (kind == "idea" or is_done) and ("deed" in line.moods or (kind == "idea" and (asks or line.spoken))):
        return Idea(one_of(NOTHING_MORE), hero, only_looks=_only_looks(hearing, line), asks=asks and not line.spoken)
    if line.spoken:
        return Talk(one_of(UNHEEDED))
    return Talk(one_of(TALK[next((mood for mood in ("musing", "denial") if line.moods == {mood}), "remark")]))


def rather_than_guess(hearing: Hearing, line: Utterance, guess: str) -> NoMove | None:
    """A plain answer to a question or a look, which is worth more than a guess at some other option."""
    if _asks(line) and not knowledge.in_character(line):
        return knowledge.of_the_game(hearing, line)
    looks = any(each.id == guess and each.profile.does(LOOKING) for each in hearing.field.candidates)
    return None if looks or not _only_looks(hearing, line) else _look(hearing, line)


def _asks_leave(hearing: Hearing, line: Utterance) -> bool:
    """As in "Can I climb the drainpipe?", to which a ruling is the answer."""
    helper, subject, verb = [*line.words, "", ""][:3] if line.words else ("", "", "")
    is_ours = subject in ("i", "we") or subject.startswith(HERO)
    is_a_deed = stem(verb) in WORTH_A_RULING
    return helper in ("can", "could") and is_ours and is_a_deed and hearing.asked.kind in ("scene", "offer", "round")


def _is_a_plain_deed(hearing: Hearing, line: Utterance) -> bool:
    """As in "I order an ale": the first person, a known verb as it stands, and an object."""
    said = hearing.terms(line.told, "deed")
    if line.moods != {"deed"} or line.words[0] not in ("i", "we") or not said[1:]:
        return False
    is_present = stem(line.words[1]) == said[0].key and not line.words[1].endswith("ed")
    return is_present and said[0].key in ONLY_DEEDS and said[1].role == "object"


def _is_a_bare_order(hearing: Hearing, line: Utterance) -> bool:
    """As typed to a text adventure: "wake clerk", of something that is here; or at an obstacle, just "hide"."""
    verb, *rest = bare(line.words).split() or [""]
    if line.spoken or line.moods != {"deed"} or rest[2:] or verb.endswith(("ed", "ing")):
        return False
    if not rest:
        return stem(verb) in WORTH_A_RULING and obstacle(hearing.world) is not None
    things = content(rest)
    is_here = bool(things) and (things <= hearing.field.story or _item(hearing, things) is not None)
    return is_here and stem(verb) in DEEDS | keys("use")


def _asks(line: Utterance) -> bool:
    return any(clause.mood == "question" for clause in (*line.told, *line.spoken))


def _only_looks(hearing: Hearing, line: Utterance) -> bool:
    verbs = {term.key for term in hearing.terms(line.told, "deed") if term.role == "verb"}
    return bool(verbs) and verbs <= MERE_LOOKS


def _look(hearing: Hearing, line: Utterance) -> Request | None:
    """For a look, or for a thing's name alone."""
    stems, looks = content(line.words), _only_looks(hearing, line)
    nouns = nouns_named(" ".join(line.words), hearing.prompt.nouns)
    if nouns and (looks or (stems <= content(split(nouns[0])) and line.moods == {"deed"} and not line.words[3:])):
        return Request(knowledge.examining(nouns), asked=True)
    looks_round = looks and stems - MERE_LOOKS <= keys("take have around round room scene place good")
    return Request("look", asked=True) if looks_round else None


def _familiar(hearing: Hearing, line: Utterance) -> bool:
    """Whether any of the line is English that the GM has met."""
    field = hearing.field
    known = (fitted().cues, SENSES, field.story, field.index.stems)
    return any(stem(word) in each for word in line.words if word.isalpha() for each in known)


def _item(hearing: Hearing, stems: set[str]) -> str | None:
    for item in hearing.job.scenario.items.values():
        names = [content(split(name)) for name in (item.id, *item.words)]
        if not item.unique and any(name and name <= stems for name in names):
            return item.id
    return None
