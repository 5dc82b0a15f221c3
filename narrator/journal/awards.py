"""What a finished game leaves behind. Everything is keyed by the game, so recording it again changes nothing."""

from narrator.engine import play
from narrator.engine.questions import Over
from narrator.games.lines import Line
from narrator.journal.journal import Journal
from narrator.library import roster


def is_due(journal: Journal) -> bool:
    asked = journal.state.question
    return isinstance(asked, Over) and asked.ending is not None and not journal.setup.rehearsal


def record(journal: Journal) -> list[Line]:
    """Gives what the players should be told."""
    setup, job, turn = journal.setup, journal.job, play.view(journal.job, journal.state)
    with roster.editing() as stored:
        for name, gains in job.game.awards(turn).items():
            if gains and (member := stored.heroes.get(name.casefold())) and member.rules == setup.rules:
                member.awards[setup.game] = gains
        if setup.source is None:
            return []
        found = stored.endings.setdefault(setup.source.bundled or job.scenario.title, [])
        found += [] if turn.scene.id in found else [turn.scene.id]
    endings = {*job.scenario.endings(), turn.scene.id}
    return [Line("notice", f"Endings found so far: {len(endings.intersection(found))} of {len(endings)}.")]
