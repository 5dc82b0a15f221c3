"""The way in: a line in the player's own words, and what it comes to."""

from narrator.engine.state import World
from narrator.games.api import game_for
from narrator.language import answers, choices, ideas, ordinals, references, replies, rounds
from narrator.language.conversation import Conversation
from narrator.language.deciding import Decision
from narrator.language.foes import foes_named
from narrator.language.hearing import Hearing
from narrator.language.meanings import NOTHING_DONE, Guess, Hint, Idea, Meaning, Unknown
from narrator.language.plans import Plan
from narrator.language.requests import request
from narrator.language.utterance import Utterance, first_deed, read
from narrator.language.words import gist, split

MOST_WORDS = 120
AT_LEISURE = ("scene", "offer")
ONE_AT_A_TIME = "One thing at a time: I take the first, and you can then say the rest again."


def understand(typed: str, hearing: Hearing, conversation: Conversation | None = None) -> Meaning:
    if len(split(typed)) > MOST_WORDS:
        return Unknown("That is more than I can follow at once. Say what you do in a sentence or two.")
    if conversation and conversation.guesses and (answer := _about_the_guess(typed, hearing, conversation.guesses)):
        return answer
    if conversation and hearing.asked.kind == "scene":
        typed = references.resolved(typed, conversation.topic_in(hearing.state.scene.id), hearing.prompt.nouns)
    typed = hearing.lexicon.as_meant(hearing.asked, typed)
    line = read(typed, hearing.job.names)
    if command := request(line, hearing.field):
        return command
    if refusal := objection(typed, hearing.world) or _out_of_it(hearing, line):
        return Hint(refusal)
    if hearing.asked.kind in AT_LEISURE and (friend := ideas.helped(line)) is not None:
        helper = next((hero for hero in choices.doers(line.narration) if hero != friend), None)
        return Idea("", helper, friend)
    meaning = rounds.orders(hearing, line) if hearing.asked.kind == "round" else _choice(hearing, line)
    return replies.no_move(hearing, line, meaning.kind) if isinstance(meaning, Decision) else meaning


def objection(typed: str, world: World) -> str | None:
    """Why the roll under way cannot be made as the line asks."""
    return game_for(world.job).lexicon.objection(world, split(typed))


def _about_the_guess(typed: str, hearing: Hearing, guesses: dict[str, Plan]) -> Meaning | None:
    """While a guess is open, a yes or a no in any words answers that, and not the patron."""
    labels = {option.id: option.label for option in hearing.prompt.options if option.id in guesses}
    line = read(typed)
    given, rest = answers.answers(line.told, "guess")
    if len(given) == 1 and not line.spoken and not any(gist(clause.words) for clause in rest):
        if False in given:
            return NOTHING_DONE
        return Guess(guesses) if len(guesses) > 1 else next(iter(guesses.values()))
    picked = references.picked(typed, {id: labels[id] for id in guesses if id in labels})
    return guesses[picked] if picked else None


def _out_of_it(hearing: Hearing, line: Utterance) -> str | None:
    standing = (*hearing.world.standing, hearing.asked.hero)
    out = [hero for hero in choices.doers(line.narration) if hero not in standing]
    return f"{hearing.job.names[out[0]]} is in no state to do that." if out and "?" not in line.words else None


def _choice(hearing: Hearing, line: Utterance) -> Meaning | Decision:
    decision = _by_name(hearing, line) or hearing.decide(line)
    if not decision.ids:
        return decision
    if not decision.sure and (plain := replies.rather_than_guess(hearing, line, decision.ids[0])):
        return plain
    if not decision.sure and hearing.asked.kind in AT_LEISURE and ideas.outweighs_guess(hearing, line, decision.ids):
        return Decision(kind="idea")
    said = (first_deed(line) if decision.partial else None) or line
    plans = {id: choices.plan(hearing, id, said) for id in decision.ids}
    # "Bram does it" must not spend Ansa's Boost.
    named = choices.doers(said.narration)
    for_another = bool(named) and hearing.asked.hero not in (None, *named)
    drops_a_hero = bool(named[1:]) and first_deed(line) and not decision.partial
    if not decision.sure or for_another or drops_a_hero:
        return Guess(plans)
    plan = plans[decision.ids[0]]
    plan.notes += [ONE_AT_A_TIME] * decision.partial
    return plan


def _by_name(hearing: Hearing, line: Utterance) -> Decision | None:
    if hearing.asked.kind == "who":
        return choices.who(hearing, line.words)
    if hearing.asked.kind == "foe":
        foes = foes_named(hearing, line.words)
        if foes or not ordinals.chosen_place(line.words, len(hearing.options)):
            sure = len(foes) == 1 and not line.moods & {"question", "musing"}
            return Decision(tuple(foes), sure, "question" if "question" in line.moods else "talk")
    return None
