"""Games of free play that follow one another. Their transcripts are the only record of that."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from narrator.engine import play
from narrator.engine.ruleset import Sheet
from narrator.games.api import Game, game_for
from narrator.journal import going_back, story
from narrator.journal.journal import Journal
from narrator.journal.records import Evening, Setup
from narrator.scenario.problems import Unusable
from narrator.storage import roster
from narrator.storage.parties import Party
from narrator.storage.paths import quoted
from narrator.storage.transcripts import saved_games, sources
from narrator.storage.transcripts.saved_games import SavedGame


class Sequel(NamedTuple):
    """What the next evening starts from."""

    before: Setup
    evening: Evening
    party: Party


def latest_evenings(game: Game | None = None) -> Iterator[SavedGame]:
    """The last evening of each chronicle, with the one that was played most lately first."""
    last: dict[str, tuple[Path, Setup]] = {}
    for path, setup in saved_games.setups():
        if setup.source is None and not setup.rehearsal and (game is None or setup.rules == game.name):
            known = last.get(setup.chronicle)
            last[setup.chronicle] = known if known and known[1].number >= setup.number else (path, setup)
    return (saved_games.opened(path) for path, _ in last.values())


def evenings_before(setup: Setup) -> list[SavedGame]:
    """Those that are on this machine, in order."""
    found = reversed(list(saved_games.setups()) if setup.evening else [])
    paths = {s.number: path for path, s in found if s.chronicle == setup.chronicle and s.number < setup.number}
    return [saved_games.opened(paths[number]) for number in sorted(paths)]


def sequel(last: SavedGame) -> Sequel:
    """Roster heroes come as they stand today, already paid. Any other keeps what they gained in play."""
    setup = last.transcript.setup
    if setup.source:
        raise Unusable(f"{last.path} is a game of {setup.title}. Only free play has a next evening.")
    if not last.transcript.is_over:
        raise Unusable(f"That evening is not over. Say 'end' in it first: narrator resume {quoted(last.path)}")
    journal = Journal(
        sources.job_for(setup, sources.scenario_for(setup, None, last.path)), setup, last.transcript.turns
    )
    stored, game = roster.load(), game_for(journal.job)
    today: dict[str, Sheet] = {
        name: member.hero for name in setup.rostered if (member := stored.find(name)) and member.game is game
    }
    going_back.catch_up(journal)
    gains = game.awards(play.view(journal.job, journal.state))
    sheets = tuple(today.get(each.name) or each.awarded(gains.get(each.name, ())) for each in journal.job.party)
    evening = Evening(
        chronicle=setup.chronicle,
        number=setup.number + 1,
        heroes=[sheet.name for sheet in sheets],
        previously=story.happenings(journal, story.PREVIOUSLY_FREE),
        notebook=[
            entry.model_copy(update={"owner": today[entry.owner].name}) if entry.owner in today else entry
            for entry in journal.notebook.entries
        ],
    )
    return Sequel(setup, evening, Party(game, sheets, tuple(sheet.name for sheet in today.values())))
