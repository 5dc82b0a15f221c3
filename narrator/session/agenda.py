"""What a table has been asked to do. Each flow reads what it needs, and fills in what the players settle."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.scenario import Scenario
from narrator.games.api import Game
from narrator.journal.records import Dice, Evening
from narrator.session.intents import Seat
from narrator.storage.parties import Party

if TYPE_CHECKING:
    from narrator.storage.campaign_run import CampaignRun


class Flags(NamedTuple):
    """How games at this table are played. None leaves a thing to the scenario, the campaign or chance."""

    party: str | None = None  # a party file, or names with commas
    dice: Dice | None = None
    seed: int | None = None
    teach: bool | None = None
    overrides: Mapping[str, str] = {}
    transcript: Path | None = None  # of the first game to begin
    one_job: bool = False  # a campaign stops after a job, and plays its interlude only when asked to
    preferences: Mapping[str, str] = {}  # overrides for whichever games have such a key

    def overrides_for(self, game: Game) -> dict[str, str]:
        fitting = {key: value for key, value in self.preferences.items() if key in game.scenario_keys.model_fields}
        return {**fitting, **self.overrides}


class NewGame(NamedTuple):
    """`campaign`, `id` and `flags` are given for a campaign's job. Outside one, `at` or `presets` earns nothing."""

    scenario: Scenario
    at: str | None = None
    presets: Mapping[str, str] = {}
    campaign: str | None = None
    id: str | None = None
    flags: Flags | None = None  # in place of the table's
    evening: Evening | None = None  # of a chronicle, after its first
    interlude: bool = False


class OldGame(NamedTuple):
    transcript: Path
    moved_to: Path | None = None  # where its scenario is now


class CampaignWish(NamedTuple):
    """`which` is a saved campaign's id, a bundled one's name or a file. Without it, the latest goes on."""

    which: str | None = None
    new: bool = False
    moved_to: Path | None = None


class Published(NamedTuple):
    """The one job or campaign that a site plays."""

    file: Path
    title: str
    summary: str
    campaign: bool


@dataclass
class Agenda:
    flags: Flags = field(default_factory=Flags)
    playing: NewGame | OldGame | None = None
    game: Game | None = None  # whose heroes are being chosen or made
    party: Party | None = None
    picks: list[str] | None = None  # at "Who is playing?", the heroes named or made so far
    hero: str | None = None  # the name of the hero to make, edit or delete
    editing: bool = False
    wish: CampaignWish = field(default_factory=CampaignWish)
    campaign: CampaignRun | None = None
    published: Published | None = None  # its title menu stands in for the welcome
    at_fault: bool = False  # a game was left standing at a fault in its scenario
    shell: bool = True  # the players have a command line, and can be told what to run
    company: tuple[Seat, ...] = ()  # at a table of several, every seat
    held: ExitStack = field(default_factory=ExitStack)  # released when the table closes

    def knows_game(self) -> bool:
        return self.game is not None

    def knows_party(self) -> bool:
        return self.party is not None or self.flags.party is not None

    def choosing_party(self) -> bool:
        return self.picks is not None

    def in_campaign(self) -> bool:
        return self.campaign is not None

    def campaign_goes_on(self) -> bool:
        return self.in_campaign() and not (self.at_fault or self.flags.one_job)
