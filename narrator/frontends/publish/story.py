"""The job or campaign that a site plays, with every file that it reads, under paths that say nothing of the author."""

from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from narrator.engine.scenario import Scenario
from narrator.frontends.publish.yaml_copy import INTERLUDE, public_copy
from narrator.scenario.problems import Invalid, Unusable
from narrator.storage import campaign_files, jobs, paths, says
from narrator.storage.campaign_script import Script
from narrator.storage.paths import path_text

FOLDER = PurePosixPath("published")
# Narrator's own stay where it looks for them, so that their transcripts open on any machine.
BUNDLED = PurePosixPath("scenarios")


class Story(NamedTuple):
    title: str
    summary: str
    author: str
    campaign: bool
    source: str  # the one of `files` to play
    files: dict[str, bytes]


def read(name: str) -> Story:
    """`name` is a bundled job's or campaign's, or a path. Raises `Unusable` if it does not load."""
    path = campaign_files.find(name)
    loaded = campaign_files.job_or_campaign(path)
    story = _campaign(loaded) if isinstance(loaded, Script) else _job(loaded, FOLDER)
    _try_alone(story, path)
    return story


def _job(scenario: Scenario, folder: PurePosixPath) -> Story:
    path = Path(scenario.file)
    if jobs.bundled_name(path):
        folder = BUNDLED / path.resolve().parent.relative_to(paths.BUNDLED.resolve()).as_posix()
    source = str(folder / path_text(path.name))
    files = {source: public_copy(path)}
    for included in map(Path, scenario.files.names[1:]):
        inside = (included.parent.resolve() / included.name).relative_to(path.resolve().parent)
        files[str(folder / path_text(inside.as_posix()))] = public_copy(included)
    if (examples := says.file_beside(path)).is_file():
        if problems := says.problems(scenario):
            raise Invalid(str(examples), problems)
        files[str(folder / path_text(examples.name))] = public_copy(examples)
    return Story(scenario.title, scenario.summary or "", scenario.author or "", False, source, files)


def _campaign(script: Script) -> Story:
    files, job_paths = dict[str, bytes](), {}
    scenarios = {id: notice.scenario for id, notice in script.notices.items()}
    for id, scenario in (scenarios | ({INTERLUDE: script.interlude.scenario} if script.interlude else {})).items():
        job = _job(scenario, FOLDER / id)
        files |= job.files
        job_paths[id] = jobs.bundled_name(Path(scenario.file)) or job.source.removeprefix(f"{FOLDER}/")
    is_bundled = campaign_files.source_of(script.file) in campaign_files.bundled()
    source = str((BUNDLED / "campaigns" if is_bundled else FOLDER) / path_text(script.file.name))
    return Story(script.title, "", "", True, source, files | {source: public_copy(script.file, job_paths)})


def _try_alone(story: Story, path: Path) -> None:
    """The copy must load away from the author's folders, as it will have to in a browser."""
    with TemporaryDirectory() as scratch:
        for name, data in story.files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        try:
            campaign_files.job_or_campaign(Path(scratch, story.source))
        except Unusable as trouble:
            cause = str(trouble).replace(str(Path(scratch, FOLDER, "_"))[:-1], "")
            raise Unusable(
                f"{path} loads only where it is, and so cannot be published. A copy gives:\n{cause}"
            ) from None
