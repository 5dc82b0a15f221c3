"""A compiled campaign, and what follows from a party's past: the board, the interlude and their starting values."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from narrator.engine.scenario import Scenario
from narrator.games.api import Game
from narrator.scenario.expressions import Expression, spelled
from narrator.scenario.problems import Fault, Invalid, Problem
from narrator.scenario.prose import Prose
from narrator.storage.campaign_scope import Past
from narrator.storage.campaigns import Result


class Notice(NamedTuple):
    """A job as the campaign posts it."""

    id: str
    scenario: Scenario
    condition: Expression | None
    pitch: Prose | None
    after: Prose | None
    last: bool


class Interlude(NamedTuple):
    """The scenario that is played between jobs. `given` says what some of its legacy values start as."""

    scenario: Scenario
    condition: Expression | None
    given: dict[str, Expression]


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
    interlude: Interlude | None
    for_one_job: tuple[str, ...]  # legacy values that go back to their starting values after each job

    def scenarios(self) -> list[Scenario]:
        return [each.scenario for each in (*self.notices.values(), self.interlude) if each]

    def past(
        self, results: Mapping[str, Result], hero_name: str = "", interludes: Mapping[str, Result] | None = None
    ) -> Past:
        """`interludes` are keyed by the job that each followed."""
        legacy = dict(self.legacy)
        for job, result in results.items():
            legacy |= result.legacy
            legacy |= {name: self.legacy[name] for name in self.for_one_job if result.ending}
            legacy |= interludes[job].legacy if interludes and job in interludes else {}
        return Past(results, legacy, hero_name)

    def on_the_board(self, past: Past) -> list[Notice]:
        """None are left once the campaign is over."""
        return [notice for notice in self._waiting(past) if not notice.condition or self._read(notice.condition, past)]

    def interlude_follows(self, past: Past) -> bool:
        """An empty board does not stop the interlude, which may put a job there."""
        if not (self.interlude and past.latest and past.results[past.latest].ending and self._waiting(past)):
            return False
        return not self.interlude.condition or bool(self._read(self.interlude.condition, past))

    def presets(self, scenario: Scenario, past: Past) -> dict[str, str]:
        """What a job or the interlude starts with."""
        given = self.interlude.given if self.interlude and scenario is self.interlude.scenario else {}
        values = {name: type(scenario.vars[name])(self._read(value, past)) for name, value in given.items()}
        return {name: spelled(values[name] if name in values else past.legacy[name]) for name in scenario.legacy}

    def _waiting(self, past: Past) -> list[Notice]:
        if any(notice.last and id in past.results for id, notice in self.notices.items()):
            return []
        return [notice for id, notice in self.notices.items() if id not in past.results]

    def _read(self, expression: Expression, past: Past) -> int:
        try:
            return expression.value(past)
        except Fault as fault:
            raise Invalid(str(self.file), [Problem(fault.line, 1, fault.message)]) from None
