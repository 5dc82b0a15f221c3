"""A designer's campaign file: which jobs there are, when each is on the board, and what is said between them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from narrator.engine.compiler import Compiler
from narrator.engine.scenario import Scenario
from narrator.games.api import Game
from narrator.scenario import nodes
from narrator.scenario.expressions import Expression, Reader, Scope
from narrator.scenario.files import Files
from narrator.scenario.nodes import Text
from narrator.scenario.problems import BadExpression, Fault, Invalid, Problem, Unusable, suggestion
from narrator.scenario.prose import Prose, Variation
from narrator.scenario.reading import read_file
from narrator.scenario.schema import Raw, RawProse
from narrator.scenario.validation import Model, validate
from narrator.storage import jobs
from narrator.storage.campaigns import Result
from narrator.storage.paths import BUNDLED
from narrator.storage.unscripted import ENDINGS

CAMPAIGNS = BUNDLED / "campaigns"
MOST_JOBS = 100


class JobKeys(Model):
    job: Text | None = None
    condition: Text | None = Field(None, alias="if")
    pitch: RawProse = None
    after: RawProse = None
    last: bool = False


class CampaignKeys(Model):
    title: Text
    rules: Text
    jobs: dict[Text, Raw]
    opening: RawProse = None
    standing: dict[Text, Text] = {}
    news: RawProse = None
    closing: RawProse = None


class Past(NamedTuple):
    """What a campaign's expressions read."""

    results: Mapping[str, Result]  # by job, in the order played
    legacy: Mapping[str, int]
    hero_name: str = ""
    seed: int = 0

    def times_told(self, variation: Variation) -> int:
        """A campaign's words vary with each job that is played."""
        return len(self.results) + 1


class Notice(NamedTuple):
    """A job as the campaign posts it."""

    id: str
    scenario: Scenario
    condition: Expression | None
    pitch: Prose | None
    after: Prose | None
    last: bool


@dataclass(frozen=True)
class Script:
    file: Path
    game: Game
    title: str
    notices: dict[str, Notice]
    legacy: dict[str, int]  # starting values
    standing: dict[str, str]  # a legacy value's name, and the faction's
    opening: Prose | None
    news: Prose | None
    closing: Prose | None

    def past(self, results: Mapping[str, Result], hero_name: str = "") -> Past:
        carried = {name: value for result in results.values() for name, value in result.legacy.items()}
        return Past(results, self.legacy | carried, hero_name)

    def on_the_board(self, past: Past) -> list[Notice]:
        """None are left once the campaign is over."""
        if any(notice.last and id in past.results for id, notice in self.notices.items()):
            return []
        waiting = (notice for id, notice in self.notices.items() if id not in past.results)
        try:
            return [notice for notice in waiting if not notice.condition or notice.condition.value(past)]
        except Fault as fault:
            raise Invalid(str(self.file), [Problem(fault.line, 1, fault.message)]) from None


def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(CAMPAIGNS.glob("*.yaml"))}


def source_of(path: Path) -> str:
    """How a saved campaign names its file: a bundled one by name, as Narrator may be installed elsewhere later."""
    return path.stem if path.resolve().parent == CAMPAIGNS.resolve() else str(path.resolve())


def scenarios_in(path: Path) -> list[Scenario]:
    """The one in a scenario file, or all that a campaign file names."""
    loaded = job_or_campaign(path)
    return [notice.scenario for notice in loaded.notices.values()] if isinstance(loaded, Script) else [loaded]


def job_or_campaign(path: Path) -> Scenario | Script:
    problems: list[Problem] = []
    node = read_file(path, problems, files := Files())
    keys = {key.lower() for key in node} if isinstance(node, nodes.Mapping) else set()
    if "jobs" in keys and "scenes" not in keys:
        return _compiled(node, path, problems)
    return jobs.compiled(node, files, problems)


def load(path: Path, overrides: Mapping[str, str] | None = None) -> Script:
    problems: list[Problem] = []
    return _compiled(read_file(path, problems), path, problems, overrides)


