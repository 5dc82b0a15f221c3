"""Answers to questions, from the state of play, the job's own words and the rules."""

import re
from collections.abc import Sequence

from narrator.games.lines import counted
from narrator.games.voice import shown, shown_values
from narrator.language.hearing import Hearing
from narrator.language.meanings import Answer, Request
from narrator.language.references import nouns_named
from narrator.language.thesaurus import keys
from narrator.language.utterance import Utterance
from narrator.language.words import HERO, content, heroes_in, split, stem

ON_THE_SHEET = keys("bruise alarm boost strike score stat skill health hurt sheet wounded stash")
OURSELVES = keys("i we my our me us party everyone")
AMOUNTS = keys("much many long left remain enough level what")
OF_TIME = keys("time hour long late day night")
# Each command only looks. It answers a question that has a word from every one of its sets.
COMMANDS = (
    ("odds", keys("odds chance risky safest easiest")),
    ("odds", keys("which"), keys("best better likely")),
    ("why", keys("why"), keys("fail miss hit succeed")),
    ("sheet", ON_THE_SHEET, OURSELVES | keys("many")),
    ("inventory", keys("inventory carry gear item equipment pack"), OURSELVES),
    ("inventory", keys("what"), keys("i we"), keys("have got"), keys("do have")),
    ("clues", keys("clue learned learnt discovered know"), keys("what which any"), keys("we our clue")),
    ("people", keys("who"), keys("here met meet")),
    ("recap", keys("recap remind happened"), keys("recap remind far")),
    ("look", keys("where"), keys("i we"), keys("am are")),
    ("look", keys("what"), keys("see around option choice"), OURSELVES | keys("here")),
    ("look", keys("what"), keys("should supposed meant can"), keys("i we"), keys("do")),
    ("help", keys("how"), keys("play"), keys("i we")),
)


def in_character(line: Utterance) -> bool:
    """Whether a question is put to someone in the story."""
    words = list(line.words)
    polite = words[:2] in (["can", "you"], ["could", "you"]) and not line.spoken
    return bool(line.spoken) or (not polite and not {"you", "your"}.isdisjoint(words))


def answer(hearing: Hearing, line: Utterance) -> Answer | Request | None:
    known = of_the_game(hearing, line)
    # Whoever is addressed, as in "..., miller?", is not what is asked about.
    about = re.sub(r", \w+( \w+)? \?.*|^\w+ ,", "", " ".join(line.words))
    nouns = nouns_named(about, hearing.prompt.nouns)
    if nouns and known in (None, Request("sheet", asked=True), Request("look", asked=True)):
        return Request(examining(nouns), asked=True)
    return known or _from_the_scene(hearing, content(about.split()))


def of_the_game(hearing: Hearing, line: Utterance) -> Answer | Request | None:
    """An answer from the state of play or the rules, and not from the story."""
    stems = set(map(stem, line.words))
    if fact := _fact(hearing, line, stems):
        return Answer(fact)
    command = None if in_character(line) else _command(hearing, line, stems)
    return Request(command, asked=True) if command else None


def examining(nouns: Sequence[str]) -> str:
    """The command for a thing or, so that it asks which, for the name that several share."""
    return f"examine {nouns[0] if len(nouns) == 1 else split(nouns[0])[-1]}"


def _fact(hearing: Hearing, line: Utterance, stems: set[str]) -> str | None:
    if hearing.state.fight and stems & keys("many left remain standing") and not stems & ON_THE_SHEET:
        return f"Still against you: {'; '.join(hearing.lexicon.foes(hearing.world).values())}."
    if hearing.asked.kind == "offer" and stems & keys("pay reward fee") and not stems & keys("roll if why more"):
        return hearing.prompt.text.rpartition(". ")[0] + "."
    shown_now = shown_values(hearing.world).items()
    rows = {f"{label}: {value}": content(split(label)) - AMOUNTS for label, value in shown_now}
    wanted = stems | OF_TIME if stems & keys("time long") and stems & (OURSELVES | keys("left what")) else stems
    if stems & AMOUNTS and (values := [row for row, label in rows.items() if label & wanted]):
        return f"{'. '.join(values)}."
    if list(line.words[:2]) == ["what", "time"] and (hours := hearing.world.hours):
        return f"The job has taken {counted(hours, 'hour')} so far."
    for item in hearing.job.scenario.items.values():
        if stems & keys("have got carry") and stems & OURSELVES and content(split(item.id.replace("_", " "))) <= stems:
            return f"Yes, you have {item.name}." if hearing.world.has(item.id) else "No, you do not have that."
    return None


def _command(hearing: Hearing, line: Utterance, stems: set[str]) -> str | None:
    words = line.words
    asks_for_a_rule = words[0] in ("what", "how", "when", "can") and not {
        "my",
        "our",
        "many",
        "left",
        "odds",
        "chance",
        "chances",
    } & set(words)
    topics = [topic for topic in hearing.lexicon.topics if stem(topic) in stems]
    if (
        topics
        and asks_for_a_rule
        and len(content(words) - keys("do work mean use get rule happen have")) <= 2 - (words[0] == "can")
    ):
        return f"rules {topics[0]}"
    heroes = [hearing.job.names[hero] for hero in heroes_in(words)]
    if heroes and (stems & ON_THE_SHEET or (words[0] in ("who", "how") and any(w[0] == HERO for w in words[:3]))):
        return f"sheet {heroes[0]}"
    scenario = hearing.job.scenario
    idle = [name for name, held in (("clues", scenario.clues), ("people", scenario.people)) if not held]
    return next((name for name, *cues in COMMANDS if name not in idle and all(stems & cue for cue in cues)), None)


def _from_the_scene(hearing: Hearing, asked: set[str]) -> Answer | None:
    """A sentence that the players have been told, if it has nearly all that they ask about."""
    world, asked = hearing.world, asked - keys("do have much many long know")
    told = shown(world.scene.text, world) if world.visited & world.scene.bit and hearing.prompt.nouns else ""
    sentences = re.findall(r"[^\s][^.!?\n]*[.!?]", told.replace('"', ""))
    best = max(sentences, key=lambda sentence: len(asked & content(split(sentence))), default="")
    met = len(asked & content(split(best)))
    return Answer(f"This much you know: {best}") if met >= max(2, len(asked) - 1) else None
