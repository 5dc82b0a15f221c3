"""The loop at the table, from the greeting to the parting."""

from narrator.engine.questions import Over, Stopped
from narrator.frontends.console import Console
from narrator.games.lines import Line
from narrator.session.commands.command import Response
from narrator.session.context import FightOdds, Table
from narrator.storage.paths import quoted
from narrator.storage.transcripts.playthrough import Playthrough

HINT = Line("fact", "Give a number, or say what you do in your own words. Say 'help' for more.")
FREE_HINT = Line("fact", "Tell the story, or give a command. Say 'help' to see them.")
AFTERWARDS = Line("question", "Press Enter to leave the table, or say undo, restart or recap.")


def sit(playthrough: Playthrough, console: Console, fight_odds: FightOdds) -> int:
    """Gives the exit status."""
    table = Table(playthrough, fight_odds)
    hint = [FREE_HINT if table.job.scenario.unscripted else HINT] if playthrough.journal.prompt() else []
    response = Response([*playthrough.greeting, *hint])
    try:
        while not response.leaving:
            over = isinstance(playthrough.journal.state.question, Over) and not console.lingers
            console.show(table.screen(response._replace(lines=[*response.lines, *[AFTERWARDS] * over])))
            if (line := console.read()) is None or (over and not line.strip()):
                break
            response = table.respond(line)
    except KeyboardInterrupt:
        response = Response(playthrough.save())
    parting = [*(line for line in response.lines if response.leaving), *_parting(playthrough)]
    if response.leaving:
        console.show(table.screen(Response(parting))._replace(status=()))
    else:
        console.part(parting)
    return 2 if isinstance(playthrough.journal.state.question, Stopped) else 0


def _parting(playthrough: Playthrough) -> list[Line]:
    if playthrough.file.is_behind and (failure := playthrough.save()):
        return failure
    path = quoted(playthrough.path)
    if isinstance(playthrough.journal.state.question, Over):
        return [
            Line("gm", "The game is saved. To keep the story as a page:"),
            Line("command", f"narrator export {path} -o story.html"),
            Line("gm", "" if playthrough.journal.setup.campaign else "For another job, run 'narrator' again."),
        ]
    return [Line("gm", "The game is saved. To go on with it:"), Line("command", f"narrator resume {path}")]
