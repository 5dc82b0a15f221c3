"""A review in words, alike in the terminal and on the page."""

from collections.abc import Iterator, Sized
from pathlib import Path

from narrator.analysis.reports.review_data import JobReview, Paste, Review, SceneReview, Taken, Unheard
from narrator.games.lines import capital, counted

MOST_TALK = 12  # lines shown for a scene
HEARD = {
    "unknown": "not understood",
    "unanswered": "unanswered",
    "undescribed": "a look at something with no description",
    "idea": "an idea that the job does not foresee",
    "guess": "guessed at",
    "confirmed": "understood only after a guess",
    "undone": "undone at once",
    "talk": "taken as table talk",
    "move": "understood",
    "question": "answered",
    "command": "taken as a command",
}


def read(review: Review) -> str:
    files = review["files"]
    others: list[tuple[Sized, str, str, str]] = [
        (files["copies"], "copy", "copies", "counted once"),
        (files["diverged"], "copy", "copies", "played on differently, whose further lines are kept"),
        (files["torn"], "transcript", "transcripts", "cut short, read up to the cut"),
        (files["damaged"], "damaged transcript", "damaged transcripts", "left out"),
        (files["strays"], "other file", "other files", "passed over"),
    ]
    parts = [f"{counted(len(some), one, many)} {fate}" for some, one, many, fate in others if some]
    unmatched = f" No game is of {review['unmatched']}." if review["unmatched"] else ""
    return "; ".join([f"Read {counted(review['games'], 'game')}", *parts]) + "." + unmatched


def summary(job: JobReview) -> str:
    games = counted(job["games"], "game")
    if job["free_play"]:
        return f"{games} of free play."
    return f"{games}, {job['finished']} played to an ending." + (f" Bots: {job['bots']}" if job["bots"] else "")


def cautions(job: JobReview) -> Iterator[str]:
    if job["not_found"]:
        yield f"{job['not_found']} Without it there is no map, no bots play, and no line is tried again."
    if job["older_draft"]:
        yield f"{counted(job['older_draft'], 'game')} took a course that today's draft does not."
    if job["veiled"]:
        yield f"Left out, as a tester veiled the answer: {counted(job['veiled'], 'line')}."


def shares(taken: Taken, job: JobReview) -> tuple[str, str]:
    """The testers' and the bots'."""
    bots = "" if taken["bots"] is None else f"{taken['bots']:.0%}"
    return f"{taken['games']} ({taken['games'] / job['games']:.0%})", bots


def clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}" if seconds else "-"


def fate(line: Unheard) -> str:
    """What came of it then, and what does today."""
    then = HEARD[line["why"]].capitalize() + (f": it took '{line['took']}'" if line["took"] else "")
    if line["why"] == "undone" and line["then"]:
        then += ", which they then took again" if line["then"] == line["took"] else f", and they chose '{line['then']}'"
    if not (today := line["today"]):
        return f"{then}."
    is_same = today["as"] == line["took"] if line["why"] == "undone" and today["as"] else False
    if is_same or today["heard"] == line["why"].replace("confirmed", "guess"):
        return f"{then}. The same today."
    return f"{then}. Today: {HEARD[today['heard']]}" + (f" as '{today['as']}'." if today["as"] else ".")


def talk(scene: SceneReview) -> str:
    """A terse order can be taken for chatter, so it is worth a glance."""
    lines = [f'"{typed}"' + f" ({count})" * (count > 1) for typed, count in scene["talk"].items()]
    more = f", and {len(lines) - MOST_TALK} more" * (len(lines) > MOST_TALK)
    return f"Taken as table talk: {', '.join(lines[:MOST_TALK])}{more}."


def where(paste: Paste) -> str:
    what, file = paste["what"], f" in {Path(paste['file']).name}" if paste["file"] else ""
    return f"{capital(what)}, to paste under {' > '.join(paste['under'])}{file}:"


def lines_by_scene(review: Review, job: int) -> dict[str, list[Unheard]]:
    """With an empty list for a scene that has only notes or table talk."""
    scenes = review["jobs"][job]["scenes"]
    found: dict[str, list[Unheard]] = {id: [] for id in scenes}
    for line in review["unheard"]:
        if line["job"] == job:
            found[line["scene"]].append(line)
    return {id: lines for id, lines in found.items() if lines or scenes[id]["notes"] or scenes[id]["talk"]}
