"""What a finished game leaves behind: awards, the endings found, and a campaign's result.

Each is keyed by the game, so the first finish counts and no other adds to it. An undo may put another finish in its
place, until a later job has been built on it. The roster is written first, then the campaign, then the transcript,
so whichever of them a crash spares, the game is still there to finish and the rest is made up then.
"""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from narrator.engine import play
from narrator.engine.state import World
from narrator.games.api import game_for
from narrator.games.lines import Line, listed
from narrator.journal.journal import Journal
from narrator.journal.turns import Turn
from narrator.storage import campaigns, jobs, roster


def record(journal: Journal) -> list[Line]:
    """Gives what the players should be told."""
    world = play.view(journal.job, journal.state)
    if journal.setup.interlude:
        return [Line("notice", text) for text in _report(journal, world)]
    with roster.editing() as stored:
        told = [*_pay(journal, world, stored), *_count_ending(journal, world, stored)]
    if journal.job.advancing and game_for(journal.job).creation.weapons:
        told.append("Between jobs a hero may take a new everyday weapon. Say 'weapon' to see how.")
    told += _report(journal, world)
    return [Line("notice", text) for text in told]


def _finish(turns: Sequence[Turn]) -> str:
    """Names a playing of the game by its moves."""
    moves = "".join(turn.record.model_dump_json(include={"kind", "replies", "kept"}) for turn in turns)
    return f"{len(turns)}/{hashlib.sha256(moves.encode()).hexdigest()[:16]}"


def went_through(turns: Sequence[Turn], finish: str | None) -> bool:
    """True even after an undo, as a transcript only grows. False for a copy that was taken before that finish."""
    count = (finish or "").partition("/")[0]
    return count.isdecimal() and _finish(turns[: int(count)]) == finish


def _pay(journal: Journal, world: World, stored: roster.Roster) -> Iterator[str]:
    game, paid = journal.setup.game, [journal.job.names[hero] for hero in journal.job.advancing]
    earned = {name: gains for name, gains in journal.job.game.awards(world).items() if name in paid}
    if not any(earned.values()) and game not in stored.receipts:
        return
    receipt = stored.receipts.setdefault(game, roster.Receipt(finish=_finish(journal.turns)))
    if follows := went_through(journal.turns, receipt.finish):
        receipt.finish = _finish(journal.turns)
    for name in dict.fromkeys([*earned, *receipt.paid]):
        member, gains = stored.find(name), earned.get(name, [])
        if member is None or member.rules != journal.setup.rules:
            continue
        if not stored.award(game, member, name, gains, may_swap=follows):
            had = listed(gain.title() for gain in receipt.paid[name])
            yield f"{name} has had this game's award already ({had}), and that one stands."


def _count_ending(journal: Journal, world: World, stored: roster.Roster) -> Iterator[str]:
    scenario, source = journal.job.scenario, journal.setup.source
    if source and (endings := set(scenario.endings())):
        file = Path(scenario.file)
        name = jobs.bundled_name(file)
        found = stored.endings.setdefault(name, []) if name else stored.endings_found(scenario.title, file)
        found += [] if world.scene.id in found else [world.scene.id]
        yield f"Endings found so far: {len(endings.intersection(found))} of {len(endings)}."


def _report(journal: Journal, world: World) -> list[str]:
    """Reports the result to the game's campaign, if that is on this machine."""
    id = journal.setup.campaign
    if id is None or id not in campaigns.ids():
        return []
    with campaigns.editing(id) as campaign:
        chapter = next((chapter for chapter in campaign.chapters if chapter.game == journal.setup.game), None)
        if chapter is None:
            return []
        place = campaign.chapters.index(chapter)
        legacy = _legacy(journal, world, campaign.chapters[:place])
        result = campaigns.Result(ending=world.scene.id, kind=world.scene.ending, legacy=legacy)
        is_open, told = chapter in campaign.open_chapters(), []
        if chapter.result is None or (is_open and went_through(journal.turns, chapter.finish)):
            if chapter.result != result and campaign.chapters[place + 1 :]:
                del campaign.chapters[place + 1 :]
                told.append("The interlude that followed the other ending is set aside, and will be played afresh.")
            chapter.result, chapter.finish = result, _finish(journal.turns)
    if chapter.result != result:
        what = "interlude" if chapter.interlude else "job"
        return [f"{campaign.title} has this {what}'s result already, and that one stands."]
    if is_open and not chapter.interlude:
        told.append(f"{campaign.title} goes on at the job board. 'narrator campaign' always leads back to it.")
    return told


def _legacy(journal: Journal, world: World, earlier: Sequence[campaigns.Chapter]) -> dict[str, int]:
    """A value that an edit added in mid-game was never given the campaign's, so only its change counts."""
    scenario = journal.job.scenario
    values = dict(zip(scenario.vars, world.vars, strict=True))
    carried = {name: value for chapter in earlier if chapter.result for name, value in chapter.result.legacy.items()}
    legacy = {}
    for name in scenario.legacy:
        start, value = scenario.vars[name], values[name]
        if name in journal.setup.presets:
            legacy[name] = value
        elif value != start:
            legacy[name] = value if isinstance(start, bool) else carried.get(name, start) + value - start
    return legacy
