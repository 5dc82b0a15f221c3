"""From a transcript's setup to its job, and back."""

import os
from collections.abc import Iterable
from pathlib import Path

from narrator.engine import checkpoints
from narrator.engine.questions import Refused
from narrator.engine.scenario import Job, Scenario
from narrator.games import GAMES, game_named
from narrator.games.api import game_for
from narrator.journal import snapshots
from narrator.journal.journal import Journal
from narrator.journal.records import Setup, Source
from narrator.journal.turns import Turn
from narrator.scenario.problems import Unusable
from narrator.storage import jobs, parties
from narrator.storage.paths import path_text, text_path
from narrator.storage.unscripted import free_play

USER = "{user}"  # stands for the home folder's name elsewhere in a path, as in /media/NAME


def source_of(scenario_file: Path, transcript: Path) -> Source:
    if name := jobs.bundled_name(scenario_file):
        return Source(bundled=name)
    file, folder = scenario_file.resolve(), transcript.resolve().parent
    relative = Path(os.path.relpath(file, folder)).as_posix() if file.drive == folder.drive else file.name
    # Transcripts get shared, and a home folder's name is usually its owner's.
    user = Path.home().resolve()
    absolute = "~" / file.relative_to(user) if file.is_relative_to(user) else file
    if {user.name, Path.home().name}.intersection(Path(relative).parts[:-1]):
        relative = file.name
    absolute = Path(*(USER if part == user.name else part for part in absolute.parts[:-1]), file.name)
    return Source(relative=path_text(relative), absolute=path_text(absolute))


def latest_source(setup: Setup, turns: Iterable[Turn]) -> Source | None:
    return [setup.source, *(turn.record.source for turn in turns if turn.record.source)][-1]


def locate(source: Source, transcript: Path) -> Path:
    """Finds the scenario, though it or the transcript may have moved."""
    if source.bundled:
        return jobs.find(source.bundled)
    relative, absolute = (text_path(path or "?") for path in (source.relative, source.absolute))
    folder = transcript.resolve().parent
    absolute = Path(*(Path.home().resolve().name if part == USER else part for part in absolute.parts))
    absolute = absolute.expanduser() if absolute.parts[:1] == ("~",) else absolute
    for path in (folder / relative, absolute, folder / relative.name, Path(relative.name)):
        if os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it takes a name that is too long as absent
            return Path(os.path.relpath(path)) if path.is_relative_to(Path.cwd()) else path
    raise Unusable(
        f"The scenario is no longer at {source.absolute or source.relative}. Say where it is now with --job FILE."
    )


def scenario_for(setup: Setup, source: Source | None, transcript: Path) -> Scenario:
    if setup.rules not in GAMES:
        raise Unusable(f"{transcript} is a game of '{setup.rules}', which this Narrator does not know.")
    game = game_named(setup.rules)
    scenario = jobs.load(locate(source, transcript), setup.overrides) if source else free_play(game, setup.overrides)
    if scenario.game is not game:
        raise Unusable(f"{scenario.file} is for {scenario.game.title}, and this is a game of {game.title}.")
    return scenario


def refuse_another_job(journal: Journal, recorded: Source, given: Source) -> None:
    """Raises `Unusable` if the journal's scenario is plainly not the one that its turns were played in."""
    scenario, turns = journal.job.scenario, journal.timeline.turns
    if recorded.bundled and given.bundled:
        another = recorded != given
    else:
        try:
            saved = snapshots.at(turns, len(turns) - 1)
        except Refused:
            return
        known = checkpoints.scenes_today(saved, scenario)
        if scenario.title == journal.setup.title:
            another = given != recorded and not known
        else:
            same_prose = any(scenario.scenes[new].likeness == saved.scenes[old] for old, new in known.items())
            another = not same_prose and 2 * len(known) <= len(saved.scenes)
    if another:
        raise Unusable(
            f"This is a game of {journal.setup.title}, and {Path(scenario.file).name} is another job: it does not have "
            "the scenes that were played. The game is left as it is. Say where its own scenario is with --job FILE."
        )


def job_for(setup: Setup, scenario: Scenario) -> Job:
    """A starting scene or value that an edit has removed is passed over: the checkpoints have what it led to."""
    presets = {name: value for name, value in setup.presets.items() if _can_set(scenario, name, value)}
    party = parties.from_stored(game_for(scenario), setup.party)
    at = setup.at if setup.at in scenario.scenes else None
    advancing = () if setup.rehearsal or setup.interlude else setup.rostered
    return Job(
        scenario, party, at=at, presets=presets, advancing=advancing, edition=setup.edition, interlude=setup.interlude
    )


def _can_set(scenario: Scenario, name: str, value: str) -> bool:
    try:
        scenario.preset_step({name: value})
    except Unusable:
        return False
    return True
