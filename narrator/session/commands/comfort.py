"""Commands for the players' comfort. Anyone may give them, at any time, and is not named."""

from narrator.games.lines import Line
from narrator.session.context import Context
from narrator.session.response import Response


def pause(context: Context, words: str) -> Response:
    text = "We stop here, for as long as you like, and nobody needs a reason. Nothing moves until you do."
    return context.say(f"{text} Press Enter to go on, or say skip or quit." if context.shell else text)._replace(
        asks=False
    )


def skip(context: Context, words: str) -> Response:
    text = "Done. That prose is veiled from here on, and in recaps and exports. Nothing else has changed."
    return Response(context.journal.veil(context.typed, [Line("gm", text)]), veiled=True)