def _compiled(
    node: nodes.Node, path: Path, problems: list[Problem], overrides: Mapping[str, str] | None = None
) -> Script:
    game = jobs.game_of(node, str(path), problems)
    compiler = Compiler(game, problems)
    if (keys := validate(CampaignKeys, node, problems)) is None:
        raise Invalid(str(path), problems)
    if not 1 <= len(keys.jobs) <= MOST_JOBS:
        raise Invalid(
            str(path), [node.problem(f"A campaign has 1 to {MOST_JOBS} jobs, and this has {len(keys.jobs)}.")]
        )
    compiler.check_ids(keys.jobs)
    posted = {id: validate(JobKeys, raw or nodes.Mapping(), problems) or JobKeys() for id, raw in keys.jobs.items()}
    scenarios = {id: _scenario(compiler, job.job or id, path.parent, overrides) for id, job in posted.items()}
    loaded = {str(id): scenario for id, scenario in scenarios.items() if scenario}
    if len(loaded) < len(scenarios):
        raise Invalid(str(path), problems)  # without a job's legacy values, every use of them would be reported too
    legacy = {name: scenario.vars[name] for scenario in reversed(loaded.values()) for name in scenario.legacy}
    compiler.scope = _scope(loaded, legacy)
    prose = compiler.prose
    notices = {
        str(id): Notice(
            str(id), loaded[id], compiler.optional(job.condition), prose(job.pitch), prose(job.after), job.last
        )
        for id, job in posted.items()
    }
    standing = {str(id): str(name) for id, name in keys.standing.items() if compiler.known(id, legacy, "legacy value")}
    passages = prose(keys.opening), prose(keys.news), prose(keys.closing)
    if problems:
        raise Invalid(str(path), problems)
    return Script(path, game, str(keys.title), notices, legacy, standing, *passages)


def _scenario(compiler: Compiler, job: Text, folder: Path, overrides: Mapping[str, str] | None) -> Scenario | None:
    is_path = bool(Path(job).suffix or len(Path(job).parts) > 1)
    try:
        scenario = jobs.load(folder / job if is_path else jobs.find(job), overrides)
    except Invalid as invalid:
        compiler.report(job, f"This job does not load. Mend these first:\n{invalid}")
    except Unusable as unusable:
        compiler.report(job, f"{unusable} Give 'job' a bundled job's name, or a path from this file's folder.")
    else:
        if scenario.game is compiler.game:
            return scenario
        compiler.report(job, f"'{job}' is for {scenario.game.title}. Give a job for {compiler.game.title}.")
    return None


def _scope(scenarios: Mapping[str, Scenario], legacy: Mapping[str, int]) -> Scope:
    def known(job: str) -> str:
        if job not in scenarios:
            raise BadExpression(f"Unknown job '{job}'. {suggestion(job, scenarios)}")
        return job

    def done(job: str) -> Reader:
        known(job)
        return lambda past: job in past.results

    def went(kind: str, job: str) -> Reader:
        known(job)
        return lambda past: job in past.results and past.results[job].kind == kind

    def ended(both: str) -> Reader:
        job, slash, scene = both.partition("/")
        if not slash:
            raise BadExpression('ended takes a job and one of its endings, as in ended("job/ending").')
        endings = {*scenarios[known(job)].endings(), scenarios[job].defeat.id}
        if scene not in endings:
            raise BadExpression(f"'{job}' has no ending '{scene}'. {suggestion(scene, sorted(endings))}")
        return lambda past: job in past.results and past.results[job].ending == scene

    names: dict[str, Reader] = {"jobs_done": lambda past: len(past.results)}
    names |= {name: partial(_carried, name) for name in legacy}
    functions: dict[str, Callable[[str], Reader]] = {"done": done, "ended": ended}
    functions |= {kind: partial(went, kind) for kind in ENDINGS}
    return Scope(names, functions, lambda _: "Declare it under a job's legacy.")


def _carried(name: str, past: Past) -> int:
    return past.legacy[name]
