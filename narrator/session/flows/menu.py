"""What the flows outside a game share: one question at a time, each with the function that takes its answer."""

import re
from collections.abc import Callable, Sequence
from itertools import chain

from narrator.games.lines import Line
from narrator.journal.prompts import Offered, Prompt
from narrator.language.exact import option_named, yes_or_no
from narrator.language.menus import option_meant
from narrator.scenario.inert import inert
from narrator.scenario.problems import Unusable, nearest
from narrator.session.flows.flow import Flow
from narrator.session.guesses import do_you_mean
from narrator.session.intents import MOST_CHARACTERS, Pick, Say, Seat, Throw, as_typed
from narrator.session.response import HOST_ONLY, STALE, Forbidden, Response
from narrator.session.stages import Trigger
from narrator.session.update import Update

Take = Callable[[str], Response]
Ways = dict[Offered, Callable[[], Response]]

NO_STORY = "Take all the time you like. No story is under way, so there is nothing to veil."
HELP = "Give an option's number or name, or 'quit' to leave."
ANSWERS = {"pause": NO_STORY, "skip": NO_STORY, "help": HELP, "?": HELP}


def described(id: str, name: str, detail: str) -> Offered:
    return Offered(id, f"{name} {detail}".strip(), detail=detail)


class Menu(Flow):
    _asked: tuple[Prompt, Take] | None = None
    _guess: str | None = None  # the option that the GM has just asked about

    def ask(self, prompt: Prompt, take: Take, before: Sequence[Line] = ()) -> Response:
        """`take` refuses a line by raising `Unusable`, and the question is then put again."""
        self._asked = prompt, take
        return Response(before)

    def choose_a_way(self, question: str, ways: Ways, before: Sequence[Line] = ()) -> Response:
        by_id = {option.id: way for option, way in ways.items()}
        return self.choose(question, list(ways), lambda id: by_id[id](), before)

    def choose(
        self,
        question: str,
        options: Sequence[Offered],
        take: Take,
        before: Sequence[Line] = (),
        yes: str | None = None,
        keys: str = "",
    ) -> Response:
        """`take` is given an option's id. Enter takes the first, and a plain yes the one named by `yes`.

        `keys` is said after the question to those who type.
        """

        def match(typed: str) -> Response:
            guess, self._guess = self._guess, None
            if chosen := option_meant(typed or guess or "1", options, yes=guess or yes):
                return take(chosen)
            if (guess or yes) and yes_or_no(typed) is False:
                return Response([Line("gm", "Then which?" if guess else "Then pick what to change.")])
            if near := nearest(typed, [option.id for option in options]) if len(typed.split()) == 1 else None:
                raise Unusable(f"Did you mean '{near}'?")
            from narrator.language.lobby import likeliest  # off the way to the first prompt

            if not (meant := None if yes else likeliest(typed, options)):
                return Response(
                    [Line("notice", f"Give a number from 1 to {len(options)}.")], asks=False, heard="unknown"
                )
            return take(meant[0]) if meant[1] else self._ask_about(meant[0], options)

        text = " ".join(filter(None, (question, keys, "(Enter for 1)")))
        return self.ask(Prompt("choice", text, tuple(options), brief=question), match, before)

    def _ask_about(self, id: str, options: Sequence[Offered]) -> Response:
        self._guess, number = id, [option.id for option in options].index(id)
        name = re.split(r"\. | \(", options[number].label)[0]
        question = do_you_mean([f"{number + 1} ({name})"], shell=self.agenda.shell)
        return Response([question], asks=False, heard="guess")

    def respond(self, seat: Seat, intent: Say | Pick | Throw, *, stale: bool) -> Response:
        assert self._asked
        (prompt, take), line = self._asked, as_typed(intent)
        if not seat.host and ANSWERS.get(line.strip(" /").lower()) == NO_STORY:
            raise Forbidden(NO_STORY)
        if stale or not seat.host:
            raise Forbidden(STALE if seat.host else HOST_ONLY)
        if len(line) > MOST_CHARACTERS:
            return Response([Line("notice", f"That line is over {MOST_CHARACTERS:,} characters.")], private=True)
        typed = inert(line)
        command = "" if option_named(typed, prompt.options) else typed.lower().lstrip("/")
        if command in ("q", "quit", "exit"):
            left = self.leave()
            return left._replace(lines=[Line("gm", "Another time, then."), *left.lines], heard="command")
        if answer := ANSWERS.get(command):
            return Response([Line("gm", answer)], heard="command", private=True)
        try:
            response = take(typed)
            return response._replace(heard=response.heard or "move", moved=True)
        except Unusable as refusal:
            return Response([Line("notice", row) for row in str(refusal).split("\n")], heard="unknown", private=True)

    def leave(self) -> Response:
        return Response(then=Trigger.QUIT)

    def close(self) -> None:
        self._asked = None

    def claimable(self) -> dict[str, str]:
        if not ((game := self.agenda.game) and self.agenda.choosing_party()):
            return {}
        from narrator.session import heroes  # brings in all of character creation

        return {sheet.name: game.voice.summary(sheet) for sheet in chain(*heroes.available(game))}

    def seen_by(self, seat: Seat, update: Update) -> Update:
        """A menu may list the host's own games and heroes, so other seats only wait."""
        if not seat.host:
            hosts = tuple(each.name for each in self.agenda.company if each.host)
            update = update._replace(may_answer=False, waiting_for=hosts)
        if not (seat.host or self.public):
            return update._replace(lines=update.lines if update.refused else (), footnotes=())
        prompt = self._asked[0] if self._asked else None
        ids = tuple(option.id for option in prompt.options) if prompt else ()
        return update._replace(question=prompt, completions=ids, candidates=(self._guess,) if self._guess else ())
