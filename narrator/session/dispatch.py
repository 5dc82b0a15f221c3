"""What an intent is in a game: an answer, an option, dice, a command or, failing all those, plain words."""

from narrator.engine.questions import Refused, Roll
from narrator.games.lines import Line
from narrator.language import exact
from narrator.language.plans import Plan
from narrator.scenario.inert import inert
from narrator.session import hidden_choices, plain_words
from narrator.session.commands.command import Misread
from narrator.session.context import Context
from narrator.session.intents import MOST_CHARACTERS, Pick, Say, Seat, Throw, as_typed
from narrator.session.response import STALE, Forbidden, Response


def respond(context: Context, seat: Seat, intent: Say | Pick | Throw, *, stale: bool) -> Response:
    line = as_typed(intent)
    if len(line) > MOST_CHARACTERS:
        refusal = f"That line is over {MOST_CHARACTERS:,} characters, so I have left it out."
        return Response([Line("notice" if seat.host else "gm", refusal)], private=True)
    context.seat, context.typed, context.ran = seat, inert(line), None
    context.journal.speaker = seat.name or None
    before, guesses = _place(context), context.guesses.get(seat, {})
    if stale:
        return _echoed(context, _out_of_turn(context, intent))
    context.guesses.pop(seat, None)
    try:
        response = _interpret(context, intent, guesses) if context.typed else Response(private=True)
    except Refused as refusal:
        response = context.say(str(refusal))
    if has_moved := _place(context) != before:
        context.guesses.clear()
    # While a guess is open, a yes or a no answers that and not the question.
    return _echoed(context, response._replace(moved=has_moved or bool(guesses) or seat in context.guesses))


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
    try:
        return context.run_command(context.typed) or Response()
    except Refused:
        raise Forbidden(STALE) from None


def _interpret(context: Context, intent: Say | Pick | Throw, guesses: dict[str, Plan]) -> Response:
    if isinstance(intent, Pick):
        prompt = context.prompt()
        if not prompt or all(option.id != intent.option for option in prompt.options):
            raise Forbidden("That is not on offer.")
        context.typed = next(option.label for option in prompt.options if option.id == intent.option)
        return context.carry_out(guesses.get(intent.option) or Plan([intent.option]))
    if isinstance(intent, Throw):
        return context.carry_out(Plan([intent.faces]))
    return _read(context, guesses)


def _read(context: Context, guesses: dict[str, Plan]) -> Response:
    prompt, typed = context.prompt(), context.typed
    if confirmed := plain_words.confirmed(typed, guesses, prompt):
        return context.carry_out(confirmed)
    if prompt and (option := exact.option_named(typed, prompt.options)):
        return context.carry_out(guesses.get(option) or Plan([option]))
    if hidden := hidden_choices.named(context):
        return context.carry_out(hidden)
    if isinstance(context.state.question, Roll) and (faces := exact.faces(typed)):
        return context.carry_out(Plan([faces]))
    try:
        if response := context.run_command(typed):
            return response
    except Refused as refusal:
        if typed.startswith("/") or not (isinstance(refusal, Misread) or plain_words.may_be_story(context)):
            raise
        return plain_words.respond(context, guesses, str(refusal))
    return plain_words.respond(context, guesses)
