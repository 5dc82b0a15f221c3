"""Questions put outside a game, such as which job to play and who plays it."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from narrator.engine.game import Game
from narrator.frontends.console import MOST_CHARACTERS, Console, Screen
from narrator.games.lines import Line, tidy
from narrator.games.names import split_hero
from narrator.games.voice import Voice
from narrator.journal.prompts import Offered, Prompt
from narrator.language.exact import option_described, option_named
from narrator.scenario.inert import inert
from narrator.scenario.problems import Unusable, nearest
from narrator.storage import parties, party_lookup, roster
from narrator.storage.parties import Party

T = TypeVar("T")

NO_STORY = "Take all the time you like. No story is under way, so there is nothing to veil."
HELP = "Give an option's number or name, or 'quit' to leave."
ANSWERS = {"pause": NO_STORY, "skip": NO_STORY, "help": HELP, "?": HELP}


class Left(Exception):
    """The user quit, or input ended, at a menu."""


def ask(console: Console, prompt: Prompt, take: Callable[[str], T], before: Sequence[Line] = ()) -> T:
    """Ask until `take` accepts a line. It refuses one by raising `Unusable`."""
    while True:
        completions = [option.id for option in prompt.options]
        console.show(Screen(tidy([*before, *prompt.lines()]), prompt, completions=completions))
        if (line := console.read()) is None:
            raise Left
        typed = inert(line)
        command = "" if option_named(typed, prompt.options) else typed.lower().lstrip("/")
        if command in ("q", "quit", "exit"):
            console.show(Screen([Line("gm", "Another time, then.")]))
            raise Left
        if answer := ANSWERS.get(command):
            before = [Line("gm", answer)]
            continue
        try:
            if len(line) > MOST_CHARACTERS:
                raise Unusable(f"That line is over {MOST_CHARACTERS:,} characters.")
            return take(typed)
        except Unusable as refusal:
            before = [Line("notice", row) for row in str(refusal).split("\n")]


def choose(console: Console, question: str, options: Sequence[Offered], before: Sequence[Line] = ()) -> str:
    """Gives an option's id. Enter takes the first."""

    def take(typed: str) -> str:
        if chosen := option_named(typed or "1", options) or option_described(typed, options):
            return chosen
        near = nearest(typed, [option.id for option in options])
        raise Unusable(f"Did you mean '{near}'?" if near else f"Give a number from 1 to {len(options)}.")

    return ask(console, Prompt("choice", f"{question} (Enter for 1)", tuple(options)), take, before)


def pick_party(console: Console, game: Game) -> Party:
    own = roster.load().of(game)
    names = {sheet.name.casefold() for sheet in own}
    sheets = [*own, *(sheet for sheet in parties.ready_made(game) if sheet.name.casefold() not in names)]
    yours = {sheet.name: " (yours)" for sheet in own}
    summary = Voice.of(game).summary
    options = tuple(Offered(s.name.lower(), f"{s.name}{yours.get(s.name, '')}: {summary(s)}") for s in sheets)

    def names_in(part: str) -> list[str]:
        """Numbers and names, with or without commas between."""
        if not part.strip() or option_named(part, options):
            return [part] * bool(part.strip())
        name, rest = split_hero(part.strip(), [sheet.name for sheet in sheets])
        if name is None:
            name, _, rest = part.strip().partition(" ")
        return [name, *names_in(rest)]

    def take(typed: str) -> Party:
        whole = option_named(typed or "1", options)
        parts = [whole] if whole else re.split(r",| and | & ", typed)
        picks = [option_named(name, options) or name for part in parts for name in names_in(part)]
        return party_lookup.party_for(game, ",".join(picks))

    question = "Who is playing? Give one to six numbers or names, as in 1 3 4. (Enter for 1)"
    return ask(console, Prompt("choice", question, options), take)
