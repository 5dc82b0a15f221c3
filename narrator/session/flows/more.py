"""For a table with no command line: saved games and campaigns, the roster, the rules and the lore."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from narrator.engine.questions import Refused
from narrator.games import GAMES, game_named
from narrator.games.api import Game
from narrator.games.lines import Line, counted
from narrator.journal.prompts import Offered, Prompt
from narrator.scenario.problems import Unusable
from narrator.session import heroes
from narrator.session.agenda import CampaignWish, OldGame
from narrator.session.flows.menu import Menu, Take, described
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import campaigns, lore, roster
from narrator.storage.transcripts import saved_games

MOST_GAMES = 50
BACK = Offered("back", "Back")
FOR_A_HERO = (Offered("edit", "Change this hero"), Offered("delete", "Delete this hero"))


class More(Menu):
    def open(self) -> Response:
        self.agenda.hero = None
        games = [game_named(rules) for rules in GAMES]
        ways: dict[Offered, Callable[[], Response]] = {
            Offered("games", "Open a saved game"): self._games,
            Offered("campaigns", "Go on with a campaign, or start another"): self._campaigns,
            Offered("heroes", "See, change or delete your heroes"): self._heroes,
            **{Offered(f"free-{g.name}", f"Play {g.title} with no script"): partial(self._free, g) for g in games},
            **{
                Offered(f"rules-{game.name}", f"Look up a rule of {game.title}"): partial(
                    self._look_up, game.teaching.look_up, ""
                )
                for game in games
            },
            Offered("lore", "Look up the lore of Murno"): partial(self._look_up, lore.look_up, ""),
            BACK: self.leave,
        }
        return self.choose_a_way("What would you like to do?", ways)

    def _one_of(self, question: str, options: Sequence[Offered], take: Take, before: Sequence[Line] = ()) -> Response:
        return self.choose(question, [*options, BACK], lambda id: self.open() if id == BACK.id else take(id), before)

    def _games(self) -> Response:
        found = list(islice(saved_games.saved(), MOST_GAMES))
        games = {f"game-{n}": game for n, game in enumerate(found, 1) if not isinstance(game, Unusable)}
        damage = [Line("notice", str(each)) for each in found if isinstance(each, Unusable)]

        def resume(id: str) -> Response:
            self.agenda.playing = OldGame(games[id].path)
            return Response(then=Trigger.RESUME)

        options = [described(id, f"{game}.", _standing(game)) for id, game in games.items()]
        return self._one_of("Which game?" if games else "There are no saved games yet.", options, resume, damage)

    def _campaigns(self) -> Response:
        def go(id: str) -> Response:
            self.agenda.wish = CampaignWish(new=True) if id == "new" else CampaignWish(id)
            return Response(then=Trigger.GO_CAMPAIGNING)

        saved = [Offered(id, campaigns.progress(id)) for id in campaigns.ids()]
        return self._one_of("Which campaign?", [*saved, Offered("new", "Start Murno with a new party")], go)

    def _heroes(self) -> Response:
        members = {f"hero-{n}": member for n, member in enumerate(roster.load().heroes.values(), 1)}
        options = [described(id, f"{m.hero.name}:", m.game.voice.summary(m.hero)) for id, m in members.items()]
        question = "Which hero?" if members else "You have no heroes of your own yet."
        return self._one_of(question, options, lambda id: self._hero(members[id]))

    def _hero(self, member: roster.Member) -> Response:
        def act(id: str) -> Response:
            self.agenda.game, self.agenda.editing = member.game, id == "edit"
            return Response(then=Trigger.MAKE_HERO if id == "edit" else Trigger.DELETE_HERO)

        self.agenda.hero = member.hero.name
        return self._one_of(f"What of {member.hero.name}?", FOR_A_HERO, act, heroes.card(member.game, member.hero))

    def _free(self, game: Game) -> Response:
        self.agenda.game = game
        return Response(then=Trigger.PLAY_FREELY)

    def _look_up(self, find: Callable[[str], Sequence[Line]], topic: str) -> Response:
        if topic.lower() == BACK.id:
            return self.open()
        question = "What shall I look up?"
        prompt = Prompt("text", question, brief=question, shortcuts=(BACK,))
        try:
            return self.ask(prompt, partial(self._look_up, find), find(topic))
        except Refused as unknown:
            raise Unusable(str(unknown)) from None


def _standing(game: saved_games.SavedGame) -> str:
    found = game.transcript
    state = "over" if found.is_over else "unfinished"
    return f"Begun {found.setup.started:%d %B %Y}; {counted(len(found.turns), 'turn')}, {state}."
