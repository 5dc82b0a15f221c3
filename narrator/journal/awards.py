"""What a finished game leaves behind: awards, the endings found, and a campaign's result.

Each is keyed by the game, so the first finish counts and no other adds to it. An undo may put another finish in its
place, until a later job has been built on it. The roster is written first, then the campaign, then the transcript,
so whichever of them a crash spares, the game is still there to finish and the rest is made up then.
"""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from narrator.engine import play
from narrator.games.creation import Creation
from narrator.games.lines import Line, listed
from narrator.journal.journal import Journal
from narrator.journal.transcript import Entry
from narrator.library import campaigns, jobs, roster


def record(journal: Journal) -> list[Line]:
    """Gives what the players should be told."""
    turn = play.view(journal.job, journal.state)
    with roster.editing() as stored:
        told = [*_pay(journal, turn, stored), *_count_ending(journal, turn, stored)]
    if journal.job.advancing and Creation.of(journal.job.game).weapons:
        told.append("Between jobs a hero may take a new everyday weapon. Say 'weapon' to see how.")
    told += _report(journal, turn)
    return [Line("notice", text) for text in told]


def _finish(entries: Sequence[Entry]) -> str:
    """Names a playing of the game by its moves."""
    moves = "".join(entry.record.model_dump_json(include={"kind", "replies", "kept"}) for entry in entries)
    return f"{len(entries)}/{hashlib.sha256(moves.encode()).hexdigest()[:16]}"


def went_through(entries: Sequence[Entry], finish: str | None) -> bool:
    """True even after an undo, as a transcript only grows. False for a copy that was taken before that finish."""
    turns = (finish or "").partition("/")[0]
    return turns.isdecimal() and _finish(entries[: int(turns)]) == finish


def _pay(journal: Journal, turn: Any, stored: roster.Roster) -> Iterator[str]:
    game, earned = journal.setup.game, journal.job.game.awards(turn)
    if not any(earned.values()) and game not in stored.receipts:
        return
    receipt = stored.receipts.setdefault(game, roster.Receipt(finish=_finish(journal.entries)))
    if follows := went_through(journal.entries, receipt.finish):
        receipt.finish = _finish(journal.entries)
    for name in dict.fromkeys([*earned, *receipt.paid]):
        member, gains = stored.find(name), earned.get(name, [])
        if member is None or member.rules != journal.setup.rules:
            continue
        if not stored.award(game, member, name, gains, may_swap=follows):
            had = listed(gain.title() for gain in receipt.paid[name])
            yield f"{name} has had this game's award already ({had}), and that one stands."


def _count_ending(journal: Journal, turn: Any, stored: roster.Roster) -> Iterator[str]:
    scenario, source = journal.job.scenario, journal.setup.source
    if source and (endings := set(scenario.endings())):
        file = Path(scenario.file)
        name = jobs.bundled_name(file)
        found = stored.endings.setdefault(name, []) if name else stored.endings_found(scenario.title, file)
        found += [] if turn.scene.id in found else [turn.scene.id]
        yield f"Endings found so far: {len(endings.intersection(found))} of {len(endings)}."


def _report(journal: Journal, turn: Any) -> list[str]:
    """To the campaign, if the game belongs to one that is here."""
    id, scenario = journal.setup.campaign, journal.job.scenario
    if id is None or id not in campaigns.ids():
        return []
    values = dict(zip(scenario.vars, turn.vars, strict=True))
    legacy = {name: values[name] for name in scenario.legacy}
    result = campaigns.Result(ending=turn.scene.id, kind=turn.scene.ending, legacy=legacy)
    with campaigns.editing(id) as campaign:
        chapter = next((chapter for chapter in campaign.chapters if chapter.game == journal.setup.game), None)
        if chapter is None:
            return []
        is_latest = chapter is campaign.chapters[-1] and not campaign.closed
        if chapter.result is None or (is_latest and went_through(journal.entries, chapter.finish)):
            chapter.result, chapter.finish = result, _finish(journal.entries)
    if chapter.result != result:
        return [f"{campaign.title} has this job's result already, and that one stands."]
    return [f"{campaign.title} goes on at the job board. 'narrator campaign' always leads back to it."] * is_latest
