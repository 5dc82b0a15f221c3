"""What an intent is in a game: an answer, an option, dice, a command or, failing all those, plain words."""

from narrator.engine.questions import Refused
from narrator.games.lines import Line
from narrator.language import exact
from narrator.language.conversation import Conversation
from narrator.language.plans import Plan
from narrator.language.proposals import Pending
from narrator.scenario.inert import inert
from narrator.session import hidden_choices, near_commands, people, plain_words
from narrator.session.commands import fighting
from narrator.session.commands.command import STEERING, Misread
from narrator.session.context import Context
from narrator.session.intents import MOST_CHARACTERS, Pick, Say, Seat, Throw, as_typed
from narrator.session.response import STALE, Forbidden, Response

RULING_STANDS = Line("gm", "My ruling still stands.")  # a page has buttons for the answer
RULING_STANDS_TYPED = Line("gm", f"{RULING_STANDS.text} Say yes to roll, or no.")


def respond(context: Context, seat: Seat, intent: Say | Pick | Throw, *, stale: bool) -> Response:
    line = as_typed(intent)
    if len(line) > MOST_CHARACTERS:
        refusal = f"That line is over {MOST_CHARACTERS:,} characters, so I have left it out."
        return Response([Line("notice" if seat.host else "gm", refusal)], private=True)
    context.seat, context.typed, context.ran = seat, inert(line), None
    context.journal.speaker = seat.name or None
    before, prompt, last = _place(context), context.journal.prompt(), context.conversation
    try:
        if stale:
            return _echoed(context, _out_of_turn(context, intent))
        context.conversations[seat] = last.answered()
        response = _answered(context, intent, last)
    finally:
        context.journal.heard = None
    if has_moved := _place(context) != before:
        kept = {} if context.ran and context.ran.group == STEERING else context.conversations
        ruling = context.conversation.ruling  # in free play, one follows the line of story that drew it
        context.conversations = {each: conversation.answered() for each, conversation in kept.items()}
        context.conversation.ruling = ruling
    elif last.ruling and (
        not context.typed or response.heard == "question" or (context.ran and context.ran.at_any_time)
    ):
        context.conversation.ruling = last.ruling
        reminder = RULING_STANDS_TYPED if context.shell else RULING_STANDS
        response = response._replace(footnotes=[*response.footnotes, reminder], asks=response.redraws)
    if (
        context.typed
        and prompt
        and prompt is context.journal.prompt()
        and not (has_moved or response.redraws or response.veiled)
    ):
        response = response._replace(asks=False)
    # While a guess or a ruling is open, a yes or a no answers that and not the question.
    is_open = any(each.guesses or each.ruling for each in (last, context.conversation))
    return _echoed(context, response._replace(moved=has_moved or is_open))


def _answered(context: Context, intent: Say | Pick | Throw, last: Conversation) -> Response:
    if not context.typed and len(last.guesses) == 1:
        context.typed = "yes"  # Enter accepts a single guess
    if not context.typed:
        return Response(private=True)
    try:
        response = _interpret(context, intent, last)
    except Refused as refusal:
        context.journal.heard = "command" if context.journal.heard == "command" else "unknown"
        response = context.say(str(refusal))
    return response._replace(heard=context.journal.heard)


def _place(context: Context) -> tuple[int, int]:
    return len(context.journal.timeline.turns), id(context.journal.position)


def _echoed(context: Context, response: Response) -> Response:
    command = context.ran
    echo = None if command and command.anonymous else Line("player", context.typed, speaker=context.seat.name or None)
    return response._replace(echo=echo, private=response.private or bool(command and command.private))


def _out_of_turn(context: Context, intent: Say | Pick | Throw) -> Response:
    """Only a command that moves nothing can be run."""
    command, _ = context.command_in(context.typed) or (None, "")
    if not (isinstance(intent, Say) and command and command.at_any_time):
        raise Forbidden(STALE)
    context.journal.heard = "command"
    try:
        return (context.run_command(context.typed) or Response())._replace(heard="command")
    except Refused:
        raise Forbidden(STALE) from None


def _interpret(context: Context, intent: Say | Pick | Throw, last: Conversation) -> Response:
    context.journal.heard = "move"
    if isinstance(intent, Pick):
        if answered := people.named(context, intent.option):
            return answered
        prompt = context.prompt()
        if not prompt or all(option.id != intent.option for option in prompt.options):
            raise Forbidden("That is not on offer.")
        context.typed = next(option.label for option in prompt.options if option.id == intent.option)
        return context.carry_out(last.guesses.get(intent.option) or Plan([intent.option]))
    if isinstance(intent, Throw):
        return context.carry_out(Plan([intent.faces]))
    return _read(context, last)


def _about_the_ruling(context: Context, pending: Pending) -> Response | None:
    from narrator.session import rulings  # off the way to the first prompt

    return rulings.answered(context, pending)


def _read(context: Context, last: Conversation) -> Response:
    if context.job.scenario.unscripted:
        from narrator.session import free_lines  # off a job's way to its first prompt

        if response := free_lines.respond(context, last):
            return response
    prompt, typed = context.prompt(), context.typed
    if last.ruling and (response := _about_the_ruling(context, last.ruling)):
        return response
    if confirmed := plain_words.confirmed(typed, last.guesses, prompt):
        return context.carry_out(confirmed)
    if noun := plain_words.noun_picked(context, last):
        typed = f"examine {noun}"
    if prompt and (option := exact.option_named(typed, prompt.options)):
        if typed.isdecimal() and not context.shell:  # the other seats may not have these numbers before them
            context.typed = next(each.label for each in prompt.options if each.id == option)
        return context.carry_out(last.guesses.get(option) or Plan([option]))
    if answered := people.named(context, typed):
        return answered
    if hidden := hidden_choices.named(context):
        return hidden_choices.carry_out(context, hidden)
    if prompt and prompt.dice and (faces := exact.faces(typed)) and (len(faces) == prompt.dice or not prompt.rolls[1:]):
        return context.carry_out(Plan([faces]))
    if response := fighting.dice(context) or fighting.ploy(context):
        return response
    context.journal.heard = "command"
    try:
        if response := context.run_command(typed):
            return response
    except Refused as refusal:
        if typed.startswith("/") or not (isinstance(refusal, Misread) or near_commands.may_be_story(context)):
            raise
        return plain_words.respond(context, last, str(refusal))
    return plain_words.respond(context, last)
