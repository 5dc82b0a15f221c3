"""The campaign's board, to which the table comes back between jobs."""

from functools import partial

from narrator.games.lines import Line, listed
from narrator.journal.prompts import Offered
from narrator.scenario.expressions import spelled
from narrator.scenario.problems import Unusable
from narrator.session.agenda import NewGame, OldGame
from narrator.session.flows import campaign_text
from narrator.session.flows.menu import Menu
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import campaign_files, campaign_run, campaigns, party_lookup
from narrator.storage.campaign_run import CampaignRun
from narrator.storage.campaigns import Chapter
from narrator.storage.parties import Party
from narrator.storage.paths import refuse_existing
from narrator.storage.transcripts import saved_games

HAS_PARTY = Line("notice", "This campaign has its party already. For another: narrator campaign new --party ...")
UNPLAYED = (Offered("keep", "Leave it on the board"), Offered("strike", "Strike it off, and go on without it"))


class CampaignBoard(Menu):
    public = True

    def open(self) -> Response:
        agenda = self.agenda
        came_from_a_job, agenda.playing = agenda.playing is not None, None
        news = [] if agenda.campaign else self._find()
        if came_from_a_job:
            agenda.party = None
        elif not self._run.id and agenda.flags.party is not None:
            agenda.party = party_lookup.party_for(self._run.script.game, agenda.flags.party)
        if agenda.party:
            news += self._enlist(agenda.party)
        elif not self._run.id:
            return Response(news, then=Trigger.RECRUIT)
        if not (chapter := self._run.in_progress()):
            return self._between_jobs(news)
        if came_from_a_job:
            command = Line("command", f"narrator campaign {self._run.id}")
            how = [Line("gm", "Or go on with this job and then the rest:"), command]
            return Response(how if agenda.shell else (), then=Trigger.DONE)
        agenda.playing = OldGame(chapter.path)
        return Response(news, then=Trigger.RESUME)

    @property
    def _run(self) -> CampaignRun:
        assert self.agenda.campaign
        return self.agenda.campaign

    def _find(self) -> list[Line]:
        agenda, flags = self.agenda, self.agenda.flags
        which, new, moved_to = agenda.wish
        id = None if new else campaign_run.saved_id(which)
        if id:
            agenda.held.enter_context(campaigns.held_open(id))
            script = campaign_run.reopened(id, moved_to, flags.overrides, flags.dice)
        elif moved_to:
            raise Unusable(f"--file is for a saved campaign. To start that one: narrator campaign new {moved_to}")
        else:
            script = campaign_files.load(campaign_run.file_of(which), flags.overrides)
        agenda.campaign, agenda.game = CampaignRun(script, id or ""), script.game
        return [HAS_PARTY] if id and flags.party is not None else []

    def _enlist(self, party: Party) -> list[Line]:
        is_new, self.agenda.party = not self._run.id, None
        names = self._run.enlist(party, manual_dice=self.agenda.flags.dice == "manual")
        if is_new:
            self.agenda.held.enter_context(campaigns.held_open(self._run.id))
        joined = [
            name if name == sheet.name else f"{sheet.name} (as {name})"
            for name, sheet in zip(names, party.sheets, strict=True)
            if sheet.name not in party.rostered
        ]
        return [Line("gm", f"Now on your roster, to keep what they earn: {listed(joined)}.")] if joined else []

    def _between_jobs(self, news: list[Line]) -> Response:
        if chapter := self._run.unplayed():
            return self._clear(chapter, news)
        script, (party, left) = self._run.script, self._run.party()
        if not party.sheets:
            gone = Line("notice", "None of this campaign's party is on the roster any more.")
            return Response([*news, gone], then=Trigger.RECRUIT)
        campaign = self._run.load()
        past = script.past(campaign.results(), party.sheets[0].name)
        lines = [*news, *left, *campaign_text.between_jobs(script, past, party.sheets)]
        if not campaign.closed and (notices := script.on_the_board(past)):
            refuse_existing(self.agenda.flags.transcript)
            postings, keys = campaign_text.postings(notices, past), "Say 'quit' to stop for now."
            return self.choose("Which job do you look into?", postings, self._begin, lines, keys=keys)
        with campaigns.editing(self._run.id) as campaign:
            campaign.closed = True
        return Response([*lines, *campaign_text.closing(script, past)], then=Trigger.DONE)

    def _clear(self, chapter: Chapter, news: list[Line]) -> Response:
        """Nobody should have to play a job whose warnings they declined in order to see the rest."""
        title = campaign_text.title_of(self._run.script, chapter.job)
        if chapter.path.exists():
            question = f"You left {title} before it began. What of it?"
            return self.choose(question, UNPLAYED, partial(self._settled, []), news)
        return self._settled(
            [*news, Line("notice", f"{chapter.path} is gone, so {title} is back on the board.")], "keep"
        )

    def _settled(self, news: list[Line], answer: str) -> Response:
        self._run.settle_unplayed(strike_off=answer == "strike")
        return self._between_jobs(news)

    def _begin(self, job: str) -> Response:
        agenda, script = self.agenda, self._run.script
        scenario, (party, left) = script.notices[job].scenario, self._run.party()
        if not party.sheets:
            return self._between_jobs([])
        with campaigns.editing(self._run.id) as campaign:
            id, results = campaign.game_id(job), campaign.results()
            path = agenda.flags.transcript or saved_games.fresh_path(scenario.title, id)
            refuse_existing(path)
            campaign.take(job, path)
        presets = {name: spelled(script.past(results).legacy[name]) for name in scenario.legacy}
        # One seed for every job would have them all roll alike.
        seed = None if agenda.flags.seed is None else agenda.flags.seed + len(results)
        flags = agenda.flags._replace(transcript=path, seed=seed, dice="manual" if campaign.manual_dice else "seeded")
        agenda.flags, agenda.party = agenda.flags._replace(transcript=None), party
        agenda.playing = NewGame(scenario, presets=presets, campaign=self._run.id, id=id, flags=flags)
        return Response(left, then=Trigger.PLAY)
