"""What is said between a campaign's jobs."""

from collections.abc import Iterator, Sequence

from narrator.engine.game import Sheet
from narrator.frontends.console import Console
from narrator.games.lines import Line, capital, listed
from narrator.games.voice import Voice, shown
from narrator.journal.prompts import Offered
from narrator.session.flows import menu
from narrator.storage.campaign_files import Notice, Past, Script

OUTCOMES = {
    "success": "a success",
    "partial": "a success in part",
    "failure": "a failure",
    "refused": "turned down",
    None: "struck off the board",
}
STANDINGS = {2: "Firm friends", 1: "On good terms", -1: "On bad terms", -2: "Sworn enemies"}


def between_jobs(script: Script, past: Past, party: Sequence[Sheet]) -> list[Line]:
    """What came of the last job, and how things stand."""
    latest = script.notices.get(["", *past.results][-1])
    played = latest and past.results[latest.id].ending
    prose = script.opening if not past.results else latest.after if latest and played else None
    lines = [Line("title", script.title), Line("story", shown(prose, past))]
    if record := [_outcome(script, job, result.kind) for job, result in past.results.items()]:
        lines += [Line("beat", "Behind you"), *record]
    news = [Line("fact", row) for row in shown(script.news, past).split("\n") if row.strip()]
    if repute := [*_standings(script, past), *news]:
        lines += [Line("beat", "How you stand"), *repute]
    summary = Voice.of(script.game).summary
    return [*lines, Line("beat", "The party"), *(Line("fact", f"{hero.name}: {summary(hero)}") for hero in party)]


def closing(script: Script, past: Past) -> list[Line]:
    over = Line("gm", f"That is the end of {script.title}. Your heroes stay on the roster, with all that they earned.")
    return [Line("story", shown(script.closing, past)), over]


def _outcome(script: Script, job: str, kind: str | None) -> Line:
    title = script.notices[job].scenario.title if job in script.notices else job
    return Line("fact", f"{title}: {OUTCOMES.get(kind, kind)}.")


def _standings(script: Script, past: Past) -> Iterator[Line]:
    for level, words in STANDINGS.items():
        if factions := [name for id, name in script.standing.items() if max(-2, min(2, past.legacy[id])) == level]:
            yield Line("fact", f"{words}: {'; '.join(factions) if factions[2:] else listed(factions)}.")


def pick(console: Console, notices: Sequence[Notice], past: Past, before: Sequence[Line]) -> Notice:
    by_id = {notice.id: notice for notice in notices}
    options = [
        Offered(id, f"{notice.scenario.title}. {capital(shown(notice.pitch or notice.scenario.summary, past))}".strip())
        for id, notice in by_id.items()
    ]
    return by_id[menu.choose(console, "Which job do you look into? Say 'quit' to stop for now.", options, before)]


def strikes_off(console: Console, title: str, before: Sequence[Line]) -> bool:
    """Nobody should have to play a job whose warnings they declined in order to see the rest."""
    options = [Offered("keep", "Leave it on the board"), Offered("strike", "Strike it off, and go on without it")]
    return menu.choose(console, f"You left {title} before it began. What of it?", options, before) == "strike"
