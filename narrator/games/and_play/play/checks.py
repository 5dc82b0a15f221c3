"""A scenario's checks."""

from collections.abc import Iterable
from dataclasses import dataclass

from narrator.engine.checks import Check, rolled
from narrator.engine.compiler import Compiler
from narrator.engine.questions import Prospect
from narrator.engine.steps import Step
from narrator.games.and_play.play import rolls, tasks
from narrator.games.and_play.play.tasks import Task
from narrator.games.and_play.play.world import AndPlayWorld, Harm
from narrator.games.and_play.schema import keys
from narrator.scenario.expressions import Expression
from narrator.scenario.nodes import Text
from rules.and_play.rolls import LADDER, SUCCESSES, Result
from rules.ideas import UNAIDED


@dataclass(frozen=True, eq=False, kw_only=True)
class AndPlayCheck(Check[AndPlayWorld]):
    """`special` holds the steps that stand in for success or failure, by result."""

    task: Task
    special: dict[str, Step]

    def roll(self, world: AndPlayWorld, hero: int) -> Step | None:
        return rolls.attempt(world, hero, self.task)

    def prospect(self, world: AndPlayWorld, hero: int) -> Prospect:
        return tasks.prospect_of(world, hero, self.task)

    def steps(self) -> Iterable[Step]:
        return self.success, self.failure, *self.special.values()

    def expressions(self) -> Iterable[Expression]:
        return expressions_of(self.task)


def expressions_of(task: Task) -> list[Expression]:
    return [part for part in (task.base, task.advantage, task.harm.strikes if task.harm else None) if part]


def _checked(world: AndPlayWorld, task: Task, result: Result) -> Step | None:
    assert world.trial and isinstance(world.trial.check, AndPlayCheck)
    return rolled(world, result in SUCCESSES, world.trial.check.special.get(result))


def idea_check(skill: str | None, *, harder: bool) -> AndPlayCheck:
    rung, fits = LADDER["chancy"] + UNAIDED * harder, (skill,) if skill else ()
    return AndPlayCheck(task=Task(purpose="check", then=_checked, rung=rung, fits=fits, idea=True), special={})


def compile_harm(compiler: Compiler, harm: keys.Harm | None) -> Harm:
    strikes, condition = (harm.strikes, harm.condition) if harm else (None, None)
    return Harm(compiler.defaulted(strikes, 1), str(condition or "hurt"))


def compile_skills(compiler: Compiler, skills: list[Text]) -> tuple[str, ...]:
    compiler.check_ids(skills, [rolls.NONE.id])
    return tuple(skill.lower() for skill in skills)


def compile_check(compiler: Compiler, check: keys.Check) -> AndPlayCheck:
    task = Task(
        purpose="check",
        then=_checked,
        base=compiler.optional(check.target),
        skills=compile_skills(compiler, check.skills),
        advantage=compiler.optional(check.advantage),
        harm=compile_harm(compiler, check.harm) if check.harm else None,
        crucial=check.crucial,
    )
    nodes = {result: getattr(check, result) for result in ("exceptional", "lucky", "close", "fumble")}
    special = {result: compiler.outcome(node) for result, node in nodes.items() if node is not None}
    return AndPlayCheck(**compiler.check_fields(check), task=task, special=special)
