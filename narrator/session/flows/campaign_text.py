"""What is said between a campaign's jobs."""

from collections.abc import Iterator, Sequence

from narrator.engine.ruleset import Sheet
from narrator.games.lines import Line, capital, listed
from narrator.games.voice import shown
from narrator.journal.prompts import Offered
from narrator.session.flows.menu import described
from narrator.storage.campaign_scope import Past
from narrator.storage.campaign_script import Notice, Script

OUTCOMES = {
    "success": "a success",
    "partial": "a success in part",
    "failure": "a failure",
    "refused": "turned down",
    None: "struck off the board",
}
STANDINGS = {2: "Firm friends", 1: "On good terms", -1: "On bad terms", -2: "Sworn enemies"}


def aftermath(script: Script, past: Past) -> list[Line]:
    """What came of the last job."""
    latest = script.notices.get(past.latest or "")
    played = latest and past.results[latest.id].ending
    prose = script.opening if not past.results else latest.after if latest and played else None
    return [Line("story", shown(prose, past))]


def how_things_stand(script: Script, past: Past, party: Sequence[Sheet]) -> list[Line]:
    lines = []
    if record := [_outcome(script, job, result.kind) for job, result in past.results.items()]:
        lines += [Line("beat", "Behind you"), *record]
    news = [Line("fact", row) for row in shown(script.news, past).split("\n") if row.strip()]
    if repute := [*_standings(script, past), *news]:
        lines += [Line("beat", "How you stand"), *repute]
    summary = script.game.voice.summary
    return [*lines, Line("beat", "The party"), *(Line("fact", f"{hero.name}: {summary(hero)}") for hero in party)]


def closing(script: Script, past: Past) -> list[Line]:
    over = Line("gm", f"That is the end of {script.title}. Your heroes stay on the roster, with all that they earned.")
    return [Line("story", shown(script.closing, past)), over]


def title_of(script: Script, job: str) -> str:
    return script.notices[job].scenario.title if job in script.notices else job


def _outcome(script: Script, job: str, kind: str | None) -> Line:
    return Line("fact", f"{title_of(script, job)}: {OUTCOMES.get(kind, kind)}.")


def _standings(script: Script, past: Past) -> Iterator[Line]:
    for level, words in STANDINGS.items():
        if factions := [name for id, name in script.standing.items() if max(-2, min(2, past.legacy[id])) == level]:
            yield Line("fact", f"{words}: {'; '.join(factions) if factions[2:] else listed(factions)}.")


def postings(notices: Sequence[Notice], past: Past) -> list[Offered]:
    pitches = (capital(shown(notice.pitch or notice.scenario.summary, past)) for notice in notices)
    return [described(each.id, f"{each.scenario.title}.", pitch) for each, pitch in zip(notices, pitches, strict=True)]
