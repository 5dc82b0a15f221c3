"""Cutting a journal's timeline: for an undo, or because the scenario has been edited since the turns were played."""

from narrator.engine.questions import Over, Refused, Roll
from narrator.games.lines import Line, counted, listed
from narrator.journal.journal import Journal
from narrator.journal.records import Record

MOST_NAMED = 12


def undo(journal: Journal, typed: str) -> list[Line]:
    if len(journal.timeline.turns) < 2:
        raise Refused("There is nothing to take back yet.")
    wanted = journal.timeline.before_last_decision()
    turn = journal.standing[wanted]
    undone = "a veiled turn" if any(map(journal.veils.hide, turn.lines())) else turn.gist()
    if reason := journal.timeline.cut(wanted):
        return _gone_back(journal, typed, reason, wanted)
    record = Record(kind="back", kept=wanted, over=isinstance(journal.state.question, Over))
    return journal.add(typed, [Line("gm", f"Taken back: {undone}")], record, bool(journal.provisional), asks=True)


def catch_up(journal: Journal) -> list[Line]:
    """Work out where the stored turns lead in today's scenario. Says nothing unless the scenario has changed."""
    wanted, last = len(journal.timeline.turns), journal.timeline.turns[-1:]
    reason = journal.timeline.cut(wanted)
    if restored := _restore(journal, went_back=bool(reason)):
        return restored
    if reason:
        return _gone_back(journal, "", reason, wanted)
    if last and isinstance(journal.state.question, Over) and not (last[0].over and _ends_as_saved(journal)):
        notice = "The scenario has changed, and your moves now end the game here. For that to count, undo and play."
        journal.add("", [Line("notice", notice)], Record(kind="back", kept=wanted, mended=True), held=True)
        return [Line("notice", notice), *_renamings(journal)]
    return [*_renamings(journal), *_carry_on(journal)]


def _ends_as_saved(journal: Journal) -> bool:
    restored = journal.timeline.restored
    return restored.state.scene is journal.state.scene if restored else journal.state.question == Over(None)


def _restore(journal: Journal, *, went_back: bool) -> list[Line]:
    """Brings back the turns that the last edit left behind, if they fit again and later moves do not."""
    mends = [number for number, turn in enumerate(journal.turns) if turn.record.mended]
    if not mends or (mend := journal.turns[mends[-1]].record).restores is not None:
        return []
    if len(journal.timeline.turns) > (mend.kept or 0) and not went_back:
        return []
    kept = journal.standing, journal.timeline
    journal.stand_on(journal.turns[: mends[-1]])
    more = len(journal.timeline.turns) - len(kept[1].turns)
    if more <= 0 or journal.timeline.cut(len(journal.timeline.turns)) or isinstance(journal.state.question, Over):
        journal.standing, journal.timeline = kept
        return []
    notice = Line("notice", "The turns that an edit had left behind fit again, so I have brought them back.")
    said = journal.add("", [notice], Record(kind="back", restores=mends[-1], mended=True), held=True)
    return [*said, *_renamings(journal), *_carry_on(journal)]


def _gone_back(journal: Journal, typed: str, reason: str, wanted: int) -> list[Line]:
    kept = len(journal.timeline.turns)
    where = f"the scene '{journal.state.scene.id}'" if kept else "the start"
    notice = (
        f"The scenario has changed. {reason} I have gone back {counted(wanted - kept, 'turn')}, to {where}. "
        "Nothing is lost unless you play on from here."
    )
    said = journal.add(typed, [Line("notice", notice)], Record(kind="back", kept=kept, mended=True), held=True)
    return [*said, *_renamings(journal), *_carry_on(journal)]


def _renamings(journal: Journal) -> list[Line]:
    _, renamed, dropped = journal.timeline.restored or (None, [], [])
    more = [f"{len(dropped) - MOST_NAMED} more"] if dropped[MOST_NAMED:] else []
    gone = f"The scenario has no place any more for {listed([*dropped[:MOST_NAMED], *more], 'or')}."
    return [
        *[Line("notice", f"The scenario has new names, so I have kept {listed(renamed)}.")] * bool(renamed),
        *[Line("notice", f"{gone} If you play on, that is dropped.")] * bool(dropped),
    ]


def _carry_on(journal: Journal) -> list[Line]:
    if not journal.timeline.turns:
        return journal.begin(held=bool(journal.turns))
    if isinstance(journal.state.question, Roll) and journal.setup.dice == "seeded":
        return journal.play("", lambda _: None, held=True)
    return []
