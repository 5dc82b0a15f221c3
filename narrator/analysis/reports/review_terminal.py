"""A review in the terminal."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from narrator.analysis.reports import review_wording as wording
from narrator.analysis.reports.review_data import JobReview, Review, SceneReview, Unheard
from narrator.analysis.reports.terminal import console, print_table
from narrator.scenario.inert import inert

SCENE_HEADINGS = "Scene and choices", "Testers", "Bots", "Quit", "Undos", "Lingered", "Time"


def show(review: Review) -> None:
    out = console()
    out.print(inert(wording.read(review)))
    for damaged in review["files"]["damaged"]:
        print(f"  {inert(damaged['reason'])}")
    for number, job in enumerate(review["jobs"]):
        out.print(f"\n{inert(job['title'])}", style="bold")
        for sentence in (wording.summary(job), *wording.cautions(job)):
            out.print(inert(sentence))
        if not job["free_play"]:
            print_table(out, ["Ending", "Kind", "Testers", "Bots"], _ending_rows(job), words=2)
            print_table(out, SCENE_HEADINGS, _scene_rows(job))
            if unseen := [id for id, scene in job["scenes"].items() if not (scene["games"] or scene["ending"])]:
                out.print(inert(f"No tester saw: {', '.join(unseen)}."))
        for id, lines in wording.lines_by_scene(review, number).items():
            out.print(f"\nIn {inert(_name(id, job['scenes'][id]))}", style="bold")
            # Not through the console, whose wrapping would break the YAML.
            print(indent("\n".join(_words(job["scenes"][id], lines)), "  "))


def _name(id: str, scene: SceneReview) -> str:
    return id + " (gone)" * scene["gone"]


def _ending_rows(job: JobReview) -> Iterator[list[str]]:
    for id, scene in job["scenes"].items():
        if scene["ending"] or scene["ended"]:
            shares = wording.shares({"games": scene["ended"], "bots": scene["bots"]}, job)
            yield [_name(id, scene), scene["ending"] or "", *shares]


def _scene_rows(job: JobReview) -> Iterator[list[str]]:
    for id, scene in job["scenes"].items():
        if scene["games"] and not (scene["ending"] or scene["ended"]):
            counts = (str(count or "-") for count in (scene["quit"], scene["undos"], scene["lingered"]))
            yield [_name(id, scene), *wording.shares(scene, job), *counts, wording.clock(scene["seconds"])]
            yield from ([f"  {name}", *wording.shares(taken, job)] for name, taken in scene["choices"].items())


def _words(scene: SceneReview, lines: Sequence[Unheard]) -> Iterator[str]:
    for note in scene["notes"]:
        yield inert(f"Note ({note['by'] or note['file']}): {note['text']}")
    for line in lines:
        yield inert(f'{line["count"]} x "{line["typed"]}"')
        yield f"    {inert(wording.fate(line))}"
        if paste := line["paste"]:
            yield f"    {inert(wording.where(paste))}"
            yield indent(paste["yaml"].rstrip("\n"), " " * 6)
    if scene["talk"]:
        yield inert(wording.talk(scene))
