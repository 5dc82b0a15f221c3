"""The commands with which a GM runs a fight in free play, and the sentences that stand for them."""

from collections.abc import Iterator

from narrator.games.api import Game
from narrator.games.commands.typed_calls import is_a_call
from narrator.games.commands.verbs import Verb
from narrator.language.plans import Plan
from narrator.session.commands.command import FIGHTS, Command
from narrator.session.context import Context
from narrator.session.response import Response


def _command(verb: Verb) -> Command:
    def run(context: Context, words: str) -> Response:
        return context.carry_out(Plan([*verb.parse(context.view(), words)]))

    def completions(context: Context) -> Iterator[str]:
        yield from verb.completions
        if "FOE]" in verb.usage or "FOE " in verb.usage:
            world = context.view()
            standing = context.game.calls.standing(world) if world.fight else ()
            yield from (world.foe_names()[place].removeprefix("the ") for place in standing)

    return Command(verb.name, FIGHTS, verb.help, run, verb.usage, verb.aliases, completions, gm_calls=True)


def commands(game: Game) -> Iterator[Command]:
    return map(_command, game.commands.calls)


def in_a_sentence(context: Context) -> Response | None:
    """The host's "The troll flees" is `foes troll flees`. A line that is not wholly such a call is left alone."""
    if context.seat.host and not context.typed.startswith("-") and is_a_call(context.view(), context.typed):
        context.journal.heard = "command"
        return context.run_command(f"foes {context.typed}")
    return None
