"""What the GM says to a line that makes no move."""

import zlib

from narrator.engine import play
from narrator.games.lines import listed
from narrator.language.clauses import clauses
from narrator.language.hearing import Hearing
from narrator.language.matching import MERE_LOOKS
from narrator.language.meanings import NoMove
from narrator.language.thesaurus import DEEDS, keys
from narrator.language.words import Words, gist, heroes_in, split, stem

ON_THE_SHEET = keys("bruise alarm boost strike score stat skill health hurt sheet wounded")
# Each command only looks. It answers a question that has a word from every one of its sets.
QUESTIONS = (
    ("odds", keys("odds chance likely risky roll better best safest")),
    ("why", keys("why"), keys("fail miss hit succeed")),
    ("sheet", ON_THE_SHEET),
    ("inventory", keys("inventory carry gear item equipment pack")),
    ("inventory", keys("what"), keys("i we"), keys("have got")),
    ("recap", keys("recap remind happened"), keys("recap remind far earlier before")),
    ("look", keys("where"), keys("i we"), keys("am are")),
    ("look", keys("what"), keys("see around here going")),
    ("look", keys("what"), keys("should supposed meant"), keys("do")),
    ("help", keys("how"), keys("play work")),
)
NOT_WRITTEN = (
    "A fair idea, but this story has no page for it.",
    "I like the thought, though I have nothing written for it.",
    "That is not something that I can run here.",
    "I cannot find a way to make that happen here.",
)
NOT_FOLLOWED = ("I did not follow that.", "You have lost me there.", "I am not sure what you mean to do.")
NOTHING_MORE = ("You learn nothing more.", "There is no more to that than meets the eye.")
UNMOVED = {
    "denial": ("Then that is not done.", "Very well, not that.", "Understood. What instead?"),
    "musing": ("Take your time: nothing happens until you say so.", "Think it over. Nothing has moved."),
    "question": ("I have no more to tell you about that.", "That is more than I can say.", "The story does not say."),
    "remark": ("So it seems.", "That may well be.", "I hear you."),
}


def no_move(hearing: Hearing, words: Words) -> NoMove:
    heard = clauses(words)
    moods = [clause.mood for clause in heard]
    mood = next((mood for mood in ("question", "musing", "deed", "denial") if mood in moods), "remark")
    stems = set(map(stem, words))
    if hint := hearing.lexicon.hint(hearing.world, set(words), _item(hearing, stems)):
        return NoMove(hint, pointed=True)
    if gist(words).isdigit():
        return NoMove(f"There is no option with that number. {_what_can_be_done(hearing)}")
    if mood == "question" and (fact := _fact(hearing, stems)):
        return NoMove(fact, pointed=True)
    said = {term.key for term in hearing.terms(heard, "deed")}
    looks = bool(said & MERE_LOOKS or "ask" in said)
    command = _command(hearing, words, stems) if mood == "question" or looks else None
    ways = NOTHING_MORE if looks else UNMOVED.get(mood) or (NOT_WRITTEN if said & DEEDS else NOT_FOLLOWED)
    # Picked by the words, so that it never touches the dice and a replay says the same.
    opening = ways[zlib.crc32(" ".join(words).encode(errors="replace")) % len(ways)]
    return NoMove(f"{opening} {_what_can_be_done(hearing, improvise=mood in ('deed', 'question'))}", command)


def _item(hearing: Hearing, stems: set[str]) -> str | None:
    for item in hearing.job.scenario.items.values():
        if not item.unique and any(set(map(stem, split(name))) <= stems for name in (item.id, *item.words)):
            return item.id
    return None


def _fact(hearing: Hearing, stems: set[str]) -> str | None:
    if hearing.state.fight and stems & keys("many left remain standing") and not stems & ON_THE_SHEET:
        return f"Still against you: {'; '.join(hearing.lexicon.foes(hearing.world).values())}."
    if (
        hearing.asked.kind == "offer"
        and stems & keys("pay much reward offer fee patron")
        and not stems & keys("roll if")
    ):
        return hearing.prompt.text.rpartition(". ")[0] + "."
    return None


def _command(hearing: Hearing, words: Words, stems: set[str]) -> str | None:
    heroes = [hearing.job.names[hero] for hero in heroes_in(words)]
    topics = [topic for topic in hearing.lexicon.topics if stem(topic) in stems]
    if topics and _asks_for_a_rule(words):
        return f"rules {topics[0]}"
    command = next((command for command, *cues in QUESTIONS if all(stems & cue for cue in cues)), None)
    nouns = [noun for noun in hearing.prompt.nouns if stems & {stem(word) for word in split(noun)[-1:]}]
    if nouns and command != "odds":
        return f"examine {nouns[0]}"
    if heroes and (command == "sheet" or words[0] in ("who", "how")):
        return f"sheet {heroes[0]}"
    return command or ("look" if stems & MERE_LOOKS and stems & keys("around about room scene") else None)


def _asks_for_a_rule(words: Words) -> bool:
    return words[0] in ("what", "how") and not {"my", "our", "many", "left", "chance", "odds"} & set(words)


def _what_can_be_done(hearing: Hearing, *, improvise: bool = False) -> str:
    count = len(hearing.options)
    ways = ["take an option by its number or in your own words"] if count else ["undo"]
    if improvise and play.at_leisure(hearing.world):
        ways += ["ask the 'oracle' a yes-or-no question", "roll for an idea of your own with '/check'"]
    elif hearing.asked.kind == "round" and len(hearing.world.standing()) > 1:
        ways.append("say 'all attack'")
    return f"You can {listed(ways, 'or')}."
