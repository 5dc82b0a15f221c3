"""The campaign's board, to which the table comes back between jobs."""

import secrets
from collections.abc import Sequence
from functools import partial

from narrator.engine.ruleset import Sheet
from narrator.games.lines import Line, listed
from narrator.journal.prompts import Offered
from narrator.language.exact import option_named
from narrator.scenario.problems import Unusable
from narrator.session.agenda import NewGame, OldGame
from narrator.session.flows import campaign_text
from narrator.session.flows.menu import Menu
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import campaign_files, campaign_run, campaigns, party_lookup
from narrator.storage.campaign_files import MOST_JOBS
from narrator.storage.campaign_run import CampaignRun
from narrator.storage.campaign_scope import Past
from narrator.storage.campaign_script import Notice
from narrator.storage.campaigns import Chapter
from narrator.storage.parties import Party
from narrator.storage.paths import refuse_existing
from narrator.storage.transcripts import saved_games

HAS_PARTY = Line("notice", "This campaign has its party already. For another: narrator campaign new --party ...")
INTERLUDE = "interlude"
UNPLAYED = (Offered("keep", "Leave it on the board"), Offered("strike", "Strike it off, and go on without it"))


class CampaignBoard(Menu):
    public = True
    _sheets: Sequence[Sheet] = ()  # of the party that stands at the board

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
            how = [
                Line("gm", f"Or go on with this {'interlude' if chapter.interlude else 'job'} and then the rest:"),
                command,
            ]
            return Response(how if agenda.shell else (), then=Trigger.DONE)
        agenda.playing = OldGame(chapter.path)
        return Response(news, then=Trigger.RESUME)

    def claimable(self) -> dict[str, str]:
        return {sheet.name: self._run.script.game.voice.summary(sheet) for sheet in self._sheets}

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
        script, (party, left) = self._run.script, self._run.party()
        self._sheets = party.sheets
        if chapter := self._run.unplayed():
            return self._clear(chapter, [*news, *left])
        if not party.sheets:
            gone = Line("notice", "None of this campaign's party is on the roster any more.")
            return Response([*news, gone], then=Trigger.RECRUIT)
        campaign, past = self._run.load(), self._run.past(party.sheets[0].name)
        visited = next((chapter for chapter in campaign.chapters[-1:] if chapter.interlude), None)
        notices = [] if campaign.closed else script.on_the_board(past)
        is_due = not (campaign.closed or visited) and script.interlude_follows(past)
        lines = [*news, *left, Line("title", script.title), *([] if visited else campaign_text.aftermath(script, past))]
        if is_due and not (notices and self.agenda.flags.one_job):
            return self._begin(None, lines)
        lines += campaign_text.how_things_stand(script, past, party.sheets)
        if notices:
            return self._post(notices, past, lines, visited, is_due=is_due)
        with campaigns.editing(self._run.id) as campaign:
            campaign.closed = True
        return Response([*lines, *campaign_text.closing(script, past)], then=Trigger.DONE)

    def _post(
        self, notices: list[Notice], past: Past, lines: list[Line], visited: Chapter | None, *, is_due: bool
    ) -> Response:
        """The options are the jobs alone. The way to the interlude is a word."""
        refuse_existing(self.agenda.flags.transcript)
        postings, keys = campaign_text.postings(notices, past), "Say 'quit' to stop for now."
        response = self.choose("Which job do you look into?", postings, self._begin, lines, keys=keys)
        interlude = self._run.script.interlude
        if not (interlude and self._asked and (is_due or (visited and visited.path.exists()))):
            return response
        (prompt, take_a_job), title = self._asked, interlude.scenario.title

        def take(typed: str) -> Response:
            if typed.strip(" /").lower() != INTERLUDE or option_named(typed, postings):
                return take_a_job(typed)
            if not visited:
                return self._begin(None)
            self.agenda.playing = OldGame(visited.path)
            return Response(then=Trigger.RESUME)

        hint = f"Say '{INTERLUDE}' to {'play' if is_due else 'go back to'} {title}{' first' * is_due}."
        way = Offered(INTERLUDE, title if is_due else f"Back to {title}")
        return self.ask(prompt._replace(hint=hint, shortcuts=(way,), interlude=title * is_due), take, lines)

    def _clear(self, chapter: Chapter, news: list[Line]) -> Response:
        """Nobody should have to play a job whose warnings they declined in order to see the rest."""
        if chapter.interlude:
            lost = [] if chapter.path.exists() else [Line("notice", f"{chapter.path} is gone, so it begins again.")]
            return self._settled([*news, *lost], "keep" if lost else "strike")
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

    def _begin(self, job: str | None, before: Sequence[Line] = ()) -> Response:
        """Begins the job or, if none is given, the interlude."""
        agenda, script, (party, left) = self.agenda, self._run.script, self._run.party()
        if not party.sheets:
            return self._between_jobs([])
        past, played = self._run.past(party.sheets[0].name), script.notices[job] if job else script.interlude
        assert played
        scenario, presets = played.scenario, script.presets(played.scenario, past)
        with campaigns.editing(self._run.id) as campaign:
            # An interlude that was set aside must not be taken for the one that replaces it.
            id = campaign.game_id(job) if job else secrets.token_hex(8)
            path = (agenda.flags.transcript if job else None) or saved_games.fresh_path(scenario.title, id)
            refuse_existing(path)
            campaign.take(job or str(past.latest), id, path, interlude=not job)
        # One seed for every game would have them all roll alike.
        seed = None if agenda.flags.seed is None else agenda.flags.seed + len(past.results) + (0 if job else MOST_JOBS)
        flags = agenda.flags._replace(transcript=path, seed=seed, dice="manual" if campaign.manual_dice else "seeded")
        agenda.flags, agenda.party = agenda.flags._replace(transcript=None) if job else agenda.flags, party
        agenda.playing = NewGame(scenario, None, presets, self._run.id, id, flags, interlude=not job)
        return Response([*before, *left], then=Trigger.PLAY)
