"""The short questions about the roster: which game a new hero is for, and whether to delete one."""

from narrator.games import GAMES, game_named
from narrator.games.lines import Line
from narrator.journal.prompts import Offered, Prompt
from narrator.language.exact import yes_or_no
from narrator.session.flows.menu import Menu
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import roster


class RosterMenu(Menu):
    def leave(self) -> Response:
        unchanged = "No more is added to the roster." if self.agenda.picks else "The roster is unchanged."
        return Response([Line("gm", unchanged)], then=Trigger.QUIT)


class HeroRules(RosterMenu):
    def open(self) -> Response:
        games = [Offered(rules, game_named(rules).title) for rules in GAMES]
        return self.choose("Which game is the hero for?", games, self._chosen)

    def _chosen(self, rules: str) -> Response:
        self.agenda.game = game_named(rules)
        return Response(then=Trigger.MAKE_HERO)


class HeroDeletion(RosterMenu):
    def open(self) -> Response:
        name = roster.load().named(self.agenda.hero or "").base.name
        question = f"Delete {name}, with all that they have earned? It cannot be undone."
        answers = Offered("no", f"Keep {name}"), Offered("yes", f"Delete {name}")
        prompt = Prompt("text", f"{question} (yes or no)", brief=question, shortcuts=answers)
        return self.ask(prompt, lambda typed: _deleted(name) if yes_or_no(typed) else self.leave())


def delete(name: str) -> Line:
    with roster.editing() as stored:
        stored.heroes.pop(name.casefold(), None)
    return Line("gm", f"{name} is deleted.")


def _deleted(name: str) -> Response:
    return Response([delete(name)], then=Trigger.DONE)
