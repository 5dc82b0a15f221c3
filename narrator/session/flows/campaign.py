"""The loop of a campaign: the board, a job, and the board again."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from narrator.engine.questions import Over
from narrator.engine.scenario import Scenario
from narrator.frontends.console import Console, Screen
from narrator.games.lines import Line, tidy
from narrator.scenario.expressions import spelled
from narrator.scenario.problems import Unusable
from narrator.session.flows import campaign_text, menu
from narrator.storage import awards, campaigns, party_lookup, roster
from narrator.storage.campaign_files import Notice, Script
from narrator.storage.campaigns import Chapter, Result
from narrator.storage.parties import Party
from narrator.storage.transcripts import saved_games, transcript
from narrator.storage.transcripts.playthrough import Playthrough


class NewGame(Protocol):
    """Plays a job to its end or until the players leave, and gives the exit status."""

    def __call__(self, scenario: Scenario, party: Party, path: Path, **setup: Any) -> int: ...


class Campaigning:
    """`news` is said before the first question. `first_transcript` is where the next job to begin is written."""

    def __init__(
        self, id: str, script: Script, console: Console, news: list[Line], first_transcript: Path | None = None
    ) -> None:
        self.id, self.script, self.console, self.news = id, script, console, news
        self.first_transcript = first_transcript

    def play(self, new_game: NewGame, old_game: Callable[[Path], int]) -> int:
        """Gives the exit status. Raises `menus.Left` if the players stop at the board."""
        while True:
            if chapter := self._in_progress():
                self._tell([])
                status = old_game(chapter.path)
            elif notice := self._pick():
                status = self._begin(notice, new_game)
            else:
                return 0
            # A front end that lingers has answered its last line already, and would have no line to answer here.
            if status or self.console.lingers:
                return status
            if self._in_progress():
                self._tell([Line("gm", "Or go on with this job and then the rest:"), self._command()])
                return 0

    def _command(self) -> Line:
        return Line("command", f"narrator campaign {self.id}")

    def _told(self) -> list[Line]:
        news, self.news = self.news, []
        return news

    def _tell(self, lines: list[Line]) -> None:
        self.console.part(tidy([*self._told(), *lines]))

    def _in_progress(self) -> Chapter | None:
        """The latest job, unless it is over. Undoing an ending opens it again."""
        campaign = campaigns.load(self.id)
        if campaign.closed or not campaign.chapters or not (chapter := campaign.chapters[-1]).path.exists():
            return None
        try:
            found = transcript.read(chapter.path)
        except Unusable as damage:
            if chapter.result:
                return None
            raise Unusable(f"{damage}\nMove that file away, and the job goes back on the board.") from None
        if not found.is_over:
            return chapter if not chapter.result or awards.went_through(found.turns, chapter.finish) else None
        if chapter.result:
            return None
        with Playthrough(chapter.path) as playthrough:
            playthrough.resume()  # records an ending that could not be written at the time
            never_begun = playthrough.journal.state.question == Over(None)
        return None if never_begun or campaigns.load(self.id).chapters[-1].result else chapter

    def _clear_unplayed(self) -> None:
        """A job that is neither in progress nor finished was left at its warnings, or has lost its transcript."""
        chapter = next((chapter for chapter in campaigns.load(self.id).chapters[-1:] if not chapter.result), None)
        if chapter is None:
            return
        title = self.script.notices[chapter.job].scenario.title if chapter.job in self.script.notices else chapter.job
        if not chapter.path.exists():
            self.news.append(Line("notice", f"{chapter.path} is gone, so {title} is back on the board."))
        struck = chapter.path.exists() and campaign_text.strikes_off(self.console, title, self._told())
        with campaigns.editing(self.id) as campaign:
            if campaign.chapters[-1].result:
                return  # finished meanwhile, from a copy
            if struck:
                campaign.chapters[-1].result = Result()
            else:
                campaign.chapters.pop()

    def _party(self) -> Party:
        """As they stand today. If all have been deleted, others take up the campaign."""
        stored, game, names = roster.load(), self.script.game, campaigns.load(self.id).party
        heroes = {name: member.hero for name in names if (member := stored.find(name)) and member.game is game}
        if not heroes:
            self._tell([Line("notice", "None of this campaign's party is on the roster any more.")])
            recruits = party_lookup.enlisted(menu.pick_party(self.console, game))
            with campaigns.editing(self.id) as campaign:
                campaign.party = recruits
            return self._party()
        if missing := [name for name in names if name not in heroes]:
            self.news += [Line("notice", f"{name} is no longer on the roster, and has left.") for name in missing]
            with campaigns.editing(self.id) as campaign:
                campaign.party = list(heroes)
        return Party(game, tuple(heroes.values()), tuple(hero.name for hero in heroes.values()))

    def _pick(self) -> Notice | None:
        """None when the campaign is over, which it then says."""
        self._clear_unplayed()
        party, campaign = self._party(), campaigns.load(self.id)
        past = self.script.past(campaign.results(), party.sheets[0].name)
        lines = [*self._told(), *campaign_text.between_jobs(self.script, past, party.sheets)]
        if not campaign.closed and (notices := self.script.on_the_board(past)):
            return campaign_text.pick(self.console, notices, past, lines)
        self.console.show(Screen(tidy([*lines, *campaign_text.closing(self.script, past)])))
        with campaigns.editing(self.id) as campaign:
            campaign.closed = True
        return None

    def _begin(self, notice: Notice, new_game: NewGame) -> int:
        scenario, party = notice.scenario, self._party()
        with campaigns.editing(self.id) as campaign:
            game, legacy = campaign.game_id(notice.id), self.script.past(campaign.results()).legacy
            path, self.first_transcript = self.first_transcript or saved_games.fresh_path(scenario.title, game), None
            if path.exists():
                raise Unusable(f"{path} already exists, and is left as it is. Give another name.")
            campaign.take(notice.id, path)
        presets = {name: spelled(legacy[name]) for name in scenario.legacy}
        return new_game(scenario, party, path, campaign=self.id, game=game, presets=presets)
