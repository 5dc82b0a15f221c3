"""A campaign while a table has it open: finding it, and keeping its file in step with its jobs and its party."""

from collections.abc import Mapping
from pathlib import Path

from narrator.engine.questions import Over
from narrator.games.lines import Line
from narrator.journal.records import Dice
from narrator.scenario.problems import Unusable, suggestion
from narrator.storage import awards, campaign_files, campaigns, party_lookup, roster
from narrator.storage.campaign_scope import Past
from narrator.storage.campaign_script import Script
from narrator.storage.campaigns import Campaign, Chapter, Result
from narrator.storage.parties import Party
from narrator.storage.transcripts import transcript
from narrator.storage.transcripts.playthrough import Playthrough
from narrator.storage.typed_paths import typed_path

DEFAULT = "murno"


def file_of(which: str | None) -> Path:
    """A bundled campaign's name, or a path."""
    which = which or DEFAULT
    bundled, path = campaign_files.bundled(), typed_path(which)
    if which.lower() in bundled:
        return bundled[which.lower()]
    if path.suffix or len(path.parts) > 1 or path.exists():
        return path
    known = [*bundled, *campaigns.ids(), "list", "new"]
    raise Unusable(f"There is no campaign or file called '{which}'. {suggestion(which, known)}")


def saved_id(which: str | None) -> str | None:
    """That very campaign; or the latest that is unfinished, of that file if one is named."""
    if which in campaigns.ids():
        return which
    source = which and campaign_files.source_of(file_of(which))
    saved = ((id, campaigns.load(id)) for id in campaigns.ids())
    return next((id for id, campaign in saved if not campaign.closed and source in (None, campaign.source)), None)


def reopened(id: str, moved_to: Path | None, overrides: Mapping[str, str], dice: Dice | None) -> Script:
    """A saved campaign's script. It remembers where its file has moved to, and which dice its table uses."""
    with campaigns.editing(id) as campaign:
        file = moved_to or campaign_files.bundled().get(campaign.source) or Path(campaign.source)
        if not file.exists():
            raise Unusable(f"{file} is not there. Say where it is now: narrator campaign {id} --file FILE")
        script = campaign_files.load(file, overrides)
        campaign.source = campaign_files.source_of(file)
        campaign.manual_dice = dice == "manual" if dice else campaign.manual_dice
    return script


class CampaignRun:
    """`id` is empty until a new campaign has its party."""

    def __init__(self, script: Script, id: str = "") -> None:
        self.script, self.id = script, id

    def load(self) -> Campaign:
        return campaigns.load(self.id)

    def past(self, hero_name: str = "") -> Past:
        campaign = self.load()
        return self.script.past(campaign.results(), hero_name, campaign.interludes())

    def enlist(self, party: Party, *, manual_dice: bool) -> list[str]:
        """Gives the campaign its party, and creates it if it is new. Gives the heroes' names on the roster."""
        names = party_lookup.enlisted(party)
        if self.id:
            with campaigns.editing(self.id) as campaign:
                campaign.party = names
        else:
            source = campaign_files.source_of(self.script.file)
            fresh = Campaign(title=self.script.title, source=source, party=names, manual_dice=manual_dice)
            self.id = campaigns.create(fresh)
        return names

    def party(self) -> tuple[Party, list[Line]]:
        """As they stand today, and word of any who have been deleted. It is empty if all have."""
        stored, game, names = roster.load(), self.script.game, self.load().party
        heroes = {name: member.hero for name in names if (member := stored.find(name)) and member.game is game}
        missing = [name for name in names if name not in heroes]
        if missing and heroes:
            with campaigns.editing(self.id) as campaign:
                campaign.party = list(heroes)
        news = [Line("notice", f"{name} is no longer on the roster, and has left.") for name in missing]
        return Party(game, tuple(heroes.values()), tuple(hero.name for hero in heroes.values())), news

    def in_progress(self) -> Chapter | None:
        """The latest job or else its interlude, unless they are over. Undoing an ending opens one again."""
        return next(filter(None, map(self._unfinished, self.load().open_chapters())), None)

    def _unfinished(self, chapter: Chapter) -> Chapter | None:
        if not chapter.path.exists():
            return None
        try:
            found = transcript.read(chapter.path)
        except Unusable as damage:
            if chapter.result:
                return None
            then = "the interlude begins again" if chapter.interlude else "the job goes back on the board"
            raise Unusable(f"{damage}\nMove that file away, and {then}.") from None
        if not found.is_over:
            return chapter if not chapter.result or awards.went_through(found.turns, chapter.finish) else None
        if chapter.result:
            return None
        with Playthrough(chapter.path) as playthrough:
            playthrough.resume()  # records an ending that could not be written at the time
            never_begun = playthrough.journal.state.question == Over(None)
        return None if never_begun or self.load().chapters[-1].result else chapter

    def unplayed(self) -> Chapter | None:
        """When nothing is in progress: one that was left at its warnings, or has lost its transcript."""
        return next((chapter for chapter in self.load().chapters[-1:] if not chapter.result), None)

    def settle_unplayed(self, *, strike_off: bool) -> None:
        with campaigns.editing(self.id) as campaign:
            if campaign.chapters[-1].result:
                return  # finished meanwhile, from a copy
            if strike_off:
                campaign.chapters[-1].result = Result()
            else:
                campaign.chapters.pop()
