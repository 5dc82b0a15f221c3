"""The way in to a published site, which plays one job or one campaign."""

from functools import partial

from narrator.games.api import game_for
from narrator.games.lines import Line
from narrator.journal.prompts import Offered
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, CampaignWish, NewGame, OldGame, Published
from narrator.session.flows.menu import Ways, described
from narrator.session.flows.more import More
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import campaigns, jobs, roster
from narrator.storage.transcripts import saved_games


class TitleMenu(More):
    def __init__(self, agenda: Agenda, published: Published) -> None:
        super().__init__(agenda)
        self._published = published

    def open(self) -> Response:
        self.agenda.hero = None
        ways = self._to_a_campaign() if self._published.campaign else self._to_a_job()
        if next(saved_games.saved(), None):
            ways[Offered("games", "Open a saved game")] = self._games
        if roster.load().heroes:
            ways[Offered("heroes", "See, change or delete your heroes")] = self._heroes
        greeting = [Line("title", self._published.title), Line("gm", self._published.summary)]
        return self.choose_a_way("What would you like to do?", ways, greeting)

    def _to_a_job(self) -> Ways:
        ways: Ways = {}
        readable = (game for game in saved_games.saved() if not isinstance(game, Unusable))
        if latest := next((game for game in readable if not game.transcript.is_over), None):
            ways[Offered("continue", f"Continue {latest}")] = partial(self._resume, OldGame(latest.path))
        return ways | {Offered("begin", "Begin a new game"): self._begin}

    def _to_a_campaign(self) -> Ways:
        wishes = {described(id, "Continue", campaigns.progress(id)): CampaignWish(id) for id in campaigns.ids()}
        wishes[Offered("begin", "Begin with a new party")] = CampaignWish(str(self._published.file), new=True)
        return {option: partial(self._go_campaigning, wish) for option, wish in wishes.items()}

    def _resume(self, game: OldGame) -> Response:
        self.agenda.playing = game
        return Response(then=Trigger.RESUME)

    def _begin(self) -> Response:
        scenario = jobs.load(self._published.file)
        overrides = self.agenda.flags.overrides_for(game_for(scenario))
        self.agenda.playing = NewGame(jobs.load(self._published.file, overrides) if overrides else scenario)
        return Response(then=Trigger.PLAY)

    def _go_campaigning(self, wish: CampaignWish) -> Response:
        self.agenda.wish = wish
        return Response(then=Trigger.GO_CAMPAIGNING)
