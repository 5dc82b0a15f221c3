"""A review as one page of HTML, with the playtest's map shaded by the testers' games."""

from collections.abc import Sequence

from narrator.analysis.reports import review_wording
from narrator.analysis.reports.data import Report
from narrator.analysis.reports.page import scene_map, templates
from narrator.analysis.reports.review_data import JobReview, Review
from narrator.engine.scenario import Scenario


def page(review: Review, bots: Sequence[tuple[Scenario, Report] | None]) -> str:
    maps = [_map(job, *played) if played else None for job, played in zip(review["jobs"], bots, strict=True)]
    return templates().get_template("review.html").render(review=review, maps=maps, words=review_wording)


def _map(job: JobReview, scenario: Scenario, bots: Report) -> dict[str, object]:
    testers = bots.copy()
    testers["ways"] = [way for way in job["ways"] if {way["from"], way["to"]} <= scenario.scenes.keys()]
    testers["scenes"] = {id: figures.copy() for id, figures in bots["scenes"].items()}
    for id, figures in testers["scenes"].items():
        figures["times"] = figures["share"] = job["scenes"][id]["games"] / job["games"]
    return scene_map(scenario, testers)
