"""Lines that are neither an option nor a command: plain words, or in free play the story."""

import re

from narrator.engine.questions import Refused
from narrator.games.lines import Line
from narrator.journal.prompts import Prompt
from narrator.journal.records import Heard
from narrator.language import exact
from narrator.language.conversation import Conversation
from narrator.language.meanings import (
    NOTHING_DONE,
    Answer,
    Guess,
    Hint,
    Idea,
    NoMove,
    Request,
    Talk,
    Unanswered,
    Unknown,
)
from narrator.language.plans import BEST, Plan
from narrator.scenario.problems import suggestion
from narrator.session import hidden_choices, people
from narrator.session.context import GAME_OVER, Context
from narrator.session.near_commands import is_prose, is_story, mistyped
from narrator.session.permissions import require_a_hero
from narrator.session.response import Response

BOOKKEEPING = re.compile(
    r"\b(roll|check|bruise|alarm|boost|strike|heal|hurt|harm|[0-9]*d6|[0-9]+ (?:silver|gold|coin))s?\b", re.IGNORECASE
)
HEARD: dict[type, Heard] = {
    Answer: "question",
    Hint: "command",
    Unanswered: "unanswered",
    Talk: "talk",
    Unknown: "unknown",
}
DASH = "To put those words in the journal instead, start the line with a dash."


def confirmed(typed: str, guesses: dict[str, Plan], prompt: Prompt | None) -> Plan | None:
    if len(guesses) != 1 or (prompt and exact.option_named(typed, prompt.options)):
        return None
    return next(iter(guesses.values())) if exact.yes_or_no(typed) else None


def noun_picked(context: Context, last: Conversation) -> str | None:
    """The answer to "Examine what?"."""
    if not last.nouns or context.command_in(context.typed):
        return None
    from narrator.language.references import picked

    return picked(context.typed, {noun: noun for noun in last.nouns})


def respond(context: Context, last: Conversation, complaint: str | None = None) -> Response:
    """`complaint` is what a command made of the line, if it opened like one."""
    typed, prompt = context.typed, context.prompt()
    # Where there are options, they help to tell a command from a deed, so that is left until later.
    at_options = prompt and prompt.kind == "choice" and not context.job.scenario.unscripted
    may_be_a_command = (
        not at_options and (complaint or not context.job.scenario.unscripted) and not typed.startswith("/")
    )
    if may_be_a_command and (response := _requested(context)):
        return response
    if complaint and context.job.scenario.unscripted:
        if not is_story(context):
            raise Refused(f"{complaint} {DASH}" if prompt and prompt.kind == "text" else complaint)
        complaint = None
    elif complaint and is_prose(typed):
        complaint = None
    if typed.startswith("/"):
        name = typed[1:].strip().partition(" ")[0]
        raise Refused(f"There is no command '{name}'. {suggestion(name, [c.name for c in context.commands.values()])}")
    context.journal.heard = "command" if complaint else "unknown"
    if prompt is None:
        raise Refused(complaint or GAME_OVER)
    if prompt.kind == "text":
        return _story(context)
    if prompt.kind == "dice":
        from narrator.language.understanding import objection

        how = "as in 4" if prompt.dice == 1 else f"as in {' '.join('1462'[: prompt.dice])}"
        complaint = complaint or objection(typed, context.view())
        raise Refused(
            complaint or mistyped(context) or f"I need the faces that you rolled, {how}, or 'roll' to leave it to me."
        )
    if typed.isdecimal():  # or it might be heard as a sum of money, and haggle
        raise Refused(f"There is no option {typed[:9]}.")
    return _understood(context, prompt, last, complaint)


def _requested(context: Context) -> Response | None:
    from narrator.language.requests import request
    from narrator.language.utterance import read

    meaning = request(read(context.typed))
    return context.run_command(meaning.command) if isinstance(meaning, Request) else None


def _understood(context: Context, prompt: Prompt, last: Conversation, complaint: str | None) -> Response:
    # These are off the way to the first prompt.
    from narrator.language.hearing import Hearing
    from narrator.language.references import nouns_named
    from narrator.language.understanding import understand

    if context.job.scenario.unscripted:
        from narrator.session.commands.fight_calls import in_a_sentence

        if response := in_a_sentence(context):
            return response
    state = context.state
    meaning = understand(context.typed, hearing := Hearing(context.job, state, prompt), last)
    if response := people.respond(context, hearing, meaning):
        return response
    if len(nouns := nouns_named(context.typed, prompt.nouns)) == 1:
        context.conversation.speak_of(nouns[0], state.scene.id)
    if isinstance(meaning, Guess):
        return _offer(context, meaning.plans)
    if not isinstance(meaning, Plan):
        return _no_move(context, meaning, complaint)
    if complaint and any(order.option in (BEST, *context.voice.attacks) for order in meaning.orders.values()):
        raise Refused(complaint)
    context.journal.heard = "move"
    return hidden_choices.carry_out(context, meaning)


def _no_move(context: Context, meaning: NoMove, complaint: str | None) -> Response:
    from narrator.session import rulings

    free = context.job.scenario.unscripted
    if isinstance(meaning, Request):
        context.journal.heard = "question" if meaning.asked else "command"
        return context.run_command(meaning.command) or Response()
    if meaning == NOTHING_DONE:
        return _say(context, "talk", meaning.reply + rulings.after_a_wrong_guess(context))
    if isinstance(meaning, Answer) or (isinstance(meaning, Hint) and not complaint):
        return _say(context, HEARD[type(meaning)], meaning.reply)
    if free:
        return _story(context, meaning if isinstance(meaning, Idea) else None)
    if complaint:
        return _say(context, "command", complaint)
    slip = mistyped(context)
    if isinstance(meaning, Idea) and not slip:
        return rulings.hear(context, meaning)
    return _say(context, "unknown" if slip else HEARD[type(meaning)], slip or meaning.reply)


def _say(context: Context, heard: Heard, text: str) -> Response:
    context.journal.heard = heard
    return context.say(text)


def _offer(context: Context, guesses: dict[str, Plan]) -> Response:
    prompt = context.prompt()
    assert prompt
    named = {option.id: f"{number} ({_unbracketed(option.label)})" for number, option in enumerate(prompt.options, 1)}
    return context.ask_if_meant(guesses, [named[id] for id in guesses])


def _unbracketed(label: str) -> str:
    """A label's cost is kept, as it bears on the answer, but not in brackets within brackets."""
    return label.replace(" (", ", ").replace(")", "")


def _story(context: Context, idea: Idea | None = None) -> Response:
    from narrator.session import rulings

    if slip := mistyped(context):
        return _say(context, "unknown", f"{slip} {DASH}")
    require_a_hero(context.seat, context.job)
    journal = context.journal
    journal.heard = "talk"
    journal.jot("story", "", [Line("story", context.typed.removeprefix("-"))])
    if not context.typed.startswith("-") and (ruling := rulings.on_the_story(context, idea)):
        return ruling
    sounds_like_a_call = not context.typed.startswith("-") and BOOKKEEPING.search(context.typed)
    noted = (
        "Noted as story, with nothing rolled or changed; 'help' has the commands." if sounds_like_a_call else "Noted."
    )
    return Response([Line("gm", noted)], asks=False)
