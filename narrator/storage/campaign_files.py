"""A designer's campaign file: which jobs there are, when each is on the board, and what is said between them."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import Field

from narrator.engine.compiler import Compiler
from narrator.engine.scenario import Scenario
from narrator.scenario import nodes
from narrator.scenario.files import Files
from narrator.scenario.nodes import Text
from narrator.scenario.problems import Invalid, Problem, Unusable, suggestion
from narrator.scenario.reading import read_file
from narrator.scenario.schema import OptionalRaw, Raw, RawProse
from narrator.scenario.validation import Listed, Model, validate
from narrator.storage import jobs
from narrator.storage.campaign_scope import scope_of
from narrator.storage.campaign_script import Interlude, Notice, Script
from narrator.storage.paths import BUNDLED

CAMPAIGNS = BUNDLED / "campaigns"
MOST_JOBS = 100


class JobKeys(Model):
    job: Text | None = None
    condition: Text | None = Field(None, alias="if")
    pitch: RawProse = None
    after: RawProse = None
    last: bool = False


class InterludeKeys(Model):
    scenario: Text
    condition: Text | None = Field(None, alias="if")
    set: dict[Text, Text] = {}


class CampaignKeys(Model):
    title: Text
    rules: Text
    jobs: dict[Text, Raw]
    opening: RawProse = None
    standing: dict[Text, Text] = {}
    news: RawProse = None
    closing: RawProse = None
    interlude: OptionalRaw = None
    for_one_job: Listed[Text] = []


def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(CAMPAIGNS.glob("*.yaml"))}


def find(name: str) -> Path:
    """A bundled campaign's or job's name, or a path."""
    return bundled().get(name.lower()) or jobs.find(name)


def source_of(path: Path) -> str:
    """How a saved campaign names its file: a bundled one by name, as Narrator may be installed elsewhere later."""
    return path.stem if path.resolve().parent == CAMPAIGNS.resolve() else str(path.resolve())


def scenarios_in(path: Path) -> list[Scenario]:
    """The one in a scenario file, or all that a campaign file names."""
    loaded = job_or_campaign(path)
    return loaded.scenarios() if isinstance(loaded, Script) else [loaded]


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
    between = _interlude_keys(keys.interlude, problems)
    home = between and _scenario(compiler, between.scenario, path.parent, overrides, "scenario")
    if len(loaded) < len(scenarios) or (keys.interlude is not None and not home):
        raise Invalid(str(path), problems)  # without a job's legacy values, every use of them would be reported too
    legacy = {name: scenario.vars[name] for scenario in reversed(loaded.values()) for name in scenario.legacy}
    if between and home:
        legacy = {name: home.vars[name] for name in home.legacy if name not in between.set} | legacy
    compiler.scope = scope_of(loaded, legacy)
    interlude = _interlude(compiler, between, home) if between and home else None
    for_one_job = tuple(str(name) for name in keys.for_one_job if compiler.known(name, legacy, "legacy value"))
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
    return Script(path, game, str(keys.title), notices, legacy, standing, *passages, interlude, for_one_job)


def _interlude_keys(node: nodes.Node | None, problems: list[Problem]) -> InterludeKeys | None:
    if isinstance(node, Text):
        return InterludeKeys(scenario=node)
    return None if node is None else validate(InterludeKeys, node, problems)


def _interlude(compiler: Compiler, keys: InterludeKeys, scenario: Scenario) -> Interlude:
    """Only a legacy value can be set, as those are the ones that `check` proves for any value."""
    given = {}
    for name, source in keys.set.items():
        if name not in scenario.legacy:
            mend = suggestion(name, scenario.legacy) if name not in scenario.vars else "Move it there from 'vars'."
            compiler.report(name, f"'{name}' is not under the interlude's 'legacy'. {mend}")
        elif value := compiler.optional(source):
            given[str(name)] = value
    return Interlude(scenario, compiler.optional(keys.condition), given)


def _scenario(
    compiler: Compiler, job: Text, folder: Path, overrides: Mapping[str, str] | None, key: str = "job"
) -> Scenario | None:
    is_path = bool(Path(job).suffix or len(Path(job).parts) > 1)
    try:
        scenario = jobs.load(folder / job if is_path else jobs.find(job), overrides)
    except Invalid as invalid:
        compiler.report(job, f"This {key} does not load. Mend these first:\n{invalid}")
    except Unusable as unusable:
        compiler.report(job, f"{unusable} Give '{key}' a bundled job's name, or a path from this file's folder.")
    else:
        if scenario.game is compiler.game:
            return scenario
        compiler.report(job, f"'{job}' is for {scenario.game.title}. Give a {key} for {compiler.game.title}.")
    return None
