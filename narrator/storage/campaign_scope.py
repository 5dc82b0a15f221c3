"""What a campaign's expressions can read."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from narrator.engine.scenario import Scenario
from narrator.scenario.expressions import Reader, Scope
from narrator.scenario.problems import BadExpression, suggestion
from narrator.scenario.prose import Variation
from narrator.storage.campaigns import Result
from narrator.storage.unscripted import ENDINGS


class Past(NamedTuple):
    """What a campaign's expressions read."""

    results: Mapping[str, Result]  # by job, in the order played
    legacy: Mapping[str, int]
    hero_name: str = ""
    seed: int = 0

    @property
    def latest(self) -> str | None:
        return next(reversed(list(self.results)), None)

    def times_told(self, variation: Variation) -> int:
        """A campaign's words vary with each job that is played."""
        return len(self.results) + 1


def scope_of(scenarios: Mapping[str, Scenario], legacy: Mapping[str, int]) -> Scope:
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

    def last(job: str) -> Reader:
        known(job)
        return lambda past: past.latest == job

    def ended(both: str) -> Reader:
        job, slash, scene = both.partition("/")
        if not slash:
            raise BadExpression('ended takes a job and one of its endings, as in ended("job/ending").')
        endings = {*scenarios[known(job)].endings(), scenarios[job].defeat.id}
        if scene not in endings:
            raise BadExpression(f"'{job}' has no ending '{scene}'. {suggestion(scene, sorted(endings))}")
        return lambda past: job in past.results and past.results[job].ending == scene

    names: dict[str, Reader] = {"jobs_done": lambda past: len(past.results)}
    names |= {f"last_{kind}": partial(_last_went, kind) for kind in ENDINGS}
    names |= {name: partial(_carried, name) for name in legacy}
    functions: dict[str, Callable[[str], Reader]] = {"done": done, "ended": ended, "last": last}
    functions |= {kind: partial(went, kind) for kind in ENDINGS}
    return Scope(names, functions, lambda _: "Declare it under a job's legacy.")


def _carried(name: str, past: Past) -> int:
    return past.legacy[name]


def _last_went(kind: str, past: Past) -> bool:
    return past.latest is not None and past.results[past.latest].kind == kind
